import type { Span } from './phrases.js';

const places = [
  // What follows the colon may also be a port, or the tag of an image.
  /:\/\/[^\s/:"'[]{0,256}:(?!\d+\?\w+=)([^\s/"]{1,4096}|(?![\d$]*[/{])[^\s"@]{1,256})@(?!sha256:)/dg,
  // A long user name with no password is a token, as in https://TOKEN@github.com.
  /https?:\/\/([\w-]{20,4096})@/dg,
  /[?&](?:password|token|access_token|api_?key|secret|sig)=([^\s&#"']*[^\s&#"'\\])/dgi,
  /;(?:password|pwd|AccountKey|SharedAccessKey)=([^\s;"']*[^\s;"'\\])/dgi,
];

/** What stands in for a password in a template, in an example, or in text that was scrubbed. */
const standIn = /^(?:\$\{.*\}|\$\([\w-]+\)|\$[A-Z_]+|\{+[\w.-]+\}+|<[\w-]+>|%[sv]|\*+|x{3,}|\(sensitive)$/;

/** Where a text has the password of a URL or of a connection string. */
export function passwordSpans(text: string): Span[] {
  const spans: Span[] = [];
  if (!text.includes('@') && !text.includes('=')) return spans;
  for (const place of places) {
    for (const { 1: password = '', indices } of text.matchAll(place)) {
      if (indices?.[1] && !standIn.test(password)) spans.push(indices[1]);
    }
  }
  return spans;
}

export function passwordsInUrls(text: string): string[] {
  return passwordSpans(text).flatMap((span) => [text.slice(...span), decoded(text.slice(...span))]);
}

/** Those in all the strings of a value. */
export function passwordsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === 'string') for (const password of passwordsInUrls(value)) found.push(password);
  else if (typeof value === 'object' && value !== null)
    for (const item of Object.values(value)) passwordsIn(item, found);
  return found;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
