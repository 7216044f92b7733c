import { oneLine } from '../../base/printable.js';
import { few } from '../../base/wording.js';
import { commandLine, renamesToShow, unseenToShow, unseenWords } from '../beside-diff.js';
import type { Outcome } from '../outcome.js';
import { type Colors, label, safe } from './layout.js';

export function renames(outcome: Outcome, { cyan }: Colors): string[] {
  return renamesToShow(outcome).flatMap(({ units, blocks }) => [
    `To keep these objects, add to the root module of ${units.length > 1 ? 'each of ' : ''}${few(units.map(label))}:`,
    ...blocks.flatMap((block) => safe(block).split('\n')).map((line) => `  ${cyan(line)}`),
  ]);
}

export function unseen(outcome: Outcome, { yellow }: Colors): string[] {
  return unseenToShow(outcome).map(({ item: { kind, name, detail, command }, units }) => {
    const where = outcome.units.length > 1 ? ` (${few(units.map(label), 3)})` : '';
    const end = command ? `: ${commandLine(command)}` : '.';
    return `${yellow(unseenWords[kind])} ${oneLine(`${name}${where} ${detail}`)}${end}`;
  });
}
