import { groupBy } from '../base/group-by.js';
import { memo } from '../base/memo.js';
import { matcherOf } from '../base/paths.js';
import type { SelectRequest } from '../config/requests.js';
import type { Git } from '../git/git.js';
import { type Diff, GitHistory } from '../git/history.js';
import type { Code } from '../kinds/code/trace.js';
import type { Surveyed } from '../kinds/survey.js';
import { idOf, type Unit, upstreamsOf } from '../kinds/unit.js';
import type { LedgerEntry } from '../ledger/entry.js';
import { type Mark, marksOf } from '../ledger/marks.js';
import { follows, outputChangeIn, standingOf } from '../ledger/standing.js';
import { ascending, type Trail } from '../seal/coverage.js';
import type { Choice } from './choose.js';
import { configChangeIn, configPathsOf } from './config-change.js';
import { ownFilesFinder } from './inputs.js';
import { toucher } from './touched.js';
import { versionChangeIn } from './version-change.js';

export interface TrailScope {
  ref: string;
  /** Where the branch was before this push. */
  before?: string;
  /** Missing without a ledger. Nothing then tells what is still to be applied, so only this push is followed. */
  entries?: LedgerEntry[];
}

/** How far back a unit with no base is followed. A shallow clone gets that many with its second fetch. */
const mostWithoutBase = 64;
const longestLine = 2000;

/** Finds the commits that changed the inputs of each chosen unit since its base. */
export async function trailOf(
  choice: Choice,
  request: SelectRequest,
  scope: TrailScope,
): Promise<Trail | undefined> {
  const { survey, selected, followers } = choice;
  const git = survey?.code.checkout.git;
  const chosen = new Set([...selected, ...followers].map(({ name }) => name));
  if (!survey || !git || chosen.size === 0) return undefined;
  const items = survey.items.filter(({ unit }) => chosen.has(unit.name));
  const pastOf = pastFinder(choice.all, request.environment, scope);
  const bases = new Set(items.map(({ unit }) => pastOf(unit).base));
  const lookBack = scope.entries ? mostWithoutBase : 1;
  const before = scope.before && !/^0+$/.test(scope.before) ? scope.before : undefined;

  const history = new GitHistory(git);
  const reaches = (line: string[], base: string | undefined) =>
    base ? line.includes(base) : line.length > lookBack && (!before || line.includes(before));
  const { commits, isCut } = await history.line((line) => [...bases].every((base) => reaches(line, base)));
  const line = isCut ? commits.slice(0, -1) : commits;
  /** How many commits came after one. Of one that was force-pushed away, after the last that the two lines share. */
  const countSince = memo(async (base: string | undefined) => {
    if (base && commits.includes(base)) return commits.indexOf(base);
    const found = base && !isCut ? await history.find(base) : undefined;
    const count = typeof found === 'string' ? (await git.firstParents('HEAD', found)).length : line.length;
    return count < line.length ? count : undefined;
  });

  const pushed = (await countSince(before)) ?? 1;
  const ranges = new Map<Surveyed, { sure: number; all: number }>();
  for (const item of items) {
    const count = await countSince(pastOf(item.unit).base);
    ranges.set(item, { sure: count ?? pushed, all: count ?? Math.max(pushed, lookBack) });
  }
  const range = line.slice(0, Math.max(...[...ranges.values()].map(({ all }) => all)));
  const concerns = await concernFinder(git, commits, range.length, survey, request);
  const units = [...ranges].map(([item, { sure, all }]) => {
    const touches = concerns(item);
    const lists = {
      commits: range.slice(0, sure).filter(touches),
      older: range.slice(sure, all).filter(touches),
    };
    return [item.unit.name, { ...pastOf(item.unit), ...lists }] as const;
  });
  const isShort = isCut && ![...bases].every((base) => reaches(commits, base));
  return {
    line: commits.slice(0, Math.min(Math.max(range.length, 1), longestLine)),
    units: Object.fromEntries(units),
    doubt: isShort
      ? 'Git could not fetch the earlier commits of this shallow checkout. Check out with `fetch-depth: 0`.'
      : undefined,
  };
}

/** What the ledger knows of a unit: its base, and the pull requests that an earlier run left it with. */
function pastFinder(all: Unit[], environment: string | undefined, { entries = [], ref }: TrailScope) {
  const byId = groupBy(marksOf(entries), ({ unit }) => unit.id);
  const ids = new Map(all.map((unit) => [unit.name, idOf(unit, environment)]));
  const marksOfUnit = (name: string) => byId.get(ids.get(name) ?? '') ?? [];
  return memo((unit: Unit) => {
    const { base, pending } = standingOf(marksOfUnit(unit.name), ref);
    const isUnseen = (change: Mark) => base !== undefined && !follows(base, change);
    const changes = upstreamsOf(unit).flatMap((name) => outputChangeIn(marksOfUnit(name)) ?? []);
    const marks = [...pending, ...changes.filter(isUnseen)];
    return {
      id: idOf(unit, environment),
      base: base?.entry.commit,
      pulls: ascending(marks.flatMap((mark) => mark.unit.pulls ?? [])),
    };
  });
}

/** Tells which of the first `count` commits concern a unit, by the rules that select it. */
async function concernFinder(
  git: Git,
  commits: string[],
  count: number,
  { code, items }: { code: Code; items: Surveyed[] },
  request: SelectRequest,
): Promise<(item: Surveyed) => (commit: string) => boolean> {
  const changed = count > 0 ? await git.pathsChangedBy('HEAD', count) : new Map<string, string[]>();
  const pathsOf = (commit: string) => changed.get(commit) ?? [];
  const isIgnored = memo(matcherOf(request.config.ignore));
  const reconfigures = new Map<string, (unit: Unit) => boolean>();
  let { config } = request;
  for (const [index, commit] of commits.slice(0, count).entries()) {
    const base = commits[index + 1];
    if (!base) break;
    const diff = diffOf(git, base, pathsOf(commit));
    const settings = await configChangeIn(diff, code, { ...request, config });
    const version = await versionChangeIn(diff, code.checkout, isIgnored);
    reconfigures.set(commit, (unit) => (settings?.reasonFor(unit) ?? version?.(unit)) !== undefined);
    config = settings?.before ?? config;
  }

  const [configPaths, ownFilesOf] = [configPathsOf(request), ownFilesFinder(items)];
  const paths = [...new Set([...changed.values()].flat())].filter((path) => !configPaths.includes(path));
  const touchOf = toucher(paths, code.boundaries, isIgnored);
  return (item) => {
    const { files, reasons } = touchOf(item, ownFilesOf(item));
    const own = new Set(files.map(({ file }) => file));
    // Its code could not be followed, so any change may concern it.
    const isBlind = files.length === 0 && reasons.length > 0;
    return (commit) =>
      pathsOf(commit).some((path) => own.has(path) || (isBlind && !isIgnored(path))) ||
      reconfigures.get(commit)?.(item.unit) === true;
  };
}

const diffOf = (git: Git, base: string, paths: string[]): Diff => ({
  ...{ base, paths, tracked: paths, before: paths },
  renamed: new Map(),
  droppedSubmodules: [],
  filesBefore: (files) => git.filesAt(base, files),
});
