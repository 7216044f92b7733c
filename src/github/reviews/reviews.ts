import { z } from 'zod';
import { type CannotTell, isUnknown, type Known, type Pull, type Vote } from '../../reviews/model.js';
import { ask, type GitHub } from '../client.js';
import { guardedIn, type Sides } from './files.js';
import { mostListedCommits } from '../pulls.js';
import { asUnknown } from './known.js';
import { rulesAt } from './rules.js';

/** A deleted account is null, and an address that belongs to no account is null or empty. */
const account = z.object({ login: z.string().optional() }).nullish();

const states = new Map<string, Vote['state']>([
  ['APPROVED', 'approved'],
  ['CHANGES_REQUESTED', 'changes-requested'],
  ['DISMISSED', 'dismissed'],
]);

/** The reviews that take a side, or once did, oldest first. */
export async function votesOn({ api, repo }: GitHub, number: number): Promise<Known<Vote[]>> {
  const reviews = await ask(`list the reviews of pull request ${number}`, 'pull-requests: read', () =>
    api.paginate(api.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 }),
  ).catch(asUnknown);
  if (isUnknown(reviews)) return reviews;
  const votes = reviews.flatMap(({ user, state: given, submitted_at, commit_id }) => {
    const state = states.get(given);
    if (!user || !state || !submitted_at) return [];
    return { login: user.login, state, at: Date.parse(submitted_at), commit: commit_id ?? '' };
  });
  // A review has its place in the list from when it was begun, which may be long before it was submitted.
  return votes.sort((a, b) => a.at - b.at);
}

/** The accounts that wrote or committed a commit. GitHub itself commits as `web-flow`. */
function makersOf({ author, committer }: Record<'author' | 'committer', unknown>): string[] {
  return [author, committer]
    .flatMap((one) => account.parse(one)?.login ?? [])
    .filter((login) => login !== 'web-flow');
}

/** Everyone who has a commit in a pull request. Bringing it up to date with its base is no part in it. */
export async function committersOf({ api, repo }: GitHub, number: number): Promise<Known<string[]>> {
  const pull = { ...repo, pull_number: number };
  return ask(`list the commits of pull request ${number}`, 'pull-requests: read', async () => {
    const commits = await api.paginate(api.pulls.listCommits, { ...pull, per_page: 100 });
    if (commits.length >= mostListedCommits && (await api.pulls.get(pull)).data.commits !== commits.length) {
      return {
        cannotTell: `Pull request ${number} has more than the ${mostListedCommits} commits that GitHub lists, so its committers are not known. Squash them, or split the pull request.`,
      };
    }
    const own = new Set(commits.map(({ sha }) => sha));
    const isUpdate = ({ parents }: (typeof commits)[number]) =>
      parents.length > 1 && parents.filter(({ sha }) => own.has(sha)).length === 1;
    return [...new Set(commits.filter((commit) => !isUpdate(commit)).flatMap(makersOf))];
  }).catch(asUnknown);
}

/** The makers of a commit that came through no pull request, and the commit before it. */
export async function readCommit(
  { api, repo }: GitHub,
  sha: string,
): Promise<Known<{ authors: string[]; parent?: string }>> {
  return ask(`read commit ${sha}`, 'contents: read', async () => {
    const { data } = await api.repos.getCommit({ ...repo, ref: sha, per_page: 1 });
    return { authors: [...new Set(makersOf(data))], parent: data.parents[0]?.sha };
  }).catch(asUnknown);
}

export interface PullAddress extends Omit<Sides, 'before'> {
  author: string;
  /** The tip of its target branch; for a merged one, what `commitBefore` gives. */
  before: Known<string>;
}

/** All that a decision needs of a pull request but what was published on it. Without rules it asks nothing more. */
export async function readPull(
  github: GitHub,
  { author, before, ...sides }: PullAddress,
  configPath: string | undefined,
): Promise<Omit<Pull, 'showings'>> {
  const { number, head } = sides;
  const bare = { number, author, committers: [], votes: [] };
  // With files that may be guarded, a decision refuses even if no plan has changes.
  const undecidable = (rules: CannotTell) => ({
    ...bare,
    rules,
    guarded: { files: ['its files'], head, rulesAfter: [] },
  });
  if (isUnknown(before)) return undecidable(before);
  const written = await rulesAt(github, before, configPath);
  if (isUnknown(written)) return undecidable(written);
  const { rules } = written;
  if (rules.length === 0) return { ...bare, rules };
  const [votes, committers, guarded] = await Promise.all([
    votesOn(github, number),
    committersOf(github, number),
    guardedIn(github, { ...sides, before }, configPath),
  ]);
  return isUnknown(guarded) ? undecidable(guarded) : { ...bare, rules, votes, committers, guarded };
}
