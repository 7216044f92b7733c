import { child, isObject, type Json, keysOf } from '../base/json.js';
import type { ResourceChange } from './model.js';
import { differences, hasMark, markAt, markedPaths } from './values.js';

/**
 * The id and the attributes that change, for an object that stays in place. The others are no part of what the
 * plan does, and some move by themselves, such as a database's latest restorable time. Nothing means all.
 */
export function touchedAttributes(change: ResourceChange): string[] | undefined {
  const { steps, before, after, afterUnknown, beforeSensitive, afterSensitive } = change;
  if (change.importing || !steps.every((step) => step === 'update' || step === 'no-op')) return undefined;
  const marked = (marks: Json, key: string) => JSON.stringify(markedPaths(markAt(marks, key)));
  return keysOf(before, after, afterUnknown).filter(
    (key) =>
      key === 'id' ||
      differences(child(before, key), child(after, key)).length > 0 ||
      hasMark(markAt(afterUnknown, key)) ||
      marked(beforeSensitive, key) !== marked(afterSensitive, key),
  );
}

export function only(value: Json, attributes: string[] | undefined): Json {
  if (!attributes || !isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => attributes.includes(key)));
}
