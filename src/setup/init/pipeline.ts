import { invalidInput } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import { isTeam } from '../../config/reviews.js';
import { sameEnvironment } from '../../config/values.js';
import type { Approval } from './options.js';
import type { Project } from './project.js';
import { type DraftRule, ruleFor } from './rule.js';
import { value } from './templates/text.js';

export interface Stage {
  environment: string;
  approval: Approval;
  /** The ID of its job. */
  id: string;
  /** Ends the names of its repository variables. */
  suffix: string;
}

type Choices = Pick<
  Project,
  | 'approval'
  | 'branch'
  | 'clouds'
  | 'config'
  | 'configFile'
  | 'engine'
  | 'environments'
  | 'hasSeveralVersions'
  | 'owner'
  | 'ref'
  | 'reviewer'
  | 'stacks'
  | 'terragrunt'
  | 'tool'
  | 'trigger'
>;

/** All that the templates are filled with. */
export interface Pipeline extends Omit<Choices, 'approval' | 'environments'> {
  stages: Stage[];
  /** The stage, if there is only one. */
  only: Stage | undefined;
  /** GitHub Free has none on a private repository, so they are used only where reviewers need them. */
  usesEnvironments: boolean;
  /** Whether plans run in an unprotected twin of each environment, which names that environment's own role. */
  hasTwins: boolean;
  takesHashes: boolean;
  /** The rule that --reviewer asks for, unless the config file has its own. */
  rule: DraftRule | undefined;
  hasRules: boolean;
  namesTeams: boolean;
}

export function pipelineOf({ approval, environments, ...choices }: Choices): Pipeline {
  assertText('branch', [choices.branch], 'Give --branch another one.');
  assertText('environment', environments, 'Give it another name.');
  assertText('directory', choices.stacks, 'Rename it.');
  const unknown = approval.named.find(([name]) => !environments.some((one) => sameEnvironment(one, name)));
  if (unknown) {
    throw invalidInput(
      `--approval names the environment ${unknown[0]}, but this repository has ${few(environments, 8)}.`,
      'Use one of those. The `environment` of each unit is set in tfseal.yml.',
    );
  }

  const stages: Stage[] = [];
  for (const environment of environments) {
    const asked = approval.named.find(([name]) => sameEnvironment(name, environment))?.[1] ?? approval.others;
    // Where a merge only plans, the hash is all that is left of `merge`.
    const mode = asked === 'merge' && choices.trigger === 'manual' ? 'dispatch' : asked;
    stages.push({ environment, approval: mode, ...namesFor(environment, stages) });
  }
  const usesEnvironments = stages.some((stage) => stage.approval === 'environment');
  const hasTwins = usesEnvironments && stages.length > 1 && choices.clouds.length > 0;
  if (hasTwins) assertNoTwin(environments);
  const own = choices.config.reviews ?? [];
  const rule = own.length > 0 ? undefined : ruleFor(choices.reviewer, stages);
  const rules = rule ? [rule] : own;
  return {
    ...choices,
    stages,
    only: stages.length === 1 ? stages[0] : undefined,
    usesEnvironments,
    hasTwins,
    // Whoever a rule still needs after the merge adds their approval by hash.
    takesHashes: rules.length > 0 || stages.some((stage) => stage.approval !== 'environment'),
    rule,
    hasRules: rules.length > 0,
    namesTeams: rules.some(({ from }) => from?.some(isTeam)),
  };
}

function namesFor(environment: string, earlier: Stage[]): Pick<Stage, 'id' | 'suffix'> {
  const slug = environment.replace(/[^\w-]+/g, '-').slice(0, 60);
  const base = /^[a-z]/i.test(slug) && value(slug) === slug ? slug : `stage-${slug}`;
  for (let count = 1; ; count++) {
    const id = count === 1 ? base : `${base}-${count}`;
    const suffix = id.replaceAll('-', '_').toUpperCase();
    if (earlier.every((stage) => stage.suffix !== suffix)) return { id, suffix };
  }
}

/** No quoting keeps GitHub from evaluating these. */
function assertText(what: string, names: string[], remedy: string): void {
  const name = names.find((one) => /\$\{\{|\}\}|[\p{Cc}\p{Zl}\p{Zp}]/u.test(one));
  if (name === undefined) return;
  throw invalidInput(
    `The ${what} ${JSON.stringify(name)} cannot be named in a workflow, as it has \${{, }} or a control character.`,
    remedy,
  );
}

function assertNoTwin(environments: string[]): void {
  const name = environments.find((one) => environments.some((twin) => sameEnvironment(twin, `${one}-plan`)));
  if (name === undefined) return;
  throw invalidInput(
    `The plans of ${name} would run in the GitHub environment ${name}-plan, which is also a stage and holds the key.`,
    `Give ${name}-plan another name in tfseal.yml.`,
  );
}
