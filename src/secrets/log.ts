import { stripVTControlCharacters } from 'node:util';
import { labelOf } from '../base/wording.js';
import type { Clean, Redactor } from './redactor.js';

export interface LogSink {
  line(text: Clean): void;
  section(title: Clean, body: Clean): void;
}

interface Held {
  unit: string;
  title: string;
  body: string;
}

/** A unit whose secrets could not all be learnt, so that nothing its programs printed can be shown. */
export interface Withheld {
  unit: string;
  /** What could not be read, as the end of a sentence. */
  why: string;
  /** The public keys of the unit's own seal. Empty where the job's keys count. */
  recipients: readonly string[];
  text: string;
}

/** The title of an error, or a plan, that is held only because its unit is withheld. */
export const withheldError = 'withheld from the report';

/** The only way from a flow to the log. */
export class Log {
  #held: Held[] = [];
  readonly #withheld = new Map<string, Omit<Withheld, 'text'>>();

  constructor(
    private readonly sink: LogSink,
    private readonly redactor: Redactor,
  ) {}

  /** Shown at once, so it takes names and addresses and never a program's output. */
  progress(text: string): void {
    this.sink.line(this.#clean(labelOf(text)));
  }

  /** Kept until `flush`, because a program can print a secret before tfseal has learnt it. */
  hold(unit: string, title: string, body: string): void {
    if (body.trim() !== '') this.#held.push({ unit, title, body: body.trimEnd() });
  }

  /** No text of this unit is shown any more, whether it is held already or comes later. */
  withhold(unit: string, why: string, recipients: readonly string[] = []): void {
    if (!this.#withheld.has(unit)) this.#withheld.set(unit, { unit, why, recipients });
  }

  /** A later plan of the unit has told its secrets. What an earlier one said no longer matters, and is dropped. */
  release(unit: string): void {
    if (!this.#withheld.delete(unit)) return;
    this.#held = this.#held.filter((held) => held.unit !== unit || held.title !== withheldError);
  }

  /** Whether any text of this unit waits to be shown. */
  holds(unit: string): boolean {
    return this.#held.some((held) => held.unit === unit);
  }

  isWithheld(unit: string): boolean {
    return this.#withheld.has(unit);
  }

  /** The text that `flush` leaves out, for a front to encrypt. */
  withheld(): Withheld[] {
    return [...this.#withheld.values()].map((entry) => ({
      ...entry,
      text: this.#held
        .filter(({ unit }) => unit === entry.unit)
        .map(({ title, body }) => `=== ${title} ===\n${body}\n`)
        .join('\n'),
    }));
  }

  /** Shows what is held of one unit, or of all. */
  flush(only?: string): void {
    const isDue = ({ unit }: Held) => unit === (only ?? unit) && !this.isWithheld(unit);
    const due = this.#held.filter(isDue);
    this.#held = this.#held.filter((held) => !isDue(held));
    for (const { unit, title, body } of due)
      this.sink.section(this.#clean(`${labelOf(unit)}: ${title}`), this.#clean(body));
  }

  #clean(text: string): Clean {
    return this.redactor.scrub(stripVTControlCharacters(text));
  }
}
