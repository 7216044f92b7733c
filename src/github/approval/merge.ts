import { memo } from '../../base/memo.js';
import { awaitVisible } from '../../base/retry.js';
import type { Ledger } from '../../ledger/entry.js';
import { marksOf, stateFinder } from '../../ledger/marks.js';
import type { Approver, Proof } from '../../seal/approval.js';
import { ascending, pullsLabel } from '../../seal/coverage.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { GitHub } from '../client.js';
import { ownComments } from '../comments.js';
import { pullFinder } from '../pulls.js';
import { type Case, caseOf } from './merge-case.js';
import { heldWith, type Hold, holdOf, reasonOf, refusalOf, tooMany } from './merge-holds.js';
import { type MergedPull, type MergeRules, readMergedPull } from './merged-pull.js';
import { assertThisRun } from './run.js';

/** Each pull request approves the changes that it showed. A unit is applied if all of its changes are approved. */
export function mergeApprover(github: GitHub, rules: MergeRules, ledger: Ledger | undefined): Approver {
  return async ({ sha256, manifest }, units) => {
    assertThisRun(github, manifest);
    const proof = { mode: 'merge', promise: 'equivalent' } as const;
    const held = new Map(
      units.filter(({ status }) => status === 'provisional').map(({ name }) => [name, waitsForOutputs]),
    );
    const changing = units.flatMap((unit) =>
      unit.status === 'changes' && unit.plan ? { unit, fresh: unit.plan.review } : [],
    );
    if (changing.length === 0) return { ...proof, held, evidence: 'there is nothing to approve' };

    const commit = manifest.commit ?? github.origin.commit;
    const line = manifest.line ?? [commit];
    const finder = pullFinder(github);
    const pullOf = memo((number: number) => readMergedPull(github, number, line, rules));
    // For some seconds after a merge, GitHub may not yet know the pull request of its commit.
    const numbers = await awaitVisible(async () => {
      const found = await finder.of(commit, line, { again: true });
      return found.length > 0 ? found : undefined;
    });
    const last = await Promise.all(numbers?.map(pullOf) ?? []);
    const commentsOf = memo((number: number) => ownComments(github, number));
    const marksOfState = stateFinder(marksOf((await ledger?.read())?.entries ?? []));

    const sources = { sha256, commit, line, last, finder, pullOf, commentsOf, marksOfState };
    const cases: Case[] = [];
    const holds = new Map<string, Hold>();
    for (const { unit, fresh } of changing) {
      if (unit.hasMorePulls) holds.set(unit.name, tooMany(unit.name));
      else cases.push(await caseOf(unit, fresh, sources));
    }

    const approved = decide(cases, holds);
    const isExcused =
      last.length > 0 && changing.every(({ unit }) => last.every((pull) => isBystander(pull, unit)));
    if (approved.size === 0 && !isExcused) throw refusalOf(holds);
    for (const [name, hold] of holds) held.set(name, reasonOf(hold));
    return { ...proof, held, ...grantOf(approved) };
  };
}

const waitsForOutputs = "It waits for an upstream's outputs, so no pull request could show its true plan.";

/** A merge that is in order, and is not about a unit, does not fail for what others left undone there. */
const isBystander = ({ number, isSkipped, flaw, shown }: MergedPull, unit: SealedUnit) =>
  isSkipped ||
  (!flaw && !shown.get(unit.id)?.reviewed && !(unit.hasMorePulls && unit.pulls?.includes(number)));

/** Gives the approved units with those who approve, and adds the others to `holds`. */
function decide(cases: Case[], holds: Map<string, Hold>): Map<Case, number[]> {
  // Its reviewers approved a pull request as a whole, so one that differs in a unit is not relied on for another.
  const unsettled = new Map<number, string>();
  for (const one of cases) {
    const { ruling } = one;
    if (ruling.kind !== 'held') continue;
    holds.set(one.unit.name, holdOf(ruling.obstacles, one));
    const [{ kind, pulls }] = ruling.obstacles;
    for (const pull of kind === 'differs' ? pulls : []) unsettled.set(pull, one.unit.name);
  }
  const approved = new Map<Case, number[]>();
  for (const one of cases) {
    const { ruling } = one;
    if (ruling.kind !== 'approved') continue;
    const approvers = [...ruling.by.values()];
    const [doubted] = approvers.find((pulls) => pulls.every((pull) => unsettled.has(pull))) ?? [];
    if (doubted === undefined) approved.set(one, ascending(approvers.flat()));
    else holds.set(one.unit.name, heldWith(doubted, unsettled.get(doubted) ?? ''));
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
