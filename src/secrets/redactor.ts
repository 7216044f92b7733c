import { documentIn, isBigNumber } from '../base/json.js';
import { base64Of, encodedForms, quotedForms } from './forms.js';
import { leavesOf } from './leaves.js';
import { Phrases, type Span } from './phrases.js';
import { WholeValues } from './whole-values.js';

declare const brand: unique symbol;

/** Text that has been scrubbed. Only the redactor makes it. */
export type Clean = string & { readonly [brand]: true };

const placeholder = '(sensitive value)';
const shortestPhrase = 6;
const neverSecret = /^\s*(?:(?:true|false|null|\{\}|\[\])\s*)?$/;
const wordy = /[\p{L}\p{N}]/u;
/** Lines that any document of the kind has: PEM armour, or a key that opens a block or holds a keyword. */
const structural =
  /^(?:-----[A-Z\d ]+-----|"?[\w.-]{1,32}"?(?::| ?[:=] ?(?:[[\]{}|>-]+|true|false|null)| \{),?|(?:true|false|null),?)$/;

export class Redactor {
  private readonly known = new Set<string>();
  private readonly masked = new Set<string>();
  private readonly phrases = new Phrases();
  private readonly wholeValues = new WholeValues();
  private readonly patterns: RegExp[] = [];
  private readonly onSecret: ((value: string) => void) | undefined;

  /** `onSecret` hears once of each single line that is safe for a runner to mask. */
  constructor(options: { patterns?: RegExp[]; onSecret?: (value: string) => void } = {}) {
    this.onSecret = options.onSecret;
    this.addPatterns(options.patterns ?? []);
  }

  add(values: Iterable<string>): void {
    for (const value of values) {
      this.learn(value);
      this.mask(value);
    }
  }

  addPatterns(patterns: RegExp[]): void {
    for (const { source, flags } of patterns) {
      this.patterns.push(new RegExp(source, `${flags.replace(/[gy]/g, '')}g`));
    }
  }

  /** What another process has to `add` to hide the same. */
  values(): string[] {
    return [...this.known];
  }

  /** Changes whenever `scrub` may give another answer. */
  get revision(): number {
    return this.known.size + this.patterns.length;
  }

  scrub(text: string): Clean {
    if (this.revision === 0) return text as Clean;
    const spans = this.phrases.find(text);
    this.wholeValues.find(text, spans);
    for (const pattern of this.patterns) {
      for (const { 0: found, index } of text.matchAll(pattern)) {
        if (found !== '') spans.push([index, index + found.length]);
      }
    }
    return (spans.length === 0 ? text : blankOut(text, spans)) as Clean;
  }

  holdsSecret(value: unknown): boolean {
    if (typeof value === 'object' && value !== null && !isBigNumber(value)) {
      return (Array.isArray(value) ? value : Object.entries(value)).some((item) => this.holdsSecret(item));
    }
    return leavesOf(value).some((text) => this.scrub(text) !== text);
  }

  private learn(value: string): void {
    if (this.known.has(value) || neverSecret.test(value)) return;
    this.known.add(value);
    if (value.length < shortestPhrase) {
      for (const form of [...quotedForms(value), base64Of(value)]) this.wholeValues.add(form);
    } else {
      for (const form of [...quotedForms(value), ...encodedForms(value)]) this.phrases.add(form);
    }
    // A diff interleaves the lines of two values, so each line must be known by itself.
    for (const line of linesOf(value)) {
      if (line === value || neverSecret.test(line) || !wordy.test(line)) continue;
      if (isDistinctive(line)) for (const form of quotedForms(line)) this.phrases.add(form);
      else this.wholeValues.add(line);
    }
    for (const leaf of leavesOf(documentIn(value))) this.learn(leaf);
  }

  private mask(value: string): void {
    if (!this.onSecret) return;
    const lines = linesOf(value);
    for (const line of lines) {
      const safe = lines.length === 1 ? line.length >= shortestPhrase : isDistinctive(line);
      if (!safe || this.masked.has(line)) continue;
      this.masked.add(line);
      this.onSecret(line);
    }
  }
}

function linesOf(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function isDistinctive(line: string): boolean {
  return line.length >= shortestPhrase && wordy.test(line) && !structural.test(line);
}

function blankOut(text: string, spans: Span[]): string {
  // Placeholders count as matches, so that a secret such as "sensitive" cannot nest them.
  for (let at = text.indexOf(placeholder); at !== -1; at = text.indexOf(placeholder, at + 1)) {
    spans.push([at, at + placeholder.length]);
  }
  const pieces: string[] = [];
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= done) pieces.push(text.slice(done, start), placeholder);
    done = Math.max(done, end);
  }
  pieces.push(text.slice(done));
  return pieces.join('');
}
