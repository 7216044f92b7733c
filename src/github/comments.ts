import { z } from 'zod';
import { happeningSchema } from '../ledger/happenings.js';
import { renderMarkdown } from '../report/markdown.js';
import { needsLimit, withPlaceForNeeds } from '../report/markdown/needs.js';
import type { Section } from '../report/markdown/section.js';
import type { Published } from '../report/publish.js';
import { storedBaselineSchema } from '../reviews/since.js';
import { ask, createOnce, type GitHub } from './client.js';
import { packed, readMarker, reviewedSchema, writeMarker } from './marker.js';
import { type Ruled, ruledSchema } from './ruled.js';

export const bodyLimit = 65_536;

const markerSchema = z.object({
  /** What tells it from other comments of tfseal. After the merge it is `all`, unless `comment-id` is set. */
  id: z.string(),
  /** `review` is the plan of the open pull request. What happens later goes to `deploy`, and leaves that as it was. */
  slot: z.enum(['review', 'deploy']),
  run: z.object({ id: z.number(), attempt: z.number() }),
  /** The pull request's last commit when it was planned. */
  head: z.string().optional(),
  /** The commit that it was planned on. */
  base: z.string().optional(),
  /** By unit ID, the digests of the plan, which `approval: merge` compares. Missing unless the plan succeeded. */
  reviewed: reviewedSchema.optional(),
  /** The IDs of the units that had no changes. */
  unchanged: z.array(z.string()).optional(),
  /** Only where the base branch has review rules. */
  ruled: ruledSchema.optional(),
  /** What the next plan needs in order to say how it differs. */
  since: z
    .object({
      /** For each of `reviewed`, its unit's name and then the address of each of its digests. */
      names: z.array(z.array(z.string())),
      /** How many reviews there were. Later ones were given on this plan. */
      votes: z.number().optional(),
      baselines: z.array(storedBaselineSchema),
    })
    .optional(),
  /** The stages of `promotion` in which the plan has changes, in their order. */
  stages: z.array(z.string()).optional(),
  /** After the merge: what each job did, as far as the ledger or its report has told. */
  happenings: z.array(happeningSchema).optional(),
});
export type CommentMarker = z.output<typeof markerSchema>;

export interface OwnComment {
  id: number;
  updatedAt: string;
  marker: CommentMarker;
  body: string;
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
  for (const { id, body = '', user, updated_at: updatedAt } of comments) {
    const marker = readMarker('comment', markerSchema, body);
    if (marker && (await github.isSelf(user?.login)))
      own.push({ id, updatedAt, marker: withNames(marker, (name, ruled) => name || ruled), body });
  }
  return own;
}

/** `find` looks for the comment after a request that failed, as GitHub may have stored it all the same. */
export async function createComment(
  { api, repo }: GitHub,
  number: number,
  body: string,
  find: () => Promise<unknown>,
): Promise<void> {
  await createOnce(
    (once) => api.issues.createComment({ ...repo, issue_number: number, body, ...once }),
    find,
  );
}

export function markerLine(marker: CommentMarker): string {
  const { reviewed, ...rest } = withNames(marker, (name, ruled) => (name === ruled ? '' : name));
  return writeMarker('comment', { ...rest, reviewed: reviewed && packed(reviewed) });
}

/** A unit's name that `ruled` has is not written again under `since`. */
function withNames(marker: CommentMarker, choose: (name: string, ruled: string) => string): CommentMarker {
  const { reviewed = {}, ruled, since } = marker;
  if (!since) return marker;
  const known = Object.keys(reviewed).map((id) => ruled?.units?.[id]?.identities[0]?.name);
  const names = since.names.map(([name = '', ...rest], at) => [choose(name, known[at] ?? ''), ...rest]);
  return { ...marker, since: { ...since, names } };
}

function bodyOf({ runUrl }: GitHub, marker: CommentMarker, report: Published, since?: Section): string {
  const head = markerLine(marker);
  const characters = bodyLimit - head.length - (marker.ruled ? needsLimit : 0);
  const text = renderMarkdown(report, { limit: { characters }, runUrl, since });
  return head + (marker.ruled ? withPlaceForNeeds(text) : text);
}

/** Says how a plan differs from those before. `forms` are for its marker, from the fullest to the shortest. */
export type Comparer = (
  before: CommentMarker | undefined,
) => Promise<{ section: Section; forms: CommentMarker['since'][] }>;

// The rest of a comment is for the plan.
export const markerLimit = 52_000;
const sinceLimit = 10_000;

function withSince(marker: CommentMarker, forms: CommentMarker['since'][] = []): CommentMarker {
  const limit = Math.min(markerLine(marker).length + sinceLimit, markerLimit);
  return { ...marker, since: forms.find((since) => markerLine({ ...marker, since }).length <= limit) };
}

interface Keeping {
  create: boolean;
  on?: Place;
  /** Whether the comment that is there must give way, even if a later run wrote it. */
  isVoid?: (existing: OwnComment) => Promise<boolean>;
  /** Carries the history on from the comment that is replaced. */
  ruledAfter?: (existing: OwnComment | undefined) => Promise<Ruled>;
  compare?: (existing: OwnComment | undefined) => ReturnType<Comparer>;
}

/**
 * Writes the report into the comment with this marker's ID and slot, unless what is there matters more. It returns
 * what it wrote.
 */
export async function keepComment(
  github: GitHub,
  number: number,
  heading: CommentMarker,
  report: Published,
  { create, on = 'pull request', isVoid, ruledAfter, compare }: Keeping,
): Promise<Pick<OwnComment, 'marker' | 'body'> | undefined> {
  const { api, repo } = github;
  const find = async () =>
    (await ownComments(github, number, on)).find(
      (own) => own.marker.id === heading.id && own.marker.slot === heading.slot,
    );

  return ask(`comment on the ${on}`, `${scopes[on]}: write`, async () => {
    const existing = await find();
    const writes = existing ? replaces(heading, existing.marker) || (await isVoid?.(existing)) : create;
    if (!writes) return undefined;
    const compared = await compare?.(existing);
    const marker = withSince({ ...heading, ruled: await ruledAfter?.(existing) }, compared?.forms);
    const body = bodyOf(github, marker, report, compared?.section);
    if (existing) {
      await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
    } else {
      await createComment(github, number, body, find);
    }
    return { marker, body };
  });
}

const replaces = ({ run }: CommentMarker, there: CommentMarker) =>
  (run.id - there.run.id || run.attempt - there.run.attempt) >= 0;
