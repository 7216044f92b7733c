import { Refusal } from '../../base/refusal.js';
import { few, labelOf } from '../../base/wording.js';
import type { GitHub } from '../client.js';
import { isPending, type IssueMarker, type OwnIssue, ownIssues, syncErrorKind, syncKind } from './own.js';

/** Refuses the plan of a ref sync issue while one of the units with these IDs is not in step with its source. */
export async function assertInTurn(
  github: GitHub,
  { number, marker }: OwnIssue<IssueMarker>,
  before: Set<string>,
): Promise<void> {
  if (before.size === 0) return;
  const { issues, rollUps } = await ownIssues(github);
  const pending = [
    ...issues.filter(isPending).map((issue) => ({ ...issue.marker, at: issue.number })),
    ...rollUps.flatMap((rollUp) =>
      rollUp.open ? rollUp.marker.lines.map((line) => ({ ...line, at: rollUp.number })) : [],
    ),
  ];
  const awaited = pending
    .filter(({ kind, id }) => (kind === syncKind || kind === syncErrorKind) && before.has(id))
    .map(({ unit, at }) => `${labelOf(unit)} (issue ${at})`);
  if (awaited.length === 0) return;
  throw new Refusal(
    'needs-review',
    `Issue ${number} is about ${labelOf(marker.unit)}, which has to wait for ${few(awaited)}.`,
    {
      remedy:
        'Nothing was applied. Have those applied first, then re-run this job. To go ahead without them, close their issues without the label, and re-run it.',
    },
  );
}
