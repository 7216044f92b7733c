import { head, oneLine } from '../../base/printable.js';
import { few, labelOf, plural } from '../../base/wording.js';
import type { Group, Member } from '../../changes/groups/model.js';
import { actionWords, addressOf, legendOf, linesOf, placesOf } from '../groups.js';
import type { Outcome } from '../outcome.js';
import { code, fence, folded, htmlCode, row, tableHead } from './escape.js';
import { fixed, list, longest, paragraphs, type Section } from './section.js';

const unitsInTitle = 3;
/** A group of more lines starts folded, and so do all that follow this many lines of open ones. */
const linesOfOpenGroup = 16;
const openLines = 80;
const namesInSight = 8;
/** The items of each list that a group keeps before other sections get their room. */
const leastDetail = 3;

interface View {
  /** The units that have any listed change. */
  changed: string[];
  provisional: Set<string>;
  unitCount: number;
  /** How many lines, values or names each list of a group may show. */
  most: number;
}

/** Where room is short every group loses detail alike, and none is left out before all are bare. */
export function changes({ command, units }: Outcome, groups: readonly Group[]): Section {
  if (groups.length === 0) return fixed(undefined);
  const view = {
    changed: units.flatMap((unit) => (unit.changes?.length ? unit.name : [])),
    provisional: new Set(units.flatMap(({ name, status }) => (status === 'provisional' ? name : []))),
    unitCount: units.length,
    most: Infinity,
  };
  const legend = legendOf(groups).map(
    ([placeholder, meaning]) => `${code(placeholder)} stands for ${meaning}.`,
  );
  const [lone] = units.length === 1 ? units : [];
  const place = lone && lone.name !== '.' ? ` in ${code(lone.name)}` : '';
  const title = `### ${command === 'apply' ? 'Planned changes' : 'Changes'}${place}`;
  const render = (most: number) => {
    let room = openLines;
    const blocks = groups.map((group) => {
      const height = heightOf(group);
      const open = height <= linesOfOpenGroup && (room -= height) >= 0;
      const body = bodyOf(group, { ...view, most });
      return body ? folded(titleOf(group, view), body, { open }) : titleOf(group, view, code);
    });
    return paragraphs(title, legend.join(' '), ...blocks);
  };
  const bare = list(
    groups.map((group) => `- ${titleOf(group, view, code)}`),
    (shown) => paragraphs(title, shown.join('\n')),
  );
  const largest = groups.reduce(
    (most, { rows, members }) => Math.max(most, rows.length, members.length),
    100,
  );
  return {
    whole: render(Infinity),
    least: render(leastDetail),
    cut: (fits) => {
      if (fits(render(1))) return longest(largest, render, fits);
      return fits(bare.whole) ? bare.whole : bare.cut(fits);
    },
  };
}

const heightOf = ({ notes, rows, columns, variants }: Group) =>
  3 +
  notes.length +
  rows.length +
  (columns.length > 0 && variants.length <= namesInSight ? variants.length + 1 : 0);

/** The bar of a quotation shows that a fold belongs to the group above it. */
const nested = (summary: string, body: string) =>
  folded(summary, body).replace(/^/gm, '> ').replace(/^> $/gm, '>');

function titleOf(group: Group, { changed, provisional, unitCount }: View, asCode = htmlCode): string {
  const { action, units, members } = group;
  const where =
    units.length <= unitsInTitle
      ? units.map((name) => asCode(labelOf(name))).join(', ')
      : units.length === changed.length
        ? `all ${units.length} ${units.length === unitCount ? '' : 'changed '}units`
        : `${units.length} units`;
  const mocked = units.filter((name) => provisional.has(name)).length;
  return [
    `${action === 'delete' || action === 'replace' ? '⚠️ ' : ''}<b>${actionWords[action]}</b>`,
    asCode(addressOf(group)),
    members.length > units.length && `(${members.length} instances)`,
    unitCount > 1 && `in ${where}`,
    mocked > 0 && `(${mocked < units.length ? `${mocked} ` : ''}planned with mock outputs)`,
  ]
    .filter(Boolean)
    .join(' ');
}

