import { head } from '../../base/printable.js';
import { ask, createOnce, type GitHub } from '../client.js';
import { bodyLimit } from '../comments.js';
import { withoutMarker, writeMarker } from '../marker.js';
import { ownIssueOf, ownIssues, type IssueMarker, type OwnIssue } from './own.js';

const titleLimit = 256;
const roomForResolution = 500;

export interface Draft<Marker> {
  markerKind: 'issue' | 'roll-up';
  marker: Marker;
  /** Markdown of at most `limit` characters. */
  text: (limit: number) => string;
  /** Checked logins and teams: the only mentions that are live. */
  notify: string[];
}

export const footerOf = ({ runUrl }: GitHub, notify: string[]) =>
  `\n\n${[`[Workflow run](${runUrl})`, notify.join(' ')].filter(Boolean).join(' · ')}\n`;

function bodyOf({ markerKind, marker, text, notify }: Draft<object>, github: GitHub): string {
  const first = writeMarker(markerKind, marker);
  const last = footerOf(github, notify);
  return first + text(bodyLimit - first.length - last.length - roomForResolution) + last;
}

export function createIssue<Marker extends object>(
  github: GitHub,
  title: string,
  labels: string[],
  draft: Draft<Marker>,
): Promise<OwnIssue<Marker>> {
  const { api, repo } = github;
  const body = bodyOf(draft, github);
  const find = async () => {
    const { issues, rollUps } = await ownIssues(github);
    const stored = [...issues, ...rollUps].find((issue) => issue.open && issue.body.trim() === body.trim());
    return stored && { ...stored, marker: draft.marker };
  };
  return ask('open an issue', 'issues: write', () =>
    createOnce(async (once) => {
      const { data } = await api.issues.create({
        ...repo,
        title: head(title, titleLimit),
        body,
        labels,
        ...once,
      });
      return ownIssueOf(data, draft.marker);
    }, find),
  );
}

/** Text, labels and state change in one request, so that no approval can fall between them. */
export async function rewriteIssue(github: GitHub, number: number, labels: string[], draft: Draft<object>) {
  const { api, repo } = github;
  return ask('edit an issue', 'issues: write', () =>
    api.issues.update({ ...repo, issue_number: number, state: 'open', labels, body: bodyOf(draft, github) }),
  );
}

export async function closeIssue(github: GitHub, number: number, body: string, labels?: string[]) {
  const { api, repo } = github;
  await ask('close an issue', 'issues: write', () =>
    api.issues.update({
      ...repo,
      issue_number: number,
      state: 'closed',
      state_reason: 'completed',
      body,
      labels,
    }),
  );
}

/** Closes an issue and takes its fingerprint out. The finding stays readable below the resolution. */
export function resolveIssue(github: GitHub, issue: OwnIssue<IssueMarker>, how: string, labels?: string[]) {
  const marker = writeMarker('issue', { ...issue.marker, reviewed: undefined, resolved: true });
  const resolution = issue.marker.resolved ? '' : `> ✅ ${how} [Workflow run](${github.runUrl})\n\n`;
  return closeIssue(
    github,
    issue.number,
    head(marker + resolution + withoutMarker(issue.body), bodyLimit),
    labels,
  );
}
