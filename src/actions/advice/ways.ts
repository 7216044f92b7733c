import type { Step } from '../../base/events.js';
import type { WayOut } from '../../base/way-out.js';
import { isUnmerged } from '../../github/context.js';
import { issueMarkerSchema, syncKind } from '../../github/issues/own.js';
import { readMarker } from '../../github/marker.js';
import { manualRuns } from '../../github/pipeline/manual.js';
import { stepsFor } from '../../github/pipeline/pipeline.js';
import type { PipelineStep } from '../../github/pipeline/step.js';
import { hashStep } from './after-plan.js';
import {
  askedOf,
  byHash,
  mayApply,
  nameOf,
  seesAll,
  sequelOf,
  serves,
  type Situation,
  type Stage,
  stepFor,
  stepsOfRun,
  toPlan,
} from './situation.js';

/** `words` follow the way's lead, in place of the general ones. Without them, those stay. */
export interface Worded {
  words?: string;
  steps: Step[];
}

const unread: Worded = { steps: [] };

export function wordWay(situation: Situation, way: WayOut, stage: Stage): Worded {
  const isOfIssue = situation.context.origin.event === 'issues';
  switch (way.kind) {
    case 'plan-again':
      return (isOfIssue && !way.environment ? checkAgain : planAgain)(situation, stage);
    case 'check-again':
      return checkAgain(situation, stage);
    case 'by-hash': {
      // Closing the issue again would not bring the further person whom a review rule asks for.
      const isSpent = isOfIssue && situation.outcome.error?.code !== 'not-approved';
      return (isSpent ? checkAgain : approveByHash)(situation, stage);
    }
    case 'allow-destroy':
      return allowDestroy(situation, stage);
    case 'destroy-removed':
      return destroyRemoved(situation, stage, way);
  }
}

function manualPlan(situation: Situation, stage: Stage, purpose: string, inputs: Record<string, string>) {
  const run = toPlan(situation, stage, inputs);
  return (
    run &&
    stepFor(situation, `${purpose}, start this manual run. ${sequelOf(situation, run, stage)}`.trim(), run)
  );
}

function planAgain(situation: Situation, stage: Stage): Worded {
  const { pipeline, context, outcome, settings } = situation;
  if (isUnmerged(context)) return unread;
  const purpose = `To plan ${nameOf(stage)} again`;
  const plans = (step: PipelineStep) => step.command === 'plan' && serves(step, stage);
  // A re-run plans the same commit, and goes on to the later stages. A run that was given a hash plans nothing.
  const mayRerun =
    outcome.command === 'apply' && outcome.error?.code !== 'superseded' && stepsOfRun(situation).some(plans);
  const rerun = `${purpose}, re-run all jobs of this run.`;
  // The approval of a merge may be spent by now.
  const lead = mayRerun && settings.approval !== 'merge' ? `${rerun} Or, for the newest commit` : purpose;
  const manual = manualPlan(situation, stage, lead, askedOf(situation, stage));
  if (manual) return { steps: [manual] };
  if (mayRerun) return { steps: [{ text: rerun }] };

  const file = stepsFor(pipeline, { event: 'push', branch: pipeline.branch }).find(plans)?.job.entry.file;
  return {
    steps: file
      ? [{ text: `${purpose}, re-run all jobs of the newest run of ${file} that a push started.` }]
      : [],
  };
}

/** Only the check that wrote an issue puts a new plan into it. */
function checkAgain(situation: Situation, { environment }: Stage): Worded {
  const { pipeline, context } = situation;
  const isSync = readMarker('issue', issueMarkerSchema, context.payload.issue?.body)?.kind === syncKind;
  const what = isSync ? 'ref sync' : 'drift check';
  const [run] = manualRuns(pipeline, {
    command: 'drift',
    environment,
    inputs: isSync ? { scope: 'refs' } : {},
  });
  const reopens = 'reopens the issue with the plan as it is then';
  if (run)
    return {
      words: `Run the ${what}, which ${reopens}.`,
      steps: [stepFor(situation, `To run the ${what} now:`, run)],
    };
  const scheduled = stepsFor(pipeline, { command: 'drift', environment, event: 'schedule' }).find(
    ({ inputs }) => (inputs.scope?.value === 'refs') === isSync,
  );
  return scheduled
    ? { words: `The next scheduled ${what} of ${scheduled.job.entry.file} ${reopens}.`, steps: [] }
    : unread;
}

