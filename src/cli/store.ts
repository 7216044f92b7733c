import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { invalidInput } from '../base/refusal.js';
import { hasErrorCode } from '../base/system-error.js';
import type { Job } from '../config/job.js';
import {
  type Manifest,
  changesFile,
  manifestFile,
  parseManifest,
  planTextFile,
  wrappedKeyFile,
} from '../seal/manifest.js';
import { copySeal, filesOf, readManifestBytes, type Seal, spentMarkOf } from '../seal/seal.js';

export const homeOf = ({ root }: Job) => join(root, '.tfseal');

/** `.tfseal/`, which holds the last seal, the ledger and rescued states. */
export async function makeHome(job: Job): Promise<string> {
  const home = homeOf(job);
  await mkdir(home, { recursive: true, mode: 0o700 });
  await writeFile(join(home, '.gitignore'), '*\n');
  return home;
}

export async function manifestIn(directory: string): Promise<Manifest | undefined> {
  try {
    return parseManifest((await readManifestBytes(directory)).toString('utf8'));
  } catch {
    return undefined;
  }
}

/** A seal replaces an earlier seal, and nothing else. */
export async function assertRoomForSeal(directory: string): Promise<void> {
  const names = await readdir(directory).catch((error: unknown) =>
    hasErrorCode(error, 'ENOENT') ? [] : undefined,
  );
  const clash = names?.find((name) =>
    [manifestFile, planTextFile, changesFile, wrappedKeyFile].includes(name),
  );
  if (names && (!clash || (await manifestIn(directory)))) return;
  throw invalidInput(
    clash
      ? `${directory} holds a ${clash} that is not part of a seal.`
      : `${directory} is not a directory that you can read.`,
    'Give --out a new or empty directory.',
  );
}

export async function replaceSeal(seal: Seal, directory: string): Promise<void> {
  const manifest = await manifestIn(directory);
  const earlier = manifest ? filesOf({ manifest }).reverse() : [];
  for (const name of earlier.flatMap((file) => [file, spentMarkOf(file)]))
    await rm(join(directory, name), { force: true });
  await copySeal(seal, directory);
}

/** The mark tells a later apply that the archive was used, not lost. */
export async function deleteSpent(directory: string, archives: string[]): Promise<void> {
  for (const archive of archives) {
    await writeFile(spentMarkOf(join(directory, archive)), '');
    await rm(join(directory, archive), { force: true });
  }
}
