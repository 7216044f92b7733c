import { child, isObject, type Json, keysOf } from '../../base/json.js';
import { markAt } from '../../changes/values.js';
import { literalOf } from '../../hcl/query.js';
import type { Expression } from '../../hcl/tree.js';
import { identifierFor, tokenOf } from './identifiers.js';
import { isPlural, type Shape, shapeAt } from './shape.js';

/** Where a value is, and what is known about it. */
export interface Slot {
  /** The upstream, the output, and the path within it. */
  place: string[];
  /** What it is called, the most telling name first. */
  names: string[];
  shape: Shape;
  /** The user's mock. */
  given?: Json;
  /** What the output holds today. */
  before?: Json;
}

/** Makes up values, and remembers the strings that it made. */
export class Inventor {
  /** Each made-up string, by its token. */
  readonly made = new Map<string, string>();

  constructor(private readonly corrections: Map<string, string>) {}

  /** A planned value, with its unknown parts filled in. */
  complete(value: Json | undefined, unknown: Json | undefined, slot: Slot): Json {
    if (unknown === true) return slot.given ?? this.#invent(slot);
    const part = (key: string) => this.complete(child(value, key), markAt(unknown, key), below(slot, key));
    if (Array.isArray(value)) return value.map((_, index) => part(String(index)));
    if (isObject(value)) return Object.fromEntries(keysOf(value, unknown).map((key) => [key, part(key)]));
    return value ?? null;
  }

  #invent(slot: Slot): Json {
    const { shape, before = null, place } = slot;
    const part = (key: string) => this.#invent(below(slot, key));
    if (Array.isArray(before)) return before.map((_, index) => part(String(index)));
    if (isObject(before)) return Object.fromEntries(keysOf(before).map((key) => [key, part(key)]));
    if (before !== null && typeof before !== 'string') return before;

    const name = place.length === 2 ? (place[1] ?? '') : '';
    const byName = isPlural(name) ? 'list' : /(^|_)(port|count)$/.test(name) ? 'number' : 'string';
    const keys = [...shape.members.keys()];
    switch (before === null ? (shape.kind ?? byName) : 'string') {
      case 'list': {
        const length = Math.max(1, shape.length ?? 1, ...keys.map((key) => Number(key) + 1 || 0));
        return Array.from({ length: Math.min(length, 256) }, (_, index) => part(String(index)));
      }
      case 'map':
        return Object.fromEntries((keys.length > 0 ? keys : ['mock']).map((key) => [key, part(key)]));
      case 'number':
        return 1;
      case 'bool':
        return true;
      case 'string': {
        const token = tokenOf(place);
        const text =
          this.corrections.get(token) ?? identifierFor([...slot.names, ...shape.names], shape, token);
        this.made.set(token, text);
        return text;
      }
    }
  }
}

function below({ place, names, shape, given, before }: Slot, key: string): Slot {
  return {
    place: [...place, key],
    names: [key, ...names, ...shape.names],
    shape: shapeAt(shape, key),
    given: child(given, key),
    before: child(before, key),
  };
}

/** The value of an expression that is written out in full. */
function constantOf(expression: Expression): Json | undefined {
  if (expression.kind === 'tuple') {
    const items = expression.items.map(constantOf);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (expression.kind !== 'object') return literalOf(expression);
  const members = constantsIn(expression);
  return members.size === expression.entries.length ? Object.fromEntries(members) : undefined;
}

export function constantsIn(expression: Expression | undefined): Map<string, Json> {
  const members = new Map<string, Json>();
  for (const entry of expression?.kind === 'object' ? expression.entries : []) {
    const [key, value] = [literalOf(entry.key), constantOf(entry.value)];
    if (key !== undefined && value !== undefined) members.set(String(key), value);
  }
  return members;
}

/** The type that goes with a value in a state. */
export function typeOf(value: Json): Json {
  if (Array.isArray(value)) return ['tuple', value.map(typeOf)];
  if (isObject(value))
    return ['object', Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typeOf(item)]))];
  if (value === null || typeof value === 'string') return 'string';
  return typeof value === 'boolean' ? 'bool' : 'number';
}