function approveByHash(situation: Situation, stage: Stage): Worded {
  const { outcome, settings } = situation;
  const sha256 = outcome.seal?.sha256 ?? settings.sha256;
  const run = sha256 ? byHash(situation, stage, sha256) : undefined;
  const anew = 'open a new pull request that touches the unit';
  // A pull request cannot stand in for a revert or a manual run, such as a destroy.
  const isOfMerge = situation.context.origin.event === 'push';
  const instead = isOfMerge ? `To apply the change, ${anew}.` : '';
  if (!run) {
    const words =
      `${instead} No workflow here applies ${nameOf(stage)} by its hash; to allow that, add a job with \`approval: dispatch\` that takes \`sha256\` from a manual run.`.trim();
    return seesAll(situation) && !mayApply(situation, stage, ['dispatch', 'unknown'])
      ? { words, steps: [] }
      : unread;
  }
  const isKept = !stepsOfRun(situation).some(
    (step) => step.command === 'plan' && serves(step, stage) && step.inputs.upload?.value === 'false',
  );
  if (isKept) {
    return {
      words: `Review the fresh plan in this report, and give its hash to a manual run of ${run.file}.${isOfMerge ? ` Or ${anew}.` : ''}`,
      steps: [hashStep(situation, stage, run)],
    };
  }
  const fresh = manualPlan(situation, stage, 'For a plan that is stored', {});
  return {
    words:
      `This plan was made with \`upload: false\`, so no other run can apply it by its hash. ${instead}`.trim(),
    steps: fresh ? [fresh] : [],
  };
}

const mostAddresses = 20;

function allowDestroy(situation: Situation, stage: Stage): Worded {
  const denied = situation.outcome.gate.findings.flatMap(({ severity, layer, unit, address }) =>
    severity === 'deny' && layer === 'protect' && address && stage.units.some(({ name }) => name === unit)
      ? address
      : [],
  );
  if (denied.length === 0) return unread;
  const asked = askedOf(situation, stage);
  const addresses = [...new Set([asked['allow-destroy'] ?? [], denied].flat())];
  const isListed = addresses.length <= mostAddresses;
  const fill = `${isListed ? '' : 'the addresses in place of ADDRESSES and '}your reason in place of WHY`;
  const inputs = { ...asked, 'allow-destroy': isListed ? addresses.join('\n') : 'ADDRESSES', reason: 'WHY' };
  const step = manualPlan(situation, stage, `To destroy that data anyway, with ${fill}`, inputs);
  if (step) return { words: 'Or allow it for one manual run, with a reason.', steps: [step] };
  return seesAll(situation) ? { words: '', steps: [] } : unread;
}

function destroyRemoved(
  situation: Situation,
  stage: Stage,
  { unit, base }: { unit: string; base: string },
): Worded {
  const isOpen = isUnmerged(situation.context);
  const first = isOpen ? 'do so before this is merged' : `restore the unit from ${base} in a pull request`;
  const last = isOpen ? '' : ', and then remove it again';
  const purpose = `To destroy ${unit}${isOpen ? ' before the merge' : ' once it is restored'}`;
  // A name that reads as a glob or a list could stand for other units too.
  const step = /[*?[\]{}()!,\s]/.test(unit)
    ? undefined
    : (manualPlan(situation, stage, purpose, { units: unit, destroy: 'true' }) ??
      manualPlan(situation, stage, purpose, { 'working-directory': unit, destroy: 'true' }));
  if (step)
    return {
      words: `To destroy them, ${first}, ${isOpen ? 'with' : 'start'} the manual run that this report names${last}.`,
      steps: [step],
    };
  const words = `To destroy them, ${first}${isOpen ? ':' : ','} take only its resources out of its code, and apply that${last}.`;
  return { words, steps: [] };
}
