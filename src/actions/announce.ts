import { noted, warned } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { sameEnvironment } from '../config/values.js';
import { type GitHub, isForbidden } from '../github/client.js';
import { isUnmerged } from '../github/context.js';
import { reviewedOf, unchangedOf } from '../github/marker.js';
import { fold } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import { isUnknown, type Known } from '../reviews/model.js';
import type { SealedUnit } from '../seal/manifest.js';
import { comment, deployCommentId } from './comment.js';
import { coverageOf } from './coverage.js';
import { commentIsNeeded, isRuled, passUnruled, publishPlan } from './publication.js';
import { announceInQueue } from './queue.js';
import { comparerFor } from './since.js';
import { type ActionResult, type ActionStep, ledgerFor } from './step.js';

export async function announcePlan(
  step: ActionStep,
  id: string,
  outcome: Outcome,
  units: SealedUnit[],
): Promise<ActionResult> {
  const { settings, github } = step;
  if (github.origin.event === 'merge_group') return announceInQueue(step, id, outcome, units);
  const pull = github.payload.pull_request;
  const review = {
    slot: 'review' as const,
    head: pull?.head.sha,
    base: pull?.base.sha,
    stages: settings.file.promotion?.filter((stage) => changesIn(stage, outcome)),
    ...(!outcome.error && { reviewed: reviewedOf(units), unchanged: unchangedOf(units) }),
  };
  const unmerged = isUnmerged(github);
  const merged = unmerged && (await isMergedSince(github));
  if (isUnknown(merged)) return { outcome: fold(outcome, [warned(merged.cannotTell)]) };
  if (merged) return { outcome };
  // A preview that is sent to a pull request is no stage of its rollout.
  const isAside = !unmerged && settings['pr-number'] !== undefined && settings.seal === false;
  const heading = unmerged ? review : isAside ? { slot: 'deploy' as const } : undefined;
  const commentId = unmerged ? id : isAside ? `${id}/preview` : deployCommentId(settings);
  const { audience, notes } = await coverageOf(step).of(outcome, commentId);
  const ledger = unmerged ? undefined : ledgerFor(step);
  const told = fold(outcome, notes.map(noted));
  const open = unmerged ? pull : undefined;
  const comparer = open && comparerFor(step, open, review.reviewed, units);
  if (open && comparer && (await isRuled(step, open))) {
    if (settings['comment-pr'] === 'never')
      return {
        outcome: fold(told, [{ kind: 'failed', failure: told.error ?? toFailure(commentIsNeeded()) }]),
      };
    const marker = { ...review, id, run: github.origin.run };
    return {
      outcome: told,
      announce: (report) => publishPlan(step, open, { marker, units, report, comparer }),
    };
  }
  return {
    outcome: told,
    announce: async (report) => {
      const note = await comment(github, settings, report, { audience, heading, ledger, comparer });
      return note ?? (open && settings.file.reviews ? passUnruled(step, open) : undefined);
    },
  };
}

const changesIn = (stage: string, { units, environment }: Outcome) =>
  units.some(
    (unit) => unit.status !== 'no-changes' && sameEnvironment(unit.environment ?? environment, stage),
  );

/** A re-run, or a plan that the merge overtook, has the event of an open pull request. The merged plan must stay. */
async function isMergedSince({ api, repo, origin, payload }: GitHub): Promise<Known<boolean>> {
  if (!payload.pull_request) return false;
  try {
    return (await api.pulls.get({ ...repo, pull_number: payload.pull_request.number })).data.merged;
  } catch (error) {
    // A first attempt has no comment of its commit to lose, and a token that may not read cannot write one.
    if (origin.run.attempt === 1 || isForbidden(error)) return false;
    return {
      cannotTell:
        'The comment was left as it is, because GitHub did not say whether the pull request is merged. Re-run this job to update it.',
    };
  }
}
