import { few, labelOf } from '../../base/wording.js';
import { commandLine, unseenToShow, unseenWords } from '../beside-diff.js';
import type { Outcome } from '../outcome.js';
import { code, prose } from './escape.js';
import { type Section, shortList } from './section.js';

export function unseen(outcome: Outcome): Section {
  const items = unseenToShow(outcome).map(({ item: { kind, name, detail, command }, units }) => {
    const isAll = units.length === outcome.units.length;
    const names = isAll
      ? `all ${units.length} units`
      : few(
          units.map((unit) => code(labelOf(unit))),
          3,
        );
    const where = outcome.units.length > 1 ? ` (${names})` : '';
    const end = command ? `: ${code(commandLine(command))}` : '.';
    return `- **${unseenWords[kind]}** ${code(name)}${where} ${prose(detail)}${end}`;
  });
  return shortList('### Runs without showing in the diff', items);
}
