import { warned } from '../../base/events.js';
import { toFailure } from '../../base/refusal.js';
import { alreadyApplied, Claim } from '../../ledger/claim.js';
import { nothingToApply } from '../checklist.js';
import type { ApplyHost, UnitResult } from '../host.js';
import type { Approved } from './approval.js';

const isUnspent = Symbol();

export type Unspent = Approved & { [isUnspent]: true; claim?: Claim };

/** Proves that neither the seal nor its approval was used before, that no later commit was applied, and that no other job is applying. */
export async function checkLedger(approved: Approved, { ledger }: ApplyHost): Promise<Unspent> {
  const { seal, units, remaining, grant, approvers, approversOf, pulls } = approved;
  const claim =
    ledger && units.length > 0
      ? new Claim(ledger, seal, units, remaining, { grant, approvers, approversOf, pulls })
      : undefined;
  await claim?.check();
  // The CLI removes an archive once it is applied. Such a mark can only make an apply refuse.
  const spent = units.find(({ archive = '' }) => seal.spent.includes(archive));
  if (spent) throw alreadyApplied(spent.name);
  const unchecked = ledger ? nothingToApply : { skipped: '`record` is false' };
  return {
    ...approved,
    [isUnspent]: true,
    claim,
    finding: claim ? 'not started before, and no later commit applied' : unchecked,
  };
}

/** Records the start before `apply` runs, and its result afterwards. Of two racing jobs, only one gets to run it. */
export async function onRecord(
  { claim }: Unspent,
  host: ApplyHost,
  apply: () => Promise<UnitResult[]>,
): Promise<UnitResult[]> {
  const { cancellation } = host;
  cancellation.assertRunning();
  if (!claim) return apply();
  const close = (results: UnitResult[]) =>
    cancellation.whileTimeLasts(claim.close(results)).catch((error: unknown) => {
      // Out of time, the record is left to the step that runs after this one.
      if (cancellation.overdue.aborted || results.every(({ status }) => status === 'not-started')) return;
      host.emit(
        warned(
          `The result of the apply could not be recorded, so these units will be planned again. ${toFailure(error).message}`,
        ),
      );
    });
  await cancellation.whileTimeLasts(claim.take()).catch(async (error: unknown) => {
    await close([]);
    throw error;
  });
  const results = await apply();
  await close(results);
  return results;
}
