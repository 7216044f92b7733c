import { child, entriesOf, isObject, type Json, keysOf, stringifyJson } from '../base/json.js';
import { memo } from '../base/memo.js';
import { few } from '../base/wording.js';
import { changedResources } from './counts.js';
import { type Matcher, matcherOf, type Replacements } from './matcher.js';
import type { Plan, ResourceChange } from './model.js';
import { only, touchedAttributes } from './touched.js';
import { markAt, namePaths, type Path } from './values.js';

/** Pairs the strings of a mock with those at the same place in the real value. */
export function pairUp(mock: Json, real: Json | undefined, into: Replacements): void {
  const text = typeof real === 'number' ? String(real) : real;
  if (typeof mock === 'string' && typeof text === 'string' && mock !== '')
    into.set(mock, (into.get(mock) ?? new Set<string>()).add(text));
  const members = Array.isArray(mock) ? [...mock.entries()] : entriesOf(mock);
  for (const [key, member] of members) pairUp(member, child(real, key), into);
}

interface Entry {
  action: string;
  before: Json;
  after: Json;
  sensitive: Json[];
  touched?: string[];
}

/** A value that an attribute is made from. It is `derived` if the plan works it out from others that are listed too. */
export interface Source {
  name: string;
  value: Json;
  isDerived: boolean;
}

/** The sources of one attribute of a change. With no attribute, those of all that the change does not show. */
export type SourcesOf = (plan: Plan, address: string, attribute?: string) => Source[];

/** Where a true plan departs from a provisional one with real values in place of its mocks. It names no value. */
export function departures(
  provisional: Plan,
  real: Plan,
  known: Replacements,
  sourcesOf: SourcesOf = () => [],
): string[] {
  const replacements = new Map(known);
  if (provisional.timestamp && real.timestamp)
    replacements.set(provisional.timestamp, new Set([real.timestamp]));
  const matcher = matcherOf(replacements);
  const verbatim = matcherOf(new Map());
  const lenient = matcherOf(replacements, { anyDigest: true });
  const reviewed = entriesIn(provisional);
  const actual = entriesIn(real);
  const found: string[] = [];

  for (const [mocked, expected] of reviewed) {
    const address = matcher.keyFor(mocked, actual, reviewed);
    const entry = actual.get(address);
    actual.delete(address);
    if (entry?.action !== expected.action) {
      found.push(`${address}: reviewed as ${expected.action}, and now ${entry?.action ?? 'not planned'}`);
      continue;
    }
    const sides = [entry, expected].flatMap(({ before, after, sensitive }) =>
      sensitive.flatMap((marks) => [before, after].map((value) => ({ value, marks }))),
    );
    const named = (paths: Path[]) => namePaths(paths, sides).filter(Boolean).join(', ') || 'its value';
    const touched = expected.touched && entry.touched && [...expected.touched, ...entry.touched];
    const moved = mismatches(only(expected.before, touched), only(entry.before, touched), verbatim, []);
    const differing = (by: Matcher) =>
      mismatches(only(expected.after, touched), only(entry.after, touched), by, []);
    const sources = (attribute?: string) =>
      paired(sourcesOf(provisional, mocked, attribute), sourcesOf(real, address, attribute));
    const attributeOf = ([first]: Path) => (address.startsWith('output.') ? 'value' : String(first));
    // Nobody can read a digest, so it is enough that what it is made from differs only by the mocks.
    const isExplained = memo((attribute: string) => {
      const all = sources(attribute);
      return (
        !differing(lenient).some((path) => attributeOf(path) === attribute) &&
        all.some(([then]) => textsIn(then.value).some(matcher.holdsMock)) &&
        all.every(
          ([then, now]) =>
            now && (now.isDerived || mismatches(then.value, now.value, matcher, []).length === 0),
        )
      );
    });
    const changed = differing(matcher).filter((path) => !isExplained(attributeOf(path)));
    const unseen = sources().flatMap(([then, now]) => {
      const isExcused =
        then.isDerived || now?.isDerived === true || textsIn(then.value).some(matcher.holdsMock);
      return now && (isExcused || mismatches(then.value, now.value, matcher, []).length === 0)
        ? []
        : then.name;
    });
    if (moved.length > 0) found.push(`${address}: changed since the review in ${named(moved)}`);
    else if (changed.length > 0) found.push(`${address}: differs in ${named(changed)}`);
    else if (unseen.length > 0)
      found.push(`${address}: is made from ${few([...new Set(unseen)])}, which changed since the review`);
  }
  for (const [address, { action }] of actual) found.push(`${address}: not reviewed, and now ${action}`);
  return found;
}

