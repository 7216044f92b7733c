import pRetry from 'p-retry';
import type { Cancellation } from './cancellation.js';
import { isRefusal } from './refusal.js';

class NotYet extends Error {}

/** Looks three times, over three seconds, for something that a server may show late. A failure is not repeated. */
export async function awaitVisible<Value>(
  look: () => Promise<Value | undefined>,
): Promise<Value | undefined> {
  const attempt = async () => (await look()) ?? Promise.reject(new NotYet());
  return pRetry(attempt, { retries: 2, shouldRetry: ({ error }) => error instanceof NotYet }).catch(
    (error: unknown) => {
      if (error instanceof NotYet) return undefined;
      throw error;
    },
  );
}

/** Tries a read three times, over a second. After a cancel there is time for one try only. */
export function withRetries<Value>({ requested }: Cancellation, read: () => Promise<Value>): Promise<Value> {
  const shouldRetry = ({ error }: { error: unknown }) => !requested.aborted && !isRefusal(error, 'too-large');
  return pRetry(read, { retries: 2, minTimeout: 250, factor: 3, shouldRetry });
}
