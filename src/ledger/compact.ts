import { groupBy } from '../base/group-by.js';
import { lastingApprovals } from './approvals.js';
import { isHotfix } from './break-glass.js';
import type { LedgerEntry } from './entry.js';
import { isAttempt, isClaim, isOpen, type Mark, marksOf, recentAttempts, youngestOf } from './marks.js';
import { outputChangeIn, standingOf } from './standing.js';

const dayMs = 24 * 60 * 60_000;
// A self-hosted runner ends a job after five days, and a run can be started again for thirty.
const longestJobMs = 5 * dayMs;
const rerunMs = 31 * dayMs;
/** Each tag that is deployed is a ref, so they cannot all be kept. */
const mostRefs = 8;
const mostPending = 3;
const mostUntold = 200;

/** What a checkpoint keeps: the entries, and the units in them, that selection or an apply can still depend on. */
export function compact(entries: LedgerEntry[], now: number, lastingRefs: string[]): LedgerEntry[] {
  const marks = marksOf(entries);
  const ofStates = groupBy(marks, ({ unit }) => `${unit.id} ${unit.backend} ${unit.lineage}`);
  const refs = new Map<string, Set<string | undefined>>();
  const kept = new Set(marks.filter((mark) => isClaim(mark) && mayBeReplayed(mark, now)));
  const keep = (...some: (Mark | undefined)[]) => some.forEach((mark) => mark && kept.add(mark));

  // A job can die before it comments, and the next one to comment on its pull requests must still find its apply.
  const ofPulls = marks.filter((mark) => isAttempt(mark) && (mark.unit.pulls ?? mark.entry.pulls)?.length);
  keep(...ofPulls.slice(0, mostUntold).filter(({ entry }) => now - Date.parse(entry.recordedAt) < rerunMs));

  for (const [id, ofUnit] of groupBy(marks, ({ unit }) => unit.id)) {
    const used = [...new Set(ofUnit.map(({ entry }) => entry.ref))];
    const wanted = new Set([...used.slice(0, mostRefs), ...lastingRefs]);
    refs.set(id, wanted);
    const lastEnded = ofUnit.filter(isAttempt).sort((a, b) => b.entry.id - a.entry.id)[0];
    keep(lastEnded, outputChangeIn(ofUnit));
    for (const ref of wanted) {
      const { base, pending } = standingOf(ofUnit, ref);
      keep(base, ...pending.slice(0, mostPending), youngestOf(pending));
    }
  }
  for (const ofState of ofStates.values()) {
    keep(...recentAttempts(ofState), ...recentAttempts(ofState.filter((mark) => !isHotfix(mark))));
    const unchanged = ofState.filter(
      ({ unit, entry }) => unit.status === 'unchanged' && refs.get(unit.id)?.has(entry.ref),
    );
    for (const ofRef of groupBy(unchanged, ({ entry }) => entry.ref).values())
      keep(ofRef[0], youngestOf(ofRef));
    // A manual run can use a merge's approval for as long as that commit is the last that was applied.
    const commit = ofState.find(isAttempt)?.entry.commit;
    keep(ofState.find((mark) => isAttempt(mark) && mark.entry.grant && mark.entry.commit === commit));
  }
  return [...entriesOf([...kept]), ...lastingApprovals(entries, now)].sort((a, b) => b.id - a.id);
}

function mayBeReplayed(mark: Mark, now: number): boolean {
  const { recordedAt, expiresAt, grant } = mark.entry;
  const age = now - Date.parse(recordedAt);
  if (isOpen(mark) && age < longestJobMs) return true;
  if (grant && age < rerunMs) return true;
  return expiresAt !== undefined && now < Date.parse(expiresAt) + dayMs / 24;
}

function entriesOf(marks: Mark[]): LedgerEntry[] {
  return [...groupBy(marks, ({ entry }) => entry)].map(([entry, own]) => ({
    ...entry,
    start: entry.kind === 'outcome' ? own[0]?.id : undefined,
    units: own.map(({ unit }) => unit),
  }));
}
