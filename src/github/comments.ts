import { z } from 'zod';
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
  /** The commit that it was planned on. */
  base: z.string().optional(),
  /** Missing unless the plan succeeded. */
  reviewed: reviewedSchema.optional(),
  /** The IDs of the units that had no changes. */
  unchanged: z.array(z.string()).optional(),
  /** Set if the comment tells of an apply that may have changed something. */
  attempted: z.boolean().optional(),
});
export type CommentMarker = z.output<typeof markerSchema>;

export interface OwnComment {
  id: number;
  updatedAt: string;
  marker: CommentMarker;
}

const scopes = { 'pull request': 'pull-requests', issue: 'issues' };
type Place = keyof typeof scopes;

/** What GitHub last said of the token's hourly limit. */
const requestsLeft = new WeakMap<GitHub, number>();
/** Later jobs need these for the ledger, which matters more than a comment. */
const reserve = 200;

export const isShortOfRequests = (github: GitHub) => (requestsLeft.get(github) ?? reserve) < reserve;

export async function ownComments(
  github: GitHub,
  number: number,
  on: Place = 'pull request',
): Promise<OwnComment[]> {
  const { api, repo } = github;
  const comments = await ask(`read the comments of the ${on}`, `${scopes[on]}: read`, () =>
    api.paginate(
      api.issues.listComments,
      { ...repo, issue_number: number, per_page: 100 },
      ({ data, headers }) => {
        requestsLeft.set(github, Number(headers['x-ratelimit-remaining'] ?? reserve));
        return data;
      },
    ),
  );
  const own: OwnComment[] = [];
  for (const { id, body, user, updated_at: updatedAt } of comments) {
    const marker = readMarker('comment', markerSchema, body);
    if (marker && (await github.isSelf(user?.login))) own.push({ id, updatedAt, marker });
  }
  return own;
}

/** Writes the report into the comment with this marker's ID and slot, unless what is there matters more. */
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
      if (!replaces(marker, report, existing.marker)) return;
      await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
    } else if (create) {
      await createOnce<unknown>(
        (once) => api.issues.createComment({ ...repo, issue_number: number, body, ...once }),
        find,
      );
    }
  });
}

/** An apply is always told, even that of an older run. A second try that is turned away is no news beside it. */
function replaces({ run, attempted }: CommentMarker, { error }: Published, there: CommentMarker): boolean {
  if (attempted) return true;
  if (there.attempted && error && (run.id === there.run.id || error.code === 'already-applied')) return false;
  return (run.id - there.run.id || run.attempt - there.run.attempt) >= 0;
}
