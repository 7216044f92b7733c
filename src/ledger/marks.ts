import { groupBy } from '../base/group-by.js';
import type { LedgerEntry, LedgerUnit } from './entry.js';

/** What one job recorded of one unit. A start and its outcome are one mark, with the outcome's status. */
export interface Mark {
  unit: LedgerUnit;
  entry: LedgerEntry;
  /** Its place in the order of events. For an apply that is its start, as an outcome can be slow to be recorded. */
  id: number;
}

/** Newest first. */
export function marksOf(entries: LedgerEntry[]): Mark[] {
  const starts = new Map<string, number>();
  const ended = new Map<string, Set<string>>();
  for (const { kind, nonce, id, units } of entries) {
    if (kind === 'start') starts.set(nonce, id);
    if (kind === 'outcome') ended.set(nonce, new Set(units.map((unit) => unit.id)));
  }
  const marks = entries.flatMap((entry) => {
    const { kind, nonce, units } = entry;
    const id = kind === 'outcome' ? (entry.start ?? starts.get(nonce) ?? entry.id) : entry.id;
    const open = kind === 'start' ? units.filter((unit) => !ended.get(nonce)?.has(unit.id)) : units;
    return open.map((unit) => ({ unit, entry, id }));
  });
  return marks.sort((a, b) => b.id - a.id);
}

/** Whether the state may have been written. */
export const isAttempt = ({ unit }: Mark) => ['started', 'applied', 'failed'].includes(unit.status);

export const isOpen = ({ unit }: Mark) => unit.status === 'started';

/** Whether a job recorded a start of the unit, even if it then did nothing. */
export const isClaim = (mark: Mark) =>
  isAttempt(mark) || (mark.unit.status === 'not-started' && mark.id !== mark.entry.id);

/**
 * The applies among one unit's marks, back to the last one that is known to have gone ahead. One with no outcome may
 * have lost a race, so it does not hide those before it.
 */
export function recentAttempts(marks: Mark[]): Mark[] {
  const attempts = marks.filter(isAttempt);
  return attempts.slice(0, attempts.findIndex((mark) => !isOpen(mark)) + 1 || undefined);
}

/** A commit that is dated in the future would otherwise stay the newest. */
export const dateOf = ({ entry: { committedAt, recordedAt } }: Mark) =>
  Math.min(Date.parse(committedAt ?? ''), Date.parse(recordedAt) + 60_000);

export const youngestOf = (marks: Mark[]) =>
  marks.reduce<Mark | undefined>(
    (best, mark) => (best && !(dateOf(mark) > dateOf(best)) ? best : mark),
    undefined,
  );

/** A state as a plan knows it, with the IDs that release 1.0 gave it where those differ. */
export interface State extends Pick<LedgerUnit, 'id' | 'backend' | 'lineage'> {
  formerId?: string;
  formerBackend?: string;
}

/** Finds the marks of a state, also from before its unit was renamed. Indexed, as there can be thousands of both. */
export function stateFinder(marks: Mark[]): (state: State) => Mark[] {
  const byId = groupBy(marks, ({ unit }) => `${unit.backend} ${unit.id}`);
  const byLineage = groupBy(marks, ({ unit }) => `${unit.backend} ${unit.lineage}`);
  return ({ id, backend, lineage, formerId = id, formerBackend = backend }) => {
    // Several states could share a former ID and a former backend, so that pair is not enough.
    const named = [id, formerId].map((known) => byId.get(`${backend} ${known}`));
    const descended = lineage ? [backend, formerBackend].map((at) => byLineage.get(`${at} ${lineage}`)) : [];
    return [...new Set([...named, ...descended].flatMap((found) => found ?? []))].sort((a, b) => b.id - a.id);
  };
}
