import { maxDepth, type Literal } from './tree.js';

export type Json = { at: number } & (
  | { kind: 'scalar'; value: Literal }
  | { kind: 'array'; items: Json[] }
  | { kind: 'object'; members: [string, Json][] }
);

/** Unlike `JSON.parse`, this keeps offsets, repeated keys (each is a block), and what precedes an error. */
export function readJson(source: string): { root: Json | undefined; errorAt: number | undefined } {
  let at = 0;
  let errorAt: number | undefined;

  const peek = () => {
    while (at < source.length && ' \t\n\r'.includes(source.charAt(at))) at++;
    return errorAt === undefined ? source.charAt(at) : '';
  };
  const accept = (token: string) => peek() === token && ++at > 0;
  const fail = () => void (errorAt ??= at);

  const scalar = (): Literal | undefined => {
    const end = peek() === '"' ? endOfString(source, at) : endOfWord(source, at);
    const value = errorAt === undefined ? parseScalar(source.slice(at, end)) : undefined;
    if (value === undefined) fail();
    else at = end;
    return value;
  };

  const each = (closing: string, read: () => void) => {
    if (accept(closing)) return;
    do read();
    while (accept(','));
    if (!accept(closing)) fail();
  };

  const value = (depth: number): Json | undefined => {
    peek();
    const start = at;
    if (depth > maxDepth) fail();
    if (accept('[')) {
      const items: Json[] = [];
      each(']', () => {
        const item = value(depth + 1);
        if (item) items.push(item);
      });
      return { kind: 'array', at: start, items };
    }
    if (accept('{')) {
      const members: [string, Json][] = [];
      each('}', () => {
        const key = scalar();
        const member = typeof key === 'string' && accept(':') ? value(depth + 1) : undefined;
        if (member) members.push([String(key), member]);
        else fail();
      });
      return { kind: 'object', at: start, members };
    }
    const read = scalar();
    return read === undefined ? undefined : { kind: 'scalar', at: start, value: read };
  };

  const root = value(0);
  if (peek() !== '') fail();
  return { root, errorAt };
}

function endOfString(source: string, start: number): number {
  let at = start + 1;
  while (at < source.length && source[at] !== '"') at += source[at] === '\\' ? 2 : 1;
  return at + 1;
}

function endOfWord(source: string, start: number): number {
  let at = start;
  while (at < source.length && !' \t\n\r,:[]{}'.includes(source.charAt(at))) at++;
  return at;
}

function parseScalar(text: string): Literal | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? value
      : null;
  } catch {
    return undefined;
  }
}
