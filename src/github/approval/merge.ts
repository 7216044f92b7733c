import { memo } from '../../base/memo.js';
import { awaitVisible } from '../../base/retry.js';
import type { Ledger } from '../../ledger/entry.js';
import { isAttempt, type Mark, marksOf, stateFinder } from '../../ledger/marks.js';
import { stateOf } from '../../ledger/record.js';
import type { Approver, Proof } from '../../seal/approval.js';
import { type PastApply, type Publication, ruleOn } from '../../seal/consent.js';
import { ascending, pullsLabel } from '../../seal/coverage.js';
import type { Review, SealedUnit } from '../../seal/manifest.js';
import type { GitHub } from '../client.js';
import { pullFinder } from '../pulls.js';
import { heldWith, type Hold, holdOf, reasonOf, refusalOf, tooMany } from './merge-holds.js';
import { type MergedPull, type MergeRules, readMergedPull } from './merged-pull.js';
import { assertThisRun } from './run.js';

/** All that the decision on one unit goes by. */
interface Case {
  unit: SealedUnit;
  fresh: Review;
  /** The pull requests that it covers, and that of the run's own commit if that showed a plan of it. */
  pulls: MergedPull[];
  /** Its commits that are of no pull request. */
  direct: string[];
  publications: Publication[];
  applies: PastApply[];
}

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
    const number = await awaitVisible(() => finder.of(commit, line, { again: true }));
    const last = number === undefined ? undefined : await pullOf(number);
    const marksOfState = stateFinder(marksOf((await ledger?.read())?.entries ?? []));

    const cases: Case[] = [];
    const holds = new Map<string, Hold>();
    for (const { unit, fresh } of changing) {
      if (unit.hasMorePulls) {
        holds.set(unit.name, tooMany(unit.name));
        continue;
      }
      const numbers = [
        ...(unit.pulls ?? (last ? [last.number] : [])),
        ...(last?.shown.has(unit.id) ? [last.number] : []),
      ];
      const direct: string[] = [];
      for (const one of unit.unmatched ?? (unit.pulls ? [] : [commit])) {
        const found = await finder.of(one, line);
        if (found === undefined) direct.push(one);
        else numbers.push(found);
      }
      const pulls: MergedPull[] = [];
      for (const one of ascending(numbers)) pulls.push(await pullOf(one));
      // A second apply of this very seal is for the ledger's own check to refuse.
      const attempts = marksOfState(stateOf(unit)).filter(
        (mark) => isAttempt(mark) && mark.entry.seal !== sha256,
      );
      const publications = publicationsOf(unit, pulls, attempts, line);
      cases.push({ unit, fresh, pulls, direct, publications, applies: attempts.map(pastApplyOf) });
    }

    const approved = decide(cases, holds);
    // A merge that is in order, and is not about these units, does not fail for what others left undone.
    const isBystander =
      last !== undefined &&
      (last.isSkipped ||
        (!last.flaw &&
          changing.every(
            ({ unit }) =>
              !last.shown.get(unit.id)?.reviewed && !(unit.hasMorePulls && unit.pulls?.includes(last.number)),
          )));
    if (approved.size === 0 && !isBystander) throw refusalOf(holds);
    for (const [name, hold] of holds) held.set(name, reasonOf(hold));
    return { ...proof, held, ...grantOf(approved) };
  };
}

const waitsForOutputs = "It waits for an upstream's outputs, so no pull request could show its true plan.";

function publicationsOf(
  { id }: SealedUnit,
  pulls: MergedPull[],
  attempts: Mark[],
  line: string[],
): Publication[] {
  return pulls.flatMap(({ number, shown, flaw }) => {
    const plan = shown.get(id);
    if (!plan) return [];
    const { reviewed, publishedAt, base = '' } = plan;
    const isBelow = ({ head, mergeCommit }: MergedPull) =>
      base === head || (line.includes(base) && line.indexOf(base) <= line.indexOf(mergeCommit));
    const isSpent = attempts.some((mark) => spends(mark, number));
    return {
      ...{ pull: number, reviewed, publishedAt },
      standing: isSpent ? 'spent' : flaw ? 'withholding' : 'granting',
      builtOn: pulls.filter(isBelow).map((other) => other.number),
    };
  });
}

/** Whoever approved it, an apply of all of a unit uses up the pull requests that it covered. */
const spends = ({ unit, entry }: Mark, pull: number) =>
  entry.grant === `pull/${pull}` ||
  ((unit.whole === true || entry.grant !== undefined) && unit.pulls?.includes(pull) === true);

const pastApplyOf = ({ unit, entry }: Mark): PastApply => ({
  at: Date.parse(entry.recordedAt),
  succeeded: unit.status === 'applied',
  changes: unit.changes ?? [],
});

/** Gives the approved units with those who approve, and adds the others to `holds`. */
function decide(cases: Case[], holds: Map<string, Hold>): Map<Case, number[]> {
  const rulings = cases.map((one) => ({ one, ruling: ruleOn(one.fresh, one.publications, one.applies) }));
  // Its reviewers approved a pull request as a whole, so one that differs in a unit is not relied on for another.
  const unsettled = new Map<number, string>();
  for (const { one, ruling } of rulings) {
    if (ruling.kind !== 'held') continue;
    holds.set(one.unit.name, holdOf(ruling.obstacles, one.pulls, one.direct));
    const [{ kind, pulls }] = ruling.obstacles;
    for (const pull of kind === 'differs' ? pulls : []) unsettled.set(pull, one.unit.name);
  }
  const approved = new Map<Case, number[]>();
  for (const { one, ruling } of rulings) {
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
