import { addTo } from '../base/memo.js';
import { labelOf } from '../base/wording.js';
import { type Cell, type Group, type Member, placeholders } from '../changes/groups/model.js';
import type { ChangeAction } from '../changes/list/change.js';

export const actionWords: Record<ChangeAction, string> = {
  delete: 'Destroy',
  replace: 'Replace',
  unknown: 'Unknown action on',
  forget: 'Forget',
  update: 'Update',
  create: 'Create',
  import: 'Import',
  move: 'Move',
  invoke: 'Invoke',
  defer: 'Defer',
  read: 'Read',
};

/** The address with its instance keys, if every member has the same ones. */
export function addressOf({ address, members }: Group): string {
  const first = members[0]?.address ?? address;
  return members.every((member) => member.address === first) ? first : address;
}

export interface GroupLine {
  symbol: '+' | '-' | '~' | '#';
  text: string;
}

/** What the members have in common. `shown` may shorten a value. */
export function linesOf({ notes, rows }: Group, shown = (text: string) => text): GroupLine[] {
  return [
    ...notes.map(({ label, text }): GroupLine => ({
      symbol: '#',
      text: `${label} ${shown(text.text)}`.trim(),
    })),
    ...rows.map(({ path, before, after, forces }): GroupLine => {
      const values = [before, after].flatMap((cell) => (cell ? shown(cell.text) : [])).join(' -> ');
      const text = [path, values].filter(Boolean).join(' = ') + (forces ? ' # forces replacement' : '');
      return { symbol: !before && after ? '+' : before && !after ? '-' : '~', text };
    }),
  ];
}

/** Units that have the same instances. There are none to name if the group's own address says it all. */
export interface Place {
  instances: string[];
  units: string[];
}

/** `address` is that of the group, which is left off an instance that only adds a key to it. */
export function placesOf(members: readonly Member[], address: string): Place[] {
  const byUnit = new Map<string, string[]>();
  for (const member of members) {
    const isKeyed = member.address.startsWith(`${address}[`);
    addTo(byUnit, member.unit, isKeyed ? member.address.slice(address.length) : member.address);
  }
  const places = new Map<string, Place>();
  for (const [unit, all] of byUnit) {
    const key = JSON.stringify(all);
    const place = places.get(key) ?? {
      instances: all.length === 1 && all[0] === address ? [] : all,
      units: [],
    };
    place.units.push(labelOf(unit));
    places.set(key, place);
  }
  return [...places.values()];
}

const meanings = [
  [placeholders.unit, "the unit's name"],
  [placeholders.directory, "the last part of the unit's name"],
  [placeholders.key, 'the instance key'],
] as const;

/** Each placeholder that the groups use, with what it stands for. */
export function legendOf(groups: readonly Group[]): (readonly [string, string])[] {
  const patternOf = (cell: Cell | undefined) => (cell?.kind === 'pattern' ? cell.text : []);
  const texts = groups.flatMap(({ notes, rows, columns, variants }) => [
    ...notes.flatMap(({ text }) => patternOf(text)),
    ...rows.flatMap(({ before, after }) => [before, after].flatMap(patternOf)),
    ...variants.flatMap(({ values }) => values.filter((_, column) => columns[column]?.hasPatterns)),
  ]);
  return meanings.filter(([placeholder]) => texts.some((text) => text.includes(placeholder)));
}
