import { addTo } from '../base/memo.js';
import { sameState, type LedgerEntry, type LedgerUnit } from './entry.js';

const byBackend = new WeakMap<LedgerEntry, Map<string | undefined, LedgerUnit[]>>();

/** What an entry says of a unit. Indexed, as each of thousands of units is looked up in every entry. */
export function statusIn(entry: LedgerEntry, unit: LedgerUnit): LedgerUnit['status'] | undefined {
  let index = byBackend.get(entry);
  if (!index) {
    index = new Map();
    for (const listed of entry.units) addTo(index, listed.backend, listed);
    byBackend.set(entry, index);
  }
  return index.get(unit.backend)?.find((listed) => sameState(listed, unit))?.status;
}

/**
 * The starts of a unit, newest first, back to the last one that is known to have gone ahead. One with no outcome may
 * have lost a race, so it does not hide those before it. Those that came to nothing are left out.
 */
export function recentStarts(
  entries: LedgerEntry[],
  unit: LedgerUnit,
): { starts: LedgerEntry[]; isSettled: boolean } {
  const outcomes = new Map<string, LedgerUnit['status'] | undefined>();
  const starts: LedgerEntry[] = [];
  for (const entry of entries) {
    const status = statusIn(entry, unit);
    if (entry.kind === 'outcome') outcomes.set(entry.nonce, status);
    if (status !== 'started' || outcomes.get(entry.nonce) === 'not-started') continue;
    starts.push(entry);
    if (outcomes.has(entry.nonce)) return { starts, isSettled: true };
  }
  return { starts, isSettled: false };
}

export const lastStart = (entries: LedgerEntry[], unit: LedgerUnit) => recentStarts(entries, unit).starts[0];

/**
 * The entries that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
export function newestCode(entries: LedgerEntry[], unit: LedgerUnit, ref: string | undefined): LedgerEntry[] {
  const unchanged = entries.filter((entry) => entry.ref === ref && statusIn(entry, unit) === 'unchanged');
  const [youngest] = unchanged.toSorted((a, b) => (b.committedAt ?? '').localeCompare(a.committedAt ?? ''));
  return [...recentStarts(entries, unit).starts, unchanged[0], youngest].filter(
    (entry) => entry !== undefined,
  );
}
