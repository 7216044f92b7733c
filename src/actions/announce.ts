import type { GitHub } from '../github/client.js';
import { isUnmerged } from '../github/context.js';
import { reviewedOf } from '../github/marker.js';
import type { Outcome } from '../report/outcome.js';
import type { SealedUnit } from '../seal/manifest.js';
import { comment } from './comment.js';
import { withNextSteps } from './next-steps.js';
import type { ActionResult, ActionStep } from './step.js';

export async function announcePlan(
  step: ActionStep,
  id: string,
  outcome: Outcome,
  units: SealedUnit[],
): Promise<ActionResult> {
  const { settings, github } = step;
  const unmerged = isUnmerged(github);
  const review = {
    head: github.payload.pull_request?.head.sha,
    reviewed: outcome.error ? undefined : reviewedOf(units),
  };
  const isReview = unmerged && !(await isMergedSince(github));
  const marker = isReview ? { id, slot: 'review' as const, ...review } : { id, slot: 'deploy' as const };
  return {
    outcome: await withNextSteps(step, outcome),
    announce: (report) => comment(github, settings, report, marker),
  };
}

/** A re-run replays the event of an open pull request, and must not overwrite the plan that was merged. */
async function isMergedSince({ api, repo, origin, payload }: GitHub): Promise<boolean> {
  if (origin.run.attempt === 1 || !payload.pull_request) return false;
  return api.pulls.get({ ...repo, pull_number: payload.pull_request.number }).then(
    ({ data }) => data.merged,
    () => false,
  );
}
