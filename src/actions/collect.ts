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
import { planOutputs, sealHostFor } from './plan.js';
import type { Action, ActionResult, ActionStep } from './step.js';

export const collectAction: Action = { name: 'collect', command: 'plan', run, outputsOf: planOutputs };

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  const legs = settings.matrix?.include;
  if (!legs) {
    throw invalidInput(
      '`matrix` is empty.',
      'Pass the `matrix` output of discover, and look at that job if it failed. GitHub drops a job output that contains a masked value.',
    );
  }
  const commentId = settings['comment-id'] ?? defaultCommentId(github, settings);
  const handover = new Handover(step);
  const host: CollectHost = {
    ...sealHostFor(step),
    commentId,
    unmerged: isUnmerged(github),
    selection: () => handover.selection(legs[0]?.leg ?? ''),
    fetchPart: (leg) => handover.part(leg),
  };
  const request = { legs, environment: settings.environment };
  const { outcome, result } = await conclude('plan', job, (emit) => collectChange(job, request, host, emit));
  const units = result?.units ?? [];
  const toApply = outcome.seal ? legsToApply(legs, units, settings['max-units']) : [];
  return {
    ...(await announcePlan(step, commentId, outcome, units)),
    outputs: { matrix: matrixOutput(toApply) },
  };
}
