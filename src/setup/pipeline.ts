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
    .flatMap(({ event, branch }) => (event === 'push' && isBranchName(branch) ? branch : []));
  return !pushed[0] || pushed.includes(defaultBranch) ? usual : on(pushed[0]);
}

/** A trigger can also stand for a pattern of branches or tags. */
export const isBranchName = (branch: string) => !/^refs\/tags\/|[*?[]/.test(branch);
