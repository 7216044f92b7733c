import type { Mark } from '../../ledger/marks.js';
import { isSuccess } from '../../ledger/standing.js';
import { type Publication, ruleOn, type Ruling, type Settled } from '../../seal/consent.js';
import { mostPulls } from '../../seal/coverage.js';
import type { Review, SealedUnit } from '../../seal/manifest.js';
import { type Covering, coveringOf, type Merges } from './merges.js';

/** What the pull requests say of one unit by itself. */
export interface Case extends Covering {
  ruling: Ruling;
}

export async function caseOf(unit: SealedUnit, fresh: Review, merges: Merges): Promise<Case> {
  const covering = await coveringOf(unit, merges);
  const { publications, applies, marks } = covering;
  const ruling = ruleOn(fresh, publications, applies);
  if (ruling.kind === 'approved' || ruling.obstacles[0].kind !== 'differs') return { ...covering, ruling };
  // It costs a request for each earlier pull request, so it is only asked where it can matter.
  const settled = await settledSince(publications, marks, merges);
  return { ...covering, ruling: ruleOn(fresh, publications, applies, settled) };
}

/**
 * A plan also shows what earlier merges had left unapplied. A run that has since brought the unit in line with the
 * code has settled what those showed, be it applied, reverted or changed again.
 */
async function settledSince(
  publications: Publication[],
  marks: Mark[],
  { commentsOf }: Merges,
): Promise<Settled[]> {
  const since = Math.min(...publications.map(({ publishedAt }) => publishedAt));
  const earlier = marks
    .filter(isSuccess)
    .flatMap(({ unit: { id, pulls = [] }, entry }) =>
      pulls.map((pull) => ({ id, pull, at: Date.parse(entry.recordedAt) })),
    )
    .filter(({ at }) => at >= since);
  const settled: Settled[] = [];
  for (const { id, pull, at } of earlier.slice(0, mostPulls)) {
    const before = (await commentsOf(pull)).filter(({ updatedAt }) => Date.parse(updatedAt) <= at);
    settled.push({ at, digests: before.flatMap(({ marker }) => marker.reviewed?.[id]?.digests ?? []) });
  }
  return settled;
}
