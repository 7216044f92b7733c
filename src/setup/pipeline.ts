import { workflowFiles } from '../github/pipeline/files.js';
import { type Pipeline, readPipeline } from '../github/pipeline/pipeline.js';
import type { PipelineStep } from '../github/pipeline/step.js';
import { environmentsIn } from '../config/values.js';
import type { Unit } from '../kinds/unit.js';

export const pathOf = (file: string) => `.github/workflows/${file}`;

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
  return { ...pipeline, unreadable: pipeline.unreadable.filter(({ file }) => own.includes(file)) };
}
