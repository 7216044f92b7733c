import { Refusal } from '../base/refusal.js';
import { labelOf, short } from '../base/wording.js';
import type { Manifest } from '../seal/manifest.js';
import { isHotfix } from './break-glass.js';
import type { Ledger, Lineage } from './entry.js';
import { isAttempt, type Mark, recentAttempts, youngestOf } from './marks.js';

const clockSkewMs = 5 * 60_000;
const isBefore = (time: string | undefined, moment: string) =>
  time !== undefined && Date.parse(time) < Date.parse(moment) - clockSkewMs;

/** How many commits are placed by their ancestry even though their dates already put them first. */
const placedInAnyCase = 6;

/** Each unit with the marks of its state, newest first. */
export type Past = [{ name: string }, Mark[]][];

/** Refuses a plan that is older than what could be read of the ledger. */
export function assertWithinReach(
  cutAt: string | undefined,
  { createdAt, committedAt = createdAt }: Pick<Manifest, 'createdAt' | 'committedAt'>,
): void {
  if (!cutAt || (isBefore(cutAt, createdAt) && isBefore(cutAt, committedAt))) return;
  throw new Refusal(
    'superseded',
    'So much was recorded since this commit that a newer apply cannot be ruled out.',
    {
      remedy: 'Plan again from a new commit.',
    },
  );
}

/** Makes the check that refuses a plan of older code than the ledger shows. It places each commit once. */
export function newestCheck(
  ledger: Ledger,
  manifest: Pick<Manifest, 'commit' | 'committedAt' | 'ref'>,
): (past: Past) => Promise<void> {
  const places = new Map<string, Lineage>();
  return async (past) => {
    const { commit, committedAt = '', ref } = manifest;
    if (!commit) return;
    const candidates = past
      .flatMap(([{ name }, marks]) => newestCode(marks, ref).map((mark) => ({ name, mark })))
      .sort((a, b) => b.mark.id - a.mark.id);
    for (const { name, mark } of candidates) {
      const { entry } = mark;
      if (!entry.commit || entry.commit === commit) continue;
      const datedEarlier = (entry.committedAt ?? '') <= committedAt;
      // Placing costs a request, and every unit may have been applied at a commit of its own.
      const predates = datedEarlier && isBefore(entry.recordedAt, committedAt);
      if (predates && places.size >= placedInAnyCase) continue;
      const place = places.get(entry.commit) ?? (await ledger.place(entry.commit, commit));
      places.set(entry.commit, place);
      if (place === 'earlier' || (place === 'unrelated' && datedEarlier)) continue;
      const how = isAttempt(mark) ? 'applied' : 'found up to date';
      throw new Refusal(
        'superseded',
        `${labelOf(name)} was ${how} at ${short(entry.commit)}, which is later than this plan's ${short(commit)}.`,
        {
          remedy:
            place === 'later'
              ? 'Nothing is lost: the later commit includes this one. If anything is left to do, plan from the newest commit. To roll back on purpose, revert the commit and merge the revert.'
              : 'That commit is not in the history of this one. Merge it, or make a new commit to replace it, and plan again.',
        },
      );
    }
  };
}

/**
 * The marks that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
function newestCode(marks: Mark[], ref: string | undefined): Mark[] {
  const unchanged = marks.filter(({ entry, unit }) => entry.ref === ref && unit.status === 'unchanged');
  // A hotfix branch that was applied from a workstation must not supersede the deploy branch.
  const merged = ref === undefined ? marks : marks.filter((mark) => !isHotfix(mark));
  return [...recentAttempts(merged), unchanged[0], youngestOf(unchanged)].filter(
    (mark) => mark !== undefined,
  );
}
