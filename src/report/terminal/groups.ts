import { oneLine } from '../../base/printable.js';
import { plural } from '../../base/wording.js';
import type { Group, Member } from '../../changes/groups/model.js';
import type { ChangeAction } from '../../changes/list/change.js';
import { actionWords, addressOf, linesOf, placesOf } from '../groups.js';
import { type Colors, columns, label, wrapped } from './layout.js';

const actionColors: Partial<Record<ChangeAction, 'red' | 'green'>> = {
  delete: 'red',
  replace: 'red',
  unknown: 'red',
  create: 'green',
};
const lineColors = { '+': 'green', '-': 'red', '~': 'yellow', '#': 'dim' } as const;

/** One change, however many units and instances have it. A terminal has no other page, so every one is named. */
export function groupLines(group: Group, unitCount: number, colors: Colors): string[] {
  const { action, members, units } = group;
  const address = addressOf(group);
  const title = [
    colors[actionColors[action] ?? 'yellow'](actionWords[action]),
    colors.bold(oneLine(address)),
    members.length > units.length ? `(${plural(members.length, 'instance')})` : '',
    whereIs(units, unitCount),
  ];
  const namesOf = (some: Member[]) =>
    placesOf(some, address)
      .map(({ instances, units: names }) =>
        [instances, units.length > 1 ? names : []]
          .filter(({ length }) => length > 0)
          .map((list) => list.join(', '))
          .join(' in '),
      )
      .map(oneLine)
      .join('; ');
  const isNamed =
    [1, unitCount].includes(units.length) && members.every((member) => member.address === address);
  const body = [
    ...linesOf(group).map(({ symbol, text }) => colors[lineColors[symbol]](`${symbol} ${oneLine(text)}`)),
    ...(group.columns.length > 0
      ? table(group, namesOf, colors)
      : isNamed
        ? []
        : wrapped('In:', namesOf(members)).map(colors.dim)),
  ];
  return [title.filter(Boolean).join(' '), ...body.map((line) => line && `  ${line}`)];
}

function whereIs(units: string[], unitCount: number): string {
  if (unitCount === 1) return '';
  if (units.length === 1) return `in ${units.map(label).join()}`;
  return `in ${units.length === unitCount && unitCount > 2 ? 'all ' : ''}${units.length} units`;
}

const namedInRow = 3;

function table(group: Group, namesOf: (members: Member[]) => string, colors: Colors): string[] {
  const [headings = '', ...rows] = columns([
    [...group.columns.map(({ heading }) => oneLine(heading)), 'where'],
    ...group.variants.map(({ values, members }) => [
      ...values.map(oneLine),
      members.length > namedInRow ? `these ${members.length}:` : namesOf(members),
    ]),
  ]);
  return [
    '',
    colors.dim(headings),
    ...group.variants.flatMap(({ members }, index) => [
      rows[index] ?? '',
      ...(members.length > namedInRow ? wrapped(' ', namesOf(members)).map(colors.dim) : []),
    ]),
  ];
}
