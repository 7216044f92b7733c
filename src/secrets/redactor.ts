import { documentIn, isBigNumber } from '../base/json.js';
import { hiddenText } from '../changes/values.js';
import { isInBlockName } from './addresses.js';
import { Finder, linesOf, maskableLines, neverSecret } from './finder.js';
import { leavesOf } from './leaves.js';
import { secretNamedStrings } from './names.js';
import { isCommonplace, type Secret, secretsIn } from './parts.js';
import type { Span } from './phrases.js';
import { passwordsInUrls, passwordSpans } from './urls.js';

declare const brand: unique symbol;

/** Text that has been scrubbed. Only the redactor makes it. */
export type Clean = string & { readonly [brand]: true };

/** What anyone who can read the repository sees in its code. */
export interface PublicCode {
  hasLiteral(text: string): boolean;
  /** Takes `type.name`. */
  hasBlock(name: string): boolean;
  /** Whether the type or name of a resource contains the text. */
  isInName(text: string): boolean;
}

export class Redactor {
  private readonly known = new Set<string>();
  /** Those of `known` that are only parts of a sensitive value, and may yet prove to be public. */
  private readonly parts = new Set<string>();
  private readonly masked = new Set<string>();
  private readonly publicNames = new Set<string>();
  private readonly blockNames = new Set<string>();
  private readonly patterns: RegExp[] = [];
  private readonly onSecret: ((value: string) => void) | undefined;
  private code: PublicCode | undefined;
  private finder = new Finder();
  private allBlockNames = '';
  private changes = 0;

  /** `onSecret` hears once of each single line that is safe for a runner to mask. */
  constructor(options: { patterns?: RegExp[]; onSecret?: (value: string) => void } = {}) {
    this.onSecret = options.onSecret;
    this.addPatterns(options.patterns ?? []);
  }

  add(secrets: Iterable<Secret>): void {
    for (const secret of secrets) {
      if (typeof secret === 'string') {
        this.parts.delete(secret);
        this.learn(secret);
        this.mask(secret);
      } else if (!this.known.has(secret.part) && !this.isPublic(secret.part)) {
        this.parts.add(secret.part);
        this.learn(secret.part);
        // A mask cannot be taken back, so it waits until the code has been asked.
        if (this.code) this.mask(secret.part);
      }
    }
  }

  addPatterns(patterns: RegExp[]): void {
    for (const { source, flags } of patterns) {
      this.patterns.push(new RegExp(source, `${flags.replace(/[gy]/g, '')}g`));
      this.changes++;
    }
  }

  /** Tells it what a part of a sensitive value may be without being a secret: names of units and environments, and the code. */
  addPublic(names: (string | undefined)[], code = this.code): void {
    const before = this.publicNames.size;
    for (const name of names) if (name) this.publicNames.add(name);
    if (before === this.publicNames.size && code === this.code) return;
    this.code = code;
    this.changes++;
    const freed = [...this.parts].filter((part) => this.isPublic(part));
    for (const part of freed) for (const set of [this.parts, this.known]) set.delete(part);
    if (code) for (const part of this.parts) this.mask(part);
    if (freed.length === 0) return;
    this.finder = new Finder();
    for (const value of this.known) this.finder.add(value);
  }

  /** Takes the `type.name` of resources. Those are never hidden, even if a secret is a word of one. */
  addBlockNames(names: string[]): void {
    const added = [...new Set(names)].filter((name) => !this.blockNames.has(name));
    for (const name of added) this.blockNames.add(name);
    if (this.onSecret) this.allBlockNames += ` ${added.join(' ')}`;
    this.changes += added.length;
  }

  /** What another process has to `add` to hide the same. */
  values(): string[] {
    return [...this.known];
  }

  get hasPatterns(): boolean {
    return this.patterns.length > 0;
  }

  /** Changes whenever `scrub` may give another answer. */
  get revision(): number {
    return this.changes;
  }

  scrub(text: string): Clean {
    const isBlock = (name: string) => this.blockNames.has(name) || this.code?.hasBlock(name) === true;
    const spans = this.known.size > 0 ? this.finder.find(text) : [];
    for (const pattern of this.patterns) {
      for (const { 0: found, index } of text.matchAll(pattern)) {
        if (found !== '') spans.push([index, index + found.length]);
      }
    }
    const hidden = spans.filter((span) => !isInBlockName(text, span, isBlock)).concat(passwordSpans(text));
    return (hidden.length === 0 ? text : blankOut(text, hidden)) as Clean;
  }

  holdsSecret(value: unknown): boolean {
    if (typeof value === 'object' && value !== null && !isBigNumber(value)) {
      return (Array.isArray(value) ? value : Object.entries(value)).some((item) => this.holdsSecret(item));
    }
    return leavesOf(value).some((text) => this.scrub(text) !== text);
  }

  private isPublic(part: string): boolean {
    return isCommonplace(part) || this.publicNames.has(part) || this.code?.hasLiteral(part) === true;
  }

  private learn(value: string): void {
    if (this.known.has(value) || neverSecret.test(value)) return;
    this.known.add(value);
    this.changes++;
    this.finder.add(value);
    const document = documentIn(value);
    this.add(document ? secretsIn([document]) : [...passwordsInUrls(value), ...secretSettings(value)]);
  }

  private mask(value: string): void {
    if (!this.onSecret) return;
    for (const line of maskableLines(value)) {
      // A runner would hide it in the name of a resource too.
      if (this.masked.has(line) || this.allBlockNames.includes(line) || this.code?.isInName(line)) continue;
      this.masked.add(line);
      this.onSecret(line);
    }
  }
}

/** The values with secret-like keys in a file of settings, such as YAML or `.env`. */
function secretSettings(text: string): string[] {
  const lines = linesOf(text);
  return (lines.length > 1 ? lines : []).flatMap((line) => {
    const [, key, , value] =
      /^(?:export |- )?"?([\w.-]{1,64})"? *[:=] *(["']?)([^\s"'|>[{=].*?)\2,?$/.exec(line) ?? [];
    return key && value ? secretNamedStrings({ [key]: value }) : [];
  });
}

function blankOut(text: string, spans: Span[]): string {
  // Placeholders count as matches, so that a secret such as "sensitive" cannot nest them.
  for (let at = text.indexOf(hiddenText); at !== -1; at = text.indexOf(hiddenText, at + 1)) {
    spans.push([at, at + hiddenText.length]);
  }
  const pieces: string[] = [];
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= done) pieces.push(text.slice(done, start), hiddenText);
    done = Math.max(done, end);
  }
  pieces.push(text.slice(done));
  return pieces.join('');
}
