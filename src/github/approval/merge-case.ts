import { isAttempt, type Mark, type stateFinder } from '../../ledger/marks.js';
import { stateOf } from '../../ledger/record.js';
import { isSuccess } from '../../ledger/standing.js';
import { type PastApply, type Publication, ruleOn, type Ruling, type Settled } from '../../seal/consent.js';
import { ascending, mostPulls } from '../../seal/coverage.js';
import type { Review, SealedUnit } from '../../seal/manifest.js';
import type { OwnComment } from '../comments.js';
import type { pullFinder } from '../pulls.js';
import type { MergedPull } from './merged-pull.js';

/** What the pull requests say of one unit by itself. */
export interface Case {
  unit: SealedUnit;
  /** The pull requests that it covers, and those of the run's own commit that showed a plan of it. */
  pulls: MergedPull[];
  /** Its commits that are of no pull request. */
  direct: string[];
  ruling: Ruling;
}

interface Sources {
  sha256: string;
  commit: string;
  line: string[];
  /** The pull requests that were merged as the commit. A stack has several. */
  last: MergedPull[];
  finder: ReturnType<typeof pullFinder>;
  pullOf: (number: number) => Promise<MergedPull>;
  commentsOf: (number: number) => Promise<OwnComment[]>;
  marksOfState: ReturnType<typeof stateFinder>;
}

export async function caseOf(unit: SealedUnit, fresh: Review, sources: Sources): Promise<Case> {
  const { sha256, commit, line, last, finder, pullOf, marksOfState } = sources;
  const numbers = [
    ...(unit.pulls ?? []),
    ...last.flatMap(({ number, shown }) => (shown.has(unit.id) ? number : [])),
  ];
  const direct: string[] = [];
  // A seal of an earlier release covers only its own commit.
  for (const one of unit.pulls ? (unit.unmatched ?? []) : [commit]) {
    const found = await finder.of(one, line);
    if (found.length === 0) direct.push(one);
    numbers.push(...found);
  }
  const pulls: MergedPull[] = [];
  for (const one of ascending(numbers)) pulls.push(await pullOf(one));
  // A second apply of this very seal is for the ledger's own check to refuse.
  const marks = marksOfState(stateOf(unit)).filter(({ entry }) => entry.seal !== sha256);
  const attempts = marks.filter(isAttempt);
  const publications = publicationsOf(unit, pulls, attempts, line);
  const applies = attempts.map(pastApplyOf);
  const ruling = ruleOn(fresh, publications, applies);
  if (ruling.kind === 'approved' || ruling.obstacles[0].kind !== 'differs')
    return { unit, pulls, direct, ruling };
  // It costs a request for each earlier pull request, so it is only asked where it can matter.
  const settled = await settledSince(publications, marks, sources);
  return { unit, pulls, direct, ruling: ruleOn(fresh, publications, applies, settled) };
}

/**
 * A plan also shows what earlier merges had left unapplied. A run that has since brought the unit in line with the
 * code has settled what those showed, be it applied, reverted or changed again.
 */
async function settledSince(
  publications: Publication[],
  marks: Mark[],
  { commentsOf }: Sources,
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
