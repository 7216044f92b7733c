import { child } from '../../base/json.js';
import { markAt } from '../../changes/values.js';
import { childrenOf, expressionsIn, literalOf } from '../../hcl/query.js';
import { type Expression, sourceTextOf } from '../../hcl/tree.js';
import type { Instance } from './scope.js';

/** A step of a path that the code does not tell. */
export const anyKey = '\0';

/** The entry of an object that is written out, if no computed key could stand for the same. */
export function entryOf(expression: Expression, wanted: string | undefined): Expression | undefined {
  if (expression.kind !== 'object' || expression.entries.some(({ key }) => key.kind !== 'literal'))
    return undefined;
  return expression.entries.findLast(({ key }) => String(literalOf(key)) === wanted)?.value;
}

/** Goes down a path as far as the value has it. */
export function partOf(whole: Omit<Instance, 'key'>, [step, ...rest]: string[]): Omit<Instance, 'key'> {
  const { value, unknown, sensitive, isChanging } = whole;
  const here = { value, unknown, sensitive, isChanging };
  if (step === undefined || unknown === true) return here;
  // A member of a set is its own key.
  if (Array.isArray(value) && !/^\d+$/.test(step) && value.includes(step)) return { ...here, value: step };
  const [inner, marks] = [child(value, step), markAt(unknown, step)];
  if (inner === undefined && marks !== true) return here;
  return partOf(
    { value: inner ?? null, unknown: marks ?? null, sensitive: markAt(sensitive, step) ?? null, isChanging },
    rest,
  );
}

/** What an expression refers to, each as far down as the code tells. `key` is that of the instance. */
export function referencesIn(expression: Expression, source: string, key: string | undefined): string[][] {
  const below = (part: Expression) => referencesIn(part, source, key);
  if (expression.kind === 'reference') return [expression.path];
  const [first, ...others] = childrenOf(expression);
  const member =
    expression.kind === 'call' && expression.name === 'lookup' ? literalOf(others[0]) : undefined;
  if (first?.kind === 'reference' && typeof member === 'string')
    return [[...first.path, member], ...others.flatMap(below)];
  if (expression.kind !== 'other' || first?.kind !== 'reference')
    return childrenOf(expression).flatMap(below);
  const stepOf = (step: Expression) => {
    const isOwnKey = step.kind === 'reference' && ['each.key', 'count.index'].includes(step.path.join('.'));
    return String(literalOf(step) ?? (isOwnKey ? key : undefined) ?? anyKey);
  };
  if (expression.access?.of === first)
    return [[...first.path, ...expression.access.keys.map(stepOf)], ...others.flatMap(below)];
  // The tree drops what follows a splat. An object has attributes that move by themselves, so that is worth reading.
  const uses = source.split(first.path.join('.')).slice(1);
  const taken = uses.map((after) => /^(?:\[\*\]|\.\*)\.([\w-]+)/.exec(after)?.[1]);
  const splats = taken.flatMap((name) => (name ? [[...first.path, anyKey, name]] : []));
  return [
    ...(splats.length > 0 && splats.length === uses.length ? splats : [first.path]),
    ...others.flatMap(below),
  ];
}

/** An expression without its spacing and comments, wherever the tree holds all that it says. */
export const plainTextOf = (expression: Expression): string => {
  const source = sourceTextOf(expression);
  const isWhole =
    !/\.\.\.|::|\d{15}/.test(source) && ![...expressionsIn(expression)].some(({ kind }) => kind === 'other');
  return isWhole ? JSON.stringify(expression) : source;
};
