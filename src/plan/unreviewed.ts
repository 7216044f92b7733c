import { notApproved } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { ReviewRule } from '../config/reviews.js';
import { rulesFor, subjectOf } from '../reviews/match.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';

/** The units that an apply would change, and that a review rule matches. */
export function needingReview(
  rules: readonly ReviewRule[] | undefined,
  manifest: Pick<Manifest, 'environment'>,
  units: SealedUnit[],
): SealedUnit[] {
  return units.filter(
    (unit) =>
      (unit.status === 'changes' || unit.continues) &&
      rulesFor(rules ?? [], subjectOf(unit, manifest)).length > 0,
  );
}

/** For a way to apply that proves nobody's review. `way` is the subject of "… cannot show who reviewed". */
export function assertNoReviewNeeded(
  rules: readonly ReviewRule[] | undefined,
  manifest: Pick<Manifest, 'environment'>,
  units: SealedUnit[],
  { way, remedy } = {
    way: '`approval: none`',
    remedy: 'Use `approval: merge`, `environment` or `dispatch` for this job, or narrow the rule.',
  },
): void {
  const names = needingReview(rules, manifest, units).map(({ name }) => labelOf(name));
  if (names.length === 0) return;
  throw notApproved(
    `A rule in \`reviews\` matches the plan of ${few(names)}, and ${way} cannot show who reviewed it.`,
    `Nothing was applied. ${remedy}`,
  );
}

/** Nothing tells who is at a workstation, or that anyone else has seen the plan. */
export const onOwnWord = {
  way: 'an apply from the command line',
  remedy:
    'Apply it through a workflow. In an emergency, `tfseal apply --ledger github --reason TEXT` skips the reviews, and puts that on the record. If GitHub is down, use `--ledger local` in its place.',
};
