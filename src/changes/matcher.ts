import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { stripControls } from '../base/printable.js';
import { megabyte } from '../base/text.js';

/** Real strings, by the mock that stood for them. A user may give several outputs the same mock. */
export type Replacements = Map<string, Set<string>>;

type Keys = ReadonlySet<string> | ReadonlyMap<string, unknown>;

export type Matcher = ReturnType<typeof matcherOf>;

const forms = [
  (text: string) => text,
  (text: string) => text.toUpperCase(),
  (text: string) => text.toLowerCase(),
  (text: string) => JSON.stringify(text).slice(1, -1),
  (text: string) => new URLSearchParams({ '': text }).toString().slice(1),
];

/** Compares text that holds mocks with real text. With `anyDigest`, one digest stands for any other of its length. */
export function matcherOf(given: Replacements, { anyDigest = false } = {}) {
  const replacements: Replacements = new Map();
  for (const [mock, reals] of given)
    for (const form of forms)
      replacements.set(
        form(mock),
        new Set([...(replacements.get(form(mock)) ?? []), ...[...reals].map(form)]),
      );
  // The longest first, so that a mock is not taken for another that it holds.
  const mocks = [...replacements]
    .flatMap(([mock, reals]) => ([...reals].some((real) => real !== mock) ? mock : []))
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(${mocks.map((mock) => mock.replace(/[^\w]/g, '\\$&')).join('|')})`);
  const holdsMock = (text: string) => mocks.length > 0 && (pattern.test(text) || pattern.test(decoded(text)));

  const fitsAsWritten = (mocked: string, real: string): boolean => {
    if (mocked === real || !holdsMock(mocked)) return mocked === real;
    let ends = [0];
    for (const [index, piece] of mocked.split(pattern).entries()) {
      const texts = index % 2 === 0 ? [piece] : [...(replacements.get(piece) ?? [])];
      const after = (at: number) =>
        texts.flatMap((text) => (real.startsWith(text, at) ? at + text.length : []));
      ends = [...new Set(ends.flatMap(after))];
    }
    return ends.includes(real.length);
  };

  const fits = (mocked: string, real: string): boolean =>
    fitsAsWritten(mocked, real) ||
    (mocks.length > 0 && fitsAsWritten(decoded(mocked), decoded(real))) ||
    (anyDigest && fitsAsWritten(withoutDigests(decoded(mocked)), withoutDigests(decoded(real))));

  /** The real key that a reviewed one stands for, other than those that were reviewed as they are. */
  const keyFor = (mocked: string, real: Keys, reviewed: Keys): string => {
    if (real.has(mocked) || !holdsMock(mocked)) return mocked;
    return [...real.keys()].find((key) => !reviewed.has(key) && fits(mocked, key)) ?? mocked;
  };
  return { holdsMock, fits, keyFor };
}

const largestUnzipped = 16 * megabyte;

/** Opens each part of a text that is other text in base64, as `base64encode` and `base64gzip` make it. */
function decoded(text: string): string {
  return text.replace(/[A-Za-z\d+/]{6,}={0,2}/g, (run) => {
    const packed = Buffer.from(run, 'base64');
    if (packed.toString('base64') !== run) return run;
    const bytes = run.startsWith('H4sI') ? unzipped(packed) : packed;
    const isText =
      isUtf8(bytes) &&
      stripControls(bytes.toString().replaceAll('\r', '')) === bytes.toString().replaceAll('\r', '');
    return isText ? `\0${bytes === packed ? 'base64' : 'gzip'}(${decoded(bytes.toString())})\0` : run;
  });
}

function unzipped(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: largestUnzipped });
  } catch {
    // Then it is compared as it is written.
    return bytes;
  }
}

const digest =
  /\b(?:[\da-f]{32,128}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\b|[A-Za-z\d+/]{43}=|[A-Za-z\d+/]{86}==/g;
const withoutDigests = (text: string) => text.replace(digest, (found) => `\0digest ${found.length}\0`);
