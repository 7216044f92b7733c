import { notApproved } from '../base/refusal.js';
import type { Runtime } from '../config/job.js';
import type { ReviewRule } from '../config/reviews.js';
import { asAppliedIn } from '../plan/past.js';
import { assertNoReviewNeeded, needingReview, onOwnWord } from '../plan/unreviewed.js';
import { fold } from '../report/fold/fold.js';
import { emptyOutcome } from '../report/outcome.js';
import type { Approver } from '../seal/approval.js';
import { detailsOf } from '../seal/seal.js';
import { confirm, hasTerminal } from './terminal.js';

export const hashApprover: Approver = () =>
  Promise.resolve({ mode: 'hash', promise: 'exact', evidence: 'the hash was given' });

/** Shows the plans, and asks. */
export function terminalApprover(runtime: Runtime): Approver {
  return async (seal, units) => {
    if (!hasTerminal()) {
      throw notApproved(
        'There is no --sha256, and no terminal on which to ask.',
        'Review the plan with `tfseal show`, then pass its hash as --sha256.',
      );
    }
    const shown = fold(emptyOutcome('show'), [
      { kind: 'seal-read', seal, units, details: await detailsOf(seal) },
    ]);
    if (shown.changes && !(await confirm(shown, 'Apply this plan?', runtime)))
      throw notApproved('The answer was not "yes".', 'Nothing was applied. Run it again when you are sure.');
    return {
      mode: 'terminal',
      promise: 'exact',
      evidence: shown.changes ? 'confirmed on the terminal' : 'there is nothing to approve',
    };
  };
}

/** Refuses a unit that a review rule matches, unless this is break-glass while GitHub is down. */
export function withoutReviews(
  confirm: Approver,
  rules: readonly ReviewRule[] | undefined,
  { environment, isOffline }: { environment: string | undefined; isOffline: boolean },
): Approver {
  return async (seal, units) => {
    const { manifest } = seal;
    const identified = units.map((unit) => asAppliedIn(environment, unit, manifest));
    if (isOffline && needingReview(rules, manifest, identified).length > 0) {
      const evidence = 'break-glass, with no review, recorded only in this checkout';
      return { ...(await confirm(seal, units)), promise: 'unreviewed', evidence };
    }
    assertNoReviewNeeded(rules, manifest, identified, onOwnWord);
    return confirm(seal, units);
  };
}
