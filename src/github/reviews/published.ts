import { memo } from '../../base/memo.js';
import { short } from '../../base/wording.js';
import { type Attestation, type Publication, seenBy } from '../../reviews/history.js';
import type { Showing, Vote } from '../../reviews/model.js';
import type { GitHub } from '../client.js';
import { type OwnComment, ownComments } from '../comments.js';
import { publicationsIn, shownIn } from '../ruled.js';
import { digestOfBody, type PlanStatus, planStatuses, tagOf } from './status.js';

/** A review comment that is as its status says, and is of the pull request's last commit. */
export interface PublishedPlan extends OwnComment, Showing {
  /** GitHub's time of that status. Unlike the comment's own time, no refresh moves it. */
  publishedAt: number;
}

/** A plan that approves nothing. */
export interface Unpublished {
  kind: 'missing' | 'outdated' | 'failed' | 'edited' | 'deleted' | 'unattested' | 'too-large';
  cause: string;
  /** For a pull request that is still open. */
  remedy: string;
  comment?: OwnComment;
}

export interface PublishedPlans {
  plans: PublishedPlan[];
  /** With any of these, `plans` may be only a part of what the pull request changes. */
  flaws: Unpublished[];
}

const attesting = (statuses: PlanStatus[], { marker }: OwnComment) =>
  statuses.filter(({ tag }) => tag === tagOf(marker.id));

/** All that a comment has shown, or nothing if it is not as its newest status says. */
export async function verifiedHistory(
  github: GitHub,
  number: number,
  comment: OwnComment | undefined,
): Promise<Publication[]> {
  if (!comment?.marker.ruled || !comment.marker.head) return [];
  const status = attesting((await planStatuses(github, number, comment.marker.head)) ?? [], comment).at(-1);
  return status?.body === digestOfBody(comment.body) ? publicationsIn(comment.marker, status.at) : [];
}

interface Address {
  number: number;
  head: string;
  /** Only before the merge. After it, a fresh plan shows whether another base made a difference. */
  into?: string[];
}

const planAgain = 'Re-run the plan, or push a commit.';
const ifAbandoned = 'If no job plans this any more, delete its comment and re-run another plan.';

function flawOf(
  { number, head, into }: Address,
  comment: OwnComment,
  status?: PlanStatus,
): Unpublished | undefined {
  const { marker, body } = comment;
  const flaw = (kind: Unpublished['kind'], fact: string, remedy: string): Unpublished => ({
    kind,
    cause: `The plan on pull request ${number} ${fact}.`,
    remedy,
    comment,
  });
  if (marker.head !== head)
    return flaw(
      'outdated',
      `is of ${short(marker.head ?? '')}, and its last commit is ${short(head)}`,
      `Wait for the new plan, or re-run it if it has ended. ${ifAbandoned}`,
    );
  const planned = marker.ruled?.into;
  if (into && planned !== undefined && !into.includes(planned))
    return flaw(
      'outdated',
      `was made for the base branch ${planned}`,
      `If no new plan is running, push a commit, or close and reopen the pull request. ${ifAbandoned}`,
    );
  if (!status || !marker.ruled)
    return flaw(
      'unattested',
      'has no status `tfseal/plan`',
      `${planAgain} Its job needs \`statuses: write\`.`,
    );
  if (status.body !== digestOfBody(body))
    return flaw('edited', 'was edited after it was published', `${planAgain} Then approve again.`);
  if (!marker.reviewed) return flaw('failed', 'failed or was denied', 'Correct what its comment names.');
  if (!marker.ruled.units)
    return flaw('too-large', 'changes more units than a comment can list', 'Split the pull request.');
  return undefined;
}

/** The plans that a pull request shows for its last commit. `votes` are the reviews that will be asked about. */
export async function readPublished(
  github: GitHub,
  address: Address,
  votes: readonly Vote[],
): Promise<PublishedPlans> {
  const { number, head } = address;
  const statusesOn = memo((commit: string) => planStatuses(github, number, commit));
  const comments = (await ownComments(github, number)).filter(({ marker }) => marker.slot === 'review');
  const ofHead = (await statusesOn(head)) ?? [];
  const latest = new Map(votes.filter(({ state }) => state === 'approved').map((vote) => [vote.login, vote]));
  const result: PublishedPlans = { plans: [], flaws: [] };
  const tags = new Set<string>();
  for (const comment of comments) {
    // Two jobs can each create the comment at once, and only the first is kept up to date.
    if (tags.has(tagOf(comment.marker.id))) continue;
    tags.add(tagOf(comment.marker.id));
    const status = attesting(ofHead, comment).at(-1);
    const flaw = flawOf(address, comment, status);
    if (flaw) result.flaws.push(flaw);
    if (flaw || !status) continue;
    const attestations = new Map<string, Attestation[]>();
    for (const { commit } of latest.values()) {
      const statuses = commit === '' ? undefined : await statusesOn(commit);
      if (statuses) attestations.set(commit, attesting(statuses, comment));
    }
    const history = { publications: publicationsIn(comment.marker, status.at), attestations };
    result.plans.push({
      ...comment,
      publishedAt: status.at,
      units: shownIn(comment.marker),
      seenBy: (vote) => seenBy(history, vote).map(({ fingerprints }) => fingerprints),
    });
  }
  if (ofHead.some(({ tag }) => !tags.has(tag))) {
    const cause = `A comment with a plan of pull request ${number} was deleted, or its first line was edited.`;
    result.flaws.push({ kind: 'deleted', cause, remedy: `${planAgain} Then approve again.` });
  } else if (comments.length === 0) {
    const cause = `Pull request ${number} has no comment with a plan.`;
    const remedy = 'Wait for the plan. If its comment is there, give this job the same `token` as the plan.';
    result.flaws.push({ kind: 'missing', cause, remedy });
  }
  return result;
}
