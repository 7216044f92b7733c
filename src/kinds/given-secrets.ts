import { few } from '../base/wording.js';
import type { Outside } from '../config/outside.js';
import { isSecretName } from '../secrets/names.js';
import { isAllCodeSeen, isSecret, passedOn } from './given.js';
import type { Surveyed } from './survey.js';
import { takenBy } from './taken.js';

const prefix = 'TF_VAR_';

/** Why a manual run plans a unit. No digest of a secret is kept, so nothing shows that one was rotated. */
export function rotationReasons(item: Surveyed, outside: Outside[]): string[] {
  const names = secretsGivenTo(item, outside);
  return names.length > 0
    ? [`this is a manual run, and it is given a secret that may have changed (${few(names, 3)})`]
    : [];
}

function secretsGivenTo({ unit, trace }: Surveyed, outside: Outside[]): string[] {
  const isSecretVariable = (name: string, hasSecretSource = false) => {
    const declared = trace.roots.flatMap((module) => module.declarationsOf(name));
    const mayBeRead = declared.length > 0 || !isAllCodeSeen(unit, trace);
    return mayBeRead && (hasSecretSource || isSecretName(name) || declared.some(isSecret));
  };
  const fromEnv = Object.entries(unit.env).flatMap(([name, text]) => {
    const sources = text.match(/(?<=\$\{env\.)[\w.-]+(?=\})/g);
    if (!sources) return [];
    const hasSecretSource = sources.some(isSecretName);
    if (!name.startsWith(prefix)) return hasSecretSource || isSecretName(name) ? name : [];
    return isSecretVariable(name.slice(prefix.length), hasSecretSource) ? name.slice(prefix.length) : [];
  });
  const variables = [...outside, ...passedOn(unit), ...takenBy(unit)].flatMap(({ name }) =>
    name && isSecretVariable(name) ? name : [],
  );
  // A job that only selects is seldom given the secrets of the job that plans.
  const isInFile = (name: string) =>
    [...trace.valueFiles].some((file) =>
      trace.code.checkout
        .file(file)
        .text?.split(/[^\w-]+/)
        .includes(name),
    );
  const needed = trace.roots
    .flatMap((module) => module.required())
    .filter((name) => isSecretVariable(name) && !isInFile(name));
  return [...new Set([...variables, ...fromEnv, ...needed, ...(unit.takes ?? []).filter(isSecretName)])];
}
