import { coveredUnits } from '../../apply/checks/approval.js';
import { notApproved } from '../../base/refusal.js';
import { approveByHash } from '../../base/way-out.js';
import { few } from '../../base/wording.js';
import { isMet, joinDecisions } from '../../reviews/tally.js';
import { unmetLines } from '../../reviews/wording.js';
import { reachableUnits } from '../../seal/addressee.js';
import type { Approver, Proof } from '../../seal/approval.js';
import { directApprovers } from './direct.js';
import { coveringOf, readMerges } from './merges.js';
import { reviewCheck, type ReviewHost, type Reviewing, rulesSourceOf } from './review-check.js';

/**
 * Adds the review rules to an approval of the seal itself. If one is not met, the whole job is refused, so that the
 * seal stays unspent for the next person to approve.
 */
export function withReviews(approver: Approver, host: ReviewHost): Approver {
  return async (seal, own) => {
    const { manifest } = seal;
    const proof = await approver(seal, own);
    const source = rulesSourceOf(host, manifest);
    if (!source) return proof;
    const sealed = own.filter(({ status, archive }) => status === 'changes' || archive);
    const units = reachableUnits(coveredUnits(sealed, proof), manifest.units);
    if (units.length === 0) return proof;

    // It is recorded first, so that this approval is kept even if GitHub then fails.
    const direct =
      proof.promise === 'unreviewed' ? undefined : await directApprovers(host, proof, seal, units);
    const merges = await readMerges(host.github, seal, { ledger: host.ledger, source });
    const check = reviewCheck(host, manifest, merges, source);
    if (!direct) {
      for (const unit of units) await check.assertUnruled(await coveringOf(unit, merges));
      return proof;
    }
    const results: Reviewing[] = [];
    for (const unit of units)
      results.push(await check.decide(await coveringOf(unit, merges), direct.approvers.get(unit.id)));
    if (!results.every(isMet)) {
      const advice = adviceOn(results, proof.mode, host.ledger !== undefined);
      throw refusalOf([...shortfallOf(results), ...direct.doubts], advice);
    }
    return {
      ...withReviewers(proof, results),
      pulls: new Map(results.map(({ name, pulls }) => [name, pulls])),
    };
  };
}

const deeds: Partial<Record<Proof['mode'], string>> = {
  environment: 'let through',
  dispatch: 'typed',
  merge: 'merged',
  issue: 'closed',
};

/** Where a rule matched, only those who counted for it are approvers. Whoever set the apply off moves to the evidence. */
export function withReviewers(proof: Proof, results: Reviewing[]): Proof {
  const { counted } = joinDecisions(results);
  if (counted.length === 0) return proof;
  const approver = counted.join(', ');
  const deed = proof.approver ? ` (${deeds[proof.mode] ?? 'given'} by ${proof.approver})` : '';
  const ofUnits = results.map(
    (unit) =>
      [unit.name, unit.counted.length > 0 ? unit.counted : (proof.approver?.split(', ') ?? [])] as const,
  );
  return {
    ...proof,
    approver,
    byRules: true,
    approversOf: new Map(ofUnits.filter(([, logins]) => logins.join(', ') !== approver)),
    evidence: `${proof.evidence}${deed}; the review rules are met by ${few(counted, 10)}`,
  };
}

export const notMet = 'The review rules are not met.';

/** What is still needed, and then why an approval that somebody gave may not have counted. */
export function shortfallOf(results: Reviewing[]): string[] {
  const short = results.filter((result) => !isMet(result));
  return [
    ...unmetLines(joinDecisions(short), { pulls: true, merged: true }),
    ...new Set(short.flatMap(({ doubts }) => doubts)),
  ];
}

/** The step that comes before, or in place of, an approval by hash. */
export function adviceOn(results: Reviewing[], mode: Proof['mode'], isRecorded: boolean): string {
  if (results.some(({ unmet }) => unmet.some(({ kind }) => kind === 'unknown')))
    return 'Once the reviews can be checked, re-run this job.';
  if (!isRecorded)
    return 'One more person can approve by hash. For the approvals of several to add up, remove `record: false`.';
  const rerun = mode === 'environment' ? ', or approve the environment in a re-run of this job' : '';
  return `Approvals add up, so each person who is still needed can approve by hash${rerun}.`;
}

const mostInMessage = 3;

function refusalOf(lines: string[], advice: string) {
  return notApproved([notMet, ...lines.slice(0, mostInMessage)].join(' '), {
    ...approveByHash(`Nothing was applied. ${advice}`),
    detail: lines.slice(mostInMessage).join('\n') || undefined,
  });
}
