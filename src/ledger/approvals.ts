import { addTo } from '../base/memo.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Seal } from '../seal/seal.js';
import { alreadyApplied } from './claim.js';
import type { ApprovedPlan, Ledger, LedgerEntry, LedgerRecord } from './entry.js';
import { isAttempt, isClaim, marksOf, type State, stateFinder } from './marks.js';
import { recordOf, stateOf } from './record.js';

const lastsMs = 30 * 24 * 60 * 60_000;

/** What one job was given: who approved, and what tells this approval from others. */
export type Given = Pick<LedgerRecord, 'grant' | 'tally' | 'environment'> & { approvers: string[] };

const isRecent = ({ recordedAt }: LedgerEntry, now: number) => now - Date.parse(recordedAt) < lastsMs;

/** Tells whether an apply of a state was started after an entry. Even one that failed uses an approval up. */
function spentFinder(entries: LedgerEntry[]): (state: State, entry: LedgerEntry) => boolean {
  const attemptsOf = stateFinder(marksOf(entries).filter(isAttempt));
  return (state, { id }) => attemptsOf(state).some((attempt) => attempt.id > id);
}

/** The approvals that a checkpoint keeps. One with a `grant` stays when it is spent, or a re-run would give it anew. */
export function lastingApprovals(entries: LedgerEntry[], now: number): LedgerEntry[] {
  const isSpent = spentFinder(entries);
  return entries.flatMap((entry) => {
    const approved = entry.approved?.filter((plan) => entry.grant !== undefined || !isSpent(plan, entry));
    return approved?.length && isRecent(entry, now) ? { ...entry, approved } : [];
  });
}

/**
 * Records an approval of some units of a seal. Gives, by unit ID, all whose approval of that unit's fingerprint is in
 * force. `entries` is the ledger as it was just read.
 */
export async function addApproval(
  ledger: Ledger,
  entries: LedgerEntry[],
  seal: Seal,
  units: SealedUnit[],
  given: Given,
): Promise<Map<string, string[]>> {
  const { manifest, sha256 } = seal;
  const marksOfState = stateFinder(marksOf(entries));
  const isSpent = spentFinder(entries);
  const repeated = entries.filter(({ kind, grant }) => kind === 'approval' && grant && grant === given.grant);
  const approved = units.flatMap((unit): ApprovedPlan[] => {
    const { id, name, plan, after = 0 } = unit;
    const marks = marksOfState(stateOf(unit));
    // That apply spent the others' approvals, and to ask for them again would mislead.
    const repeat = marks.find((mark) => isClaim(mark) && mark.entry.seal === sha256);
    if (repeat) throw alreadyApplied(name, ` at ${repeat.entry.recordedAt}`);
    if (!plan || repeated.some((entry) => isSpent(stateOf(unit), entry))) return [];
    const outdated = marks.some(
      (mark) =>
        isAttempt(mark) &&
        mark.id > after &&
        Date.parse(mark.entry.recordedAt) > Date.parse(manifest.createdAt) - 1000,
    );
    const { backend, lineage } = stateOf(unit);
    const { fingerprint } = plan.review;
    return [
      { id, name, backend, lineage: lineage || undefined, fingerprint, outdated: outdated || undefined },
    ];
  });
  if (approved.length === 0) return inForce(entries, sha256, units);

  const record = { ...recordOf('approval', manifest, []), ...given, seal: sha256, approved };
  await ledger.append(record);
  // Of two people who approve at once, at least one then sees the other. A job's own entry can be slow to show.
  const { entries: since } = await ledger.read();
  const isShown = since.some(({ nonce }) => nonce === record.nonce);
  const own = { ...record, id: (entries[0]?.id ?? 0) + 1, recordedAt: new Date().toISOString() };
  return inForce(isShown ? since : [own, ...since], sha256, units);
}

function inForce(entries: LedgerEntry[], seal: string, units: SealedUnit[]): Map<string, string[]> {
  const now = Math.max(Date.now(), Date.parse(entries[0]?.recordedAt ?? '') || 0);
  const isSpent = spentFinder(entries);
  const byUnit = new Map<string, { entry: LedgerEntry; plan: ApprovedPlan }[]>();
  for (const entry of entries.filter((one) => isRecent(one, now)).reverse())
    for (const plan of entry.approved ?? []) addTo(byUnit, plan.id, { entry, plan });
  return new Map(
    units.map((unit) => {
      const counting = (byUnit.get(unit.id) ?? []).filter(
        ({ entry, plan }) =>
          plan.fingerprint === unit.plan?.review.fingerprint &&
          plan.backend === unit.plan.backend &&
          (!plan.outdated || entry.seal === seal) &&
          !isSpent(stateOf(unit), entry),
      );
      return [unit.id, [...new Set(counting.flatMap(({ entry }) => entry.approvers ?? []))]];
    }),
  );
}
