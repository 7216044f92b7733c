import { closeSync, openSync, readSync, statSync } from 'node:fs';

const lookEveryMs = 15;
const zipEnd = { length: 22, signature: 'PK\u0005\u0006' };

/** Tells one writing of a plan file from the next. Missing until the zip has its end, and for an encrypted plan. */
export function stampOf(planFile: string): string | undefined {
  const { size = 0, mtimeMs = 0 } = statSync(planFile, { throwIfNoEntry: false }) ?? {};
  if (size < zipEnd.length) return undefined;
  const file = openSync(planFile, 'r');
  try {
    const found = Buffer.alloc(zipEnd.signature.length);
    readSync(file, found, 0, found.length, size - zipEnd.length);
    return found.toString('latin1') === zipEnd.signature ? `${size} ${mtimeMs}` : undefined;
  } finally {
    closeSync(file);
  }
}

/**
 * The engine saves a plan first and then spends as long on printing it as `show` takes, so `read` starts as soon
 * as the file is complete.
 */
export function watchPlanFile<Value>(planFile: string, read: () => Promise<Value>) {
  let early: { stamp: string; reading: Promise<Value> } | undefined;
  const timer = setInterval(() => {
    try {
      const stamp = stampOf(planFile);
      if (stamp === undefined) return;
      early = { stamp, reading: read() };
      early.reading.catch(() => undefined);
    } catch {
      // The file will be read when the engine has ended, and that reports what is wrong with it.
    }
    clearInterval(timer);
  }, lookEveryMs);

  return {
    stop: () => clearInterval(timer),
    /** For when the engine has ended. An early reading counts only if the file has not been written since. */
    async read(): Promise<Value> {
      if (!early) return read();
      const [result] = await Promise.allSettled([early.reading]);
      return result.status === 'fulfilled' && stampOf(planFile) === early.stamp ? result.value : read();
    },
  };
}
