import { Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import type { Approval } from '../../report/outcome.js';
import type { SealedUnit } from '../../seal/manifest.js';
import { differencesFrom, type Reviewed } from '../../seal/review.js';
import type { Seal } from '../../seal/seal.js';

export interface Proof extends Approval {
  /** What the checks table says. */
  evidence: string;
  /** For an approval of an earlier plan: what was reviewed, by unit ID. Other units are not applied. */
  reviewed?: Map<string, Reviewed>;
  /** Names an approval that a fresh seal could use again, such as a merge. The ledger lets it count once. */
  grant?: string;
}

/** Proves that a person approved these units of a seal, or refuses. */
export type Approver = (seal: Seal, units: SealedUnit[]) => Promise<Proof>;

export function notApproved(cause: string, remedy: string): Refusal {
  return new Refusal('not-approved', cause, { remedy });
}

/**
 * Of the covered units, those that can have their turn in this job. A provisional one needs all that it waits
 * for to be applied here, and no unit goes ahead of a provisional one that it depends on.
 */
export function reachableUnits(covered: SealedUnit[], all: SealedUnit[]): SealedUnit[] {
  const left = new Set(all.filter((unit) => unit.status !== 'no-changes' && !covered.includes(unit)));
  const held = new Set<SealedUnit>();
  for (const absent of left) {
    for (const unit of covered.filter(({ dependsOn }) => dependsOn.includes(absent.name))) {
      const isOwnTurn =
        absent.environment === unit.environment && (absent.status === 'provisional' || held.has(absent));
      if (unit.plan?.destroy || !(unit.status === 'provisional' || isOwnTurn)) continue;
      left.add(unit);
      held.add(unit);
    }
  }
  return covered.filter((unit) => !held.has(unit));
}

/** The units that the proof covers. A unit whose turn comes after an uncovered one is left out as well. */
export function coveredUnits(units: SealedUnit[], { reviewed }: Proof): SealedUnit[] {
  if (!reviewed) return units;
  const differences = units.flatMap(({ id, name, plan }) => {
    const earlier = reviewed.get(id);
    return earlier && plan
      ? differencesFrom(earlier, plan.review).map((text) => `${labelOf(name)}: ${text}`)
      : [];
  });
  if (differences.length > 0) {
    throw new Refusal('needs-review', 'The fresh plan is not equivalent to the one that was reviewed.', {
      remedy:
        'Nothing was applied. Review the fresh plan in this report, and apply it by its hash with `approval: dispatch`, or open a new pull request that touches the unit.',
      detail: differences.join('\n'),
    });
  }
  const destroying = units.some(({ plan }) => plan?.destroy);
  const follows = (unit: SealedUnit, other: SealedUnit) =>
    destroying ? other.dependsOn.includes(unit.name) : unit.dependsOn.includes(other.name);
  const left = new Set(units.filter(({ id }) => !reviewed.has(id)));
  for (const uncovered of left) {
    for (const unit of units) if (follows(unit, uncovered)) left.add(unit);
  }
  return units.filter((unit) => !left.has(unit));
}
