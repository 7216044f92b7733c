import type { Span } from './phrases.js';

const escape = /\\(?:["\\/nrt]|u[\da-fA-F]{4})/g;

/** Each round of escaping doubles the backslashes, so no program's output goes deeper. */
const deepest = 8;

/** Adds what `find` sees once the escapes of JSON are undone, as a document may lie in a string of another. */
export function findEscaped(text: string, find: (text: string) => Span[], spans: Span[], depth = 1): void {
  if (depth > deepest || !text.includes('\\')) return;
  for (const { 0: line, index } of text.matchAll(/^.*\\.*/gm)) {
    const plain = line.replace(escape, (found) => String(JSON.parse(`"${found}"`)));
    if (plain === line) continue;
    const inner = find(plain);
    findEscaped(plain, find, inner, depth + 1);
    if (inner.length === 0) continue;
    const offsets = offsetsIn(line);
    for (const [start, end] of inner)
      spans.push([index + (offsets[start] ?? 0), index + (offsets[end] ?? line.length)]);
  }
}

/** Where each character of the unescaped line begins in the line. */
function offsetsIn(line: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const { 0: found, index } of line.matchAll(escape)) {
    while (at <= index) offsets.push(at++);
    at = index + found.length;
  }
  while (at < line.length) offsets.push(at++);
  return offsets;
}
