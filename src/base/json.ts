import { randomUUID } from 'node:crypto';
import { LosslessNumber } from 'lossless-json';
import { Refusal } from './refusal.js';

/** A number that a double cannot hold is a `LosslessNumber`, so test for objects with `isObject`. */
export type Json = null | boolean | number | LosslessNumber | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isBigNumber(value);
}

export function isBigNumber(value: unknown): value is LosslessNumber {
  return value instanceof LosslessNumber;
}

/** The member of an object or a list; never an inherited one such as `constructor`. */
export function child(value: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(value)) return value[Number(key)];
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return isObject(value) ? Object.entries(value) : [];
}

export function itemsOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

/** The sorted keys of all those values that are objects. */
export function keysOf(...values: (Json | undefined)[]): string[] {
  const keys = new Set<string>();
  for (const value of values) if (isObject(value)) for (const key of Object.keys(value)) keys.add(key);
  return [...keys].sort();
}

// Big numbers pass through the native parser as tagged strings. A parser written in JavaScript
// builds each string a character at a time, which costs gigabytes on a large plan.
const tag = `${randomUUID()}:`;
const taggedNumber = new RegExp(`"${tag}([^"]+)"`, 'g');

export function parseJson(text: string): Json {
  assertShallow(text);
  const tagged = tagBigNumbers(text);
  if (tagged === undefined) return JSON.parse(text) as Json;
  return JSON.parse(tagged, (_key, value: unknown) =>
    typeof value === 'string' && value.startsWith(tag) ? new LosslessNumber(value.slice(tag.length)) : value,
  ) as Json;
}

export function tryParseJson(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** The object or list that a string holds as JSON, which the engines print as `jsonencode(...)`. */
export function documentIn(value: Json | undefined): Json | undefined {
  return typeof value === 'string' && /^\s*[[{]/.test(value) ? tryParseJson(value) : undefined;
}

export function stringifyJson(value: unknown): string {
  const text = JSON.stringify(value ?? null, (_key, item: unknown) =>
    isBigNumber(item) ? tag + item.value : item,
  );
  return text.replace(taggedNumber, '$1');
}

const deepestNesting = 256;
const [quoteCode, openList, closeList, openObject, closeObject] = Buffer.from('"[]{}');

/** Lets all that walks a value recurse. It is asked before parsing, where each level costs memory. */
export function isShallow(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length && depth <= deepestNesting; at++) {
    const code = text.charCodeAt(at);
    if (code === quoteCode) at = nextQuote(text, at + 1);
    else if (code === openList || code === openObject) depth++;
    else if (code === closeList || code === closeObject) depth--;
  }
  return depth <= deepestNesting;
}

function assertShallow(text: string): void {
  if (isShallow(text)) return;
  throw new Refusal('too-large', `The JSON nests more than ${deepestNesting} levels deep.`, {
    remedy: 'Check that this is the right file. Pass a value that is really so deep through `jsonencode`.',
  });
}

function tagBigNumbers(text: string): string | undefined {
  const pieces: string[] = [];
  let copied = 0;
  let quote = nextQuote(text, 0);
  let inString = false;
  for (const { 0: digits, index } of text.matchAll(/(?<=[:,[\s])-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g)) {
    for (; quote < index; quote = nextQuote(text, quote + 1)) inString = !inString;
    if (inString || fitsDouble(digits)) continue;
    pieces.push(text.slice(copied, index), `"${tag}${digits}"`);
    copied = index + digits.length;
  }
  return copied === 0 ? undefined : pieces.join('') + text.slice(copied);
}

function nextQuote(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return Infinity;
}

function fitsDouble(digits: string): boolean {
  const number = Number(digits);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === digits;
}
