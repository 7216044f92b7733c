import { resolve } from 'node:path';
import type { Job } from './job.js';

const lastHolders = new Map<string, Promise<void>>();

/**
 * Runs `work` once those who came earlier for any of these directories of the checkout are done with it. They are
 * held until it ends, or calls `release`. A holder must not ask for more.
 */
export async function holding<Result>(
  { settings }: Pick<Job, 'settings'>,
  directories: string[],
  work: (release: () => void) => Promise<Result>,
): Promise<Result> {
  const paths = directories.map((directory) => resolve(settings.root, directory));
  const earlier = paths.flatMap((path) => lastHolders.get(path) ?? []);
  let release = () => {};
  const released = new Promise<void>((done) => (release = done));
  for (const path of paths) lastHolders.set(path, released);
  await Promise.all(earlier);
  try {
    return await work(release);
  } finally {
    release();
  }
}
