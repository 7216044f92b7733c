import { memo, once } from '../base/memo.js';
import { isUnder, matcherOf } from '../base/paths.js';
import { few, short } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import type { Git } from '../git/git.js';
import { type Diff, GitHistory } from '../git/history.js';
import { unlessGitFailed } from '../git/run.js';
import { configChangeIn, configPathsOf } from './config-change.js';
import { ownFilesFinder } from './inputs.js';
import { type Known, pathInName } from './known.js';
import { toucher } from './touched.js';
import { versionChangeIn } from './version-change.js';

export type Since = { kind: 'same' } | { kind: 'changed' | 'unknown'; why: string };

const same: Since = { kind: 'same' };
/** One commit that is gone fails the fetch of all, so this many are then asked for one by one. */
const mostSingleFetches = 10;

/**
 * Tells whether a unit's inputs differ between a commit and `tip`. Selection compares with the files on disk, which
 * here may be those of any branch: they only say what the unit reads.
 */
export async function mergedFinder(
  { code, units }: Known,
  request: SelectRequest,
  tip: string | undefined,
  bases: string[],
): Promise<(name: string, base: string) => Promise<Since>> {
  const { git } = code.checkout;
  const wanted = tip && bases.some((base) => base !== tip) ? [...new Set([tip, ...bases])] : [];
  const present = (git && (await fetched(git, wanted).catch(unlessGitFailed))) ?? [];
  const ownFilesOf = ownFilesFinder([...units.values()].flatMap(({ item }) => item ?? []));
  const isIgnored = memo(matcherOf(request.config.ignore));
  const configPaths = configPathsOf(request);
  const isConfigOfTip = once(async () => {
    const edits = (tip && (await git?.changesSince(tip))) || [];
    return !edits.some(({ path }) => configPaths.includes(path));
  });

  const comparisonWith = memo(async (base: string) => {
    if (!git || !tip) return undefined;
    const diff = await diffBetween(git, base, tip);
    const paths = diff.paths.filter((path) => !configPaths.includes(path));
    return {
      paths,
      touchOf: toucher(paths, code.boundaries, isIgnored),
      config: await configChangeIn(diff, code, request),
      version: await versionChangeIn(diff, code.checkout, isIgnored),
    };
  });

  return async (name, base) => {
    if (base === tip) return same;
    const missing = [base, tip].find((commit) => !commit || !present.includes(commit));
    if (!tip) return { kind: 'unknown', why: 'the newest commit of the branch is not known' };
    const compared = missing ? undefined : await comparisonWith(base).catch(unlessGitFailed);
    if (!compared)
      return { kind: 'unknown', why: `git cannot compare ${short(base)} with ${short(tip)} in this clone` };
    const { paths, touchOf, config, version } = compared;
    const { item, path = pathInName(name) } = units.get(name) ?? {};
    if (!item) {
      const own = paths.filter((file) => isUnder(path, file) && !isIgnored(file));
      if (own.length > 0) return { kind: 'changed', why: `${few(own, 3)} changed` };
      return paths.length > 0 || config
        ? { kind: 'unknown', why: 'this checkout does not show what it reads' }
        : same;
    }
    const why = touchOf(item, ownFilesOf(item)).reasons[0] ?? version?.(item.unit);
    if (why) return { kind: 'changed', why };
    if (config && !(await isConfigOfTip()))
      return {
        kind: 'unknown',
        why: 'the config file has changed, and this checkout has another version of it',
      };
    const setting = config?.reasonFor(item.unit);
    return setting ? { kind: 'changed', why: setting } : same;
  };
}

async function fetched(git: Git, commits: string[]): Promise<string[]> {
  if (commits.length === 0) return [];
  const history = new GitHistory(git);
  await history.prefetch(commits);
  const present = await git.present(commits);
  const missing = commits.filter((commit) => !present.includes(commit));
  for (const commit of missing.slice(0, mostSingleFetches)) await history.find(commit);
  return missing.length > 0 ? git.present(commits) : present;
}

async function diffBetween(git: Git, base: string, tip: string): Promise<Diff> {
  const changes = await git.changesSince(`${base}..${tip}`);
  const paths = changes.flatMap(({ path, to }) => (to ? [path, to] : path));
  return {
    ...{ base, paths, tracked: paths, renamed: new Map(), droppedSubmodules: [] },
    before: changes.flatMap(({ path, isNew }) => (isNew ? [] : path)),
    filesBefore: (files) => git.filesAt(base, files),
  };
}
