import { setMaxListeners } from 'node:events';
import type { Abandoned } from './abandoned.js';
import { type Failure, Refusal, toFailure } from './refusal.js';

/** Turns any number of signals into one request to stop. */
export class Cancellation {
  readonly #requested = new AbortController();
  readonly #overdue = new AbortController();
  readonly requested = this.#requested.signal;
  /** Fires when this process is about to be killed, and must stop waiting in order to clean up. */
  readonly overdue = this.#overdue.signal;
  /** The programs that were still running then, other than hooks and reads. */
  readonly abandoned: Abandoned[] = [];

  constructor(private readonly graceMs?: number) {
    setMaxListeners(0, this.requested, this.overdue);
  }

  listen(onSignal: () => void): void {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => {
        onSignal();
        this.request();
      });
    }
  }

  request(): void {
    if (this.requested.aborted) return;
    this.#requested.abort();
    if (this.graceMs !== undefined) setTimeout(() => this.#overdue.abort(), this.graceMs).unref();
  }

  /** Waits for something that a cancel cannot interrupt, such as a request, while there is time to report. */
  async whileTimeLasts<Value>(work: Promise<Value>): Promise<Value> {
    const done = new AbortController();
    const outOfTime = new Promise<never>((_resolve, reject) => {
      if (this.overdue.aborted) reject(cancelled());
      this.overdue.addEventListener('abort', () => reject(cancelled()), { signal: done.signal });
    });
    return Promise.race([work, outOfTime]).finally(() => done.abort());
  }

  assertRunning(): void {
    if (this.requested.aborted) throw cancelled();
  }

  assertInTime(): void {
    if (this.overdue.aborted) throw cancelled();
  }
}

export function cancelled(): Refusal {
  return new Refusal('cancelled', 'The run was cancelled.', {
    remedy: 'Start a new run when you are ready.',
  });
}

/** After a cancel, whatever went wrong is most likely its effect. */
export function failureOf(error: unknown, { cancellation }: { cancellation: Cancellation }): Failure {
  const failure = toFailure(error);
  return cancellation.requested.aborted && failure.code !== 'cancelled' ? toFailure(cancelled()) : failure;
}
