import { child, isBigNumber, isObject, keysOf, type Json } from '../base/json.js';

export type Path = (string | number)[];
type Value = Json | undefined;

/** What the engines print in place of a value. */
export const hiddenText = '(sensitive value)';
export const unknownText = '(known after apply)';

/** Marks (sensitive, unknown) mirror a value's shape, and `true` covers all that lies below it. */
export function markAt(marks: Value, key: string | number): Value {
  return marks === true ? true : child(marks, key);
}

export function hasMark(marks: Value): boolean {
  if (Array.isArray(marks)) return marks.some(hasMark);
  return isObject(marks) ? Object.values(marks).some(hasMark) : marks === true;
}

export function markedPaths(marks: Value, path: Path = []): Path[] {
  if (marks === true) return [path];
  if (path.length === 0 && !hasMark(marks)) return [];
  if (Array.isArray(marks)) return marks.flatMap((mark, index) => markedPaths(mark, [...path, index]));
  return keysOf(marks).flatMap((key) => markedPaths(child(marks, key), [...path, key]));
}

export function valueAt(value: Value, path: Path): Value {
  return path.reduce(child, value);
}

export function markedValues(value: Value, marks: Value): Json[] {
  return markedPaths(marks).map((path) => valueAt(value, path) ?? null);
}

export function isEmpty(value: Value): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) ? Object.keys(value).length === 0 : (value ?? '') === '';
}

/** The deepest paths at which two values differ. A list that changed length differs as a whole. */
export function differences(left: Value, right: Value, path: Path = []): Path[] {
  if ((left ?? null) === (right ?? null)) return [];
  if (isBigNumber(left) && isBigNumber(right) && left.value === right.value) return [];
  if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
    return left.flatMap((item, index) => differences(item, right[index], [...path, index]));
  }
  if (!isObject(left ?? {}) || !isObject(right ?? {})) return [path];
  const below = keysOf(left, right).flatMap((key) =>
    differences(child(left, key), child(right, key), [...path, key]),
  );
  return below.length > 0 || (isObject(left) && isObject(right)) ? below : [path];
}

/**
 * Names paths for a reader, cut short where they would show a key of a sensitive map. Providers
 * copy such maps without their mark (`tags` to `tags_all`), so those keys are cut wherever they are.
 */
export function namePaths(paths: Path[], sides: { value: Value; marks: Value }[]): string[] {
  const hidden = new Set(sides.flatMap(({ value, marks }) => markedValues(value, marks).flatMap(deepKeys)));
  const names = paths.map((path) => {
    const cut = path.findIndex(
      (step, depth) =>
        depth > 0 &&
        (hidden.has(String(step)) ||
          sides.some(({ marks }) => path.slice(0, depth).reduce(markAt, marks) === true)),
    );
    return (cut === -1 ? path : path.slice(0, cut)).join('.');
  });
  return [...new Set(names)];
}

function deepKeys(value: Value): string[] {
  if (Array.isArray(value)) return value.flatMap(deepKeys);
  return keysOf(value).flatMap((key) => [key, ...deepKeys(child(value, key))]);
}
