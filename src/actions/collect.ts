import { invalidInput } from '../base/refusal.js';
import { isUnmerged } from '../github/context.js';
import { collectChange } from '../plan/matrix/collect.js';
import type { CollectHost } from '../plan/matrix/fetch.js';
import { legsToApply } from '../plan/matrix/legs.js';
import { conclude } from '../report/fold/fold.js';
import type { SealedUnit } from '../seal/manifest.js';
import { announcePlan } from './announce.js';
import { defaultCommentId, deployCommentId } from './comment.js';
import { coverageOf } from './coverage.js';
import { matrixOutput } from './discover.js';
import { Handover } from './handover.js';
import { planOutputs, sealHostFor, unlessOutdated } from './plan.js';
import type { Action, ActionResult, ActionStep } from './step.js';
import { reopenSeal } from './stored-seal.js';

export const collectAction: Action = { name: 'collect', command: 'plan', run, outputsOf: planOutputs };

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  if (settings.sha256) {
    const { outcome, legs } = await reopenSeal(step, settings.sha256);
    return { outcome, outputs: { matrix: matrixOutput(legs) } };
  }
  const commentId = settings['comment-id'] ?? defaultCommentId(github, settings);
  const handover = new Handover(step);
  const host: CollectHost = {
    ...sealHostFor(step),
    commentId: deployCommentId(settings),
    unmerged: isUnmerged(github),
    fetchPart: (leg) => handover.part(leg),
  };
  const { environment, matrix } = settings;
  const { outcome, result } = await conclude('plan', job, async (emit) => {
    emit({ kind: 'subject', environment });
    const selection = await (matrix
      ? handover.selection(matrix.include[0]?.leg ?? '')
      : handover.selectionOfStage());
    const legs = matrix?.include ?? selection?.legs;
    if (!legs)
      throw invalidInput(
        'Another release of tfseal ran `discover`.',
        'Use one release in all jobs, and re-run all jobs.',
      );
    coverageOf(step).adopt(() => Promise.resolve(selection?.trail));
    const legsOf = (units: SealedUnit[]) => legsToApply(legs, units, settings['max-units']);
    const collected = await collectChange(job, { legs, selection, environment }, { ...host, legsOf }, emit);
    return { ...collected, toApply: legsOf(collected.units) };
  });
  const { units = [], toApply = [] } = result ?? {};
  return {
    ...unlessOutdated(step, await announcePlan(step, commentId, outcome, units)),
    outputs: { matrix: matrixOutput(outcome.seal ? toApply : []) },
  };
}
