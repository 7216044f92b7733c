import { labelOf } from '../../base/wording.js';
import { code, prose, row, tableHead } from '../../report/markdown/escape.js';
import { list } from '../../report/markdown/section.js';
import type { GitHub } from '../client.js';
import { writeMarker } from '../marker.js';
import { keyOf, type OwnIssues, type RollUpLine } from './own.js';
import type { Kept, Subject } from './subject.js';
import { closeIssue, createIssue, rewriteIssue } from './write.js';

export interface RollUpKind {
  title: string;
  labels: string[];
  /** Equal for the runs that check the same units. Legs that run at once then never add to one issue. */
  scope: string;
}

// So many lines and their marker fit into one body.
const mostLines = 200;

/** Lists the findings that got no issue of their own, and strikes those that need no line any more. */
export async function keepRollUps(
  github: GitHub,
  rollUps: OwnIssues['rollUps'],
  subjects: Subject[],
  kept: Kept,
  { rollUp: kind, notify }: { rollUp: RollUpKind; notify: string[] },
): Promise<void> {
  const checked = new Map(subjects.map((subject) => [keyOf(subject.kind.name, subject.id), subject]));
  const subjectOf = (line: RollUpLine) => checked.get(keyOf(line.kind, line.id));
  const isSettled = (line: RollUpLine) => Boolean(subjectOf(line)?.finding ?? subjectOf(line)?.resolution);
  const draftOf = (scope: string, lines: RollUpLine[]) =>
    ({
      markerKind: 'roll-up',
      marker: { scope, lines },
      notify,
      text: (limit: number) => textOf(lines, limit),
    }) as const;

  const update = async (issue: OwnIssues['rollUps'][number], lines: RollUpLine[]) => {
    const { scope, lines: before } = issue.marker;
    if (lines.length === 0) {
      const body = `${writeMarker('roll-up', { scope, lines })}> ✅ Each finding has its own issue now, or is gone.\n`;
      if (issue.open || before.length > 0) await closeIssue(github, issue.number, body);
    } else if (JSON.stringify(lines) !== JSON.stringify(before) || (!issue.open && scope === kind.scope)) {
      await rewriteIssue(github, issue.number, issue.labels, draftOf(scope, lines));
    }
  };

  const own = rollUps.filter(({ marker }) => marker.scope === kind.scope);
  const undecided = own
    .flatMap(({ marker }) => marker.lines)
    .filter((line) => subjectOf(line) && !isSettled(line));
  const waiting = kept.postponed.flatMap(({ kind: { name }, id, unit, finding }) =>
    finding ? { kind: name, id, unit, summary: finding.summary } : [],
  );
  const lines = [...waiting, ...undecided].toSorted(
    (a, b) => a.unit.localeCompare(b.unit, 'en') || a.kind.localeCompare(b.kind, 'en'),
  );
  for (let page = 0; page < own.length || page * mostLines < lines.length; page += 1) {
    const part = lines.slice(page * mostLines, (page + 1) * mostLines);
    const existing = own[page];
    if (existing) await update(existing, part);
    const issue = existing ?? (await createIssue(github, kind.title, kind.labels, draftOf(kind.scope, part)));
    for (const subject of part.flatMap((line) => subjectOf(line) ?? [])) kept.links.set(subject, issue);
  }

  // The units of a leg change as units come and go, so a finding may stand in the roll-up of another scope.
  for (const issue of rollUps.filter((other) => other.open && !own.includes(other))) {
    const left = issue.marker.lines.filter((line) => !isSettled(line));
    if (left.length < issue.marker.lines.length) await update(issue, left);
  }
}

function textOf(lines: RollUpLine[], limit: number): string {
  const lead =
    "There were more findings at once than GitHub's limits leave room for. Later runs give each its own issue, and close this one. The run's summary has the details.";
  const rows = lines.map(({ unit, kind, summary }) =>
    row([code(labelOf(unit)), prose(kind), prose(summary)]),
  );
  const table = list(
    rows,
    (shown) => `${lead}\n\n${tableHead(['Unit', 'Kind', 'Finding'])}\n${shown.join('\n')}`,
  );
  return table.whole.length <= limit ? table.whole : table.cut((text) => text.length <= limit);
}
