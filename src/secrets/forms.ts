import { hash } from 'node:crypto';
import { escapeTemplates } from '../hcl/escape.js';

/** Beyond this length a value is a file, which is printed whole or by line, not inside other encodings. */
const longestNested = 8192;

const named = new Map([
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
  ['"', '\\"'],
  ['\\', '\\\\'],
]);
const namedInGo = new Map([...named, ['\x07', '\\a'], ['\b', '\\b'], ['\f', '\\f'], ['\v', '\\v']]);
const needsEscape = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;

function hex(character: string, width: number): string {
  return (character.codePointAt(0) ?? 0).toString(16).padStart(width, '0');
}

function unicode(character: string): string {
  return character.length > 1 ? `\\U${hex(character, 8)}` : `\\u${hex(character, 4)}`;
}

const json = (text: string) => JSON.stringify(text).slice(1, -1);
const goJson = (text: string) => json(text).replace(/[<>&\u2028\u2029]/g, unicode);
const goQuoted = (text: string) =>
  text.replace(needsEscape, (c) => namedInGo.get(c) ?? (c < '\x80' ? `\\x${hex(c, 2)}` : unicode(c)));
const hcl = (text: string) => escapeTemplates(text.replace(needsEscape, (c) => named.get(c) ?? unicode(c)));

function escapes(text: string): string[] {
  return [...new Set([text, json(text), goJson(text), goQuoted(text), hcl(text)])];
}

/** The value as it is, and as it stands between quotes after one or two rounds of escaping. */
export function quotedForms(value: string): string[] {
  const once = escapes(value);
  return once.length === 1 || value.length > longestNested ? once : [...new Set(once.flatMap(escapes))];
}

export function base64Of(value: string): string {
  return Buffer.from(value).toString('base64');
}

export function encodedForms(value: string): string[] {
  if (value.length > longestNested) return [base64Of(value)];
  const base64 = [base64Of(value), base64Of(value).replace(/=+$/, ''), ...embeddedBase64(value)];
  const urlSafe = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
  return [...new Set([...urlForms(value), ...base64, ...urlSafe])];
}

/** A provider hashes the bytes that a value in base64 stands for, and not its text. */
export function digestsOf(value: string): string[] {
  const isBase64 = value.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(value);
  const contents = [Buffer.from(value), ...(isBase64 ? [Buffer.from(value, 'base64')] : [])];
  return contents.flatMap((content) =>
    ['md5', 'sha1', 'sha256', 'sha512'].flatMap((algorithm) => {
      const digest = hash(algorithm, content, 'buffer');
      return [digest.toString('hex'), digest.toString('base64')];
    }),
  );
}

/** Query, component, path and user-info encodings each leave other characters alone. */
function urlForms(value: string): string[] {
  const encode = (unsafe: RegExp) =>
    value.replace(unsafe, (c) => Buffer.from(c).toString('hex').toUpperCase().replace(/../g, '%$&'));
  const strict = encode(/[^\w.~-]/gu);
  const others = [/[^\w.~!*'()-]/gu, /[^\w.~$&+=:@-]/gu, /[^\w.~$&+,;=-]/gu].map(encode);
  return [strict, strict.replaceAll('%20', '+'), ...others];
}

/** Inside a longer encoded text, such as `user:password`, a value has one of three alignments. */
function embeddedBase64(value: string): string[] {
  const bytes = Buffer.from(value);
  return [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
}
