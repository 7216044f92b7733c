import { invalidInput } from '../base/refusal.js';
import { isUnmerged } from '../github/context.js';
import { collectChange } from '../plan/matrix/collect.js';
import type { CollectHost } from '../plan/matrix/fetch.js';
import { legsToApply } from '../plan/matrix/legs.js';
import { conclude } from '../report/fold/fold.js';
import { announcePlan } from './announce.js';
import { defaultCommentId } from './comment.js';
import { matrixOutput } from './discover.js';
import { Handover } from './handover.js';
import { planOutputs, sealHostFor, unlessOutdated } from './plan.js';
import type { Action, ActionResult, ActionStep } from './step.js';

export const collectAction: Action = { name: 'collect', command: 'plan', run, outputsOf: planOutputs };

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  const commentId = settings['comment-id'] ?? defaultCommentId(github, settings);
  const handover = new Handover(step);
  const host: CollectHost = {
    ...sealHostFor(step),
    commentId,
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
    return { ...(await collectChange(job, { legs, selection, environment }, host, emit)), legs };
  });
  const { units = [], legs = [] } = result ?? {};
  const toApply = outcome.seal ? legsToApply(legs, units, settings['max-units']) : [];
  return {
    ...unlessOutdated(step, await announcePlan(step, commentId, outcome, units)),
    outputs: { matrix: matrixOutput(toApply) },
  };
}
