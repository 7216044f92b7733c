import { type Config, configFiles } from '../../config/file.js';
import type { ReviewRule } from '../../config/reviews.js';
import { applyLabel, defaultMaxAgeMinutes, sameEnvironment } from '../../config/values.js';
import { covers } from '../../github/pipeline/manual.js';
import type { Pipeline } from '../../github/pipeline/pipeline.js';
import { namesIn, type PipelineStep } from '../../github/pipeline/step.js';
import { sameName } from '../../github/settings/state.js';
import type { Slot } from '../../github/settings/stores.js';
import type { Unit } from '../../kinds/unit.js';
import { isFromInit, isOnPull, pathOf, placeOf } from '../pipeline.js';
import { quote } from '../../base/shell.js';

export interface EnvironmentNeed {
  name: string;
  /** `guarded` waits for a reviewer, `deploys` applies with another approval, and `plans` never applies. */
  use: 'guarded' | 'deploys' | 'plans';
  /** Those that its jobs run on. None if a policy would shut out a job, such as one of a pull request. */
  branches: string[];
  /** How old a plan may be when its job is let in. */
  maxAgeMinutes: number;
}

/** A secret that an apply job takes its key from. */
export interface KeyNeed extends Slot {
  place: string;
  /** The key has to be in each of these lists, */
  recipients: string[][];
  /** and in each of these variables, as a plan job sees them. Unset, they give way to tfseal.yml. */
  variables: Slot[];
  hasFallback: boolean;
}

export interface ReviewNeed {
  /** The branch whose pull requests the rules hold for. */
  branch: string;
  configPaths: string[];
  rules: ReviewRule[];
  /** The secrets that give `teams-token`. */
  tokens: Slot[];
}

export interface Needs {
  environments: EnvironmentNeed[];
  keys: KeyNeed[];
  /** Each variable, once for every environment in which a job reads it. The recipients are with the keys. */
  variables: (Slot & { isOptional: boolean })[];
  labels: string[];
  reviews: ReviewNeed | undefined;
  /** What to run for a pipeline that needs no required reviewers. */
  initAgain: string;
}

export interface Project {
  units: readonly Pick<Unit, 'environment' | 'recipients'>[];
  config: Pick<Config, 'recipients' | 'max-age-minutes' | 'reviews'>;
  /** From the root, if it is not the usual one. */
  configPath?: string;
}

export const recipientsIn = (text: string) => text.match(/\bage1\w+/g) ?? [];

export const distinct = <Item>(items: Item[]) => [
  ...new Map(items.map((item) => [JSON.stringify(item).toLowerCase(), item])).values(),
];

/** A step in one GitHub environment, or in none. */
type Placed = PipelineStep & { at: string | undefined };

export function needsOf(pipeline: Pipeline, project: Project): Needs {
  const steps = pipeline.steps.flatMap((step): Placed[] => {
    const { job, command, environment } = step;
    if (!job.environment || job.environment.value) return [{ ...step, at: job.environment?.value }];
    // A name that only a run can work out. An apply is refused unless it is that of its units.
    const names = environment?.value ? [environment.value] : pipeline.environments;
    const applies = command === 'apply' ? names : [];
    return applies.map((at) => ({ ...step, at, environment: { value: at, carries: [] } }));
  });
  const applies = steps.filter(({ command }) => command === 'apply');
  const keys = distinct(applies.flatMap((apply) => keyOf(apply, steps, project)));
  const ofRecipients = steps.flatMap(({ inputs }) => namesIn('vars', inputs.recipients?.carries ?? []));
  const { reviews: rules } = project.config;
  const required = requiredVariables(pipeline);
  return {
    // Those with reviewers come first, so that a plan which has none shows at the first write.
    environments: distinct(
      [...applies.filter(({ approval }) => approval === 'environment'), ...applies, ...steps].flatMap(
        ({ at }) => at ?? [],
      ),
    ).map((name) => environmentOf(name, steps, project, pipeline.defaultBranch ?? pipeline.branch)),
    keys,
    variables: distinct(
      steps.flatMap(({ job, at }) =>
        job.vars
          .filter((name) => !ofRecipients.includes(name))
          .map((name) => ({ name, environment: at, isOptional: !required.has(name) })),
      ),
    ),
    labels: distinct(
      applies.flatMap(({ approval, inputs }) =>
        approval === 'issue' ? applyLabel : (inputs.label?.value ?? []),
      ),
    ),
    reviews: rules && {
      branch: pipeline.branch,
      configPaths: project.configPath ? [project.configPath] : configFiles,
      rules,
      tokens: distinct(
        steps.flatMap(({ inputs, at }) =>
          namesIn('secrets', inputs['teams-token']?.carries ?? []).map((name) => ({ name, environment: at })),
        ),
      ),
    },
    initAgain: initAgain(pipeline, rules !== undefined),
  };
}

