import { groupBy } from '../../base/group-by.js';
import { few, plural } from '../../base/wording.js';
import { planLine } from '../../changes/counts.js';
import type { Outcome } from '../outcome.js';
import { statusesOf, totalOf } from '../wording.js';
import { code, folded, row, tableHead } from './escape.js';
import { fixed, list, paragraphs, type Section } from './section.js';

const rowsInSight = 6;

/** The totals of each environment. Where they are many, those with equal totals share a row, and the rarest lead. */
export function environmentTotals({ command, environment, promotion = [], units }: Outcome): Section {
  const byName = groupBy(units, (unit) => (unit.environment ?? environment ?? '').toLowerCase());
  if (byName.size < 2 || command === 'units' || command === 'drift') return fixed(undefined);

  const isMany = byName.size > rowsInSight;
  const alike = new Map<string, { names: string[]; cells: string[] }>();
  const stages = promotion.map((stage) => stage.toLowerCase());
  for (const name of new Set([...stages, ...byName.keys()])) {
    const own = byName.get(name);
    if (!own) continue;
    const totals = totalOf(own);
    const isKnown = Object.values(totals).some(Boolean) || own.every(({ status }) => status === 'no-changes');
    const line = isKnown
      ? planLine(totals)
          .split(', ')
          .filter((part) => !part.startsWith('0 '))
          .join(', ')
      : '';
    const cells = [statusesOf(own), totals.destroy > 0 ? `**${line}**` : line];
    const key = isMany ? cells.join() : name;
    const entry = alike.get(key) ?? { names: [], cells };
    entry.names.push(code(own[0]?.environment ?? environment ?? '') || 'No environment');
    alike.set(key, entry);
  }
  const rows = [...alike.values()]
    .toSorted((a, b) => a.names.length - b.names.length)
    .map(({ names, cells }) => row([`${names.length > 1 ? 'Each of ' : ''}${few(names, 3)}`, ...cells]));
  const table = (part: string[]) => [tableHead(['Environment', 'Units', 'Plan']), ...part].join('\n');
  return list(rows, (shown) => {
    const rest = shown.slice(rowsInSight);
    const more = rest.length > 0 ? folded(plural(rest.length, 'more row'), table(rest)) : undefined;
    return paragraphs(table(shown.slice(0, rowsInSight)), more);
  });
}
