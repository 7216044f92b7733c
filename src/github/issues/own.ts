import { z } from 'zod';
import { applyLabel } from '../../config/values.js';
import { ask, type GitHub, statusOf, workflowLogin } from '../client.js';
import { readMarker, reviewedSchema } from '../marker.js';

export const automaticLabel = 'ref-sync-auto';
export const syncKind = 'ref-sync';
export const syncErrorKind = 'ref-sync-error';

const subjectSchema = z.object({
  /** `drift`, `drift-error`, `ref-sync` or `ref-sync-error`. A unit has at most one issue of each kind. */
  kind: z.string(),
  /** The unit's ID. Only this picks the unit to plan. */
  id: z.string(),
  /** The unit's name. */
  unit: z.string(),
});

export const issueMarkerSchema = subjectSchema.extend({
  /** Missing where release 1.0 gave the ID, which several states could share. */
  exact: z.boolean().optional(),
  environment: z.string().optional(),
  /** Equal for two findings that need not be told apart. */
  finding: z.string(),
  /** By unit ID, the digests of the plan, which `approval: issue` compares. */
  reviewed: reviewedSchema.optional(),
  /** Set once the finding is gone or applied. Such an issue approves nothing. */
  resolved: z.boolean().optional(),
  /** A digest of the check that wrote the issue, and where it found the unit. Only it can tell that the unit is gone. */
  seen: z.object({ by: z.string(), among: z.string().optional(), path: z.string() }).optional(),
  /** Digests of the addresses that readers have been told of since the issue was last opened. */
  told: z.object({ objects: z.array(z.string()), atRisk: z.array(z.string()) }).optional(),
});
export type IssueMarker = z.output<typeof issueMarkerSchema>;

const lineSchema = subjectSchema.extend({ summary: z.string() });
export type RollUpLine = z.output<typeof lineSchema>;

const rollUpSchema = z.object({ scope: z.string(), lines: z.array(lineSchema) });

export interface OwnIssue<Marker> {
  number: number;
  url: string;
  open: boolean;
  /** Closed, but not as completed. */
  dismissed: boolean;
  labels: string[];
  body: string;
  createdAt: number;
  closedAt: number;
  marker: Marker;
}

type Listed = Awaited<ReturnType<GitHub['api']['issues']['get']>>['data'];

export const keyOf = (kind: string, id: string) => `${kind} ${id}`;

export const hasLabel = (labels: string[], name: string) =>
  labels.some((label) => label.toLowerCase() === name.toLowerCase());

// Reopening takes an approval back, so an apply that waits for its turn gets this long.
const approvalHoldsMs = 60 * 60_000;

const awaitsApply = ({ labels, closedAt }: OwnIssue<IssueMarker>) =>
  hasLabel(labels, applyLabel) && Date.now() - closedAt < approvalHoldsMs;

/** Whether its finding still waits for a person, or for the apply that one has asked for. */
export const isPending = (issue: OwnIssue<IssueMarker>) =>
  !issue.marker.resolved && (issue.open || awaitsApply(issue));

export function ownIssueOf<Marker>(issue: Listed, marker: Marker): OwnIssue<Marker> {
  return {
    number: issue.number,
    url: issue.html_url,
    open: issue.state === 'open',
    dismissed: issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate',
    labels: issue.labels.flatMap((label) => (typeof label === 'string' ? label : (label.name ?? []))),
    body: issue.body ?? '',
    createdAt: Date.parse(issue.created_at),
    closedAt: Date.parse(issue.closed_at ?? ''),
    marker,
  };
}

/** What was written before `token` was set still counts. Only the repository's own workflows write under that login. */
export const isOwnAuthor = async (github: GitHub, login: string | undefined) =>
  login === workflowLogin || github.isSelf(login);

/** Anyone can copy a marker into an issue or a pull request, so the author counts as well. */
async function recognise<Schema extends z.ZodType>(
  github: GitHub,
  kind: string,
  schema: Schema,
  issue: Listed,
) {
  const marker = issue.pull_request ? undefined : readMarker(kind, schema, issue.body);
  return marker && (await isOwnAuthor(github, issue.user?.login)) ? ownIssueOf(issue, marker) : undefined;
}

export interface OwnIssues {
  issues: OwnIssue<IssueMarker>[];
  rollUps: OwnIssue<z.output<typeof rollUpSchema>>[];
}

/** Open and closed ones, oldest first. Labels and titles are no guide, as people change them. */
export async function ownIssues(github: GitHub): Promise<OwnIssues> {
  const own: OwnIssues = { issues: [], rollUps: [] };
  for (const listed of await ask('read issues', 'issues: write', () => writtenBySelf(github))) {
    const issue = await recognise(github, 'issue', issueMarkerSchema, listed);
    const rollUp = await recognise(github, 'roll-up', rollUpSchema, listed);
    if (issue) own.issues.push(issue);
    if (rollUp) own.rollUps.push(rollUp);
  }
  return own;
}

/** Listing by author spares the pages of a repository's pull requests, which would use up the rate limit. */
async function writtenBySelf({ api, repo, logins }: GitHub): Promise<Listed[]> {
  const query = { ...repo, state: 'all', direction: 'asc', per_page: 100 } as const;
  const lists = await Promise.all(
    [...new Set([...(await logins()), workflowLogin])].map((creator) =>
      api.paginate(api.issues.listForRepo, { ...query, creator }).catch((error: unknown) => {
        // Only one of the token's possible logins exists.
        if (statusOf(error) === 422) return undefined;
        throw error;
      }),
    ),
  );
  return lists.some(Boolean)
    ? lists.flatMap((list) => list ?? []).toSorted((a, b) => a.number - b.number)
    : api.paginate(api.issues.listForRepo, query);
}

export const isIssueClosing = ({ origin, payload }: GitHub) =>
  origin.event === 'issues' && payload.action === 'closed';

/** The issue whose closing started this run, as it is now, if it is about a unit and tfseal wrote it. */
export async function issueOfEvent(github: GitHub): Promise<OwnIssue<IssueMarker> | undefined> {
  const { api, repo, payload } = github;
  const number = isIssueClosing(github) ? payload.issue?.number : undefined;
  if (number === undefined) return undefined;
  const { data } = await ask('read the issue', 'issues: write', () =>
    api.issues.get({ ...repo, issue_number: number }),
  );
  return recognise(github, 'issue', issueMarkerSchema, data);
}
