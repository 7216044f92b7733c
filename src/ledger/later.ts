import { memo } from '../base/memo.js';
import type { Origin } from '../seal/manifest.js';
import type { Ledger } from './entry.js';
import { dateOf, type Mark } from './marks.js';

/** The code that a run deploys. */
export type Deployed = Pick<Origin, 'ref' | 'commit' | 'run'> & { committedAt?: string };

/** Whether a mark is of later code. Placing costs a request, so dates and runs rule out most. */
export function laterFinder(ledger: Ledger, code: Deployed): (mark: Mark) => Promise<boolean> {
  const { commit, committedAt = '', run } = code;
  const place = memo((other: string) => ledger.place(other, commit ?? other));
  return async (mark) => {
    const { entry } = mark;
    if (!entry.commit || entry.commit === commit) return false;
    const isOlder = dateOf(mark) < Date.parse(committedAt) && (entry.run?.id ?? 0) <= (run?.id ?? Infinity);
    return !isOlder && (await place(entry.commit)) === 'later';
  };
}
