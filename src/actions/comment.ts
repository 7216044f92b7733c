import type { Note } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { namedIn } from '../config/engine-settings.js';
import type { Settings } from '../config/settings.js';
import type { Audience } from '../github/audience.js';
import { type GitHub, NotPermitted } from '../github/client.js';
import {
  type CommentMarker,
  type Comparer,
  type OwnComment,
  isShortOfRequests,
  keepComment,
} from '../github/comments.js';
import { isFork } from '../github/context.js';
import { issueOfEvent } from '../github/issues/own.js';
import { resolveIssue } from '../github/issues/write.js';
import { pullFinder } from '../github/pulls.js';
import { keepStages, sharedCommentId } from '../github/stages-comment.js';
import type { Ledger } from '../ledger/entry.js';
import type { Published } from '../report/publish.js';
import { pullsLabel } from '../seal/coverage.js';

export type CommentSettings = Pick<Settings, 'pr-number' | 'comment-pr'>;

export function defaultCommentId(github: GitHub, settings: Settings): string {
  const subject = settings['working-directory'] ?? settings.units ?? [];
  return [
    github.workflow,
    settings.environment ?? '',
    settings.workspace ?? namedIn(settings.engine) ?? '',
    ...subject,
  ].join('/');
}

/** After the merge all jobs share one comment, unless they are told apart. */
export const deployCommentId = (settings: Settings) => settings['comment-id'] ?? sharedCommentId;

interface Addressing {
  audience: Audience;
  heading?: Omit<CommentMarker, 'run' | 'id'>;
  ledger?: Ledger;
  comparer?: Comparer;
}

/**
 * Keeps the report on each pull request of the audience: with a `heading` in a comment of its own, or else in the
 * comment after the merge. A failure is only a note: the summary remains.
 */
export async function comment(
  github: GitHub,
  settings: CommentSettings,
  report: Published,
  { audience, heading, ledger, comparer }: Addressing,
): Promise<Note | undefined> {
  const { origin, payload } = github;
  if (origin.event === 'issues' && !settings['pr-number'])
    return answerIssue(github, settings, report, audience.id);
  const when = settings['comment-pr'] ?? 'always';
  if (when === 'never' || origin.event === 'merge_group') return undefined;
  const isRemoval = report.notes.some(({ way }) => way?.kind === 'destroy-removed');
  const create = when === 'always' || report.changes || isRemoval || report.error !== undefined;

  const failures: unknown[] = [];
  const failed = (error: unknown) => void failures.push(error);
  const own = settings['pr-number'] ?? payload.pull_request?.number;
  const numbers = own === undefined ? [] : [own];
  for (const commit of own === undefined ? audience.commits : [])
    numbers.push(...((await pullFinder(github).of(commit, audience.line).catch(failed)) ?? []));
  const failedLookups = failures.length;
  const places = new Map<number, string[] | undefined>(numbers.map((number) => [number, undefined]));
  for (const { number, units } of audience.pulls) if (!places.has(number)) places.set(number, units);
  const { id } = audience;
  const compare = comparer && ((existing?: OwnComment) => comparer(existing?.marker));
  const entries = entriesOf(ledger);
  const newestFirst = [...places].sort(([a], [b]) => b - a);
  for (const [index, [number, units]] of newestFirst.entries()) {
    if (index > 0 && isShortOfRequests(github)) {
      const untold = pullsLabel(newestFirst.slice(index).map(([other]) => other));
      const message = `There is no comment on ${untold}, as the token has few requests left this hour. The job summary has the report.`;
      return { level: 'warning', message };
    }
    const keeping = heading
      ? keepComment(github, number, { ...heading, id, run: origin.run }, report, { create, compare })
      : keepStages(github, number, { id, report, units, create, entries });
    // One pull request may be locked, and the others are still to hear.
    await keeping.catch(failed);
    if (failures.length - failedLookups >= mostFailures) break;
  }
  return failures.length > 0 ? noteOf(failures[0], github, places.size) : undefined;
}

const mostFailures = 3;

/** What the step read before it acted is too old. If the ledger cannot be read, the comment keeps what it has. */
function entriesOf(ledger: Ledger | undefined) {
  let isFresh = false;
  return async ({ reuse }: { reuse: boolean }) => {
    const history = await ledger?.read({ reuse: reuse && isFresh }).catch(() => undefined);
    isFresh = true;
    return history?.entries ?? [];
  };
}

function noteOf(error: unknown, github: GitHub, places: number): Note {
  const { message, remedy } = toFailure(error);
  const restricted = isFork(github)
    ? 'a fork'
    : github.payload.sender?.login === 'dependabot[bot]'
      ? 'Dependabot'
      : undefined;
  const lack = places > 1 ? 'Not every pull request has a comment.' : 'There is no comment.';
  return restricted && error instanceof NotPermitted
    ? {
        level: 'notice',
        message: `There is no comment, because a pull request from ${restricted} gets a read-only token. The job summary has the report.`,
      }
    : { level: 'warning', message: `${lack} ${message} ${remedy} Or set \`comment-pr: never\`.` };
}

/** Each closing of an issue of ours gets one comment, with the plan and then the result. */
async function answerIssue(
  github: GitHub,
  settings: CommentSettings,
  report: Published,
  id: string,
): Promise<Note | undefined> {
  const { run } = github.origin;
  try {
    const issue = await issueOfEvent(github);
    if (!issue) return undefined;
    // The same hand change may be made again, and a re-run must not revert that on the old approval.
    if (
      report.approval?.mode === 'issue' &&
      !issue.open &&
      report.units.some(({ status }) => status === 'applied')
    )
      await resolveIssue(github, issue, 'The plan was applied.');
    if (settings['comment-pr'] === 'never' || (report.units.length === 0 && !report.error)) return undefined;
    const own = { slot: 'deploy' as const, id: `${id}/${run.id}`, run };
    await keepComment(github, issue.number, own, report, { create: true, on: 'issue' });
    return undefined;
  } catch (error) {
    const { message, remedy } = toFailure(error);
    return { level: 'warning', message: `The issue does not show this result. ${message} ${remedy}` };
  }
}
