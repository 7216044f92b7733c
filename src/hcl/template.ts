import { textOf, type Syntax } from './syntax.js';
import { literal, other, type Expression } from './tree.js';

interface Scope {
  source: string;
  read: (node: Syntax) => Expression;
  /** Turns the source between two offsets into the text that it stands for. */
  decode: (start: number, end: number) => string;
}

const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };

export function unescapeQuoted(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|\$\$\{|%%\{/g, (escape) => {
    if (!escape.startsWith('\\')) return escape.slice(1);
    if (escape.length === 2) return escapes[escape.slice(1)] ?? escape;
    const code = parseInt(escape.slice(2), 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : escape;
  });
}

const unescapeBare = (text: string) => text.replace(/\$\$\{|%%\{/g, (escape) => escape.slice(1));

export function readQuoted(node: Syntax, source: string, read: Scope['read']): Expression {
  const decode = (start: number, end: number) => unescapeQuoted(source.slice(start, end));
  return readParts(node.children, node.start + 1, node.end - 1, { source, read, decode });
}

export function readHeredoc(node: Syntax, source: string, read: Scope['read']): Expression {
  const start = source.indexOf('\n', node.start) + 1;
  const end = source.lastIndexOf('\n', node.end - 1) + 1;
  const indent = source.startsWith('<<-', node.start) ? commonIndent(node, source, start, end) : 0;
  const decode = (from: number, to: number) => {
    const lines = source.slice(from, to).split('\n');
    const dedented = lines.map((line, index) => {
      const startsLine = index > 0 || source[from - 1] === '\n';
      const isBlank = index < lines.length - 1 && line.trim() === '';
      return startsLine && !isBlank ? line.slice(indent) : line;
    });
    return unescapeBare(dedented.join('\n'));
  };
  return readParts(node.children, start, end, { source, read, decode });
}

function commonIndent(node: Syntax, source: string, start: number, end: number): number {
  let text = '';
  let at = start;
  for (const part of node.children.filter(isSequence)) {
    text += source.slice(at, part.start) + (part.type === 'template_directive' ? textOf(part, source) : '$');
    at = part.end;
  }
  return (text + source.slice(at, end))
    .split('\n')
    .filter((line) => line.trim() !== '')
    .reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
}

const isSequence = (node: Syntax) => ['template_interpolation', 'template_directive'].includes(node.type);

// The grammar drops the white space around literal text, so that text is cut from the source instead.
function readParts(nodes: Syntax[], start: number, end: number, scope: Scope): Expression {
  const parts: Expression[] = [];
  let at = start;
  for (const node of nodes.filter((part) => isSequence(part) && part.start >= start && part.end <= end)) {
    const text = textBetween(at, node.start, scope);
    if (text) parts.push(literal(text));
    parts.push(node.type === 'template_directive' ? readDirective(node, scope) : inner(node, scope));
    at = node.end;
  }
  const rest = textBetween(at, end, scope);
  if (parts.length === 0) return literal(rest);
  return { kind: 'template', parts: rest ? [...parts, literal(rest)] : parts };
}

function textBetween(start: number, end: number, { source, decode }: Scope): string {
  let text = decode(start, end);
  if (source.startsWith('~}', start - 2)) text = text.replace(/^[ \t]*\n?/, '');
  if (source.startsWith('{~', end + 1) && '$%'.includes(source.charAt(end))) text = text.trimEnd();
  return text;
}

function inner(node: Syntax, scope: Scope): Expression {
  const expression = node.children.find((child) => child.type === 'expression');
  return expression ? scope.read(expression) : other();
}

function readDirective(node: Syntax, scope: Scope): Expression {
  const directive = node.children[0];
  const [opening, closing] = [directive?.children[0], directive?.children.at(-1)];
  if (!directive || !opening || !closing) return other();
  const between = (from: Syntax, to: Syntax) => readParts(directive.children, from.end, to.start, scope);
  if (directive.type === 'template_for') return other([inner(opening, scope), between(opening, closing)]);
  const otherwise = directive.children.find((child) => child.type === 'template_else_intro');
  return {
    kind: 'conditional',
    condition: inner(opening, scope),
    whenTrue: between(opening, otherwise ?? closing),
    whenFalse: otherwise ? between(otherwise, closing) : literal(''),
  };
}
