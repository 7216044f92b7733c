import { head, oneLine } from '../base/printable.js';
import { movedBlock } from '../changes/renames/move.js';
import type { UnseenCode } from '../changes/unseen.js';
import type { Outcome, UnitOutcome } from './outcome.js';

/** After an apply it is too late to act on any of this. */
const stillOpen = ({ command, units }: Outcome): UnitOutcome[] =>
  command === 'apply' ? [] : units.filter(({ status }) => status !== 'applied');

/** Each `moved` block once, under the units that need it. */
export function renamesToShow(outcome: Outcome): { units: string[]; blocks: string[] }[] {
  const needs = stillOpen(outcome).flatMap(({ name, concerns }) =>
    concerns.flatMap(({ moved }) => (moved ? { unit: name, item: movedBlock(moved) } : [])),
  );
  const groups = new Map<string, { units: string[]; blocks: string[] }>();
  for (const { item, units } of onceEach(needs)) {
    const key = JSON.stringify(units);
    const group = groups.get(key) ?? { units, blocks: [] };
    group.blocks.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** What few units have comes first, as that is what a reader does not expect. */
export function unseenToShow(outcome: Outcome): { item: UnseenCode; units: string[] }[] {
  const all = stillOpen(outcome).flatMap(({ name, unseen = [] }) =>
    unseen.map((item) => ({ unit: name, item })),
  );
  return onceEach(all).sort((a, b) => a.units.length - b.units.length);
}

function onceEach<Item>(all: { unit: string; item: Item }[]): { item: Item; units: string[] }[] {
  const found = new Map<string, { item: Item; units: string[] }>();
  for (const { unit, item } of all) {
    const key = JSON.stringify(item);
    const entry = found.get(key) ?? { item, units: [] };
    if (entry.units.at(-1) !== unit) entry.units.push(unit);
    found.set(key, entry);
  }
  return [...found.values()];
}

export const unseenWords: Record<UnseenCode['kind'], string> = {
  provider: 'Provider',
  module: 'Module',
  uncompared: 'The base',
  provisioner: 'Provisioner',
  hook: 'Hook',
  program: 'Data source',
};

const longestCommand = 160;

export function commandLine(command: string): string {
  const lines = command
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const line = oneLine((command.startsWith('<<') ? lines.slice(1, -1) : lines).join(' ⏎ '));
  return line.length > longestCommand ? `${head(line, longestCommand)} …` : line;
}
