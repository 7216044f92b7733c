import { sameEnvironment } from '../../config/values.js';
import { known, type Scope, unknown } from './expression.js';
import { type Repository, simulate } from './simulate.js';
import { type Command, namesIn, type PipelineStep } from './step.js';
import type { Workflow, WorkflowInput } from './workflow.js';

/** What a manual run is to do. */
export interface Wish {
  command: Command;
  environment?: string;
  /** By the names that tfseal gives them. `sha256` asks for an apply by `approval: dispatch`. */
  inputs?: Record<string, string>;
}

export interface ManualRun {
  file: string;
  branch: string;
  /** By the names that the workflow gives them. */
  fields: Record<string, string>;
  /** The step that does what was wished. */
  step: PipelineStep;
  /** The apply that the run then reaches, if any. */
  apply?: PipelineStep;
}

const declaredIn = (workflow: Workflow) => Object.entries(workflow.on.workflow_dispatch?.inputs ?? {});

export const covers = ({ environment }: PipelineStep, name: string | undefined) =>
  name === undefined || environment?.value === undefined || sameEnvironment(environment.value, name);

/** Runs a workflow by hand. Inputs that are not given have their defaults, or else stay unknown. */
export function simulateManual(
  repository: Repository,
  workflow: Workflow,
  fields: Record<string, string>,
  others: 'default' | 'unknown',
): PipelineStep[] {
  const inputs: Scope = {};
  for (const [name, { type, default: preset, options }] of declaredIn(workflow)) {
    const text = fields[name] ?? (others === 'default' ? String(preset ?? options?.[0] ?? '') : undefined);
    inputs[name] =
      text === undefined ? unknown(`inputs.${name}`) : known(type === 'boolean' ? text === 'true' : text);
  }
  return simulate(repository, workflow, { event: 'workflow_dispatch', branch: repository.branch }, inputs);
}

/** For each input of tfseal that a manual run can set, the name that the workflow gives it. */
export function manualInputs(
  repository: Repository,
  workflow: Workflow,
  environment?: string,
): Record<string, string> {
  const reaching = (fields: Record<string, string>) => {
    const names: Record<string, string> = {};
    for (const step of simulateManual(repository, workflow, fields, 'unknown')) {
      for (const [own, { carries }] of covers(step, environment) ? Object.entries(step.inputs) : []) {
        const [name] = namesIn('inputs', carries);
        if (name !== undefined) names[own] ??= name;
      }
    }
    return names;
  };
  // The environment may also choose between jobs, and reach no step.
  const chooses = ([name, { type, options = [] }]: [string, WorkflowInput]) =>
    type === 'environment' ||
    options.some((option) => repository.environments.includes(option)) ||
    /^(env|environment|stage)$/i.test(name);
  const names = reaching({});
  const chooser = names.environment ?? declaredIn(workflow).find(chooses)?.[0];
  if (chooser === undefined) return names;
  return { ...names, ...(environment && reaching({ [chooser]: environment })), environment: chooser };
}

/** The manual runs that are seen to do what is wished. Those that go on to an apply come first. */
export function manualRuns(repository: Repository, wish: Wish): ManualRun[] {
  const runs = repository.workflows
    .filter(({ on }) => on.workflow_dispatch)
    .flatMap((workflow) => {
      const tried = fieldsFor(repository, workflow, wish).flatMap((fields) =>
        tryRun(repository, workflow, fields, wish),
      );
      return tried.find(({ apply }) => apply) ?? tried[0] ?? [];
    });
  return runs.toSorted((a, b) => Number(!a.apply) - Number(!b.apply));
}

/** The fields to try: those that the wish needs, and then with each other switch of the form set. */
function fieldsFor(repository: Repository, workflow: Workflow, { environment, inputs }: Wish) {
  const names = manualInputs(repository, workflow, environment);
  const { options: places } = workflow.on.workflow_dispatch?.inputs[names.environment ?? ''] ?? {};
  const spelt = places?.find((place) => sameEnvironment(place, environment)) ?? environment;
  const wished = Object.entries({ environment: spelt, ...inputs });
  const needed = Object.fromEntries(
    wished.flatMap(([own, value]) => (names[own] && value !== undefined ? [[names[own], value]] : [])),
  );
  const switches = declaredIn(workflow)
    .filter(([name]) => !Object.values(names).includes(name))
    .flatMap(([name, { type, options = [] }]) =>
      (type === 'boolean' ? ['true', 'false'] : options).map((value) => ({ [name]: value })),
    );
  const isAccepted = (fields: Record<string, string>) =>
    declaredIn(workflow).every(([name, { required, default: preset, options }]) => {
      const value = fields[name];
      return value === undefined ? !required || preset !== undefined : (options?.includes(value) ?? true);
    });
  return [{}, ...switches.slice(0, 16)].map((extra) => ({ ...needed, ...extra })).filter(isAccepted);
}

/** Inputs that change what a plan does, and so must not come along unasked. */
const drastic = ['destroy', 'refresh-only', 'target', 'replace', 'scope'];

function tryRun(repository: Repository, workflow: Workflow, fields: Record<string, string>, wish: Wish) {
  const { command, environment, inputs = {} } = wish;
  const steps = simulateManual(repository, workflow, fields, 'default').filter((step) =>
    covers(step, environment),
  );
  const step = steps.find((candidate) => {
    // A leg is given its units by `discover`.
    const before = candidate.inputs.leg ? steps.filter((other) => other.command === 'discover') : [];
    const gets = ([name, value]: [string, string]) =>
      [candidate, ...(/^(units|all|working-directory)$/.test(name) ? before : [])].some(
        (one) => one.inputs[name]?.value === value,
      );
    const isPlain = (name: string) =>
      name in inputs || !candidate.inputs[name] || /^(false|all)$/.test(candidate.inputs[name].value ?? '');
    return (
      candidate.command === command &&
      Object.entries(inputs).every(gets) &&
      drastic.every(isPlain) &&
      (!inputs.sha256 || candidate.approval === 'dispatch')
    );
  });
  if (!step) return [];
  const apply = steps.slice(steps.indexOf(step)).find((later) => later.command === 'apply');
  return [{ file: workflow.file, branch: repository.branch, fields, step, apply }];
}
