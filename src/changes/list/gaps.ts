import { entriesOf, isObject, itemsOf, type Json, stringifyJson } from '../../base/json.js';
import { align, isMarked, type Pair, type Slot } from '../diff-values.js';
import { hasMark, isEmpty, markAt } from '../values.js';

/** The indexes of the items that go and that come between two that stay. */
interface Gap {
  gone: number[];
  come: number[];
}

/** Where two sequences differ. Equal ends are set aside first, or a repeated item could pair with a far one. */
export function gapsOf(before: string[], after: string[]): Gap[] {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  const middle = (items: string[]) => items.slice(start, items.length - end);
  const gaps: Gap[] = [];
  let open: Gap | undefined;
  for (const [from, to] of align(middle(before), middle(after))) {
    if (from >= 0 && to >= 0) {
      open = undefined;
      continue;
    }
    if (!open) gaps.push((open = { gone: [], come: [] }));
    if (to < 0) open.gone.push(start + from);
    else open.come.push(start + to);
  }
  return gaps;
}

/** Providers swap null, "" and [] in a block that stays what it was. */
const identityOf = (item: Json) =>
  stringifyJson(isObject(item) ? { of: entriesOf(item).filter(([, value]) => !isEmpty(value)) } : item);

/** Which item of a list became which. */
export function slotsOf(pair: Pair): Slot[] {
  const [before, after] = [itemsOf(pair.before), itemsOf(pair.after)];
  // An item that is marked on one side could show on the other if they were paired by value.
  if (pair.before === undefined || pair.after === undefined || isMarked(pair)) {
    const length = Math.max(before.length, after.length);
    return Array.from({ length }, (_, index): Slot => [index, index]);
  }
  const next = after.map((item, at) => (hasMark(markAt(pair.unknown, at)) ? '?' : identityOf(item)));
  const gaps = gapsOf(before.map(identityOf), next);
  const changed = gaps.flatMap(({ gone, come }) => {
    // Objects that go and come at one place are most likely the same objects, edited.
    const areObjects = gone.every((at) => isObject(before[at])) && come.every((at) => isObject(after[at]));
    if (areObjects && gone.length === come.length) return zipped(gone, come);
    return [...gone.map((from): Slot => [from, -1]), ...come.map((to): Slot => [-1, to])];
  });
  const kept = (items: Json[], side: keyof Gap) => {
    const others = new Set(gaps.flatMap((gap) => gap[side]));
    return [...items.keys()].filter((at) => !others.has(at));
  };
  return [...changed, ...zipped(kept(before, 'gone'), kept(after, 'come'))];
}

const zipped = (from: number[], to: number[]) => from.map((index, at): Slot => [index, to[at] ?? -1]);
