import { posix } from 'node:path';

/** Stands for text that only the engine can know. */
export const hole = '\uE000';
/** Stands for the checkout in absolute paths, so that no value depends on where the checkout is. */
export const top = '/\uE001';

export type Value = string | Structure;
/** An object, or a list with its indexes as keys. */
export type Structure = Map<string, () => Values>;
/** Everything that an expression may be, such as both branches of a conditional. */
export type Values = Value[];

export const unknown: Values = [hole];
export const isKnown = (text: string) => !text.includes(hole);

/** What a glob matches, as a text with unknown parts. A command may be cut in the middle of a list. */
export const wildcardsAsHoles = (glob: string) => glob.replace(/\*\*\/|[*?]|\[[^\]]*\]?|\{[^}]*\}*/g, hole);

/** Evaluates on first use. A value that refers to itself is unknown. */
export function lazy(compute: () => Values): () => Values {
  let values: Values | undefined;
  return () => {
    if (values) return values;
    values = unknown;
    return (values = compute());
  };
}

export function structureOf(members: Record<string, () => Values>): Values {
  return [new Map(Object.entries(members))];
}

export function textsOf(values: Values): string[] {
  return [...new Set(values.map((value) => (typeof value === 'string' ? value : hole)))];
}

export function structuresOf(values: Values): Structure[] {
  return values.filter((value) => typeof value !== 'string');
}

export function itemsOf(values: Values): Values {
  return values.flatMap((value) =>
    typeof value === 'string' ? unknown : [...value.values()].flatMap((item) => item()),
  );
}

export function memberOf(values: Values, path: string[]): Values {
  return path.reduce(
    (found, key) =>
      found.flatMap((value) => (typeof value === 'string' ? unknown : (value.get(key)?.() ?? unknown))),
    values,
  );
}

/** As `merge()`. A map that is not known adds an unknown key, and with `widens` it may also replace any value. */
export function merged(args: Values[], widens = false): Structure {
  const result: Structure = new Map();
  for (const alternatives of args) {
    const maps = alternatives.flatMap((value) => {
      if (typeof value !== 'string') return [value];
      return [new Map(isKnown(value) ? [] : [[hole, () => unknown]])];
    });
    const mayReplaceAll = widens && maps.some((map) => map.has(hole));
    for (const key of new Set([
      ...(mayReplaceAll ? result.keys() : []),
      ...maps.flatMap((map) => [...map.keys()]),
    ])) {
      const earlier = result.get(key) ?? (() => []);
      const valuesIn = (map: Structure) =>
        (key !== hole && map.get(key)?.()) || [
          ...earlier(),
          ...(widens || key === hole ? (map.get(hole)?.() ?? []) : []),
        ];
      result.set(
        key,
        lazy(() => [...new Set(maps.flatMap(valuesIn))]),
      );
    }
  }
  return result;
}

/** As `dirname()`. An unknown part of the last name may hold further directories. */
export function parentOfText(path: string): string {
  if (isKnown(posix.basename(path))) return posix.dirname(path);
  return path.includes('/') ? posix.dirname(path) + hole : hole;
}

const mostCombinations = 256;

/** Each way to pick one text from every list. Past a bound, a list counts as unknown. */
export function combinations(lists: string[][]): string[][] {
  return lists.reduce<string[][]>(
    (rows, list) => {
      const choices = rows.length * list.length > mostCombinations ? [commonStart(list) + hole] : list;
      return rows.flatMap((row) => choices.map((text) => [...row, text]));
    },
    [[]],
  );
}

function commonStart(texts: string[]): string {
  return texts.reduce((start, text) => {
    let length = 0;
    while (length < start.length && start[length] === text[length]) length++;
    return start.slice(0, length);
  });
}

export const absolute = (path: string) => (path === '.' ? top : `${top}/${path}`);

export const resolveIn = (directory: string, text: string) => posix.resolve(absolute(directory), text);

/** The checkout path that a text names. One with an unknown part is widened to the directory before it. */
export function pathOf(text: string, directory: string): string | undefined {
  if (text === '' || text.startsWith(hole) || text.startsWith('~')) return undefined;
  const start = text.split(hole, 1)[0] ?? '';
  const fixed = isKnown(text) || start === top ? start : start.slice(0, start.lastIndexOf('/') + 1);
  const full = resolveIn(directory, fixed);
  if (full === top) return '.';
  return full.startsWith(`${top}/`) ? full.slice(top.length + 1) : undefined;
}
