import { child, documentIn, isObject, type Json, keysOf, stringifyJson } from '../../base/json.js';
import { isMarked, labelOf, memberOf, type Pair, signOf } from '../diff-values.js';
import { hasMark, hiddenText, isEmpty, markAt, unknownText } from '../values.js';
import { holdsHidden, type Row } from './change.js';
import { gapsOf, slotsOf } from './gaps.js';
import { type Scrub, scrubValue } from './text.js';

type Value = Json | undefined;

/** Where a walk through two values has come to. */
interface Place {
  path: string;
  forces: boolean;
  rows: Row[];
  scrub: Scrub;
  /** Inside a document, null is a value. In an attribute it means "not set". */
  inDocument: boolean;
}

/** The leaves in which two values differ. */
export function rowsOf(pair: Pair, scrub: Scrub): Row[] {
  const rows: Row[] = [];
  walk(pair, { path: '', forces: false, rows, scrub, inDocument: false });
  return rows;
}

function walk(pair: Pair, outer: Place): void {
  const { before, after, unknown } = pair;
  if ((before === undefined && after === undefined && !hasMark(unknown)) || signOf(pair) === ' ') return;
  const place = pair.forcing?.some((path) => path.length === 0) ? { ...outer, forces: true } : outer;
  const sides = [before, after].filter((side) => side !== undefined);
  const count = place.rows.length;
  if (unknown !== true && pair.beforeSensitive !== true && pair.afterSensitive !== true) {
    if (sides.every(isObject)) members(pair, place);
    else if (sides.every(Array.isArray)) items(pair, place);
    else if (sides.every((side) => typeof side === 'string')) inside(pair, place);
  }
  if (place.rows.length === count) leaf(pair, place);
}

/** The rows of an object's attributes. There are none if it has none that differ. */
export function attributeRows(pair: Pair, scrub: Scrub): Row[] {
  if (pair.unknown === true || pair.beforeSensitive === true || pair.afterSensitive === true)
    return rowsOf(pair, scrub);
  const rows: Row[] = [];
  members(pair, { path: '', forces: false, rows, scrub, inDocument: false });
  return rows;
}

function members(pair: Pair, place: Place): void {
  // A block that comes or goes whole has every attribute of its schema, and most are empty.
  const isBlock = !place.inDocument && (place.path === '' || /\d\]$/.test(place.path));
  const isWhole = isBlock && (pair.after === undefined || (pair.before === undefined && place.path !== ''));
  for (const key of keysOf(pair.before, pair.after, pair.unknown)) {
    const member = memberOf(pair, key, key, !place.inDocument);
    if (isWhole && !hasMark(member.unknown) && !isMarked(member) && isEmpty(member.before ?? member.after))
      continue;
    const label = labelOf(masked(key, place.scrub));
    const step = label.startsWith('"') ? `[${place.scrub(label)}]` : place.path ? `.${label}` : label;
    walk(member, { ...place, path: place.path + step });
  }
}

function items(pair: Pair, place: Place): void {
  const isEdit = pair.before !== undefined && pair.after !== undefined;
  for (const [from, to] of slotsOf(pair)) {
    const item = memberOf(pair, from, to);
    const isPlain = [item.before, item.after].every((side) => !isObject(side) && !Array.isArray(side));
    // Lists of different lengths that gain the same item have the same change.
    const index = isEdit && isPlain && (from < 0 || to < 0) ? '' : to < 0 ? from : to;
    const forces = place.forces || (to < 0 && pair.forcing?.some(([step]) => step === from) === true);
    walk(item, { ...place, forces, path: `${place.path}[${index}]` });
  }
}

/** A document or a text of several lines. It is scrubbed whole, because a part of a secret may not be known as one. */
function inside(pair: Pair, outer: Place): void {
  const place = { ...outer, forces: outer.forces || Boolean(pair.forcing?.length) };
  const raw = [pair.before, pair.after].map((side) => (typeof side === 'string' ? side : undefined));
  if (!raw.some((side) => side !== undefined && /\n|^\s*[[{]/.test(side))) return;
  const clean = raw.map((side) => side && masked(side, place.scrub));
  const count = place.rows.length;
  split(clean, place);
  if (place.rows.length === count || clean.every((side, at) => side === raw[at])) return;
  // Two secrets read alike once they are hidden, and that one took the other's place must not get lost.
  const unscrubbed: Row[] = [];
  split(raw, { ...place, rows: unscrubbed, scrub: (text) => text });
  if (raw.includes(undefined) || sidesIn(unscrubbed) <= sidesIn(place.rows.slice(count))) return;
  add(place, hiddenText, hiddenText);
}

const sidesIn = (rows: Row[]) => rows.flatMap(({ before, after }) => [before, after]).filter(Boolean).length;

function split(texts: (string | undefined)[], place: Place): void {
  const documents = texts.map(documentIn);
  if (texts.every((text, at) => text === undefined || documents[at] !== undefined)) {
    walk({ before: documents[0], after: documents[1] }, { ...place, inDocument: true });
    return;
  }
  if (!texts.some((text) => text?.includes('\n'))) return;
  const allEnd = texts.every((text) => text?.endsWith('\n') ?? true);
  const [old = [], next = []] = texts.map((text) => (allEnd ? text?.slice(0, -1) : text)?.split('\n'));
  const line = { ...place, path: `${place.path} (line)`.trimStart() };
  for (const { gone, come } of gapsOf(old, next)) {
    for (const at of gone) add(line, written(old[at], undefined, line), undefined);
    for (const at of come) add(line, undefined, written(next[at], undefined, line));
  }
}

function leaf(pair: Pair, outer: Place): void {
  const place = pair.forcing?.length ? { ...outer, forces: true } : outer;
  // The marks of one side need not fit the other, so any mark hides both.
  const isHidden = isMarked(pair);
  const side = (value: Value, unknown: Value) =>
    isHidden && value !== undefined && unknown !== true ? hiddenText : written(value, unknown, place);
  add(place, side(pair.before, undefined), side(pair.after, pair.unknown));
}

function add({ path, forces, rows, scrub }: Place, before?: string, after?: string): void {
  rows.push({
    path: scrub(path),
    before: before && scrubValue(path, before, scrub),
    after: after && scrubValue(path, after, scrub),
    forces: forces || undefined,
  });
}

/** Scrubbing also drops control characters, so a text with no secret is kept, and they show as escapes. */
function masked(text: string, scrub: Scrub): string {
  const clean = scrub(text);
  return holdsHidden(clean) ? clean : text;
}

function written(value: Value, unknown: Value, place: Place): string | undefined {
  if (unknown === true) return unknownText;
  if (value === undefined) return hasMark(unknown) ? unknownText : undefined;
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value);
    // Its row is scrubbed, which is enough unless escapes disguise a secret there.
    return quoted.length === value.length + 2 ? quoted : JSON.stringify(masked(value, place.scrub));
  }
  const below = (item: Value, key: string | number) => written(item, markAt(unknown, key), place) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(below).join(', ')}]`;
  if (!isObject(value)) return stringifyJson(value);
  const entries = keysOf(value, unknown).map(
    (key) => `${labelOf(masked(key, place.scrub))} = ${below(child(value, key), key)}`,
  );
  return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
}
