import { z } from 'zod';
import { branchOf } from '../../base/wording.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { Reviewed } from '../../seal/review.js';
import { areSkippable } from '../../select/skip.js';
import { ask, type GitHub } from '../client.js';
import { ownComments } from '../comments.js';
import { mostListedCommits } from '../pulls.js';
import { type PullReviews, readPullReviews, type RulesSource } from './pull-reviews.js';

export interface MergeRules {
  label?: string;
  skipTypes: string[];
}

/** Why a pull request approves nothing, and what can be done about it, if anything. */
export interface Flaw {
  cause: string;
  isLabel?: boolean;
  advice?: string;
}

/** The plan of one unit in a pull request's comment. */
export interface Shown {
  /** Missing if the unit had no changes. */
  reviewed?: Reviewed;
  publishedAt: number;
  /** The commit that the pull request was planned on. */
  base?: string;
  /** Whether a status proves that the comment is as tfseal wrote it. */
  isAttested: boolean;
}

export interface MergedPull {
  number: number;
  merger?: string;
  mergedAt: number;
  head: string;
  mergeCommit: string;
  /** Whether `skip-commit-types` skips it. */
  isSkipped: boolean;
  flaw?: Flaw;
  /** By unit ID. */
  shown: Map<string, Shown>;
  /** Its provisional plans. Only a review counts for one, and only while the fresh plan is provisional too. */
  drafts: Map<string, Shown>;
  /** Only read in a repository with review rules. */
  reviews?: PullReviews;
}

export const shownOf = ({ shown, drafts }: MergedPull, { id, status }: SealedUnit) =>
  (status === 'provisional' ? drafts.get(id) : undefined) ?? shown.get(id);

/** GitHub's description leaves out that a deleted fork is null. */
const headSchema = z.object({ repo: z.object({ full_name: z.string() }).nullish() });
const stackSchema = z.object({ stack: z.object({ base: z.object({ ref: z.string() }) }).nullish() });

/** Asks GitHub about a pull request that a seal names. `line` is the commits that lead to the seal's. */
export async function readMergedPull(
  github: GitHub,
  number: number,
  line: string[],
  { label, skipTypes }: MergeRules,
  source: RulesSource | undefined,
): Promise<MergedPull> {
  const { api, repo, origin } = github;
  const { data: pull } = await ask('read the pull request', 'pull-requests: read', () =>
    api.pulls.get({ ...repo, pull_number: number }),
  );
  const mergeCommit = pull.merge_commit_sha ?? '';
  const mergedAt = Date.parse(pull.merged_at ?? '');
  const facts = { number, merger: pull.merged_by?.login, mergedAt, head: pull.head.sha, mergeCommit };
  const reviews = source && (await readPullReviews(github, { ...facts, author: pull.user.login }, source));
  const mute = {
    ...facts,
    reviews,
    isSkipped: false,
    shown: new Map<string, Shown>(),
    drafts: new Map<string, Shown>(),
  };
  // The base of a pull request in a stack is the one below it.
  const branch = stackSchema.parse(pull).stack?.base.ref ?? pull.base.ref;
  if (branch !== branchOf(origin.ref))
    return {
      ...mute,
      flaw: { cause: `Pull request ${number} was merged into ${branch}, not into this branch.` },
    };
  if (!pull.merged_at || !line.includes(mergeCommit))
    return {
      ...mute,
      flaw: { cause: `The merge of pull request ${number} is not among this run's commits.` },
    };
  if (await isSkipped(github, number, skipTypes))
    return {
      ...mute,
      isSkipped: true,
      flaw: { cause: `\`skip-commit-types\` skips pull request ${number}.` },
    };

  const isAllAttested = reviews && reviews.plans.length > 0 && reviews.doubts.length === 0;
  const ofHead = (isAllAttested ? reviews.plans : await ownComments(github, number))
    .filter(({ marker }) => marker.slot === 'review' && marker.head === pull.head.sha && marker.reviewed)
    .map(({ id, marker, updatedAt }) => {
      // Each review refreshes the comment, even during the merge. Its status keeps the time of the plan.
      const attested = reviews?.plans.find((plan) => plan.id === id);
      return attested
        ? { ...attested.marker, publishedAt: attested.publishedAt, isAttested: true }
        : { ...marker, publishedAt: Date.parse(updatedAt), isAttested: false };
    });
  // An edit moves the time too, so nobody can change after the merge what it approved.
  const inTime = ofHead.filter(({ publishedAt }) => publishedAt <= mergedAt);
  const [shown, drafts] = [new Map<string, Shown>(), new Map<string, Shown>()];
  for (const { reviewed = {}, unchanged = [], ruled, publishedAt, base, isAttested } of inTime.toSorted(
    byTime,
  )) {
    const about = { publishedAt, base, isAttested };
    for (const id of unchanged) shown.set(id, about);
    for (const [id, plan] of Object.entries(reviewed)) shown.set(id, { ...about, reviewed: plan });
    for (const [id, { draft }] of Object.entries(ruled?.units ?? {}))
      if (draft) drafts.set(id, { ...about, reviewed: { fingerprint: draft, inputs: '' } });
  }

  const lacksLabel = label && !pull.labels.some(({ name }) => name.toLowerCase() === label.toLowerCase());
  const isFork =
    headSchema.parse(pull.head).repo?.full_name.toLowerCase() !== origin.repository.toLowerCase();
  const unplanned = unplannedFlaw(number, { isLate: ofHead.length > 0, isFork });
  const unlabelled = { cause: `Pull request ${number} does not have the label ${label}.`, isLabel: true };
  return {
    ...mute,
    shown,
    drafts,
    flaw: inTime.length === 0 ? unplanned : lacksLabel ? unlabelled : undefined,
  };
}

function unplannedFlaw(number: number, { isLate, isFork }: Record<'isLate' | 'isFork', boolean>): Flaw {
  if (isFork && !isLate)
    return {
      cause: `Pull request ${number} is from a fork, whose run may not write the comment with the plan.`,
      advice: "Next time, push the fork's commits to a branch of this repository, and merge that.",
    };
  return {
    cause: isLate
      ? `The plan on pull request ${number} was written after the merge, so the merge did not approve it.`
      : `Pull request ${number} has no comment with a successful plan of its last commit.`,
    advice: "Next time, merge only once the plan's comment is there. A required check makes sure of that.",
  };
}

const byTime = (a: { publishedAt: number }, b: { publishedAt: number }) => a.publishedAt - b.publishedAt;

async function isSkipped({ api, repo }: GitHub, number: number, types: string[]): Promise<boolean> {
  if (types.length === 0) return false;
  const commits = await ask("read the pull request's commits", 'pull-requests: read', () =>
    api.paginate(api.pulls.listCommits, { ...repo, pull_number: number, per_page: 100 }),
  );
  const subjects = commits
    .filter(({ parents }) => parents.length < 2)
    .map(({ commit }) => commit.message.split('\n')[0] ?? '');
  return commits.length < mostListedCommits && areSkippable(subjects, types);
}
