import { z } from 'zod';
import { memo, once } from '../base/memo.js';
import { Refusal } from '../base/refusal.js';
import { ascending } from '../seal/coverage.js';
import { ask, type GitHub } from './client.js';

/** GitHub lists no more of a pull request's commits. */
export const mostListedCommits = 250;

const pullSchema = z.object({
  number: z.number(),
  merged_at: z.string().nullish(),
  merge_commit_sha: z.string().nullish(),
  stack: z.unknown().optional(),
});
type Pull = z.output<typeof pullSchema>;

/** From this many commits on, one page of closed pull requests costs less than a request for each. */
const fewestForListing = 6;
/** A job's token has 1,000 requests an hour, which all runs of the repository share. */
const mostLookups = 100;

/** Finds the pull requests that brought commits to the branch. It asks about each commit once, and not after a failure. */
class PullFinder {
  readonly #known = new Map<string, number[]>();
  #lookups = 0;
  #failure?: Refusal;

  constructor(private readonly github: GitHub) {}

  /** Learns of many merges at once. It is only a short cut, so its failure is none. */
  async expect(commits: string[]): Promise<void> {
    if (new Set(commits).size >= fewestForListing) await this.#learnRecent().catch(() => undefined);
  }

  /** `line` is the branch, newest first. `again` asks anew if the answer was none, as GitHub may learn of a merge late. */
  async of(commit: string, line: string[] = [], { again = false } = {}): Promise<number[]> {
    const known = this.#known.get(commit);
    if (known && (known.length > 0 || !again)) return known;
    if (this.#failure) throw this.#failure;
    if (++this.#lookups > mostLookups) {
      throw new Refusal('too-large', `More than ${mostLookups} commits would have to be looked up.`, {
        remedy: 'Review the fresh plan, and apply it by its hash with `approval: dispatch`.',
      });
    }
    const { api, repo } = this.github;
    const listed = await ask('find the pull request of the commit', 'pull-requests: read', () =>
      api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
        ...repo,
        commit_sha: commit,
        per_page: 100,
      }),
    ).catch((error: unknown) => {
      if (error instanceof Refusal) this.#failure = error;
      throw error;
    });
    const merged = z
      .array(pullSchema)
      .parse(listed)
      .filter(({ merged_at }) => merged_at);
    // A rebase merge brings several commits, and GitHub names the last as the pull request's own.
    const later = line.slice(0, Math.max(line.indexOf(commit), 0)).reverse();
    const merge = [commit, ...later].find((sha) => merged.some((one) => one.merge_commit_sha === sha));
    const pulls = merged.filter((one) => one.merge_commit_sha === merge);
    // A stack can have one merge commit for all its layers, and GitHub promises to name only one for a commit.
    if (pulls.some(({ stack }) => stack)) await this.#learnRecent();
    for (const pull of pulls) this.#learn(pull);
    const numbers = this.#known.get(merge ?? commit) ?? [];
    this.#known.set(commit, numbers);
    return numbers;
  }

  readonly #learnRecent = once(async () => {
    const { api, repo } = this.github;
    const query = { state: 'closed', sort: 'updated', direction: 'desc', per_page: 100 } as const;
    const { data } = await ask('list the merged pull requests', 'pull-requests: read', () =>
      api.pulls.list({ ...repo, ...query }),
    );
    for (const pull of z.array(pullSchema).parse(data)) this.#learn(pull);
  });

  #learn({ number, merged_at, merge_commit_sha: merge }: Pull): void {
    if (merged_at && merge) this.#known.set(merge, ascending([...(this.#known.get(merge) ?? []), number]));
  }
}

export const pullFinder = memo((github: GitHub) => new PullFinder(github));

export async function getPull({ api, repo }: GitHub, number: number) {
  const { data } = await ask(`read pull request ${number}`, 'pull-requests: read', () =>
    api.pulls.get({ ...repo, pull_number: number }),
  );
  return data;
}
