import type { Block, Body, Expression, Literal } from './tree.js';

export function blocksOf(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type);
}

export function literalOf(expression: Expression | undefined): Literal | undefined {
  return expression?.kind === 'literal' ? expression.value : undefined;
}

/** Every expression at any depth, each before its parts. Given an expression, that one comes first. */
export function* expressionsIn(node: Body | Expression): Iterable<Expression> {
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if ('kind' in next) yield next;
    for (const part of partsOf(next).toReversed()) pending.push(part);
  }
}

/** The literal strings and numbers in an expression, as text. The keys of objects are left out. */
export function stringsIn(expression: Expression): string[] {
  if (expression.kind === 'object') return expression.entries.flatMap(({ value }) => stringsIn(value));
  if (expression.kind !== 'literal') return childrenOf(expression).flatMap(stringsIn);
  const { value } = expression;
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

function partsOf(node: Body | Expression): (Body | Expression)[] {
  return 'kind' in node
    ? childrenOf(node)
    : [...node.attributes.values(), ...node.blocks.map(({ body }) => body)];
}

export function childrenOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'reference':
      return [];
    case 'template':
      return expression.parts;
    case 'call':
      return expression.args;
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.entries.flatMap(({ key, value }) => [key, value]);
    case 'other':
      return expression.children;
  }
}
