import { stripVTControlCharacters } from 'node:util';
import { labelOf } from '../base/wording.js';
import type { Clean, Redactor } from './redactor.js';

export interface LogSink {
  line(text: Clean): void;
  section(title: Clean, body: Clean): void;
}

/** The only way from a flow to the log. */
export class Log {
  readonly #held: { title: string; body: string }[] = [];

  constructor(
    private readonly sink: LogSink,
    private readonly redactor: Redactor,
  ) {}

  /** Shown at once, so it takes names and addresses and never a program's output. */
  progress(text: string): void {
    this.sink.line(this.#clean(labelOf(text)));
  }

  /** Kept until `flush`, because a program can print a secret before tfseal has learnt it. */
  hold(title: string, body: string): void {
    if (body.trim() !== '') this.#held.push({ title, body: body.trimEnd() });
  }

  flush(): void {
    for (const { title, body } of this.#held.splice(0))
      this.sink.section(this.#clean(labelOf(title)), this.#clean(body));
  }

  #clean(text: string): Clean {
    return this.redactor.scrub(stripVTControlCharacters(text));
  }
}
