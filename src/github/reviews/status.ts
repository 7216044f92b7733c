import { sha256Of } from '../../base/digest.js';
import { head } from '../../base/printable.js';
import { withoutNeeds } from '../../report/markdown/needs.js';
import { type Attestation, digestOf } from '../../reviews/history.js';
import type { Fingerprints } from '../../reviews/model.js';
import { longestStatus } from '../../reviews/wording.js';
import { ask, type GitHub, statusOf } from '../client.js';

export const planContext = 'tfseal/plan';
export const reviewContext = 'tfseal/review';

export interface ReviewStatus {
  state: 'success' | 'pending' | 'failure';
  description: string;
}

/** A `tfseal/plan` status by tfseal's own author. */
export interface PlanStatus extends Attestation {
  /** The `tagOf` its comment's ID. */
  tag: string;
  /** The `digestOfBody` of that comment. */
  body: string;
}

export const tagOf = (commentId: string) => sha256Of(commentId).slice(0, 12);

/** Covers the marker and the text, but for the section that changes with each review. */
export const digestOfBody = (body: string) =>
  sha256Of(withoutNeeds(body.replaceAll('\r\n', '\n')).trim()).slice(0, 32);

export async function writeStatus(github: GitHub, sha: string, context: string, status: ReviewStatus) {
  const { api, repo, runUrl } = github;
  const description = head(status.description, longestStatus);
  await ask(`set the status ${context}`, 'statuses: write', () =>
    api.repos.createCommitStatus({
      ...repo,
      sha,
      context,
      state: status.state,
      description,
      target_url: runUrl,
    }),
  );
}

export const writeReviewStatus = (github: GitHub, commit: string, status: ReviewStatus) =>
  writeStatus(github, commit, reviewContext, status);

/** A comment can be edited and a status cannot, so the status says what the comment held, and since when. */
export function attest(
  github: GitHub,
  pull: { number: number; head: string },
  comment: { id: string; body: string; fingerprints: Fingerprints; isFailed: boolean },
): Promise<void> {
  const digests = [tagOf(comment.id), digestOfBody(comment.body), digestOf(comment.fingerprints)];
  return writeStatus(github, pull.head, planContext, {
    state: comment.isFailed ? 'failure' : 'success',
    description: `Published on #${pull.number}: ${digests.join(' ')}`,
  });
}

/** What was attested on a commit for the comments of one pull request, oldest first. Nothing if the commit is gone. */
export async function planStatuses(
  github: GitHub,
  number: number,
  commit: string,
): Promise<PlanStatus[] | undefined> {
  const { api, repo } = github;
  const all = await ask("read the statuses of the pull request's commits", 'statuses: read', () =>
    api
      .paginate(api.repos.listCommitStatusesForRef, { ...repo, ref: commit, per_page: 100 })
      .catch((error: unknown) => {
        // A commit that was pushed away can be collected. A token that lacks the permission gets a 403.
        if ([404, 422].includes(statusOf(error) ?? 0)) return undefined;
        throw error;
      }),
  );
  if (!all) return undefined;
  const own: PlanStatus[] = [];
  for (const { context, description, creator, created_at: at } of all.toSorted((a, b) => a.id - b.id)) {
    const [, pull, tag, body, digest] =
      /^Published on #(\d+): (\w+) (\w+) (\w+)$/.exec(description ?? '') ?? [];
    if (context !== planContext || Number(pull) !== number || !tag || !body || !digest) continue;
    if (await github.isSelf(creator?.login)) own.push({ at: Date.parse(at), tag, body, digest });
  }
  return own;
}
