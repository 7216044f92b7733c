import { readManifestBytes } from '../../seal/seal.js';
import type { Passed } from '../checklist.js';
import type { ApplyHost } from '../host.js';

const isFound = Symbol();

export type Found = Passed & { [isFound]: true; directory: string };

/** Proves only that the store has something to check. */
export async function findSeal(host: ApplyHost): Promise<Found> {
  const directory = await host.fetchSeal();
  await readManifestBytes(directory);
  return { [isFound]: true, directory, finding: 'it has a manifest' };
}
