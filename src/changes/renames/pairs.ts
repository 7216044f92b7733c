import { groupBy } from '../../base/group-by.js';
import { child, entriesOf, isObject, type Json, keysOf, stringifyJson } from '../../base/json.js';
import { addTo } from '../../base/memo.js';
import type { ResourceChange } from '../model.js';
import { isEmpty, markAt, markedPaths, type Path } from '../values.js';

export interface Pair {
  old: ResourceChange;
  fresh: ResourceChange;
}

export interface Leaf {
  path: Path;
  text: string;
}

// A state often holds one of these where the code says nothing.
const blanks: unknown[] = [undefined, null, '', false, 0];

/** The values in an object that are neither blank nor marked as `unknown`. */
export function leavesIn(value: Json | undefined, unknown: Json | undefined, path: Path = []): Leaf[] {
  if (unknown === true || blanks.includes(value)) return [];
  if (!Array.isArray(value) && !isObject(value)) return [{ path, text: stringifyJson([path, value]) }];
  const members: [string | number, Json][] = Array.isArray(value) ? [...value.entries()] : entriesOf(value);
  return members.flatMap(([key, item]) => leavesIn(item, markAt(unknown, key), [...path, key]));
}

const signatureOf = (value: Json, unknown: Json) =>
  leavesIn(value, unknown)
    .map(({ text }) => text)
    .sort()
    .join('\n');

const kindOf = ({ provider, type }: ResourceChange) => `${provider ?? ''} ${type}`;

/** Whether all that is known of the new object is true of the old one. */
export const fits = ({ old, fresh }: Pair) =>
  kindOf(old) === kindOf(fresh) &&
  signatureOf(old.before, fresh.afterUnknown) === signatureOf(fresh.after, fresh.afterUnknown);

/**
 * The destroys and creates that fit each other, and nothing else. A provider fills in defaults where the code says
 * nothing, so an object with a name of its own may also fit one that has more values.
 */
export function pairsIn(destroys: ResourceChange[], creates: ResourceChange[]): Pair[] {
  const exact = uniquePairs(destroys, creates);
  const paired = new Set(exact.flatMap(({ old, fresh }) => [old, fresh]));
  const left = destroys.filter((one) => !paired.has(one));
  const open = new Map(
    creates
      .filter((one) => left.length > 0 && !paired.has(one))
      .map((one) => [{ ...one, afterUnknown: unsaidIn(one.after, one.afterUnknown) }, one]),
  );
  const named = uniquePairs(left, [...open.keys()]).filter(({ fresh }) => hasOwnName(fresh));
  return [...exact, ...named.map(({ old, fresh }) => ({ old, fresh: open.get(fresh) ?? fresh }))];
}

const hasOwnName = ({ after }: ResourceChange) =>
  ['name', 'bucket', 'identifier', 'cluster_identifier'].some((key) => !blanks.includes(child(after, key)));

/** Marks as unknown all that is not set, too. */
function unsaidIn(value: Json, unknown: Json | undefined): Json {
  if (unknown === true || isEmpty(value)) return true;
  if (Array.isArray(value)) return value.map((item, at) => unsaidIn(item, markAt(unknown, at)));
  if (!isObject(value)) return false;
  const keys = keysOf(value, unknown);
  return Object.fromEntries(
    keys.map((key) => [key, unsaidIn(child(value, key) ?? null, markAt(unknown, key))]),
  );
}

function uniquePairs(destroys: ResourceChange[], creates: ResourceChange[]): Pair[] {
  const [olds, freshes] = [groupBy(destroys, kindOf), groupBy(creates, kindOf)];
  return [...olds].flatMap(([kind, ofKind]) => {
    const others = freshes.get(kind);
    return others ? pairsOfKind(ofKind, others) : [];
  });
}

/** How often, on average, an object may be compared. Only a crowd of objects that nothing tells apart needs more. */
const mostLooks = 32;

/** Creates that leave the same values unknown are joined with their candidates by signature, so no two are compared. */
function pairsOfKind(destroys: ResourceChange[], creates: ResourceChange[]): Pair[] {
  const holders = new Map<string, ResourceChange[]>();
  for (const old of destroys) for (const { text } of leavesIn(old.before, null)) addTo(holders, text, old);
  const none: ResourceChange[] = [];
  const candidatesOf = ({ after, afterUnknown }: ResourceChange) =>
    leavesIn(after, afterUnknown)
      .map(({ text }) => holders.get(text) ?? none)
      .reduce((fewest, list) => (list.length < fewest.length ? list : fewest), destroys);

  let looks = mostLooks * (destroys.length + creates.length);
  const fitting = new Map<ResourceChange, number>();
  const pairs: Pair[] = [];
  for (const alike of groupBy(creates, (one) => JSON.stringify(markedPaths(one.afterUnknown))).values()) {
    const lists = [...new Set(alike.map(candidatesOf))];
    looks -= lists.reduce((sum, { length }) => sum + length, 0);
    // With some left unseen, no match is known to be the only one.
    if (looks < 0) return [];
    const unknown = alike[0]?.afterUnknown ?? null;
    const olds = groupBy(new Set(lists.flat()), ({ before }) => signatureOf(before, unknown));
    for (const [signature, freshes] of groupBy(alike, ({ after }) => signatureOf(after, unknown))) {
      const found = olds.get(signature) ?? [];
      for (const old of found) fitting.set(old, (fitting.get(old) ?? 0) + freshes.length);
      if (found.length === 1 && found[0] && freshes[0]) pairs.push({ old: found[0], fresh: freshes[0] });
    }
  }
  return pairs.filter(({ old }) => fitting.get(old) === 1);
}
