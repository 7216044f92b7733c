import pRetry from 'p-retry';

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
