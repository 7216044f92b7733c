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

/** The newest start of a unit, leaving out those that are known to have come to nothing. */
export function lastStart(entries: LedgerEntry[], unit: LedgerUnit): LedgerEntry | undefined {
  const abandoned = new Set<string>();
  return entries.find((entry) => {
    const status = statusIn(entry, unit);
    if (status === 'not-started') abandoned.add(entry.nonce);
    return status === 'started' && !abandoned.has(entry.nonce);
  });
}

/**
 * The entries that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
export function newestCode(entries: LedgerEntry[], unit: LedgerUnit, ref: string | undefined): LedgerEntry[] {
  const unchanged = entries.filter((entry) => entry.ref === ref && statusIn(entry, unit) === 'unchanged');
  const [youngest] = unchanged.toSorted((a, b) => (b.committedAt ?? '').localeCompare(a.committedAt ?? ''));
  return [lastStart(entries, unit), unchanged[0], youngest].filter((entry) => entry !== undefined);
}
