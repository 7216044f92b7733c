import { isAttempt, type Mark, type stateFinder } from '../../ledger/marks.js';
import { stateOf } from '../../ledger/record.js';
import type { PastApply, Publication } from '../../seal/consent.js';
import { ascending } from '../../seal/coverage.js';
import type { Review, SealedUnit } from '../../seal/manifest.js';
import type { pullFinder } from '../pulls.js';
import type { MergedPull } from './merged-pull.js';

/** All that the decision on one unit goes by. */
export interface Case {
  unit: SealedUnit;
  fresh: Review;
  /** The pull requests that it covers, and that of the run's own commit if that showed a plan of it. */
  pulls: MergedPull[];
  /** Its commits that are of no pull request. */
  direct: string[];
  publications: Publication[];
  applies: PastApply[];
}

interface Sources {
  sha256: string;
  commit: string;
  line: string[];
  /** The pull request that was merged as the commit. */
  last?: MergedPull;
  finder: ReturnType<typeof pullFinder>;
  pullOf: (number: number) => Promise<MergedPull>;
  marksOfState: ReturnType<typeof stateFinder>;
}

export async function caseOf(unit: SealedUnit, fresh: Review, sources: Sources): Promise<Case> {
  const { sha256, commit, line, last, finder, pullOf, marksOfState } = sources;
  const numbers = [...(unit.pulls ?? []), ...(last?.shown.has(unit.id) ? [last.number] : [])];
  const direct: string[] = [];
  // A seal of an earlier release covers only its own commit.
  for (const one of unit.pulls ? (unit.unmatched ?? []) : [commit]) {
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
  return { unit, fresh, pulls, direct, publications, applies: attempts.map(pastApplyOf) };
}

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