const plansFor = ({ environment }: PipelineStep, steps: Placed[]) =>
  steps.filter((step) => step.command === 'plan' && covers(step, environment?.value));

function environmentOf(
  name: string,
  steps: Placed[],
  project: Project,
  defaultBranch: string,
): EnvironmentNeed {
  const inside = steps.filter(({ at }) => at !== undefined && sameName(at, name));
  const applies = inside.filter(({ command }) => command === 'apply');
  const isGuarded = applies.some(({ approval }) => approval === 'environment');

  const triggers = inside.flatMap((step) => step.triggers);
  const isOpen = triggers.some(
    (trigger) => isOnPull(trigger) || /^(release|create|deployment)/.test(trigger.event) || trigger.isPattern,
  );

  const limitOf = ({ inputs }: PipelineStep) => Number(inputs['max-age-minutes']?.value) || undefined;
  const ofFile = project.config['max-age-minutes'] ?? defaultMaxAgeMinutes;
  // A plan that is made in the job itself is made after the wait.
  const waiting = applies.filter(({ inputs }) => !inputs['seal-path']);
  const limits = waiting.flatMap((apply) => [
    limitOf(apply) ?? Infinity,
    ...plansFor(apply, steps)
      .filter((plan) => plan.job.entry.file === apply.job.entry.file)
      .map((plan) => limitOf(plan) ?? ofFile),
  ]);
  return {
    name,
    use: isGuarded ? 'guarded' : applies.length > 0 ? 'deploys' : 'plans',
    branches: isOpen
      ? []
      : [
          ...new Set(
            triggers.map(({ event, branch }) =>
              /^(push|workflow_dispatch)$/.test(event) ? branch : defaultBranch,
            ),
          ),
        ],
    maxAgeMinutes: Math.min(...limits),
  };
}

/** A key that is fetched in the job, or chosen there from several secrets, is the user's own matter. */
function keyOf(apply: Placed, steps: Placed[], project: Project): KeyNeed[] {
  const [name, ...others] = namesIn('secrets', apply.inputs.key?.carries ?? []);
  if (!name || others.length > 0) return [];
  const stage = apply.environment?.value;
  const units = project.units.filter(
    ({ environment }) => !stage || !environment || sameEnvironment(environment, stage),
  );
  const own = units.map(({ recipients }) => [...recipients]).filter((list) => list.length > 0);
  const takesGeneral = units.length === 0 || own.length < units.length;
  const given = (takesGeneral ? plansFor(apply, steps) : []).flatMap(({ inputs, at }) =>
    inputs.recipients ? { ...inputs.recipients, at } : [],
  );
  const ofFile = project.config.recipients ?? [];
  const general = [takesGeneral ? ofFile : [], ...given.map(({ value }) => recipientsIn(value ?? ''))];
  return [
    {
      name,
      environment: apply.at,
      place: placeOf(apply),
      recipients: distinct([...own, ...general.filter((list) => list.length > 0)]),
      variables: distinct(
        given.flatMap(({ carries, at }) =>
          namesIn('vars', carries).map((one) => ({ name: one, environment: at })),
        ),
      ),
      hasFallback: ofFile.length > 0,
    },
  ];
}

/** A variable may be unset if it only switches something, has a default, or names whom to notify. */
function requiredVariables({ workflows }: Pipeline): Set<string> {
  const text = JSON.stringify(workflows, (key, value: unknown) =>
    /^(if|notify)$/.test(key) ? undefined : value,
  );
  const uses = text.replace(/\{\{\s*(vars\.\w+\s*\|\|\s*)+/gi, '').matchAll(/\bvars(?:\.|\[')(\w+)/gi);
  return new Set([...uses].map(([, name = '']) => name.toUpperCase()));
}

/** `init` keeps the files that exist, so its own have to go first. */
function initAgain({ steps, branch, defaultBranch = branch }: Pipeline, hasRules: boolean): string {
  const files = distinct(steps.flatMap(({ job }) => [job.entry.file, job.file])).sort();
  const own = files.filter(isFromInit).map(pathOf);
  const [, owner, ref] = /^([\w-]+)\/tfseal\b.*@([\w./-]+)$/.exec(steps[0]?.uses ?? '') ?? [];
  const flags = `${owner && ref ? ` --owner ${owner} --ref ${ref}` : ''}${branch === defaultBranch ? '' : ` --branch ${quote(branch)}`}`;
  return `${own.length > 0 ? `rm ${own.join(' ')} && ` : ''}tfseal init --approval merge${flags}${hasRules ? '' : ' --reviewer NAME'}`;
}
