import { Refusal } from '../../base/refusal.js';
import { approveByHash } from '../../base/way-out.js';
import { labelOf } from '../../base/wording.js';
import { reachableUnits } from '../../seal/addressee.js';
import type { Proof } from '../../seal/approval.js';
import type { SealedUnit } from '../../seal/manifest.js';
import { differencesFrom } from '../../seal/review.js';
import type { ApplyHost } from '../host.js';
import type { Allowed } from './verdict.js';

const isApproved = Symbol();

/** `units` get a turn in this job. */
export type Approved = Allowed &
  Pick<Proof, 'grant' | 'pulls' | 'approversOf' | 'laterCommit'> & {
    [isApproved]: true;
    units: SealedUnit[];
    remaining: SealedUnit[];
    approvers?: string[];
  };

/**
 * Proves that a person approved these very plans, or earlier ones that do the same. The host's approver knows how.
 * Under `approval: none` it proves nothing, and says so.
 */
export async function checkApproval(allowed: Allowed, host: ApplyHost): Promise<Approved> {
  const { seal, own } = allowed;
  const proof = await host.approver(seal, own);
  const sealed = own.filter(({ status, archive }) => status === 'changes' || (archive && host.standIn));
  const units = reachableUnits(coveredUnits(sealed, proof), seal.manifest.units);
  const remaining = own.filter((unit) => unit.status !== 'no-changes' && !units.includes(unit));
  host.emit({ kind: 'approved', proof, remaining });
  const finding = proof.promise === 'unreviewed' ? { skipped: proof.evidence } : proof.evidence;
  const { grant, pulls, approversOf, laterCommit } = proof;
  return {
    ...allowed,
    [isApproved]: true,
    units,
    remaining,
    grant,
    pulls,
    approvers: proof.approver?.split(', '),
    approversOf,
    laterCommit,
    finding,
  };
}

/**
 * The units that the proof covers: all, but for those that it has `held`, or that are missing from what was
 * `reviewed` of an earlier plan. A unit whose turn comes after an uncovered one is left out as well.
 */
export function coveredUnits(units: SealedUnit[], { reviewed, held }: Proof): SealedUnit[] {
  const differences = units.flatMap(({ id, name, plan }) => {
    const earlier = reviewed?.get(id);
    return earlier && plan
      ? differencesFrom(earlier, plan.review).map((text) => `${labelOf(name)}: ${text}`)
      : [];
  });
  if (differences.length > 0) {
    throw new Refusal('needs-review', 'The fresh plan does not do the same as the one that was reviewed.', {
      ...approveByHash(),
      detail: differences.join('\n'),
    });
  }
  const destroying = units.some(({ plan }) => plan?.destroy);
  const follows = (unit: SealedUnit, other: SealedUnit) =>
    destroying ? other.dependsOn.includes(unit.name) : unit.dependsOn.includes(other.name);
  const left = new Set(units.filter(({ id, name }) => held?.has(name) || reviewed?.has(id) === false));
  for (const uncovered of left) {
    for (const unit of units) if (follows(unit, uncovered)) left.add(unit);
  }
  return units.filter((unit) => !left.has(unit));
}
