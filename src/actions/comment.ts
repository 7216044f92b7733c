import type { Note } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { namedIn } from '../config/engine-settings.js';
import type { Settings } from '../config/settings.js';
import { type GitHub, NotPermitted } from '../github/client.js';
import { type CommentMarker, keepComment, pullOfCommit } from '../github/comments.js';
import { isFork } from '../github/context.js';
import { issueOfEvent } from '../github/issues/own.js';
import { resolveIssue } from '../github/issues/write.js';
import type { Published } from '../report/publish.js';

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

/** Keeps the report on the run's pull request, if it has one. A failure is only a note: the summary remains. */
export async function comment(
  github: GitHub,
  settings: CommentSettings,
  report: Published,
  marker: Omit<CommentMarker, 'run'>,
): Promise<Note | undefined> {
  const { origin, payload } = github;
  if (origin.event === 'issues' && !settings['pr-number'])
    return answerIssue(github, settings, report, marker);
  const when = settings['comment-pr'] ?? 'always';
  if (when === 'never' || origin.event === 'merge_group') return undefined;
  try {
    const number =
      settings['pr-number'] ??
      payload.pull_request?.number ??
      (await pullOfCommit(github, report.commit ?? origin.commit));
    const create = when === 'always' || report.changes || report.error !== undefined;
    if (number !== undefined)
      await keepComment(github, number, { ...marker, run: origin.run }, report, { create });
    return undefined;
  } catch (error) {
    const { message, remedy } = toFailure(error);
    const restricted = isFork(github)
      ? 'a fork'
      : payload.sender?.login === 'dependabot[bot]'
        ? 'Dependabot'
        : undefined;
    return restricted && error instanceof NotPermitted
      ? {
          level: 'notice',
          message: `There is no comment, because a pull request from ${restricted} gets a read-only token. The job summary has the report.`,
        }
      : {
          level: 'warning',
          message: `There is no comment. ${message} ${remedy} Or set \`comment-pr: never\`.`,
        };
  }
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
