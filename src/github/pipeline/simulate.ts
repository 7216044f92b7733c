import {
  condition,
  context,
  interpolate,
  known,
  mapped,
  record,
  type Scope,
  textOf,
  truthOf,
  unknown,
  type Value,
} from './expression.js';
import { environmentsOf, type Place, runSteps } from './job.js';
import { legsOf } from './matrix.js';
import { optionalSetting, type PipelineStep, type Trigger } from './step.js';
import type { Workflow, WorkflowJob } from './workflow.js';

export interface Repository {
  workflows: Workflow[];
  environments: string[];
  /** The branch that is deployed. */
  branch: string;
  defaultBranch?: string;
}

interface Call extends Place {
  repository: Repository;
  budget: { jobs: number };
}

interface Ran {
  /** Not known if it depends on the run. */
  runs: boolean | undefined;
  outputs: Value;
  steps: PipelineStep[];
}

const byName = (name: string) => context({}, (member) => unknown(`${name}.${member.toUpperCase()}`));
const skipped: Ran = { runs: false, outputs: context({}), steps: [] };

/** The steps of tfseal that a run may reach if nothing fails, each after those that it waits for. */
export function simulate(repository: Repository, workflow: Workflow, trigger: Trigger, inputs: Scope = {}) {
  const scope = {
    github: githubOf(repository, trigger, inputs),
    inputs: record(inputs),
    secrets: byName('secrets'),
    vars: byName('vars'),
  };
  const call = { repository, trigger, workflow, scope, callers: [], concurrency: [], budget: { jobs: 2000 } };
  return [...runJobs(call).values()].flatMap(({ steps }) => steps);
}

function githubOf(
  { defaultBranch }: Repository,
  { event, branch, isPattern }: Trigger,
  inputs: Scope,
): Value {
  const other = () => unknown();
  const isPull = ['pull_request', 'pull_request_review', 'merge_group'].includes(event);
  const isOnDefault = event === 'schedule' || event === 'issues';
  const isOnBranch = isOnDefault || event === 'push' || event === 'workflow_dispatch';
  // A pull request's own number is never what a workflow compares with.
  const refName = isPull ? '0/merge' : isOnDefault ? (defaultBranch ?? branch) : branch;
  const payload = {
    inputs: context(mapped(inputs, (value) => (value.kind === 'known' ? known(textOf(value)) : value))),
    repository: context(defaultBranch ? { default_branch: known(defaultBranch) } : {}, other),
    ...(isOnBranch && { pull_request: known(null) }),
    ...(isOnBranch && event !== 'issues' && { issue: known(null) }),
  };
  const refs = { ref: known(`refs/${isPull ? 'pull' : 'heads'}/${refName}`), ref_name: known(refName) };
  return context(
    {
      event_name: known(event),
      event: context(payload, other),
      ...((isPull || isOnBranch) && !isPattern && refs),
    },
    other,
  );
}

function runJobs(outer: Call): Map<string, Ran> {
  const { workflow, scope } = outer;
  const call = { ...outer, concurrency: held(outer, workflow.concurrency, scope) };
  const ran = new Map<string, Ran>();
  const ancestors = new Map<string, Set<string>>();
  const visit = (id: string): void => {
    const job = workflow.jobs[id];
    if (!job || ancestors.has(id)) return;
    ancestors.set(id, new Set());
    job.needs.forEach(visit);
    const all = new Set(job.needs.flatMap((need) => [need, ...(ancestors.get(need) ?? [])]));
    ancestors.set(id, all);
    const before = [...all].map((name) => ran.get(name) ?? skipped);
    const needs = Object.fromEntries(job.needs.map((name) => [name, resultOf(ran.get(name) ?? skipped)]));
    // A skipped job skips all that follow it, also past one that ran with `always()`.
    const states = before.map(({ runs }) => runs);
    const success = states.includes(false)
      ? known(false)
      : states.includes(undefined)
        ? unknown()
        : known(true);
    const inner = { ...scope, needs: context(needs) };
    const runs = truthOf(condition(job.if, { ...inner, success }));
    const earlier = before.flatMap(({ steps }) => steps).filter((step) => step.job.file === workflow.file);
    ran.set(id, runs === false ? skipped : { runs, ...runLegs({ ...call, scope: inner }, id, job, earlier) });
  };
  Object.keys(workflow.jobs).forEach(visit);
  return ran;
}

function resultOf({ runs, outputs }: Ran): Value {
  const result = runs === undefined ? unknown() : known(runs ? 'success' : 'skipped');
  return context({ result, outputs });
}

const held = ({ concurrency }: Call, group: string | undefined, scope: Scope) =>
  concurrency.concat(optionalSetting(group, scope) ?? []);

function runLegs(call: Call, id: string, job: WorkflowJob, earlier: PipelineStep[]): Omit<Ran, 'runs'> {
  const inherited = environmentsOf(earlier);
  const legs = legsOf(job.strategy?.matrix, call.scope, inherited ?? call.repository.environments).map(
    (matrix) => {
      if (--call.budget.jobs < 0) throw new RangeError('it has too many jobs');
      const scope = { ...call.scope, matrix };
      const leg = { ...call, scope, concurrency: held(call, job.concurrency, scope) };
      return job.uses === undefined ? runSteps(leg, id, job, earlier) : runCalled(leg, id, job);
    },
  );
  const [only] = legs;
  return only && legs.length === 1 ? only : { outputs: unknown(), steps: legs.flatMap(({ steps }) => steps) };
}

export const calledFile = (uses: string) => /^[.$]\/\.github\/workflows\/([^/@]+)$/.exec(uses)?.[1];

function runCalled(call: Call, id: string, job: WorkflowJob): Omit<Ran, 'runs'> {
  const workflow = call.repository.workflows.find(({ file }) => file === calledFile(job.uses ?? ''));
  const declared = workflow?.on.workflow_call;
  if (!workflow || !declared || call.callers.some(({ file }) => file === workflow.file)) {
    return { outputs: unknown(), steps: [] };
  }
  const given = (source: unknown) => interpolate(source, call.scope);
  const defaults = mapped(declared.inputs, (input) =>
    given(input.default ?? { boolean: false, number: 0 }[input.type] ?? ''),
  );
  // A secret that is not passed can still come from the job's GitHub environment.
  const secrets =
    job.secrets === 'inherit'
      ? (call.scope.secrets ?? unknown())
      : context(mapped(job.secrets, given), (name) => unknown(`secrets.${name.toUpperCase()}`));
  const scope = { ...call.scope, secrets, inputs: record({ ...defaults, ...mapped(job.with, given) }) };
  const ran = runJobs({
    ...call,
    workflow,
    scope,
    permissions: job.permissions ?? call.workflow.permissions ?? call.permissions,
    callers: [...call.callers, { file: call.workflow.file, job: id }],
  });
  const jobs = context(mapped(Object.fromEntries(ran), resultOf));
  return {
    outputs: context(mapped(declared.outputs, ({ value }) => interpolate(value, { ...scope, jobs }))),
    steps: [...ran.values()].flatMap(({ steps }) => steps),
  };
}
