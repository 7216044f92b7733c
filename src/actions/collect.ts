import { collectChange } from '../plan/matrix/collect.js';
import type { GitHub } from '../github/client.js';
import { isUnmerged } from '../github/context.js';
import type { Job } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import { legsToApply } from '../plan/matrix/legs.js';
import type { Action, ActionResult } from './action.js';
import { defaultCommentId } from './comment.js';
import { matrixOutput } from './discover.js';
import { Handover } from './handover.js';
import { announcePlan, planOutputs, sealHostFor } from './plan.js';

export const collectAction: Action = { name: 'collect', command: 'plan', run, outputsOf: planOutputs };

async function run(job: Job, github: GitHub): Promise<ActionResult> {
  const legs = job.settings.matrix?.include;
  if (!legs) {
    throw new Refusal('invalid-input', '`matrix` is empty.', {
      remedy:
        'Pass the `matrix` output of discover, and look at that job if it failed. GitHub drops a job output that contains a masked value.',
    });
  }
  const commentId = job.settings['comment-id'] ?? defaultCommentId(github, job.settings);
  const handover = new Handover(job, github);
  const result = await collectChange(job, legs, {
    ...sealHostFor(job, github),
    commentId,
    unmerged: isUnmerged(github),
    selection: () => handover.selection(legs[0]?.leg ?? ''),
    fetchPart: (leg) => handover.part(leg),
  });
  const toApply = result.outcome.seal ? legsToApply(legs, result.units, job.settings['max-units']) : [];
  return {
    ...(await announcePlan(job, github, commentId, result)),
    outputs: { matrix: matrixOutput(toApply) },
  };
}
