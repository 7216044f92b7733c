import { head } from '../../base/printable.js';
import { labelOf } from '../../base/wording.js';
import { diffLines } from '../diff-lines.js';
import type { Outcome, UnitOutcome } from '../outcome.js';
import { byAttention, planLineOf } from '../wording.js';
import { code, fence, folded, htmlCode } from './escape.js';
import { excerpt, paragraphs, type Section } from './section.js';

// The same in every diff, where it pushes the changes down.
const legend =
  /^\w+ used the selected providers[^:]*symbols:\n(?:.+\n)+\n\w+ will perform the following actions:\n\n/;

export function hasDiff(unit: UnitOutcome): unit is UnitOutcome & { diff: string } {
  return /\S/.test(unit.diff ?? '') && (unit.status !== 'no-changes' || unit.concerns.length > 0);
}

/** `most` is the limit of the whole report: what lies past it in a diff can never be shown, so it is not read. */
export function diffs({ units }: Outcome, most: number): Section[] {
  return byAttention(units).flatMap((unit) => {
    if (!hasDiff(unit)) return [];
    const text = unit.diff.replace(/^\n+/, '').trimEnd().replace(legend, '');
    const hash = unit.planSha256 && `\`tfplan\` SHA-256 ${code(unit.planSha256)}`;
    const caveat = unit.status === 'provisional' ? '(planned with mock outputs)' : '';
    const summary = [htmlCode(labelOf(unit.name)), planLineOf(unit), caveat].filter(Boolean).join(' ');
    const frame = (shown: string) => folded(summary, paragraphs(fence(shown, 'diff'), hash));
    return [excerpt(coloured(head(text, most + 2)), frame)];
  });
}

/** A diff fence colours by the first column only, and knows a change as `!`, not `~`. */
function coloured(diff: string): string {
  const lines = diffLines(diff).map(({ text, marker }) => {
    if (!marker) return text;
    const { symbol, column } = marker;
    return symbol.replace('~', '!') + ' '.repeat(column) + text.slice(column + symbol.length);
  });
  return lines.join('\n');
}
