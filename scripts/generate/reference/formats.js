import { table } from './markdown.js';

/** A title, the file and the name of the declaration, and how many levels of fields get rows. */
const outputs = [
  ['The report', 'report/json.ts', 'renderJson', 2],
  ['`units[]` of `tfseal status`', 'select/status.ts', 'UnitStatus', 1],
  ['`entries[]` of `tfseal history`', 'select/applies.ts', 'PastApply', 1],
];

const stored = [
  ['`manifest.json`', 'seal/manifest.ts', 'Manifest', 4],
  ['A change in `changes.jsonl`', 'changes/list/change.ts', 'Change', 2],
  ['`unit.json`', 'seal/archive.ts', 'UnitRecord', 2],
  ['`handover.json` of `discover`', 'seal/part.ts', 'Selection', 1],
  ['`handover.json` of a matrix job', 'seal/part.ts', 'Part', 1],
  ['A ledger entry', 'ledger/entry.ts', 'LedgerRecord', 2],
  ['A checkpoint', 'ledger/listing.ts', 'Checkpoint', 1],
  ['A piece of a large entry', 'ledger/pieces.ts', 'Piece', 1],
  ["A comment's marker", 'github/comments.ts', 'CommentMarker', 1],
  ["An issue's marker", 'github/issues/own.ts', 'IssueMarker', 1],
];

export function formatSections({ fieldsOf }) {
  const tablesOf = (formats) =>
    formats.flatMap(([title, ...declaration]) => [
      `### ${title}`,
      table(['Field', 'Type', 'Meaning'], fieldsOf(...declaration)),
    ]);
  return [
    '## JSON output',
    '`--json` prints one object, on failure too. For `plan`, `apply`, `show`, `units`, `drift`, `sync` and `gate` it is the report, which the actions write to `report-path`. `doctor`, `check` and `setup` print `ok` and `findings`, each with `area`, `level`, `message` and `fix`. `setup` adds `changes`, each with `description` and `made`. `history` adds `older`, which is `null` or has `before` and `since`.',
    ...tablesOf(outputs),
    '## Stored formats',
    '[Formats](formats.md) says where each of these is kept.',
    ...tablesOf(stored),
  ];
}
