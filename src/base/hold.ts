import { resolve } from 'node:path';
import type { Job } from '../config/job.js';

const lastHolders = new Map<string, Promise<void>>();

type Release = (directories: string[]) => void;

/**
 * Runs `work` once those who came earlier for any of these directories of the checkout are done with it. Each is
 * held until `work` releases it or ends. A holder must not ask for more.
 */
export async function holding<Result>(
  { settings }: Pick<Job, 'settings'>,
  directories: string[],
  work: (release: Release) => Promise<Result>,
): Promise<Result> {
  const releases = new Map<string, () => void>();
  const earlier = [...new Set(directories)].flatMap((directory) => {
    const path = resolve(settings.root, directory);
    const last = lastHolders.get(path);
    lastHolders.set(path, new Promise((done) => releases.set(directory, done)));
    return last ?? [];
  });
  const release: Release = (names) => names.forEach((name) => releases.get(name)?.());
  await Promise.all(earlier);
  try {
    return await work(release);
  } finally {
    release(directories);
  }
}
