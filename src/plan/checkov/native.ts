import { getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { type Schema, schemaOf } from '../../hcl/json-schema.js';
import { stringsIn } from '../../hcl/query.js';
import { lineFinder } from '../../hcl/syntax.js';
import { type Expression, sourceTextOf } from '../../hcl/tree.js';

/** Code in the native syntax. `lines` has, for each of its lines, that of the JSON. */
export interface Native {
  text: string;
  lines: number[];
}

const isName = (text: string) => /^[A-Za-z_][\w-]*$/.test(text);
const holdsProviderSchema = /^(resource|data|ephemeral|provider)$/;
const isMap = /^(for_each|triggers|triggers_replace|input|(\w+_)?(tags|tags_all|labels|annotations))$/;
const skips = z.object({
  checkov: z.object({ skip: z.array(z.object({ id: z.string(), comment: z.string().default('') })) }),
});

const membersOf = ({ children = [] }: Node) =>
  children.flatMap(({ children: [key, value] = [] }) =>
    key && value ? { name: String(key.value), value } : [],
  );
const itemsOf = (node: Node) => (node.type === 'array' ? (node.children ?? []) : [node]);

/**
 * Checkov's own reader of `.tf.json` knows no var files, no modules and no `.tf` file beside it, and passes a check
 * whose value it does not know. So it is given the native syntax.
 */
export function nativeOf(json: string): Native {
  const lineAt = lineFinder(json);
  const written: { text: string; line: number }[] = [];
  const write = (text: string, { offset }: Node) =>
    written.push(...text.split('\n').map((part) => ({ text: part, line: lineAt(offset) })));

  const writeBlocks = (
    head: string[],
    labels: number,
    node: Node,
    schema: Schema | undefined,
    top: string,
  ) => {
    for (const item of itemsOf(node).filter(({ type }) => type === 'object')) {
      if (labels > 0) {
        for (const { name, value } of membersOf(item).filter((member) => member.name !== '//'))
          writeBlocks([...head, JSON.stringify(name)], labels - 1, value, schema, top);
      } else {
        write(`${head.join(' ')} {`, item);
        writeBody(item, schema, top);
        write('}', item);
      }
    }
  };

  const writeBody = (node: Node, schema: Schema | undefined, top?: string) => {
    for (const { name, value } of itemsOf(node).flatMap(membersOf)) {
      const known = schema?.get(name);
      if (name === '//') {
        for (const { id, comment } of skips.safeParse(plainOf(value)).data?.checkov.skip ?? [])
          write(`#checkov:skip=${id}:${comment}`.replace(/\s+/g, ' ').replace(/: ?$/, ''), value);
      } else if (known) writeBlocks([name], known.labels, value, known.nested, top ?? name);
      else if (top && holdsProviderSchema.test(top) && seemsBlock(name, value))
        writeBlocks([name], name === 'dynamic' ? 1 : 0, value, undefined, top);
      else write(`${name} = ${valueOf(value, top !== 'variable')}`, value);
    }
  };

  const root = parseTree(json);
  if (root) writeBody(root, schemaOf('.tf.json'));
  return { text: written.map(({ text }) => `${text}\n`).join(''), lines: written.map(({ line }) => line) };
}

const plainOf = (node: Node): unknown => getNodeValue(node);

/** Only the provider can tell a block from a map. This is the guess that Checkov's own reader makes. */
function seemsBlock(name: string, value: Node): boolean {
  const isBody = (item: Node) =>
    item.type === 'object' && membersOf(item).every((member) => member.name === '//' || isName(member.name));
  return !isMap.test(name) && itemsOf(value).length > 0 && itemsOf(value).every(isBody);
}

/** A value that is only data, in the forms that Checkov's parser knows. It fails on `1e3` and on some heredocs. */
export function dataOf(expression: Expression): string {
  switch (expression.kind) {
    case 'literal':
      return typeof expression.value === 'string' ? quoted(expression.value) : plainly(expression.value);
    case 'tuple':
      return `[${expression.items.map(dataOf).join(', ')}]`;
    case 'object':
      return `{ ${expression.entries.map(({ key, value }) => `${dataOf(key)} = ${dataOf(value)}`).join(', ')} }`;
    default:
      return expression.kind === 'template' && expression.parts.every(({ kind }) => kind === 'literal')
        ? quoted(stringsIn(expression).join(''))
        : sourceTextOf(expression);
  }
}

/** Checkov's parser takes even `$${` for the start of an expression. */
export const quoted = (text: string) => JSON.stringify(text).replace(/(?<=[$%])\{/g, '\\u007b');

const plainly = (value: unknown) =>
  typeof value === 'number'
    ? value.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 })
    : String(value);

function valueOf(node: Node, templates: boolean): string {
  const stringOf = templates ? templateOf : quoted;
  if (node.type === 'array')
    return `[${itemsOf(node)
      .map((item) => valueOf(item, templates))
      .join(', ')}]`;
  if (node.type === 'string') return stringOf(String(node.value));
  if (node.type !== 'object') return plainly(node.value);
  const entries = membersOf(node).map(({ name, value }) => {
    const key = stringOf(name);
    return `${key.startsWith('"') ? key : `(${key})`} = ${valueOf(value, templates)}`;
  });
  return `{ ${entries.join(', ')} }`;
}

/** The text of a template needs escapes in the native syntax, and the expressions in it must have none. */
function templateOf(text: string): string {
  const pieces = [''];
  const open: string[] = [];
  for (const [token] of text.matchAll(/\$\$\{|%%\{|[$%]\{|\\["\\]|[^]/g)) {
    const [inside, starts] = [open.at(-1), /^[$%]\{$/.test(token)];
    if (starts && !inside) pieces.push('');
    pieces.push(`${pieces.pop() ?? ''}${token}`);
    if (starts || (inside === '}' && token === '{')) open.push('}');
    else if (token === inside) open.pop();
    else if (inside === '}' && token === '"') open.push('"');
    if (inside && open.length === 0) pieces.push('');
  }
  const [before, only = '', after] = pieces;
  if (pieces.length === 3 && !before && !after && /^\$\{[^~\n]*\}$/.test(only)) return only.slice(2, -1);
  return `"${pieces.map((piece, index) => (index % 2 === 1 ? piece : quoted(piece.replace(/([$%])\1\{/g, '$1{')).slice(1, -1))).join('')}"`;
}
