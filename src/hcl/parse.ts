import { hclParser } from './grammar.js';
import { parseJson } from './json.js';
import { parseNative } from './native.js';
import type { HclFile } from './tree.js';

export type HclReader = (text: string, fileName: string) => HclFile;

/** Reads native or JSON syntax, by the file's name. A syntax error gives what could be read, and its line. */
export async function hclReader(): Promise<HclReader> {
  const parser = await hclParser();
  return (text, fileName) => {
    const source = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    return fileName.endsWith('.json') ? parseJson(parser, source, fileName) : parseNative(parser, source);
  };
}

export async function parseHcl(text: string, fileName: string): Promise<HclFile> {
  return (await hclReader())(text, fileName);
}
