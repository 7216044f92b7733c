import picocolors from 'picocolors';
import type { Note } from '../../base/events.js';
import { oneLine } from '../../base/printable.js';
import { cleanText } from '../../secrets/clean.js';
import type { Redactor } from '../../secrets/redactor.js';
import { code, prose, row, tableHead } from '../markdown/escape.js';
import { list, paragraphs } from '../markdown/section.js';
import { columns } from '../terminal/layout.js';

export interface Column<Row> {
  title: string;
  textOf: (row: Row) => string | undefined;
  /** Whether Markdown sets the whole cell as code. */
  isCode?: boolean;
}

/** A table of the ledger, with the words around it. Any text in it may be someone else's. */
export interface Page<Row> {
  title: string;
  lead: string;
  columns: Column<Row>[];
  rows: Row[];
  notes: Note[];
}

/** A column that is empty in every row is left out. */
function cellsOf<Row>({ columns: all, rows }: Page<Row>, redactor: Redactor) {
  const used = all.filter(({ textOf }) => rows.some((one) => textOf(one)));
  return {
    used,
    cells: rows.map((one) => used.map(({ textOf }) => oneLine(cleanText(textOf(one) ?? '', redactor)))),
  };
}

export function pageAsText<Row>(page: Page<Row>, redactor: Redactor, { color }: { color: boolean }): string {
  const { bold, cyan, yellow } = picocolors.createColors(color);
  const clean = (text: string) => oneLine(cleanText(text, redactor));
  const { used, cells } = cellsOf(page, redactor);
  const notes = page.notes.map(
    ({ level, message }) => `${level === 'warning' ? yellow('Warning:') : cyan('Note:')} ${clean(message)}`,
  );
  const table = columns([used.map(({ title }) => bold(title)), ...cells]);
  return paragraphs(clean(page.lead), table.join('\n'), notes.join('\n'));
}

export function pageAsMarkdown<Row>(page: Page<Row>, redactor: Redactor, mostBytes = Infinity): string {
  const clean = (text: string) => prose(cleanText(text, redactor));
  const { used, cells } = cellsOf(page, redactor);
  const lines = cells.map((texts) =>
    row(texts.map((text, index) => (used[index]?.isCode ? code : prose)(text))),
  );
  const table = list(lines, (shown) => [tableHead(used.map(({ title }) => title)), ...shown].join('\n'));
  const fits = (text: string) => Buffer.byteLength(text) <= mostBytes;
  return paragraphs(
    `## ${page.title}`,
    clean(page.lead),
    fits(table.whole) ? table.whole : table.cut(fits),
    ...page.notes.map(({ level, message }) => `> ${level === 'warning' ? '⚠️' : 'ℹ️'} ${clean(message)}`),
  );
}

export const timeOf = (time: string | undefined) => time?.replace(/^(.{10})T(.{5}).*Z$/, '$1 $2');

export const pullList = (pulls: number[]) => pulls.map((number) => `#${number}`).join(', ');
