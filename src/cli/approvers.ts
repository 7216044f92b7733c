import { notApproved } from '../base/refusal.js';
import type { Runtime } from '../config/job.js';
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
