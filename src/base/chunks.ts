import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';

const largestChunk = 1024 * 1024;
const busyMs = 50;
let restedAt = 0;

/** For a long run of synchronous work: now and then it lets signals and other units have their turn. */
export async function breathe(): Promise<void> {
  if (performance.now() - restedAt < busyMs) return;
  await setImmediate();
  restedAt = performance.now();
}

/** The bytes of a file. The reads are synchronous, which for many small files is ten times faster than a stream. */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const file = openSync(path, 'r');
  try {
    const room = Math.min(fstatSync(file).size + 1, largestChunk);
    for (;;) {
      await breathe();
      const chunk = Buffer.allocUnsafe(room);
      const size = readSync(file, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}
