import { type Note, noted } from '../base/events.js';
import { Refusal, toFailure } from '../base/refusal.js';
import { pastApplyOf } from '../github/approval/merges.js';
import { type Judged, judgeEntry } from '../github/reviews/queue.js';
import { entryOf } from '../github/reviews/queue-entries.js';
import { reportFinding } from '../github/reviews/queue-status.js';
import { rulesAt } from '../github/reviews/rules.js';
import { isAttempt, marksOf, stateFinder } from '../ledger/marks.js';
import { stateOf } from '../ledger/record.js';
import { unlessOutOfReach } from '../plan/briefing.js';
import { fold } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import { isUnknown } from '../reviews/model.js';
import type { SealedUnit } from '../seal/manifest.js';
import { noRulesYet, reviewingOf } from './publication.js';
import { type ActionResult, type ActionStep, ledgerFor } from './step.js';

const plain = (state: 'success' | 'failure', description: string, reasons: string[] = []): Judged => ({
  status: { state, description },
  expected: [],
  covered: [],
  reasons,
});

/** In a merge queue the status says whether the apply would refuse, while the merge can still be stopped. */
export async function announceInQueue(
  step: ActionStep,
  commentId: string,
  outcome: Outcome,
  units: SealedUnit[],
): Promise<ActionResult> {
  const { github, job } = step;
  const judged = await judge(step, commentId, outcome, units).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return plain('failure', `The reviews cannot be checked. ${error.message}`, [
      `${error.message} ${error.remedy}`,
    ]);
  });
  if (!judged) return { outcome };
  const { status, reasons } = judged;
  const description = job.redactor.scrub(status.description);
  const notes: Note[] =
    reasons.length > 0
      ? [{ level: 'warning', message: ['`tfseal/review` fails.', ...reasons].join(' ') }]
      : [];
  return {
    outcome: fold(outcome, notes.map(noted)),
    announce: () =>
      reportFinding(github, commentId, { ...judged, status: { ...status, description } }).then(
        () => undefined,
        (error: unknown) => {
          const { message, remedy } = toFailure(error);
          return {
            level: 'warning',
            message: `The queue did not get the status \`tfseal/review\`. ${message} ${remedy}`,
          };
        },
      ),
  };
}

/** Nothing, in a repository without rules. */
async function judge(
  step: ActionStep,
  commentId: string,
  outcome: Outcome,
  units: SealedUnit[],
): Promise<Judged | undefined> {
  const { github, settings } = step;
  const { ref, commit } = github.origin;
  const base = github.payload.merge_group?.base_sha;
  const written = base ? await rulesAt(github, base, settings.config) : undefined;
  const isRead = written !== undefined && !isUnknown(written);
  if (!(isRead && written.rules.length > 0)) {
    if (!settings.file.reviews) return undefined;
    if (isRead) return plain('success', noRulesYet);
  }
  if (outcome.error) return plain('failure', 'The plan failed or was denied');
  const entry = entryOf(ref, commit);
  if (!entry) return plain('failure', `The branch ${ref} names no pull request of the queue`);

  const history = await ledgerFor(step)?.read().catch(unlessOutOfReach);
  const marksOfState = stateFinder(marksOf(history?.entries ?? []));
  return judgeEntry(
    entry,
    { commentId, units },
    {
      github,
      ...reviewingOf(step),
      environment: settings.environment,
      appliesOf: (unit) => marksOfState(stateOf(unit)).filter(isAttempt).map(pastApplyOf),
    },
  );
}
