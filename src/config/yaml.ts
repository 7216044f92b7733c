import { closest } from 'fastest-levenshtein';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { invalidInput, messageOf, Refusal } from '../base/refusal.js';
import { falseSpaceIn, placeBelow } from './hints.js';

/** A mapping that answers an unknown key with the place where it is valid, or else the nearest valid one. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const key = issue.keys[0] ?? '';
      const place = placeBelow(shape, key);
      if (place) return `unknown key "${key}". It belongs ${place}`;
      return `unknown key "${key}". The nearest valid name is "${closest(key, names)}"`;
    },
  });
}

/** A list, or its only item. */
export function listOf<Item extends z.ZodType>(item: Item) {
  const toList = (value: unknown): unknown => (Array.isArray(value) ? value : [value]);
  return z.preprocess(toList, z.array(item)).meta({ shortForms: ['item'] });
}

/** The first key of a parsed mapping that had nothing after it. */
const blankKeys = new WeakMap<object, string>();

/** For a mapping in which a key that is left blank would silently get a laxer default. */
export function filledIn<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value: unknown, context) => {
    const key = typeof value === 'object' && value !== null ? blankKeys.get(value) : undefined;
    if (key !== undefined)
      context.addIssue({
        code: 'custom',
        path: [key],
        message: 'has no value. Give it one, or remove the key',
      });
    return value;
  }, schema);
}

const seeReference = 'Correct that line. docs/reference.md lists every key and its values.';
const deepestNesting = 64;

export function parseYaml<Schema extends z.ZodType>(
  text: string,
  file: string,
  schema: Schema,
  { empty = {}, remedy: forKeys = seeReference }: { empty?: unknown; remedy?: string } = {},
): z.output<Schema> {
  const lines = new LineCounter();
  const invalid = (offset: number, problem: string, remedy: string) =>
    invalidInput(`${file}:${lines.linePos(offset).line || 1}: ${problem}.`, remedy);
  // The parser's own words for this fault point at something else, and often at the line before or after.
  const assertPlainSpaces = (from: number, to: number, margin: number) => {
    const first = Math.max(1, lines.linePos(from).line - margin);
    const near = text.split('\n').slice(first - 1, lines.linePos(to).line + margin);
    for (const [index, line] of near.entries()) {
      const space = falseSpaceIn(line);
      if (!space) continue;
      throw invalidInput(
        `${file}:${first + index}: the line has ${space}, which YAML reads as text.`,
        'Type a plain space in its place. It often comes with text that is copied from a web page.',
      );
    }
  };

  assertShallow(text, file);
  assertUnicode(text, file);
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true });
  // An unquoted `!pattern` is only a warning to the parser, which then drops it.
  const syntax = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (syntax?.code === 'MULTIPLE_DOCS') {
    throw invalid(syntax.pos[0], 'there is more than one YAML document', 'Remove the `---` between them.');
  }
  if (syntax) {
    assertPlainSpaces(...syntax.pos, 1);
    const remedy =
      'Correct the YAML. Indent with spaces, and quote a value that starts with *, ! or @, or holds ": ".';
    throw invalid(syntax.pos[0], syntax.message, remedy);
  }

  const result = schema.safeParse(valueOf(document, file) ?? empty, { error: plainly });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path ?? [];
  const key = issue?.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
  const where = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
  const offset = offsetOf(document, path, key);
  assertPlainSpaces(offset, offset, 0);
  throw invalid(offset, `${where}${issue?.message ?? 'not valid'}`, forKeys);
}

const kinds: Record<string, string> = {
  array: 'a list, with `- ` before each item',
  object: 'a mapping of `key: value` lines',
  record: 'a mapping of `key: value` lines',
  boolean: 'true or false',
};

function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined
    ? 'is missing'
    : `must be ${kinds[issue.expected] ?? `a ${issue.expected}`}`;
}

/** A pattern or a path that was misread would silently match nothing. In a comment it does no harm. */
function assertUnicode(text: string, file: string): void {
  const index = text.split('\n').findIndex((line) => /[\0\uFFFD]/.test(line.replace(/(^|\s)#.*/, '')));
  if (index === -1) return;
  throw invalidInput(`${file}:${index + 1}: the line is not UTF-8.`, 'Save the file as UTF-8.');
}

function assertShallow(text: string, file: string): void {
  // The parser recurses, and is slow to give up on a deep document.
  let depth = 0;
  for (const [token] of text.matchAll(/[[\]{}]|(?:[-?] +){64}|^ {512}/gm)) {
    depth = Math.max(0, depth + (token === ']' || token === '}' ? -1 : token.length));
    if (depth > deepestNesting) {
      throw new Refusal('too-large', `${file} nests more than ${deepestNesting} levels deep.`, {
        remedy: 'No setting needs that depth. Check that this is the right file.',
      });
    }
  }
}

function valueOf(document: Document, file: string): unknown {
  // A key with nothing after it is a section whose lines are all commented out.
  function reviver(this: object, key: unknown, value: unknown): unknown {
    if (value === null && !blankKeys.has(this)) blankKeys.set(this, String(key));
    return value ?? undefined;
  }
  try {
    return document.toJS({ maxAliasCount: 1000, reviver });
  } catch (error) {
    const tooMany = error instanceof RangeError || messageOf(error).includes('alias count');
    throw new Refusal(tooMany ? 'too-large' : 'invalid-input', `${file}: ${messageOf(error)}.`, {
      remedy: tooMany
        ? 'Use fewer YAML aliases inside aliases, and less nesting.'
        : 'Quote a glob that starts with *; YAML reads it as an alias.',
    });
  }
}

function offsetOf(document: Document, path: PropertyKey[], key?: string): number {
  const node = path.length > 0 ? document.getIn(path, true) : document.contents;
  if (key !== undefined && isMap(node)) {
    const found = node.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === key)?.key;
    if (isNode(found) && found.range) return found.range[0];
  }
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
