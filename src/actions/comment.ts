import type { Note } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { namedIn } from '../config/engine-settings.js';
import type { Settings } from '../config/settings.js';
import { sameEnvironment } from '../config/values.js';
import type { Audience } from '../github/audience.js';
import { type GitHub, NotPermitted } from '../github/client.js';
import { type CommentMarker, isShortOfRequests, keepComment } from '../github/comments.js';
import { isFork } from '../github/context.js';
import { issueOfEvent } from '../github/issues/own.js';
import { resolveIssue } from '../github/issues/write.js';
import { pullFinder } from '../github/pulls.js';
import type { Ledger } from '../ledger/entry.js';
import { isAttempt, type Mark, marksOf } from '../ledger/marks.js';
import { withAttempts } from '../report/attempts.js';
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

type Heading = Omit<CommentMarker, 'run' | 'id'>;

/** Keeps the report on each pull request of the audience. A failure is only a note: the summary remains. */
export async function comment(
  github: GitHub,
  settings: CommentSettings,
  report: Published,
  {
    audience,
    heading = { slot: 'deploy' },
    ledger,
  }: { audience: Audience; heading?: Heading; ledger?: Ledger },
): Promise<Note | undefined> {
  const { origin, payload } = github;
  if (origin.event === 'issues' && !settings['pr-number'])
    return answerIssue(github, settings, report, { ...heading, id: audience.id });
  const when = settings['comment-pr'] ?? 'always';
  if (when === 'never' || origin.event === 'merge_group') return undefined;
  const isRemoval = report.notes.some(({ way }) => way?.kind === 'destroy-removed');
  const create = when === 'always' || report.changes || isRemoval || report.error !== undefined;
  const attempted =
    (report.command === 'apply' &&
      report.units.some(({ status }) => status === 'applied' || status === 'failed')) ||
    undefined;

  const failures: unknown[] = [];
  const failed = (error: unknown) => void failures.push(error);
  const own = settings['pr-number'] ?? payload.pull_request?.number;
  const numbers = own === undefined ? [] : [own];
  for (const commit of own === undefined ? audience.commits : [])
    numbers.push(...((await pullFinder(github).of(commit, audience.line).catch(failed)) ?? []));
  const failedLookups = failures.length;
  const places = new Map(numbers.map((number) => [number, audience.id]));
  for (const { number, id = audience.id } of audience.pulls) places.set(number, id);
  const earlier =
    places.size > 0 && heading.slot === 'deploy' ? await attemptsBefore(github, report, ledger) : [];
  const newestFirst = [...places].sort(([a], [b]) => b - a);
  for (const [index, [number, id]] of newestFirst.entries()) {
    if (index > 0 && isShortOfRequests(github)) {
      const untold = pullsLabel(newestFirst.slice(index).map(([other]) => other));
      const message = `There is no comment on ${untold}, as the token has few requests left this hour. The job summary has the report.`;
      return { level: 'warning', message };
    }
    const told = withAttempts(
      report,
      earlier.filter(({ unit, entry }) => (unit.pulls ?? entry.pulls)?.includes(number)),
    );
    // One pull request may be locked, and the others are still to hear.
    await keepComment(github, number, { ...heading, id, attempted, run: origin.run }, told, { create }).catch(
      failed,
    );
    if (failures.length - failedLookups >= mostFailures) break;
  }
  return failures.length > 0 ? noteOf(failures[0], github, places.size) : undefined;
}

const mostFailures = 3;

/** The applies in the report's environments by earlier runs and attempts. The comment is written without them if need be. */
async function attemptsBefore(
  { origin }: GitHub,
  report: Published,
  ledger: Ledger | undefined,
): Promise<Mark[]> {
  const history = await ledger?.read({ reuse: true }).catch(() => undefined);
  const environments = [
    ...new Set([report.environment, ...report.units.map((unit) => unit.environment ?? report.environment)]),
  ];
  return marksOf(history?.entries ?? []).filter((mark) => {
    const { run, environment } = mark.entry;
    const isThisAttempt = run?.id === origin.run.id && run.attempt === origin.run.attempt;
    const isHere = environments.some((one) => sameEnvironment(one, mark.unit.environment ?? environment));
    return isAttempt(mark) && !isThisAttempt && isHere;
  });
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
  marker: Omit<CommentMarker, 'run'>,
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
    const own = { ...marker, id: `${marker.id}/${run.id}`, run };
    await keepComment(github, issue.number, own, report, { create: true, on: 'issue' });
    return undefined;
  } catch (error) {
    const { message, remedy } = toFailure(error);
    return { level: 'warning', message: `The issue does not show this result. ${message} ${remedy}` };
  }
}
