import type { Runtime } from '../config/job.js';
import { messageOf } from '../base/refusal.js';

/**
 * Gives work a signal that fires at the deadline or on a cancel, and stops waiting then even if the work
 * ignores it, as token providers do.
 */
export async function within<Result>(
  seconds: number,
  { cancellation }: Runtime,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  cancellation.assertRunning();
  const stop = new AbortController();
  const abort = () => stop.abort(new Error(`no answer within ${seconds} s`));
  const timer = setTimeout(abort, seconds * 1000);
  cancellation.requested.addEventListener('abort', abort);
  try {
    return await new Promise<Result>((resolve, reject) => {
      stop.signal.addEventListener('abort', () => reject(new Error(messageOf(stop.signal.reason))));
      work(stop.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    cancellation.requested.removeEventListener('abort', abort);
  }
}

/** Clients wrap the useful part, such as ECONNREFUSED, in "fetch failed". */
export function rootCauseOf(error: unknown): string {
  const inner: unknown =
    error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return inner instanceof Error ? rootCauseOf(inner) : messageOf(error).replace(/\.$/, '').slice(0, 500);
}
