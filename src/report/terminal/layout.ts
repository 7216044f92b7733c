import type picocolors from 'picocolors';
import { oneLine, revealInvisible, stripControls } from '../../base/printable.js';
import { labelOf } from '../../base/wording.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const safe = (text: string) => revealInvisible(stripControls(text)).trimEnd();

/** Another program's output, set off by a bar. */
export const quoted = (text: string | undefined, { dim }: Colors) =>
  (text ? safe(text).split('\n') : []).map((line) => `${dim('│')} ${line}`.trimEnd());

export const label = (unit: string) => oneLine(labelOf(unit));

export const indent = (text: string) => `  ${text.replaceAll('\n', '\n    ')}`;

/** One very long cell sticks out, so that it does not push every other row aside. */
const maxColumn = 60;

export function columns(rows: string[][]): string[] {
  const widthOf = (cell: string) => stripControls(cell).length;
  const widths: number[] = [];
  for (const cells of rows) {
    cells.forEach(
      (cell, index) => (widths[index] = Math.min(maxColumn, Math.max(widths[index] ?? 0, widthOf(cell)))),
    );
  }
  const pad = (cell: string, index: number) =>
    cell + ' '.repeat(Math.max(0, (widths[index] ?? 0) - widthOf(cell)));
  return rows.map((cells) => cells.map(pad).join('  ').trimEnd());
}

const width = 100;

/** Breaks a list after its commas and semicolons, and sets later lines under the first item. */
export function wrapped(lead: string, list: string): string[] {
  const lines: string[] = [];
  let line = lead;
  for (const item of list.split(/(?<=[,;]) /)) {
    if (line.length > lead.length && line.length + item.length > width) {
      lines.push(line);
      line = ' '.repeat(lead.length);
    }
    line += ` ${item}`;
  }
  return [...lines, line];
}
