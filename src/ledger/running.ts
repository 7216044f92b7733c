import { hostname } from 'node:os';
import { birthOf } from '../base/abandoned.js';
import { sha256Of } from '../base/digest.js';
import { memo } from '../base/memo.js';
import type { Ledger, LedgerEntry, Liveness } from './entry.js';

// A hosted runner ends a job after six hours.
export const longestApplyMs = 6 * 60 * 60_000;

/** Looks up each start once. An old one that cannot be looked up was killed. */
export function livenessFinder(
  ledger: Pick<Ledger, 'livenessOf'>,
): (entry: LedgerEntry) => Promise<Liveness> {
  return memo(async (entry) => {
    const liveness = await ledger.livenessOf(entry);
    const isOld = Date.now() - Date.parse(entry.recordedAt) > longestApplyMs;
    return liveness === 'unknown' && isOld ? 'ended' : liveness;
  });
}

/** Stands for this machine in a shared ledger, without its name. */
export const thisMachine = () => `workstation ${sha256Of(hostname()).slice(0, 12)}`;

export function thisProcess(): LedgerEntry['process'] {
  const birth = birthOf(process.pid);
  return birth ? { pid: process.pid, birth } : undefined;
}

/** For an entry that was written on this machine. */
export function livenessOfProcess({ process: writer }: LedgerEntry): Liveness {
  if (!writer) return 'unknown';
  return writer.pid !== process.pid && birthOf(writer.pid) === writer.birth ? 'running' : 'ended';
}

export function jobOf({ run, job, process, actor, breakGlass, recordedAt }: LedgerEntry): string {
  if (breakGlass) return `${actor} from a workstation, since ${recordedAt}`;
  return `${run ? `the job ${job} of run ${run.id}` : `process ${process?.pid}`}, since ${recordedAt}`;
}