function bodyOf(group: Group, view: View): string {
  const { most } = view;
  const all = linesOf(group, (text) => clipped(text, most));
  // A diff fence knows a change as `!`, not `~`.
  const shown = all.slice(0, most).map(({ symbol, text }) => `${symbol.replace('~', '!')} ${oneLine(text)}`);
  if (all.length > most) shown.push(`… and ${plural(all.length - most, 'more line')}`);
  return paragraphs(
    shown.length > 0 ? fence(shown.join('\n'), 'diff') : undefined,
    ...(group.columns.length > 0 ? valuesOf(group, view) : [membersOf(group, view)]),
  );
}

function clipped(text: string, most: number): string {
  const length = 100 + 20 * most;
  return text.length > length ? `${head(text, length)}… (cut to fit)` : text;
}

function named(members: readonly Member[], group: Group, most: number): string {
  const places = placesOf(members, addressOf(group)).map(({ instances, units }) =>
    [instances, instances.length > 0 && group.units.length === 1 ? [] : units]
      .flatMap((names) => (names.length > 0 ? few(names.map(code), most) : []))
      .join(' in '),
  );
  return [...places.slice(0, most), ...(places.length > most ? ['and more'] : [])].join('; ');
}

/** Who is in the group, unless its title has said so. */
function membersOf(group: Group, { changed, most }: View): string | undefined {
  const { members, units } = group;
  const places = placesOf(members, addressOf(group));
  const [first] = places;
  if (first && places.length === 1) {
    const others = changed.length - units.length;
    const isTitled = units.length <= unitsInTitle || others === 0;
    if (isTitled || (others <= unitsInTitle && units.length > namesInSight)) {
      const own = new Set(units);
      const but = isTitled ? [] : changed.flatMap((name) => (own.has(name) ? [] : code(labelOf(name))));
      const { instances } = first;
      return paragraphs(
        instances.length > 0
          ? listed('Instances', instances.length, few(instances.map(code), most))
          : undefined,
        isTitled ? undefined : `In every changed unit but ${but.join(', ')}.`,
      );
    }
  }
  const label = places.some(({ instances }) => instances.length > 0) ? 'Instances' : 'Units';
  return listed(label, members.length, named(members, group, most));
}

const listed = (label: string, count: number, names: string) =>
  count > namesInSight ? nested(`Which ${label.toLowerCase()}`, names) : `${label}: ${names}.`;

/** The values that differ between members. A large majority is not named: it is all whom the other rows leave. */
function valuesOf(group: Group, view: View): (string | undefined)[] {
  const { most } = view;
  const [largest = 0, second = 0] = group.variants.map(({ members }) => members.length);
  const noun = group.members.length > group.units.length ? 'instance' : 'unit';
  const variants = group.variants.slice(0, Math.max(most, 2));
  const hasMajority = largest > unitsInTitle && largest > second && variants.length === group.variants.length;
  const columns = group.columns.slice(0, most);
  const grid = [
    ['Where', ...columns.map(({ heading }) => code(heading) || 'Value')],
    ...variants.map(({ members, values }, index) => [
      index === 0 && hasMajority ? `${plural(largest, noun)} (the rest)` : named(members, group, most),
      ...values.slice(0, most).map((value) => code(clipped(value, most))),
    ]),
  ];
  if (hasMajority) grid.push(...grid.splice(1, 1));
  const isWide = columns.length > 3 && variants.length < columns.length;
  const [titles = [], ...rows] = isWide ? turned(grid) : grid;
  const omitted = [
    group.variants.length > variants.length && plural(group.variants.length - variants.length, 'more set'),
    group.columns.length > most && plural(group.columns.length - most, 'more column'),
  ].filter(Boolean);
  const table = paragraphs(
    [tableHead(titles), ...rows.map(row)].join('\n'),
    omitted.length > 0 ? `… and ${omitted.join(' and ')} of values.` : undefined,
  );
  return [
    group.variants.length > namesInSight ? nested(`The values of each ${noun}`, table) : table,
    hasMajority ? membersOf(group, view) : undefined,
  ];
}

const turned = (grid: string[][]) =>
  (grid[0] ?? []).map((_, column) => grid.map((cells) => cells[column] ?? ''));
