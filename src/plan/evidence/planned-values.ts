import { child, entriesOf, isObject, type Json, keysOf } from '../../base/json.js';
import { markAt } from '../../changes/values.js';
import { lazy, unknown, type Values } from '../../hcl/values.js';
import type { Naming } from '../../kinds/unit.js';
import type { Instance } from './scope.js';

export const valuesOfInstance = ({ value, unknown: marks }: Instance) => valuesOf(value, marks);

export function valuesOf(value: Json | undefined, marks?: Json): Values {
  if (marks === true || value === undefined) return unknown;
  if (!Array.isArray(value) && !isObject(value)) return [String(value ?? '')];
  const keys = Array.isArray(value) ? value.map((_, index) => String(index)) : keysOf(value, marks);
  return [new Map(keys.map((key) => [key, lazy(() => valuesOf(child(value, key), markAt(marks, key)))]))];
}

const treeAttribute = /^(source_dir|context)$/;

const pathAttribute = /(^|_)(source|file|filename|path|dir|directory|folder|chart|program)s?$/;

/** The texts in planned values that may be paths. */
export function namingsIn(value: Json | undefined, attribute = ''): Naming[] {
  if (Array.isArray(value)) return value.flatMap((item) => namingsIn(item, attribute));
  if (typeof value !== 'string') return entriesOf(value).flatMap(([name, item]) => namingsIn(item, name));
  if (value === '' || value.length > 1024 || value.includes('\n')) return [];
  return [{ text: value, how: howOf(attribute) }];
}

export const howOf = (attribute: string): Naming['how'] =>
  treeAttribute.test(attribute) ? 'tree' : pathAttribute.test(attribute) ? 'path' : 'value';
