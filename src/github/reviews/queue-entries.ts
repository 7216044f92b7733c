import { ask, type GitHub } from '../client.js';
import { pullFinder } from '../pulls.js';

/** A pull request on its way into the target branch, or already there. */
export interface Entry {
  number: number;
  /** The commit that brings it. */
  commit: string;
  /** The commit that it was queued on. Missing once it is merged. */
  base?: string;
}

/** The event does not name the pull request, but its branch does. */
export function entryOf(branch: string, commit: string): Required<Entry> | undefined {
  const [, number, base] =
    /^(?:refs\/heads\/)?gh-readonly-queue\/.+\/pr-(\d+)-([0-9a-f]{40,64})$/.exec(branch) ?? [];
  return base ? { number: Number(number), commit, base } : undefined;
}

const mostMerged = 30;

/** The entries ahead of a commit in the queue, and then the latest merges. The nearest is first. */
export async function* entriesFrom(github: GitHub, start: string): AsyncGenerator<Entry> {
  const { api, repo } = github;
  let tip = start;
  for (;;) {
    const commit_sha = tip;
    const { data } = await ask('find the pull requests ahead in the queue', 'contents: read', () =>
      api.repos.listBranchesForHeadCommit({ ...repo, commit_sha }),
    );
    const [entry] = data.flatMap(({ name }) => entryOf(name, commit_sha) ?? []);
    if (!entry || entry.base === tip) break;
    yield entry;
    tip = entry.base;
  }

  const { data } = await ask('list the commits of the branch', 'contents: read', () =>
    api.repos.listCommits({ ...repo, sha: tip, per_page: 100 }),
  );
  const parents = new Map(data.map((commit) => [commit.sha, commit.parents[0]?.sha]));
  const line: string[] = [];
  for (let at: string | undefined = tip; at && line.length < mostMerged; at = parents.get(at)) line.push(at);
  const finder = pullFinder(github);
  await finder.expect(line);
  const seen = new Set<number>();
  for (const commit of line) {
    for (const number of (await finder.of(commit, line)).filter((one) => !seen.has(one))) {
      seen.add(number);
      yield { number, commit };
    }
  }
}
