import { isMet } from '../../reviews/tally.js';
import type { Approver, Proof } from '../../seal/approval.js';
import { ascending, pullsLabel } from '../../seal/coverage.js';
import type { SealedUnit } from '../../seal/manifest.js';
import { type Case, caseOf } from './merge-case.js';
import {
  heldWith,
  type Hold,
  holdOf,
  reasonOf,
  refusalOf,
  tooMany,
  unreviewed,
  unreviewedWith,
} from './merge-holds.js';
import type { MergedPull, MergeRules } from './merged-pull.js';
import { readMerges } from './merges.js';
import { reviewCheck, type ReviewHost, type Reviewing, rulesSourceOf } from './review-check.js';
import { withReviewers } from './reviews.js';
import { assertThisRun } from './run.js';

/**
 * Each pull request approves the changes that it showed. A unit is applied if all of its changes are approved, and
 * have the reviews that the rules ask for. To merge is no review.
 */
export function mergeApprover(host: ReviewHost, byMerge: MergeRules): Approver {
  const { github, ledger } = host;
  return async (seal, units) => {
    const { manifest } = seal;
    assertThisRun(github, manifest);
    const proof = { mode: 'merge', promise: 'equivalent' } as const;
    const held = new Map(
      units.filter(({ status }) => status === 'provisional').map(({ name }) => [name, waitsForOutputs]),
    );
    const changing = units.flatMap((unit) =>
      unit.status === 'changes' && unit.plan ? { unit, fresh: unit.plan.review } : [],
    );
    if (changing.length === 0) return { ...proof, held, evidence: 'there is nothing to approve' };

    const source = rulesSourceOf(host, manifest);
    const merges = await readMerges(github, seal, { ledger, byMerge, source });
    const cases: Case[] = [];
    const holds = new Map<string, Hold>();
    for (const { unit, fresh } of changing) {
      if (unit.hasMorePulls) holds.set(unit.name, tooMany(unit.name));
      else cases.push(await caseOf(unit, fresh, merges));
    }
    const check = source && reviewCheck(host, manifest, merges, source);
    const reviews = new Map<Case, Reviewing>();
    for (const one of cases)
      if (check && one.ruling.kind === 'approved') reviews.set(one, await check.decide(one));

    const approved = decide(cases, reviews, holds, ledger !== undefined);
    const { last } = merges;
    const isExcused =
      last.length > 0 && changing.every(({ unit }) => last.every((pull) => isBystander(pull, unit)));
    if (approved.size === 0 && !isExcused) throw refusalOf(holds);
    for (const [name, hold] of holds) held.set(name, reasonOf(hold));
    const met = [...approved.keys()].flatMap((one) => reviews.get(one) ?? []);
    return withReviewers({ ...proof, held, ...grantOf(approved) }, met);
  };
}

const waitsForOutputs =
  'It needs outputs of a unit that is not applied yet, so no pull request could show its final plan.';

/** A merge that is in order, and is not about a unit, does not fail for what others left undone there. */
const isBystander = ({ number, isSkipped, flaw, shown }: MergedPull, unit: SealedUnit) =>
  isSkipped ||
  (!flaw && !shown.get(unit.id)?.reviewed && !(unit.hasMorePulls && unit.pulls?.includes(number)));

/** Gives the approved units with those who approve, and adds the others to `holds`. */
function decide(
  cases: Case[],
  reviews: Map<Case, Reviewing>,
  holds: Map<string, Hold>,
  isRecorded: boolean,
): Map<Case, number[]> {
  // Its reviewers approved a pull request as a whole, so one that falls short in a unit is not relied on for another.
  const unsettled = new Map<number, Hold>();
  for (const one of cases) {
    const { ruling, unit } = one;
    const review = reviews.get(one);
    if (ruling.kind === 'held') {
      holds.set(unit.name, holdOf(ruling.obstacles, one));
      const [{ kind, pulls }] = ruling.obstacles;
      for (const pull of kind === 'differs' ? pulls : []) unsettled.set(pull, heldWith(pull, unit.name));
    } else if (review && !isMet(review)) {
      holds.set(unit.name, unreviewed(review, isRecorded));
      for (const pull of review.unmet.flatMap(({ about }) => about.pull ?? []))
        if (!unsettled.has(pull)) unsettled.set(pull, unreviewedWith(pull, unit.name));
    }
  }
  const approved = new Map<Case, number[]>();
  for (const one of cases) {
    const { ruling, unit } = one;
    if (ruling.kind !== 'approved' || holds.has(unit.name)) continue;
    const approvers = [...ruling.by.values()];
    const doubted = approvers.find((pulls) => pulls.every((pull) => unsettled.has(pull))) ?? [];
    const [hold] = doubted.flatMap((pull) => unsettled.get(pull) ?? []);
    if (hold) holds.set(unit.name, hold);
    else approved.set(one, ascending(approvers.flat()));
  }
  return approved;
}

function grantOf(approved: Map<Case, number[]>): Pick<Proof, 'evidence' | 'approver' | 'grant' | 'pulls'> {
  const numbers = ascending([...approved.values()].flat());
  if (numbers.length === 0)
    return { evidence: 'no pull request approves these changes, so nothing is applied' };
  const pulls = [...approved.keys()].flatMap((one) => one.pulls);
  const mergers = numbers.flatMap((number) => pulls.find((pull) => pull.number === number)?.merger ?? []);
  return {
    evidence: `${pullsLabel(numbers)} ${numbers.length === 1 ? 'was' : 'were'} merged with an equivalent plan`,
    approver: [...new Set(mergers)].join(', ') || undefined,
    grant: numbers.map((number) => `pull/${number}`).join(' '),
    pulls: new Map([...approved.keys()].map((one) => [one.unit.name, one.pulls.map(({ number }) => number)])),
  };
}
