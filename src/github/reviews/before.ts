import { memo } from '../../base/memo.js';
import { awaitVisible } from '../../base/retry.js';
import type { Known } from '../../reviews/model.js';
import { ask, type GitHub } from '../client.js';
import { asUnknown } from './known.js';

/** The pull requests of one run lie side by side on the branch, and a token has 1,000 requests an hour. */
const learntBy = memo<
  GitHub,
  { parents: Map<string, string | undefined>; merges: Map<string, (string | null)[]> }
>(() => ({
  parents: new Map(),
  merges: new Map(),
}));

/**
 * The tip of the target branch just before a pull request was merged. A rebase merge brings several commits and
 * looks like a squash, so GitHub is asked which of them the pull request brought.
 */
export function commitBefore(
  github: GitHub,
  { number, mergeCommit }: { number: number; mergeCommit: string },
): Promise<Known<string>> {
  const { api, repo } = github;
  const { merges } = learntBy(github);
  const ancestorAt = ancestorsOf(github, mergeCommit);
  const isOwn = async (distance: number) => {
    const commit_sha = await ancestorAt(distance);
    if (!commit_sha) return false;
    const known = merges.get(commit_sha);
    if (known?.includes(commit_sha)) return known.includes(mergeCommit);
    const query = { ...repo, commit_sha, per_page: 100 };
    const pulls = await api.paginate(api.repos.listPullRequestsAssociatedWithCommit, query);
    // The layers of a stack can share one merge commit.
    const found = pulls.flatMap((pull) => (pull.merged_at ? pull.merge_commit_sha : []));
    merges.set(commit_sha, found);
    return found.includes(mergeCommit);
  };
  const cannotTell = `GitHub does not say which commits pull request ${number} brought, so the rules before its merge are not known. Re-run the job.`;

  return ask(`find the commit before pull request ${number}`, 'pull-requests: read', async () => {
    // Until GitHub has learnt of the merge, a commit of the pull request would pass for the one before it.
    if (!(await awaitVisible(async () => (await isOwn(0)) || undefined))) return { cannotTell };
    let [own, other] = [0, 1];
    while (await isOwn(other)) [own, other] = [other, other * 2];
    while (other - own > 1) {
      const middle = Math.floor((own + other) / 2);
      if (await isOwn(middle)) own = middle;
      else other = middle;
    }
    return (await ancestorAt(other)) ?? { cannotTell };
  }).catch(asUnknown);
}

/** The commit that is so many first parents away. */
function ancestorsOf(github: GitHub, start: string) {
  const { api, repo } = github;
  const { parents } = learntBy(github);
  return async (distance: number): Promise<string | undefined> => {
    let sha: string | undefined = start;
    for (let step = 0; sha && step < distance; step++) {
      if (!parents.has(sha)) {
        const query = { ...repo, sha, per_page: 100 };
        const { data } = await ask('list the commits of the branch', 'contents: read', () =>
          api.repos.listCommits(query),
        );
        for (const commit of data) parents.set(commit.sha, commit.parents[0]?.sha);
      }
      sha = parents.get(sha);
    }
    return sha;
  };
}
