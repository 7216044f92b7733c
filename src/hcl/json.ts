import type { Parser } from 'web-tree-sitter';
import { schemaOf, type BlockSchema, type Schema } from './json-schema.js';
import { readJson, type Json } from './json-syntax.js';
import { parseNative } from './native.js';
import { lineFinder } from './syntax.js';
import { emptyBody, literal, other, type Block, type Body, type Expression, type HclFile } from './tree.js';

export function parseJson(parser: Parser, source: string, fileName: string): HclFile {
  const parsed = readJson(source);
  const lineAt = lineFinder(source);
  const fileSchema = schemaOf(fileName);
  let errorAt = parsed.errorAt;

  const readString = (text: string, at: number, templates: boolean): Expression => {
    if (!templates || !(text.includes('${') || text.includes('%{'))) return literal(text);
    const template = parseTemplate(parser, text);
    if (!template) errorAt = Math.min(errorAt ?? at, at);
    return template ?? other();
  };

  const readValue = (json: Json, templates: boolean): Expression => {
    if (json.kind === 'array')
      return { kind: 'tuple', items: json.items.map((item) => readValue(item, templates)) };
    if (json.kind === 'scalar') {
      return typeof json.value === 'string'
        ? readString(json.value, json.at, templates)
        : literal(json.value);
    }
    const entries = json.members.map(([key, value]) => ({
      key: readString(key, value.at, templates),
      value: readValue(value, templates),
    }));
    return { kind: 'object', entries };
  };

  const readBlocks = (type: string, schema: BlockSchema, labels: string[], json: Json): Block[] => {
    if (json.kind === 'array') return json.items.flatMap((item) => readBlocks(type, schema, labels, item));
    if (json.kind === 'scalar') return [];
    if (labels.length < schema.labels) {
      return json.members.flatMap(([label, value]) => readBlocks(type, schema, [...labels, label], value));
    }
    // The engine takes a variable's default and description literally.
    return [
      { type, labels, line: lineAt(json.at), body: readBody(json, schema.nested, type !== 'variable') },
    ];
  };

  const readBody = (json: Json, schema: Schema | undefined, templates: boolean): Body => {
    const body = emptyBody();
    for (const object of json.kind === 'array' ? json.items : [json]) {
      if (object.kind !== 'object') errorAt ??= object.at;
      for (const [name, value] of object.kind === 'object' ? object.members : []) {
        if (name === '//') continue;
        const nested = schema?.get(name);
        if (nested) for (const block of readBlocks(name, nested, [], value)) body.blocks.push(block);
        else body.attributes.set(name, readValue(value, templates));
      }
    }
    return body;
  };

  const body = parsed.root ? readBody(parsed.root, fileSchema, fileSchema !== undefined) : emptyBody();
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
