import { memo } from '../base/memo.js';
import type { Ledger, LedgerEntry, Liveness } from './entry.js';

// A hosted runner ends a job after six hours.
export const longestApplyMs = 6 * 60 * 60_000;

/** Looks up each start once. An old one that cannot be looked up was killed. */
export function livenessFinder(ledger: Ledger): (entry: LedgerEntry) => Promise<Liveness> {
  return memo(async (entry) => {
    const liveness = await ledger.livenessOf(entry);
    const isOld = Date.now() - Date.parse(entry.recordedAt) > longestApplyMs;
    return liveness === 'unknown' && isOld ? 'ended' : liveness;
  });
}

export function jobOf({ run, job, process, actor, breakGlass, recordedAt }: LedgerEntry): string {
  if (breakGlass) return `${actor} from a workstation, since ${recordedAt}`;
  return `${run ? `the job ${job} of run ${run.id}` : `process ${process?.pid}`}, since ${recordedAt}`;
}
