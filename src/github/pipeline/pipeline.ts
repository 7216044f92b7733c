import { messageOf } from '../../base/refusal.js';
import { covers, manualInputs, simulateManual } from './manual.js';
import { calledFile, type Repository, simulate } from './simulate.js';
import type { Command, PipelineStep } from './step.js';
import { admitsBranch, parseWorkflow, type Workflow } from './workflow.js';

/** A file of .github/workflows, by its name there. It has no text if it could not be read. */
export interface WorkflowFile {
  file: string;
  text?: string;
}

export interface Pipeline extends Repository {
  steps: PipelineStep[];
  unreadable: { file: string; cause: string }[];
  /** Whether a step that is not in `steps` is known not to exist. */
  isComplete: boolean;
}

export function readPipeline(files: WorkflowFile[], where: Omit<Repository, 'workflows'>): Pipeline {
  const unreadable: Pipeline['unreadable'] = [];
  const tolerantly = <Item>(file: string, read: () => Item[]): Item[] => {
    try {
      return read();
    } catch (error) {
      unreadable.push({ file, cause: messageOf(error) });
      return [];
    }
  };
  const parsed = files.filter(mayMatter).flatMap(({ file, text }) =>
    tolerantly(file, () => {
      if (text === undefined) throw new Error('It is too large, or not text.');
      return [parseWorkflow(file, text)];
    }),
  );
  const repository = { ...where, workflows: parsed };
  const steps = parsed.flatMap((workflow) => tolerantly(workflow.file, () => stepsOf(repository, workflow)));
  const workflows = parsed.filter(({ file }) => !unreadable.some((other) => other.file === file));
  const callsUnseen = workflows
    .flatMap(({ jobs }) => Object.values(jobs))
    .some(({ uses }) => uses !== undefined && !files.some(({ file }) => file === calledFile(uses)));
  return {
    ...where,
    workflows,
    steps: merged(steps),
    unreadable,
    isComplete: unreadable.length === 0 && !callsUnseen,
  };
}

/** Most workflows have nothing to do with tfseal, and are not worth parsing. */
const mayMatter = ({ text }: WorkflowFile) =>
  text === undefined || /\/tfseal\b|\.github\/workflows\//i.test(text);

const isPattern = (name: string) => /^!|(?<!\\)[*?+[]/.test(name);

function stepsOf(repository: Repository, workflow: Workflow): PipelineStep[] {
  return Object.entries(workflow.on).flatMap(([event, filters]) => {
    if (event === 'workflow_call') return [];
    if (event === 'workflow_dispatch') return manualSteps(repository, workflow);
    if (event === 'issues' && filters.types?.includes('closed') === false) return [];
    const named = (filters.branches ?? []).filter((name) => !isPattern(name));
    const branches = new Set([repository.branch, ...named.map((name) => name.replaceAll('\\', ''))]);
    const patterns = [
      ...(filters.branches ?? []).filter(isPattern),
      ...(filters.tags ?? (filters['tags-ignore'] ? ['**'] : [])).map((tag) => `refs/tags/${tag}`),
    ].filter((pattern) => event === 'push' && !/^(refs\/tags\/)?!/.test(pattern));
    return [
      ...[...branches].filter((branch) => admitsBranch(filters, branch)).map((branch) => ({ event, branch })),
      ...patterns.map((branch) => ({ event, branch, isPattern: true })),
    ].flatMap((trigger) => simulate(repository, workflow, trigger));
  });
}

/** The environment and the hash decide which jobs run and how they are approved, so each case is played. */
function manualSteps(repository: Repository, workflow: Workflow): PipelineStep[] {
  const chooser = manualInputs(repository, workflow).environment;
  const options = chooser
    ? (workflow.on.workflow_dispatch?.inputs[chooser]?.options ?? repository.environments)
    : [];
  return (options.length > 0 ? options : [undefined]).flatMap((name) => {
    const { sha256 } = manualInputs(repository, workflow, name);
    const place = chooser && name !== undefined ? { [chooser]: name } : {};
    const hashes = sha256 ? ['', '0'.repeat(64)].map((hash) => ({ [sha256]: hash })) : [{}];
    return hashes.flatMap((hash) => simulateManual(repository, workflow, { ...place, ...hash }, 'unknown'));
  });
}

function merged(steps: PipelineStep[]): PipelineStep[] {
  const alike = new Map<string, PipelineStep>();
  for (const step of steps) {
    const key = JSON.stringify({ ...step, triggers: [] });
    const triggers = [...(alike.get(key)?.triggers ?? []), ...step.triggers];
    alike.set(key, {
      ...step,
      triggers: [...new Map(triggers.map((one) => [JSON.stringify(one), one])).values()],
    });
  }
  return [...alike.values()];
}

interface Query {
  command?: Command;
  environment?: string;
  event?: string;
  branch?: string;
}

/** A step that is not known to keep to one environment counts for each. */
export function stepsFor(
  { steps }: Pipeline,
  { command, environment, event, branch }: Query,
): PipelineStep[] {
  const fits = <Value>(wanted: Value | undefined, value: Value) => wanted === undefined || wanted === value;
  return steps.filter(
    (step) =>
      fits(command, step.command) &&
      covers(step, environment) &&
      step.triggers.some((trigger) => fits(event, trigger.event) && fits(branch, trigger.branch)),
  );
}

export function waitsFor(
  { workflows }: Pipeline,
  { job: later }: PipelineStep,
  { job: earlier }: PipelineStep,
): boolean {
  const { jobs } = workflows.find(({ file }) => file === later.entry.file) ?? {};
  const awaited = new Set(jobs?.[later.entry.job]?.needs);
  for (const id of awaited) for (const need of jobs?.[id]?.needs ?? []) awaited.add(need);
  return later.entry.file === earlier.entry.file && awaited.has(earlier.entry.job);
}
