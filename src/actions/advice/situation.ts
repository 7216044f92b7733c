import type { Step } from '../../base/events.js';
import { matcherOf } from '../../base/paths.js';
import { quote } from '../../base/shell.js';
import type { Settings } from '../../config/settings.js';
import { sameEnvironment } from '../../config/values.js';
import type { RunContext } from '../../github/context.js';
import {
  covers,
  manualInputs,
  type ManualRun,
  manualRuns,
  simulateManual,
} from '../../github/pipeline/manual.js';
import { type Pipeline, stepsFor } from '../../github/pipeline/pipeline.js';
import type { PipelineStep } from '../../github/pipeline/step.js';
import type { Outcome, UnitOutcome } from '../../report/outcome.js';

/** All that advice is made from. */
export interface Situation {
  pipeline: Pipeline;
  context: RunContext;
  outcome: Outcome;
  /** A post step has none. */
  settings: Partial<Pick<Settings, 'approval' | 'sha256' | 'upload' | 'leg' | 'file'>>;
  /** By GitHub environment, as far as the token can see them. */
  reviewers?: Map<string, string[]>;
}

/** The units of a report that one environment has. */
export interface Stage {
  environment?: string;
  units: UnitOutcome[];
}

export function stagesOf({ pipeline, outcome }: Situation, units: UnitOutcome[]): Stage[] {
  const of = (unit: UnitOutcome) => unit.environment ?? outcome.environment;
  const place = (name?: string) => pipeline.environments.findIndex((known) => sameEnvironment(known, name));
  return [...new Set(units.map(of))]
    .toSorted((a, b) => place(a) - place(b))
    .map((environment) => ({ environment, units: units.filter((unit) => of(unit) === environment) }));
}

export const nameOf = ({ environment }: Stage) => environment ?? 'this change';

/** A step that is given other units has nothing to do with these. */
export function serves(step: PipelineStep, { environment, units }: Stage): boolean {
  const takesSome = (globs: string | undefined) => {
    if (globs === undefined || units.length === 0) return true;
    const matches = matcherOf(
      globs.split('\n').map((glob) => glob.trim().replace(/^\.\/(?=.)|(?<=.)\/$/g, '')),
    );
    return units.some(({ name, path }) => matches(name) || matches(path));
  };
  const { units: given, 'working-directory': directory } = step.inputs;
  return covers(step, environment) && takesSome(given?.value) && takesSome(directory?.value);
}

/** Whether a job may be said to be missing. A step that is not found shows that some are hidden, as in an action. */
export const seesAll = ({ pipeline, context }: Situation) =>
  pipeline.isComplete && stepsFor(pipeline, { event: context.origin.event }).length > 0;

/** Whether some job may apply a stage, also one that no manual run is seen to reach. */
export const mayApply = ({ pipeline }: Situation, stage: Stage, modes?: string[]) =>
  pipeline.steps.some(
    (step) =>
      step.approval &&
      step.approval !== 'issue' &&
      (modes?.includes(step.approval) ?? true) &&
      serves(step, stage),
  );

const ownWorkflow = ({ pipeline, context }: Situation) =>
  pipeline.workflows.find(
    ({ file, name = `.github/workflows/${file}`, on }) =>
      name === context.workflow && on[context.origin.event],
  );

const typedIn = ({ origin, payload }: RunContext): Record<string, string> =>
  Object.fromEntries(
    Object.entries((origin.event === 'workflow_dispatch' && payload.inputs) || {}).flatMap(([name, value]) =>
      typeof value === 'string' || typeof value === 'boolean' || typeof value === 'number'
        ? [[name, String(value)]]
        : [],
    ),
  );

/** The steps that this very run may reach. */
export function stepsOfRun(situation: Situation): PipelineStep[] {
  const { pipeline, context } = situation;
  const { event } = context.origin;
  const workflow = ownWorkflow(situation);
  if (event === 'workflow_dispatch')
    return workflow ? simulateManual(pipeline, workflow, typedIn(context), 'default') : [];
  const steps = stepsFor(pipeline, { event, branch: pipeline.branch });
  return steps.filter(({ job }) => !workflow || job.entry.file === workflow.file);
}

export function byHash({ pipeline }: Situation, stage: Stage, sha256: string): ManualRun | undefined {
  const runs = manualRuns(pipeline, { command: 'apply', environment: stage.environment, inputs: { sha256 } });
  const fitting = runs.filter(({ step }) => serves(step, stage));
  return (
    fitting.find(({ step }) => sameEnvironment(step.environment?.value, stage.environment)) ?? fitting[0]
  );
}

/** A manual run that plans a stage with these inputs, and whose plan can then be applied. */
export function toPlan(situation: Situation, stage: Stage, inputs: Record<string, string> = {}) {
  const runs = manualRuns(situation.pipeline, { command: 'plan', environment: stage.environment, inputs });
  // A merge approves no plan of a manual run.
  const applying = runs
    .filter(({ step }) => serves(step, stage))
    .map((run) => (run.apply?.approval === 'merge' ? { ...run, apply: undefined } : run));
  return applying.find(({ apply }) => apply) ?? (byHash(situation, stage, '0'.repeat(64)) && applying[0]);
}

/** What a manual run was asked to plan. Another that takes its place must not plan more, or something else. */
export function askedOf(situation: Situation, { environment }: Stage): Record<string, string> {
  const workflow = ownWorkflow(situation);
  if (!workflow) return {};
  const typed = typedIn(situation.context);
  const { environment: chooser, ...names } = manualInputs(situation.pipeline, workflow, environment);
  if (chooser && environment && !sameEnvironment(typed[chooser], environment)) return {};
  const planning =
    /^(units|all|working-directory|workspace|target|replace|destroy|refresh-only|var-file|allow-destroy|reason)$/;
  return Object.fromEntries(
    Object.entries(names).flatMap(([own, name]) =>
      planning.test(own) && typed[name] && typed[name] !== 'false' ? [[own, typed[name]]] : [],
    ),
  );
}

export function stepFor(
  { context }: Pick<Situation, 'context'>,
  text: string,
  { file, branch, fields }: ManualRun,
): Step {
  const { hostname, host } = new URL(context.serverUrl);
  const isDefaultHost = /^github\.(com|localhost)$/.test(hostname);
  const repository = `${isDefaultHost ? '' : `${host}/`}${context.origin.repository}`;
  const given = Object.entries(fields).flatMap(([name, value]) => ['-f', `${name}=${value}`]);
  const words = [file, '--repo', repository, '--ref', branch, ...given];
  return { text, command: `gh workflow run ${words.map(quote).join(' ')}` };
}

/** Ends "It waits for …". */
export function reviewerOf({ reviewers }: Situation, { job }: PipelineStep, stage: Stage): string {
  const name = job.environment?.value ?? stage.environment;
  const names = reviewers?.get(name ?? '') ?? [];
  const place = name ? `the GitHub environment ${name}` : "its job's GitHub environment";
  return `${names.length > 0 ? `the approval of ${names.join(' or ')}` : 'approval'} in ${place}`;
}

/** What follows the plan of a manual run. */
export function sequelOf(situation: Situation, { apply }: ManualRun, stage: Stage): string {
  if (!apply) return 'That run only plans, and its report has the command that applies the plan.';
  if (apply.approval === 'environment') return `That run waits for ${reviewerOf(situation, apply, stage)}.`;
  return apply.approval === 'none' ? 'That run applies its plan without a review.' : '';
}