/** Both lists come from the same code, so they have the same order. */
const paired = (then: Source[], now: Source[]) =>
  then.map((one, index) => [one, then.length === now.length ? now[index] : undefined] as const);

function entriesIn(plan: Plan): Map<string, Entry> {
  const resource = (change: ResourceChange, deferred: boolean): [string, Entry] => [
    change.address + (change.deposed ? ` (deposed ${change.deposed})` : ''),
    {
      action: [
        ...(deferred ? ['deferred'] : []),
        ...change.steps,
        ...(change.importing ? ['import'] : []),
        ...(change.previousAddress ? [`move from ${change.previousAddress}`] : []),
      ].join(', '),
      before: change.before,
      after: withUnknown(change.after, change.afterUnknown),
      sensitive: [change.beforeSensitive, change.afterSensitive],
      touched: touchedAttributes(change),
    },
  ];
  return new Map([
    ...changedResources(plan).map((change) => resource(change, false)),
    ...plan.deferred.map((change) => resource(change, true)),
    ...plan.invocations.map(({ address, triggeredBy, values, unknown, sensitive }): [string, Entry] => [
      address + (triggeredBy ? ` by ${triggeredBy}` : ''),
      { action: 'invoke', before: null, after: withUnknown(values, unknown), sensitive: [sensitive] },
    ]),
    ...plan.outputs
      .filter(({ action }) => action !== 'no-op')
      .map(({ name, action, before, after, unknown, sensitive }): [string, Entry] => [
        `output.${name}`,
        { action, before, after: withUnknown(after, unknown), sensitive: [sensitive] },
      ]),
  ]);
}

function withUnknown(value: Json | undefined, unknown: Json | undefined): Json {
  if (unknown === true) return '\0unknown\0';
  const part = (key: string | number) => withUnknown(child(value, key), markAt(unknown, key));
  if (Array.isArray(value)) return value.map((_, index) => part(index));
  if (isObject(value)) return Object.fromEntries(keysOf(value, unknown).map((key) => [key, part(key)]));
  return value ?? null;
}

function mismatches(expected: Json, actual: Json, matcher: Matcher, path: Path): Path[] {
  if (typeof expected === 'string')
    return typeof actual === 'string' && matcher.fits(expected, actual) ? [] : [path];
  if (Array.isArray(expected) && Array.isArray(actual)) {
    if (expected.length !== actual.length) return [path];
    const inOrder = expected.flatMap((item, at) =>
      mismatches(item, actual[at] ?? null, matcher, [...path, at]),
    );
    if (inOrder.length === 0) return [];
    // A set is printed in the order of its values, so an item that holds a mock may move. The others may not.
    const holdsMock = (item: Json) => textsIn(item).some(matcher.holdsMock);
    const left = [...actual];
    for (const item of expected.filter(holdsMock)) {
      const at = left.findIndex((other) => mismatches(item, other, matcher, []).length === 0);
      if (at < 0) return inOrder;
      left.splice(at, 1);
    }
    const fixed = expected.filter((item) => !holdsMock(item));
    return stringifyJson(fixed) === stringifyJson(left) ? [] : inOrder;
  }
  if (!isObject(expected) || !isObject(actual))
    return stringifyJson(expected) === stringifyJson(actual) ? [] : [path];
  const written = new Set(Object.keys(expected));
  const extra = new Set(Object.keys(actual));
  const found = Object.entries(expected).flatMap(([mocked, member]) => {
    const key = matcher.keyFor(mocked, extra, written);
    return extra.delete(key)
      ? mismatches(member, child(actual, key) ?? null, matcher, [...path, key])
      : [[...path, key]];
  });
  return [...found, ...[...extra].map((key) => [...path, key])];
}

function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return entriesOf(value).flatMap(([key, item]) => [key, ...textsIn(item)]);
}
