import { groupBy } from '../../base/group-by.js';
import type { ChangeAction } from '../list/change.js';

/** Two against one is no rule: of three environments, one often differs. */
export const fewestAlike = 3;

export const isClear = (count: number, all: number) => count >= fewestAlike && count >= all * 0.75;

/** What at least three, and three in four, have in common, with those that have it and those that do not. */
export function majorityOf<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  if (items.length <= fewestAlike) return undefined;
  const [key, most] = [...groupBy(items, keyOf)].reduce((a, b) => (b[1].length > a[1].length ? b : a));
  if (!isClear(most.length, items.length)) return undefined;
  return { key, count: most.length, others: items.filter((item) => keyOf(item) !== key) };
}

export const fates: Record<ChangeAction, string> = {
  delete: 'destroyed',
  replace: 'replaced',
  unknown: 'changed in an unknown way',
  forget: 'forgotten',
  update: 'updated',
  create: 'created',
  import: 'imported',
  move: 'moved',
  invoke: 'invoked',
  defer: 'deferred',
  read: 'read',
};
