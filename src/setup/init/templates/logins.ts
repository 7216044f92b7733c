import type { Access, Cloud } from '../clouds.js';
import type { Pipeline } from '../pipeline.js';
import { expression, item, literal, value, yaml } from './text.js';

type Pair = [name: string, text: string];

/** The steps that log in. A fork's pull request gets no OIDC token, and must pass if it changes no unit. */
export function logins(pipeline: Pipeline, access: Access, hasForks = false): string[] {
  if (pipeline.clouds.length === 0)
    return [`# Log in to your cloud here, with a role that ${access === 'PLAN' ? 'only reads' : 'writes'}.`];
  return pipeline.clouds.flatMap((cloud) => {
    if (!cloud.action) return [];
    const pairs = [...ownSettings(pipeline, cloud, access), ...Object.entries(cloud.shared)];
    return yaml`
- uses: ${cloud.action}
  ${hasForks && "if: github.secret_source != 'None' # a fork cannot log in"}
  ${mapping('with', pairs)}`;
  });
}

const withoutStep = ({ clouds }: Pipeline) => clouds.filter(({ action }) => !action);

/** A job's variables, for a provider that logs in by itself. */
export const loginEnv = (pipeline: Pipeline, access: Access) =>
  mapping(
    'env',
    withoutStep(pipeline).flatMap((cloud) => ownSettings(pipeline, cloud, access)),
  );

/** Those that are the same for every job. */
export const sharedLoginEnv = (pipeline: Pipeline) =>
  mapping(
    'env',
    withoutStep(pipeline).flatMap(({ shared }) => Object.entries(shared)),
  );

/** On one line, unless a value has several. */
function mapping(key: string, pairs: Pair[]): string | false {
  if (pairs.length === 0) return false;
  if (pairs.every(([, text]) => !text.includes('\n')))
    return `${key}: { ${pairs.map(([name, text]) => `${name}: ${item(text)}`).join(', ')} }`;
  const folded = (text: string) => (text.includes('\n') ? `>-\n${text.replace(/^/gm, '  ')}` : value(text));
  return yaml`
${key}:
  ${pairs.map(([name, text]) => `${name}: ${folded(text)}`)}`;
}

/** A GitHub environment has its own value of a variable. Without those, each stage has a variable of its own. */
function ownSettings({ usesEnvironments, only, stages }: Pipeline, { own }: Cloud, access: Access): Pair[] {
  const byStage = (variable: string) =>
    stages.map(
      ({ environment, suffix }) =>
        `matrix.environment == ${literal(environment)} && vars.${variable}_${suffix}`,
    );
  return Object.entries(own(access)).map(([name, variable]) => [
    name,
    expression(usesEnvironments || only ? `vars.${variable}` : `${byStage(variable).join(' ||\n')} || ''`),
  ]);
}
