import { literalOf } from '../../hcl/query.js';
import type { Body, Expression } from '../../hcl/tree.js';
import type { Link } from '../unit.js';

/** Ends a path below which the code does not tell the keys. */
export const anyKey = '*';

/** What the blocks of one dependency mock. Only what is written out counts as known. */
export function mocksIn(blocks: Body[]): Link['mocks'] {
  const given = (name: string) => blocks.flatMap(({ attributes }) => attributes.get(name) ?? []);
  const mocks = given('mock_outputs');
  if (mocks.length === 0) return undefined;
  const strategies = [
    ...given('mock_outputs_merge_strategy_with_state').map(literalOf),
    ...given('mock_outputs_merge_with_state').map((flag) =>
      literalOf(flag) === false ? 'no_merge' : 'shallow',
    ),
  ].filter((strategy) => strategy !== 'no_merge');
  const deep = strategies.some((strategy) => strategy !== 'shallow');
  const paths = mocks.flatMap(pathsIn).filter((path) => path.length > 0);
  return { merged: strategies.length > 0, deep, paths: deep ? paths : paths.map((path) => path.slice(0, 1)) };
}

function pathsIn(expression: Expression): string[][] {
  if (expression.kind === 'literal' || expression.kind === 'tuple') return [[]];
  if (expression.kind !== 'object') return [[anyKey]];
  if (expression.entries.length === 0) return [[]];
  return expression.entries.flatMap(({ key, value }) => {
    const name = literalOf(key);
    return name === undefined ? [[anyKey]] : pathsIn(value).map((path) => [String(name), ...path]);
  });
}
