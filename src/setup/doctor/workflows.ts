import { few } from '../../base/wording.js';
import { sameEnvironment } from '../../config/values.js';
import { type Pipeline, stepsFor, waitsFor } from '../../github/pipeline/pipeline.js';
import type { PipelineStep } from '../../github/pipeline/step.js';
import { error, notice, ok, type Finding, warning } from '../findings.js';
import { distinct } from '../github/needs.js';
import { ownerPlaceholder } from '../init/options.js';
import { pathOf } from '../pipeline.js';

const area = 'workflows';

export function examineWorkflows(pipeline: Pipeline, promotion: readonly string[] = []): Finding[] {
  const { steps, unreadable, workflows } = pipeline;
  const usesOf = ({ jobs }: (typeof workflows)[number]) =>
    Object.values(jobs).flatMap((job) => [job.uses ?? '', ...job.steps.map(({ uses }) => uses)]);
  const own = workflows.filter(
    (workflow) =>
      usesOf(workflow).some((uses) => /\/tfseal[/@]/.test(uses)) ||
      steps.some(({ job }) => job.entry.file === workflow.file),
  );
  if (own.length + unreadable.length === 0)
    return [notice(area, 'No workflow uses tfseal.', 'Run `tfseal init`.')];

  const ofFiles = own.flatMap((workflow) => {
    const path = pathOf(workflow.file);
    const problems = distinct(
      steps
        .filter(({ job }) => job.file === workflow.file)
        .flatMap((step) => [...examineNames(step), ...examineWait(step, steps)]),
    );
    if (usesOf(workflow).some((uses) => uses.startsWith(`${ownerPlaceholder}/tfseal`))) {
      const fix = 'Replace it with the account that hosts tfseal.';
      problems.unshift(error(area, `${path} still has the placeholder ${ownerPlaceholder}.`, fix));
    }
    return problems.length > 0 ? problems : ok(area, path);
  });
  return [
    ...unreadable.map(({ file, cause }) => ({
      ...error(area, `${pathOf(file)} cannot be read as a workflow.`, 'Correct it; actionlint tells where.'),
      detail: cause,
    })),
    ...ofFiles,
    ...examineCoverage(pipeline),
    ...examineOrder(pipeline, promotion),
  ];
}

const whereOf = ({ job }: PipelineStep) => `In ${pathOf(job.file)}, the job ${job.id}`;

function examineNames(step: PipelineStep): Finding[] {
  if (step.approval !== 'environment') return [];
  const [ofJob, ofStep] = [step.job.environment, step.inputs.environment];
  if (ofJob && ofStep && (!ofJob.value || !ofStep.value || sameEnvironment(ofJob.value, ofStep.value)))
    return [];
  const fix = "Give the job's `environment:` line and the apply step's `environment` input the same name.";
  return [error(area, `${whereOf(step)} and its apply step do not name one environment.`, fix)];
}

/** Every job in a guarded environment waits, whatever its own approval. */
function examineWait(step: PipelineStep, steps: PipelineStep[]): Finding[] {
  const name = step.job.environment?.value;
  const waits = steps.some(
    (other) =>
      other.approval === 'environment' &&
      (other === step || (name && sameEnvironment(other.job.environment?.value, name))),
  );
  // A group whose name only a run can tell, such as one with the run's ID, may never be shared.
  if (!waits || step.job.concurrency.every(({ value }) => value === undefined)) return [];
  const message = `${whereOf(step)} holds a concurrency group while it waits for a review, so one approval that nobody answers blocks later runs for up to 30 days.`;
  const fix =
    'Remove `concurrency` from that job, from a job that calls it and from their workflows. tfseal itself keeps applies in order.';
  return [warning(area, message, fix)];
}

/** A revert only undoes drift, so it deploys nothing. */
function examineCoverage({ steps, environments, isComplete }: Pipeline): Finding[] {
  const applies = steps.filter(({ command, approval }) => command === 'apply' && approval !== 'issue');
  const left = environments.filter(
    (name) => !applies.some(({ environment }) => sameEnvironment(environment?.value ?? name, name)),
  );
  if (left.length === 0) return [];
  if (!isComplete) {
    const message = `Not checked: whether a workflow deploys ${few(left)}. Some of the workflows are elsewhere, or cannot be read.`;
    return [notice(area, message, 'Make sure that one does.')];
  }
  const fix =
    'Add a job for it to the deploy workflow, or correct the `environment` of its units in tfseal.yml.';
  return [warning(area, `No workflow deploys ${few(left)}, so changes to its units are never applied.`, fix)];
}

/** A stage is held until the earlier ones are applied, so none of those may wait for it. */
function examineOrder(pipeline: Pipeline, promotion: readonly string[]): Finding[] {
  const plans = stepsFor(pipeline, { command: 'plan', event: 'push' });
  const inTurn = promotion.flatMap((name) => {
    const step = plans.find(({ environment }) => sameEnvironment(environment?.value, name));
    return step ? { name, step } : [];
  });
  return inTurn.flatMap(({ name, step }, index) => {
    const later = inTurn.slice(index + 1).find((other) => waitsFor(pipeline, step, other.step));
    if (!later) return [];
    return error(
      area,
      `\`promotion\` puts ${name} before ${later.name}, but in ${pathOf(step.job.entry.file)} it waits for ${later.name}, so a change to both is never deployed.`,
      'Give both the same order. If `tfseal init` wrote that workflow, delete it and run `init` again with all your flags.',
    );
  });
}
