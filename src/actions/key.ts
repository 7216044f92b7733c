import type { Job } from '../config/job.js';
import type { Key } from '../seal/keys.js';

/** The `key` input. A plan job usually has none, and then needs no cipher until it has planned. */
export async function keyOf({ settings, redactor }: Job): Promise<Key | undefined> {
  if (settings.key === undefined) return undefined;
  return (await import('../seal/keys.js')).parseKey(settings.key, redactor);
}
