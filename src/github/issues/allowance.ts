import type { OwnIssues } from './own.js';

// GitHub allows 80 creations a minute and 500 an hour. The rest is left to roll-ups and to other workflows.
const creationsAtOnce = 20;
const creationsInHour = 100;
// The client sends one edit a second.
const mostEdits = 100;

const minuteMs = 60_000;

/** How much one run may still write. The legs of a matrix share GitHub's limits, but cannot talk to each other. */
export class Allowance {
  #creations: number;
  #edits = mostEdits;
  #lastNumber: number | undefined;

  constructor({ issues, rollUps }: OwnIssues, now: number) {
    const within = (ms: number) =>
      [...issues, ...rollUps].filter(({ createdAt }) => now - createdAt < ms).length;
    this.#creations = Math.min(creationsAtOnce - within(minuteMs), creationsInHour - within(60 * minuteMs));
  }

  get mayCreate(): boolean {
    return this.#creations > 0;
  }

  /** A gap in the numbers shows what other legs have created meanwhile. */
  created(number: number): void {
    this.#creations -= Math.max(1, number - (this.#lastNumber ?? number));
    this.#lastNumber = number;
  }

  commented(): void {
    this.#creations -= 1;
  }

  takeEdit(): boolean {
    return this.#edits-- > 0;
  }

  /** After a failed write, more would most likely fail too. */
  exhaust(): void {
    this.#creations = 0;
    this.#edits = 0;
  }
}
