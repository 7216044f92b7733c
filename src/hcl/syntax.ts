import type { Node, Parser, TreeCursor } from 'web-tree-sitter';
import { maxDepth } from './tree.js';

/** A named node of the grammar, copied out of WebAssembly memory. */
export interface Syntax {
  type: string;
  start: number;
  end: number;
  children: Syntax[];
}

export interface SyntaxTree {
  root: Syntax;
  /** The offset of the first thing that could not be read. */
  errorAt?: number;
}

// The grammar spends about four nodes on each level of nesting.
const maxNodeDepth = maxDepth * 4;

export function readSyntax(parser: Parser, source: string): SyntaxTree {
  const tree = parser.parse(source);
  if (!tree) throw new Error('The HCL grammar is not loaded.');
  const cursor = tree.walk();
  try {
    const copied = copy(cursor);
    return tree.rootNode.hasError ? { root: copied.root, errorAt: firstError(tree.rootNode) } : copied;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor): SyntaxTree {
  let errorAt: number | undefined;
  const visit = (type: string, depth: number): Syntax => {
    const node: Syntax = { type, start: cursor.startIndex, end: cursor.endIndex, children: [] };
    if (leaves.has(type) || !cursor.gotoFirstChild()) return node;
    if (depth < maxNodeDepth) {
      do {
        const child = cursor.nodeType;
        if (!noise.has(child) && cursor.nodeIsNamed) node.children.push(visit(child, depth + 1));
      } while (cursor.gotoNextSibling());
    } else errorAt ??= node.start;
    cursor.gotoParent();
    return node;
  };
  const root = visit(cursor.nodeType, 0);
  return { root, errorAt };
}

const leaves = new Set(['identifier', 'variable_expr', 'string_lit', 'numeric_lit', 'bool_lit', 'null_lit']);

const noise = new Set([
  'comment',
  'block_start',
  'block_end',
  'tuple_start',
  'tuple_end',
  'object_start',
  'object_end',
  'ellipsis',
  'template_literal',
]);

function firstError(root: Node): number {
  let node = root;
  for (;;) {
    const child = node.children.find((candidate) => candidate.hasError || candidate.isMissing);
    if (!child) return node.startIndex;
    node = child;
  }
}

export const textOf = (node: Syntax, source: string): string => source.slice(node.start, node.end);

/** Maps an offset to its line, counted from 1. */
export function lineFinder(source: string): (offset: number) => number {
  const breaks: number[] = [];
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) breaks.push(at);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((breaks[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}
