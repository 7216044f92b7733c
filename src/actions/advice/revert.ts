import { applyLabel } from '../../config/values.js';
import { stepsFor } from '../../github/pipeline/pipeline.js';
import { code, fence, prose } from '../../report/markdown/escape.js';
import { seesAll, sequelOf, serves, type Situation, type Stage, stepFor, toPlan } from './situation.js';

/** How the plan in an issue gets applied, as Markdown. */
export function howToApply(situation: Situation, stage: Stage): string {
  const close = `add the label ${code(applyLabel)}, then close this issue`;
  const steps = stepsFor(situation.pipeline, { command: 'apply', event: 'issues' });
  const revert = steps.find((step) => step.approval === 'issue' && serves(step, stage));
  if (revert) {
    const waits = revert.job.environment
      ? ` Any reviewers of its GitHub environment have to approve that first.`
      : '';
    return `To apply the plan below, ${close}. ${code(revert.job.entry.file)} then applies it, if a fresh plan does the same.${waits}`;
  }
  if (!seesAll(situation) || steps.some(({ approval }) => approval === 'unknown'))
    return `Apply the plan below. If the repository has the workflow for it, ${close}.`;

  const none = 'Closing this issue applies nothing, as no workflow runs then.';
  const names = stage.units.map(({ name }) => name).join('\n');
  const run =
    toPlan(situation, stage, { units: names, all: 'true' }) ??
    toPlan(situation, stage, { all: 'true' }) ??
    toPlan(situation, stage, { 'working-directory': names }) ??
    [toPlan(situation, stage)].find((plain) => plain?.step.inputs['working-directory']);
  if (!run)
    return `${none} To apply from an issue, add a job with ${code('approval: issue')}; ${code('tfseal init')} writes one.`;
  const { text, command = '' } = stepFor(
    situation,
    `${none} To apply the code, start this manual run. ${sequelOf(situation, run, stage)}`,
    run,
  );
  return `${prose(text)}\n\n${fence(command, 'sh')}`;
}
