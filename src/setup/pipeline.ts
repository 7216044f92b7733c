import { relative, resolve } from 'node:path';
import type { Job } from '../config/job.js';
import { workflowFiles } from '../github/pipeline/files.js';
import { type Pipeline, readPipeline } from '../github/pipeline/pipeline.js';
import { calledFile } from '../github/pipeline/simulate.js';
import type { PipelineStep } from '../github/pipeline/step.js';
import { environmentsIn } from '../config/values.js';
import type { Unit } from '../kinds/unit.js';

export const pathOf = (file: string) => `.github/workflows/${file}`;

export const isFromInit = (file: string) =>
  /^tfseal(-(pull-request|deploy|stage|drift|review))?\.yml$/.test(file);

/** The secret from which the workflows of `init` take `teams-token`. */
export const teamsSecret = 'TFSEAL_TEAMS_TOKEN';

export const configPathOf = ({ root, configPath }: Job) =>
  configPath && relative(root, resolve(root, configPath)).replaceAll('\\', '/');

export const placeOf = ({ job }: PipelineStep) => `the job ${job.id} of ${pathOf(job.file)}`;

export const isOnPull = ({ event }: { event: string }) => /^(pull_request|merge_group)/.test(event);

/** Manual runs are played on the branch whose pushes start tfseal, which is nearly always the default one. */
export async function loadPipeline(
  root: string,
  units: readonly Unit[],
  defaultBranch: string,
): Promise<Pipeline> {
  const files = await workflowFiles(root);
  const on = (branch: string) =>
    readPipeline(files, { environments: environmentsIn(units), branch, defaultBranch });
  const usual = on(defaultBranch);
  const pushed = usual.steps
    .flatMap(({ triggers }) => triggers)
    .flatMap(({ event, branch, isPattern }) => (event === 'push' && !isPattern ? branch : []));
  const pipeline = !pushed[0] || pushed.includes(defaultBranch) ? usual : on(pushed[0]);
  // A fault in a workflow that has nothing to do with tfseal is not for tfseal to report.
  const own = files
    .filter(({ text }) => text === undefined || /\/tfseal\b/.test(text))
    .map(({ file }) => file);
  const dangling = pipeline.workflows.flatMap(({ file, jobs }) => {
    const called = Object.values(jobs).flatMap(({ uses = '' }) => calledFile(uses) ?? []);
    const missing = called.find((name) => !files.some((other) => other.file === name));
    return missing ? { file, cause: `It calls ${pathOf(missing)}, which does not exist.` } : [];
  });
  const unreadable = [...pipeline.unreadable, ...dangling].filter(({ file }) => own.includes(file));
  return { ...pipeline, unreadable };
}
