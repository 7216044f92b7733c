import type { Parser } from 'web-tree-sitter';
import { readExpression, readString } from './expression.js';
import { lineFinder, readSyntax, type Syntax, type SyntaxTree, textOf } from './syntax.js';
import { type Body, emptyBody, type HclFile, written } from './tree.js';

export function parseNative(parser: Parser, text: string): HclFile {
  // The grammar ends a heredoc only at a line break.
  const source = `${text}\n`;
  const { root, errorAt } = readLeniently(parser, source);
  const lineAt = lineFinder(source);

  const readBody = (nodes: Syntax[], body: Body): Body => {
    for (const { type, start, children } of nodes) {
      const [name, ...rest] = children;
      if (type === 'body' || type === 'ERROR') readBody(children, body);
      else if (type === 'attribute' && name) {
        const value = rest.find((child) => child.type === 'expression');
        if (value)
          body.attributes.set(
            textOf(name, source),
            written(readExpression(value, source), textOf(value, source)),
          );
      } else if (type === 'block' && name) {
        const labels = rest.flatMap((child) => labelOf(child, source));
        const line = lineAt(start);
        body.blocks.push({ type: textOf(name, source), labels, line, body: readBody(rest, emptyBody()) });
      }
    }
    return body;
  };

  const body = readBody(root.children, emptyBody());
  const unread = errorAt ?? root.children.find((child) => child.type === 'object')?.start;
  return unread === undefined ? { body } : { body, errorLine: lineAt(Math.min(unread, text.length)) };
}

/**
 * The grammar rejects two valid forms: `1e3`, and `(key) =` on the line after a name, which it takes for a call.
 * Stand-ins of the same length get past it, and values are still cut from the real source.
 */
function readLeniently(parser: Parser, source: string): SyntaxTree {
  const tree = readSyntax(parser, source);
  if (tree.errorAt === undefined) return tree;
  const eased = source
    .replace(/(?<![\w.<-])-?\d+[eE][-+]?\d+\b/g, (number) => number.replace(/(?<!^)\D/g, '0'))
    .replace(/^([ \t]*)\((.*?)\)(?=[ \t]*=[^=>])/gm, '$1 $2 ');
  const retried = eased === source ? tree : readSyntax(parser, eased);
  return retried.errorAt === undefined ? retried : tree;
}

function labelOf(node: Syntax, source: string): string[] {
  if (node.type === 'string_lit') return [readString(node, source)];
  return node.type === 'identifier' ? [textOf(node, source)] : [];
}
