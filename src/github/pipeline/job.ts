import {
  condition,
  context,
  interpolate,
  known,
  mapped,
  readsOf,
  type Scope,
  truthOf,
  unknown,
  type Value,
} from './expression.js';
import {
  approvalOf,
  commandOf,
  inputsOf,
  installsOf,
  namesIn,
  optionalSetting,
  type PipelineJob,
  type PipelineStep,
  readsIn,
  type Setting,
  type Trigger,
} from './step.js';
import type { Permissions, Workflow, WorkflowJob, WorkflowStep } from './workflow.js';

export interface Place {
  trigger: Trigger;
  workflow: Workflow;
  scope: Scope;
  /** The calling jobs, from the outermost. */
  callers: PipelineJob['entry'][];
  concurrency: Setting[];
  /** Those of the calling job. */
  permissions?: Permissions;
}

/** Nothing unless each step is known to keep to one. */
export function environmentsOf(steps: PipelineStep[]): string[] | undefined {
  const names = steps.flatMap(({ environment }) => environment?.value ?? []);
  return names.length > 0 && names.length === steps.length ? [...new Set(names)] : undefined;
}

/** Plays one leg of a job that has steps. `earlier` are those of the jobs that it waits for. */
export function runSteps(place: Place, id: string, source: WorkflowJob, earlier: PipelineStep[]) {
  const { workflow, callers, concurrency } = place;
  const { steps: sources, outputs, ...head } = source;
  // An earlier step can set any other variable.
  const envOf = (env: Record<string, unknown>) =>
    context(
      mapped({ ...workflow.env, ...source.env, ...env }, (value) => interpolate(value, place.scope)),
      () => unknown(),
    );
  const results = new Map<string | undefined, Value>();
  const scope = {
    ...place.scope,
    env: envOf({}),
    steps: context({}, (name) => results.get(name) ?? unknown()),
  };
  const reached = sources.flatMap((step) => {
    const inner = { ...scope, env: envOf(step.env) };
    const when = condition(step.if, inner);
    const isSkipped = truthOf(when) === false;
    results.set(
      step.id,
      isSkipped ? known({ outcome: 'skipped', conclusion: 'skipped' }) : resultOf(step, inner),
    );
    return isSkipped
      ? []
      : [{ step, inner, inputs: inputsOf(step, inner), reads: [...readsOf(when), ...readsIn(step, inner)] }];
  });
  const reads = [...readsIn([head, workflow.env], scope), ...reached.flatMap((step) => step.reads)];
  const job: PipelineJob = {
    entry: callers[0] ?? { file: workflow.file, job: id },
    file: workflow.file,
    id,
    environment: optionalSetting(source.environment, scope),
    concurrency,
    permissions: source.permissions ?? workflow.permissions ?? place.permissions,
    secrets: namesIn('secrets', reads).filter((name) => name !== 'GITHUB_TOKEN'),
    vars: namesIn('vars', reads),
    installs: reached.flatMap(({ step, inner }) => installsOf(step, inner)),
  };
  const steps: PipelineStep[] = [];
  for (const { step, inner, inputs } of reached) {
    const command = commandOf(step, inner);
    if (!command) continue;
    const [only, ...others] = environmentsOf([...earlier, ...steps]) ?? [];
    const follows = (command === 'collect' || command === 'apply' || inputs.leg) && others.length === 0;
    const environment = inputs.environment ?? (follows && only ? { value: only, carries: [] } : undefined);
    const approval = command === 'apply' ? approvalOf(inputs.approval) : undefined;
    steps.push({ command, uses: step.uses, job, triggers: [place.trigger], environment, approval, inputs });
  }
  return { steps, outputs: context(mapped(outputs, (value) => interpolate(value, scope))) };
}

/** `collect` hands on a hash that it is given. */
function resultOf(step: WorkflowStep, scope: Scope): Value {
  const sha256 = interpolate(step.with.sha256, scope);
  if (commandOf(step, scope) !== 'collect' || truthOf(sha256) === false) return unknown();
  return context({ outputs: context({ sha256 }, () => unknown()) }, () => unknown());
}
