import { findEscaped } from './escaped.js';
import { base64Of, digestsOf, encodedForms, quotedForms } from './forms.js';
import { Phrases, type Span } from './phrases.js';
import { WholeValues } from './whole-values.js';

const shortestPhrase = 6;
export const neverSecret = /^\s*(?:(?:true|false|null|\{\}|\[\])\s*)?$/;
const wordy = /[\p{L}\p{N}]/u;
/** Lines that any document of the kind has: PEM armour, or a key that opens a block or holds a keyword. */
const structural =
  /^(?:-----[A-Z\d ]+-----|"?[\w.-]{1,32}"?(?::| ?[:=] ?(?:[[\]{}|>-]+|true|false|null)| \{),?|(?:true|false|null),?)$/;

/** Finds values in a text, in each form that a program may give them. */
export class Finder {
  readonly #phrases = new Phrases();
  readonly #wholeValues = new WholeValues();

  add(value: string): void {
    if (value.length < shortestPhrase) {
      for (const form of [...quotedForms(value), base64Of(value)]) this.#wholeValues.add(form);
    } else {
      for (const form of [...quotedForms(value), ...encodedForms(value)]) this.#phrases.add(form);
    }
    for (const digest of digestsOf(value)) this.#phrases.add(digest);
    // A diff interleaves the lines of two values, so each line must be known by itself.
    for (const line of linesOf(value)) {
      if (line === value || neverSecret.test(line) || !wordy.test(line)) continue;
      if (isDistinctive(line)) for (const form of quotedForms(line)) this.#phrases.add(form);
      else this.#wholeValues.add(line);
    }
  }

  find(text: string): Span[] {
    const spans = this.#findPlain(text);
    findEscaped(text, (plain) => this.#findPlain(plain), spans);
    return spans;
  }

  #findPlain(text: string): Span[] {
    const spans = this.#phrases.find(text);
    this.#wholeValues.find(text, spans);
    return spans;
  }
}

/** The lines of a value that a runner can mask without hiding ordinary text. */
export function maskableLines(value: string): string[] {
  const lines = linesOf(value);
  return lines.filter((line) => (lines.length === 1 ? line.length >= shortestPhrase : isDistinctive(line)));
}

export function linesOf(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function isDistinctive(line: string): boolean {
  return line.length >= shortestPhrase && wordy.test(line) && !structural.test(line);
}
