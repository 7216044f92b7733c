import { growthText } from '../../report/drift/issue.js';
import { sha256Of } from '../../base/digest.js';
import { ask, type GitHub, isForbidden } from '../client.js';
import { createComment } from '../comments.js';
import { writeMarker } from '../marker.js';
import { isOwnAuthor, type IssueMarker, type OwnIssue } from './own.js';
import { footerOf } from './write.js';

export type Addresses = NonNullable<IssueMarker['told']>;

// Each costs about 6 characters of the body.
const mostTold = 500;

/** What a finding adds to all that its open issue has held, and the marker's record of both. */
export function growthOf(
  now: Addresses | undefined,
  issue: OwnIssue<IssueMarker> | undefined,
): { told?: Addresses; news?: Addresses } {
  const before = issue?.open ? issue.marker.told : undefined;
  if (!now) return { told: before };
  const [objects, atRisk] = [added(now.objects, before?.objects), added(now.atRisk, before?.atRisk)];
  const told = { objects: objects.told, atRisk: atRisk.told };
  // GitHub itself announces an issue that is opened or reopened.
  if (!issue?.open) return { told };
  // With no record, any object may be an old one. A loss of data is worth the risk of saying it again.
  const news = { objects: before ? objects.fresh : [], atRisk: atRisk.fresh };
  return { told, news: news.objects.length + news.atRisk.length > 0 ? news : undefined };
}

/** What cannot be recorded is not news, or it would be news again with every edit. */
function added(addresses: string[], before: string[] = []) {
  const markOf = (address: string) => sha256Of(address).slice(0, 8);
  const known = new Set(before);
  const unknown = [...new Set(addresses)].filter((address) => !known.has(markOf(address)));
  const fresh = unknown.slice(0, Math.max(0, mostTold - before.length));
  return { fresh, told: [...before, ...fresh.map(markOf)] };
}

/** GitHub announces a comment, and no edit. A run that failed after it leaves the body as it was, so that names it. */
export async function announce(
  github: GitHub,
  issue: OwnIssue<IssueMarker>,
  news: Addresses,
  notify: string[],
): Promise<void> {
  const { api, repo } = github;
  const on = { ...repo, issue_number: issue.number };
  const marker = writeMarker('growth', { of: sha256Of(JSON.stringify([issue.body, news])).slice(0, 16) });
  const body = marker + growthText(news) + footerOf(github, notify);
  const find = async () => {
    for (const comment of await api.paginate(api.issues.listComments, { ...on, per_page: 100 }))
      if (comment.body?.startsWith(marker.trim()) && (await isOwnAuthor(github, comment.user?.login)))
        return comment;
    return undefined;
  };
  await ask('comment on an issue', 'issues: write', async () => {
    if (await find()) return;
    await createComment(github, issue.number, body, find).catch((error: unknown) => {
      // A locked issue takes no comment, and must still be edited. A missing permission shows in that edit.
      if (!isForbidden(error)) throw error;
    });
  });
}
