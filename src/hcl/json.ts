import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { Parser } from 'web-tree-sitter';
import { z } from 'zod';
import { isShallow } from '../base/json.js';
import { type BlockSchema, type Schema, schemaOf } from './json-schema.js';
import { parseNative } from './native.js';
import { lineFinder } from './syntax.js';
import {
  type Block,
  type Body,
  emptyBody,
  type Expression,
  type HclFile,
  literal,
  other,
  written,
} from './tree.js';

/** Each member of an object, also of a key that is repeated: that is how JSON writes several blocks. */
function membersOf({ children = [] }: Node): [string, Node][] {
  return children.flatMap(({ children: [key, value] = [] }): [string, Node][] =>
    key && value ? [[String(key.value), value]] : [],
  );
}

const scalar = z.union([z.string(), z.number(), z.boolean()]).nullable().catch(null);

export function parseJson(parser: Parser, source: string, fileName: string): HclFile {
  if (!isShallow(source)) return { body: emptyBody(), errorLine: 1 };
  const errors: ParseError[] = [];
  const root = parseTree(source, errors, { disallowComments: true });
  const lineAt = lineFinder(source);
  const fileSchema = schemaOf(fileName);
  let errorAt = errors[0]?.offset;

  const readString = (text: string, at: number, templates: boolean): Expression => {
    if (!templates || !(text.includes('${') || text.includes('%{'))) return literal(text);
    const template = parseTemplate(parser, text);
    if (!template) errorAt = Math.min(errorAt ?? at, at);
    return template ?? other();
  };

  const readMember = (json: Node, templates: boolean) =>
    written(readValue(json, templates), source.slice(json.offset, json.offset + json.length));

  const readValue = (json: Node, templates: boolean): Expression => {
    const { type, offset, children = [] } = json;
    if (type === 'array') return { kind: 'tuple', items: children.map((item) => readValue(item, templates)) };
    if (type === 'string') return readString(String(json.value), offset, templates);
    if (type !== 'object') return literal(scalar.parse(json.value));
    const entries = membersOf(json).map(([key, value]) => ({
      key: readString(key, value.offset, templates),
      value: readMember(value, templates),
    }));
    return { kind: 'object', entries };
  };

  const readBlocks = (type: string, schema: BlockSchema, labels: string[], json: Node): Block[] => {
    if (json.type === 'array')
      return (json.children ?? []).flatMap((item) => readBlocks(type, schema, labels, item));
    if (json.type !== 'object') return [];
    if (labels.length < schema.labels) {
      return membersOf(json).flatMap(([label, value]) => readBlocks(type, schema, [...labels, label], value));
    }
    // The engine takes a variable's default and description literally.
    return [
      { type, labels, line: lineAt(json.offset), body: readBody(json, schema.nested, type !== 'variable') },
    ];
  };

  const readBody = (json: Node, schema: Schema | undefined, templates: boolean): Body => {
    const body = emptyBody();
    for (const object of json.type === 'array' ? (json.children ?? []) : [json]) {
      if (object.type !== 'object') errorAt ??= object.offset;
      for (const [name, value] of object.type === 'object' ? membersOf(object) : []) {
        if (name === '//') continue;
        const nested = schema?.get(name);
        if (nested) for (const block of readBlocks(name, nested, [], value)) body.blocks.push(block);
        else body.attributes.set(name, readMember(value, templates));
      }
    }
    return body;
  };

  const body = root ? readBody(root, fileSchema, fileSchema !== undefined) : emptyBody();
  return errorAt === undefined ? { body } : { body, errorLine: lineAt(errorAt) };
}

/** A JSON string is a template without backslash escapes, as a heredoc is, less the final line break. */
function parseTemplate(parser: Parser, text: string): Expression | undefined {
  let marker = 'END';
  for (let attempt = 0; text.includes(marker); attempt++) marker = `END${attempt}`;
  const { body, errorLine } = parseNative(parser, `value = <<${marker}\n${text}\n${marker}`);
  const value = errorLine === undefined ? body.attributes.get('value') : undefined;
  if (value?.kind !== 'template') return value && withoutLineBreak(value)[0];
  const last = value.parts.slice(-1).flatMap(withoutLineBreak);
  return { kind: 'template', parts: [...value.parts.slice(0, -1), ...last] };
}

function withoutLineBreak(part: Expression): Expression[] {
  if (part.kind !== 'literal' || typeof part.value !== 'string' || !part.value.endsWith('\n')) return [part];
  return part.value === '\n' ? [] : [literal(part.value.slice(0, -1))];
}
