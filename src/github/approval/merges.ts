import { memo } from '../../base/memo.js';
import { awaitVisible } from '../../base/retry.js';
import type { Ledger, LedgerEntry } from '../../ledger/entry.js';
import { isAttempt, type Mark, marksOf, stateFinder } from '../../ledger/marks.js';
import { stateOf } from '../../ledger/record.js';
import type { PastApply, Publication } from '../../seal/consent.js';
import { ascending } from '../../seal/coverage.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { Seal } from '../../seal/seal.js';
import type { GitHub } from '../client.js';
import { type OwnComment, ownComments } from '../comments.js';
import { pullFinder } from '../pulls.js';
import { type MergedPull, type MergeRules, readMergedPull, shownOf } from './merged-pull.js';
import type { RulesSource } from './pull-reviews.js';

/** What GitHub and the ledger know of how a seal's commit came to be. Each thing is asked once. */
export interface Merges {
  sha256: string;
  commit: string;
  line: string[];
  /** The pull requests that were merged as the commit. A stack has several. */
  last: MergedPull[];
  finder: ReturnType<typeof pullFinder>;
  pullOf: (number: number) => Promise<MergedPull>;
  commentsOf: (number: number) => Promise<OwnComment[]>;
  entries: LedgerEntry[];
  marksOfState: ReturnType<typeof stateFinder>;
}

interface Reading {
  ledger: Ledger | undefined;
  /** Set if a merge is the approval. */
  byMerge?: MergeRules;
  /** Set if review rules hold. */
  source: RulesSource | undefined;
}

export async function readMerges(
  github: GitHub,
  { sha256, manifest }: Seal,
  { ledger, byMerge, source }: Reading,
): Promise<Merges> {
  const commit = manifest.commit ?? github.origin.commit;
  const line = manifest.line ?? [commit];
  const finder = pullFinder(github);
  const pullOf = memo((number: number) =>
    readMergedPull(github, number, line, byMerge ?? { skipTypes: [] }, source),
  );
  const find = async () => {
    const found = await finder.of(commit, line, { again: true });
    return found.length > 0 ? found : undefined;
  };
  // For some seconds after a merge, GitHub may not yet know the pull request of its commit. A person takes longer.
  const numbers = await (byMerge ? awaitVisible(find) : find());
  const last = await Promise.all(numbers?.map(pullOf) ?? []);
  const commentsOf = memo((number: number) => ownComments(github, number));
  const entries = (await ledger?.read())?.entries ?? [];
  const marksOfState = stateFinder(marksOf(entries));
  return { sha256, commit, line, last, finder, pullOf, commentsOf, entries, marksOfState };
}

/** Where the changes of one unit may come from. */
export interface Covering {
  unit: SealedUnit;
  /** The pull requests that it covers, and those of the run's own commit that showed a plan of it. */
  pulls: MergedPull[];
  /** The numbers of the first kind. */
  sources: number[];
  /** Its commits that are of no pull request. */
  direct: string[];
  publications: Publication[];
  applies: PastApply[];
  marks: Mark[];
}

export async function coveringOf(unit: SealedUnit, merges: Merges): Promise<Covering> {
  const { sha256, commit, line, last, finder, pullOf, marksOfState } = merges;
  const sources = [...(unit.pulls ?? [])];
  const direct: string[] = [];
  // A seal of an earlier release covers only its own commit.
  for (const one of unit.pulls ? (unit.unmatched ?? []) : [commit]) {
    const found = await finder.of(one, line);
    if (found.length === 0) direct.push(one);
    sources.push(...found);
  }
  const showing = last.flatMap(({ number, shown }) => (shown.has(unit.id) ? number : []));
  const pulls: MergedPull[] = [];
  for (const one of ascending([...sources, ...showing])) pulls.push(await pullOf(one));
  // A second apply of this very seal is for the ledger's own check to refuse.
  const marks = marksOfState(stateOf(unit)).filter(({ entry }) => entry.seal !== sha256);
  const attempts = marks.filter(isAttempt);
  const publications = publicationsOf(unit, pulls, attempts, line);
  return { unit, pulls, sources, direct, publications, applies: attempts.map(pastApplyOf), marks };
}

function publicationsOf(
  unit: SealedUnit,
  pulls: MergedPull[],
  attempts: Mark[],
  line: string[],
): Publication[] {
  return pulls.flatMap((pull) => {
    const { number, flaw } = pull;
    const plan = shownOf(pull, unit);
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

export const pastApplyOf = ({ unit, entry }: Mark): PastApply => ({
  at: Date.parse(entry.recordedAt),
  succeeded: unit.status === 'applied',
  changes: unit.changes ?? [],
});
