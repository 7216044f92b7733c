import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { invalidInput, Refusal } from './refusal.js';
import { hasErrorCode } from './system-error.js';

export const megabyte = 1024 * 1024;

/** Decodes UTF-8, or what a byte order mark names. Every line ends in LF. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
}

export function isMissing(error: unknown): boolean {
  return hasErrorCode(error, 'ENOENT', 'ENOTDIR');
}

/** A `catch` handler that turns "no such file" into `undefined`. */
export function unlessMissing(error: unknown): undefined {
  if (isMissing(error)) return undefined;
  throw error;
}

export function assertWithin(limit: number, size: number, label: string, remedy: string): void {
  if (size <= limit) return;
  const show = (bytes: number) => `${Math.ceil((bytes / megabyte) * 10) / 10} MB`;
  throw new Refusal('too-large', `${label} is ${show(size)}; the limit is ${show(limit)}.`, { remedy });
}

interface ReadOptions {
  label?: string;
  limit?: number;
}

export async function readBytesIfPresent(
  path: string,
  { label = path, limit = megabyte }: ReadOptions = {},
): Promise<Buffer | undefined> {
  const info = await stat(path).catch(unlessMissing);
  if (!info) return undefined;
  if (info.isDirectory()) {
    throw invalidInput(`${label} is a directory.`, 'Name a file.');
  }
  const assertSize = (size: number) =>
    assertWithin(limit, size, label, 'Check that this is the right file, or make it smaller.');
  assertSize(info.size);
  if (info.isFile()) return readFile(path);
  // A pipe or a device has no size until it has been read.
  const bytes = await buffer(createReadStream(path, { end: limit }));
  assertSize(bytes.length);
  return bytes;
}

export async function readTextIfPresent(path: string, options?: ReadOptions): Promise<string | undefined> {
  const bytes = await readBytesIfPresent(path, options);
  return bytes && decodeText(bytes);
}

export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  const text = await readTextIfPresent(path, options);
  if (text?.includes('\0')) {
    throw invalidInput(`${options.label ?? path} is not UTF-8.`, 'Save the file as UTF-8.');
  }
  if (text !== undefined) return text;
  throw invalidInput(
    `${options.label ?? path} does not exist.`,
    'Check the spelling of the path, and the directory that it is relative to.',
  );
}
