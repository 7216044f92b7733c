import { child, documentIn, isObject, itemsOf, keysOf, stringifyJson, type Json } from '../base/json.js';
import { plural } from '../base/wording.js';
import { differences, hasMark, hiddenText, markAt, markedPaths, type Path, unknownText } from './values.js';

type Value = Json | undefined;

/** One value before and after, with its marks. `undefined` is a side on which it does not exist. */
export interface Pair {
  before: Value;
  after: Value;
  unknown?: Value;
  beforeSensitive?: Value;
  afterSensitive?: Value;
  /** The paths below this value that force a replacement. */
  forcing?: Path[];
}

export const isMarked = (pair: Pair) => hasMark(pair.beforeSensitive) || hasMark(pair.afterSensitive);

/** The lines of an object's members: those that change, its identity, and a count of the rest. */
export function memberLines(pair: Pair, options: { resource?: boolean; showAll?: boolean } = {}): string[] {
  const members = keysOf(pair.before, pair.after, pair.unknown)
    .map((key) => ({ key, pair: memberOf(pair, key, key, options.resource) }))
    .filter(({ pair }) => pair.before !== undefined || pair.after !== undefined || pair.unknown === true);
  const shown = members.filter(
    ({ key, pair }) => options.showAll || signOf(pair) !== ' ' || key === 'id' || key === 'name',
  );
  const width = shown.reduce((widest, { key }) => Math.max(widest, labelOf(key).length), 0);
  const lines = shown.flatMap(({ key, pair }) => entryLines(`${labelOf(key).padEnd(width)} = `, pair));
  return [...lines, ...hiddenLine(members.length - shown.length, 'attribute')];
}

export function entryLines(label: string, pair: Pair, end = ''): string[] {
  const sign = signOf(pair);
  const [first = '', ...rest] = valueLines(pair, sign);
  const forces = pair.forcing?.some((path) => path.length === 0 || rest.length === 0);
  const note = forces ? ' # forces replacement' : '';
  const tail = (sign === '-' && label !== '' ? ' -> null' : '') + end;
  const last = rest.pop();
  if (last === undefined) return [`${sign} ${label}${first}${tail}${note}`];
  return [`${sign} ${label}${first}${note}`, ...rest.map((line) => `    ${line}`), `  ${last}${tail}`];
}

export function memberOf(pair: Pair, from: string | number, to: string | number, dropNull = false): Pair {
  const [before, after] = [child(pair.before, from), child(pair.after, to)];
  return {
    before: dropNull ? (before ?? undefined) : before,
    after: dropNull ? (after ?? undefined) : after,
    unknown: markAt(pair.unknown, to),
    beforeSensitive: markAt(pair.beforeSensitive, from),
    afterSensitive: markAt(pair.afterSensitive, to),
    forcing: pair.forcing?.filter(([step]) => step === to).map((path) => path.slice(1)),
  };
}

export function signOf(pair: Pair): string {
  if (pair.before === undefined) return '+';
  if (hasMark(pair.unknown)) return '~';
  if (pair.after === undefined) return '-';
  const remarked =
    differences(markedPaths(pair.beforeSensitive), markedPaths(pair.afterSensitive)).length > 0;
  return remarked || differences(pair.before, pair.after).length > 0 ? '~' : ' ';
}

function valueLines(pair: Pair, sign: string): string[] {
  const { before, after } = pair;
  if (pair.beforeSensitive === true || pair.afterSensitive === true) return [hiddenText];
  if (pair.unknown === true && before === undefined) return [unknownText];
  const sides = [before, after].filter((side) => side !== undefined);
  if (pair.unknown !== true) {
    if (sides.every(isObject)) return bracketed('{', memberLines(pair, { showAll: sign === ' ' }), '}');
    if (sides.every(Array.isArray)) return bracketed('[', elementLines(pair, sign), ']');
    if (sides.every((side) => documentIn(side) !== undefined)) {
      return [
        'jsonencode(',
        ...entryLines('', { before: documentIn(before), after: documentIn(after) }),
        ')',
      ];
    }
    if (sides.every((side) => typeof side === 'string') && sides.some((side) => side.includes('\n'))) {
      return ['<<-EOT', ...heredocLines(before, after), 'EOT'];
    }
    if (sign !== '~') return [quoted(sides[0])];
  }
  // The type changes, so the marks of one side do not fit the other: any mark hides both.
  const hidden = isMarked(pair);
  const side = (value: Value, unknown?: Value) => (hidden ? hiddenText : inline(value, unknown));
  return [`${side(before)} -> ${pair.unknown === true ? unknownText : side(after, pair.unknown)}`];
}

function elementLines(pair: Pair, sign: string): string[] {
  const [before, after] = [itemsOf(pair.before), itemsOf(pair.after)];
  // Elements that are marked on one side could show on the other if they were paired by value.
  const marked = isMarked(pair);
  const byPosition = marked || (before.length === after.length && after.every(isObject));
  const slots = byPosition
    ? Array.from({ length: Math.max(before.length, after.length) }, (_, index): Slot => [index, index])
    : align(before.map(stringifyJson), after.map(stringifyJson));
  const elements = slots.map(([from, to]) => memberOf(pair, from, to));
  const shown = elements.filter((element) => sign === ' ' || signOf(element) !== ' ');
  const lines = shown.flatMap((element) => entryLines('', element, ','));
  return [...lines, ...hiddenLine(elements.length - shown.length, 'element')];
}

function heredocLines(before: Value, after: Value): string[] {
  const split = (text: Value) => (typeof text === 'string' ? text.replace(/\n$/, '').split('\n') : []);
  const [old, next] = [split(before), split(after)];
  const plain = before === undefined || after === undefined;
  return align(old, next).map(([from, to]) => {
    const sign = plain || (from >= 0 && to >= 0) ? ' ' : from < 0 ? '+' : '-';
    return `${sign} ${old[from] ?? next[to] ?? ''}`;
  });
}

/** An index before and an index after; -1 on the side that lacks the item. */
export type Slot = [number, number];

/** Pairs equal items in order. Linear, at the price of a diff that is not always the shortest. */
export function align(before: string[], after: string[]): Slot[] {
  const lastAfter = new Map(after.map((item, index) => [item, index]));
  const slots: Slot[] = [];
  let to = 0;
  before.forEach((item, from) => {
    if ((lastAfter.get(item) ?? -1) < to) return void slots.push([from, -1]);
    while (after[to] !== item) slots.push([-1, to++]);
    slots.push([from, to++]);
  });
  while (to < after.length) slots.push([-1, to++]);
  return slots;
}

function inline(value: Value, unknown: Value): string {
  if (unknown === true) return unknownText;
  const below = (key: string | number) => inline(child(value, key), markAt(unknown, key));
  if (Array.isArray(value)) return `[${value.map((_, index) => below(index)).join(', ')}]`;
  if (!isObject(value)) return quoted(value);
  return `{${keysOf(value, unknown)
    .map((key) => ` ${labelOf(key)} = ${below(key)}`)
    .join(',')} }`;
}

function quoted(value: Value): string {
  return typeof value === 'string' ? JSON.stringify(value) : stringifyJson(value);
}

export function labelOf(key: string): string {
  return /^[A-Za-z_][\w-]*$/.test(key) ? key : JSON.stringify(key);
}

function bracketed(open: string, lines: string[], close: string): string[] {
  return lines.length === 0 ? [open + close] : [open, ...lines, close];
}

function hiddenLine(count: number, noun: string): string[] {
  return count === 0 ? [] : [`  # (${plural(count, `unchanged ${noun}`)} hidden)`];
}
