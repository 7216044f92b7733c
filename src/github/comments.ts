import { z } from 'zod';
import { memo } from '../base/memo.js';
import { renderMarkdown } from '../report/markdown.js';
import type { Published } from '../report/publish.js';
import { ask, createOnce, type GitHub } from './client.js';
import { readMarker, reviewedSchema, writeMarker } from './marker.js';

export const bodyLimit = 65_536;

const markerSchema = z.object({
  id: z.string(),
  /** `review` is the plan of the open pull request. What happens later goes to `deploy`, and leaves that as it was. */
  slot: z.enum(['review', 'deploy']),
  run: z.object({ id: z.number(), attempt: z.number() }),
  /** The pull request's last commit when it was planned. */
  head: z.string().optional(),
  /** Missing unless the plan succeeded. */
  reviewed: reviewedSchema.optional(),
});
export type CommentMarker = z.output<typeof markerSchema>;

export interface OwnComment {
  id: number;
  updatedAt: string;
  marker: CommentMarker;
}

const scopes = { 'pull request': 'pull-requests', issue: 'issues' };
type Place = keyof typeof scopes;

export async function ownComments(
  github: GitHub,
  number: number,
  on: Place = 'pull request',
): Promise<OwnComment[]> {
  const { api, repo } = github;
  const comments = await ask(`read the comments of the ${on}`, `${scopes[on]}: read`, () =>
    api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 }),
  );
  const own: OwnComment[] = [];
  for (const { id, body, user, updated_at: updatedAt } of comments) {
    const marker = readMarker('comment', markerSchema, body);
    if (marker && (await github.isSelf(user?.login))) own.push({ id, updatedAt, marker });
  }
  return own;
}

/** Writes the report into the comment with this marker's ID and slot, unless a newer run has written there. */
export async function keepComment(
  github: GitHub,
  number: number,
  marker: CommentMarker,
  report: Published,
  { create, on = 'pull request' }: { create: boolean; on?: Place },
): Promise<void> {
  const { api, repo, runUrl } = github;
  const head = writeMarker('comment', marker);
  const body = head + renderMarkdown(report, { limit: { characters: bodyLimit - head.length }, runUrl });
  const find = async () =>
    (await ownComments(github, number, on)).find(
      (own) => own.marker.id === marker.id && own.marker.slot === marker.slot,
    );

  await ask(`comment on the ${on}`, `${scopes[on]}: write`, async () => {
    const existing = await find();
    if (existing) {
      const { run } = existing.marker;
      if ((run.id - marker.run.id || run.attempt - marker.run.attempt) > 0) return;
      await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
    } else if (create) {
      await createOnce<unknown>(
        (once) => api.issues.createComment({ ...repo, issue_number: number, body, ...once }),
        find,
      );
    }
  });
}

/** By commit. That there is none is not kept, as GitHub may learn of a merge late. */
const knownPulls = memo<GitHub, Map<string, number>>(() => new Map());

/** The pull request that was merged as this commit. */
export async function pullOfCommit(github: GitHub, commit: string): Promise<number | undefined> {
  const { api, repo } = github;
  const known = knownPulls(github);
  if (known.has(commit)) return known.get(commit);
  const pulls = await ask('find the pull request of the commit', 'pull-requests: read', () =>
    api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
      ...repo,
      commit_sha: commit,
      per_page: 100,
    }),
  );
  const number = pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === commit)?.number;
  if (number !== undefined) known.set(commit, number);
  return number;
}
