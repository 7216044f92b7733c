import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sha256Of, sha256OfFile } from '../base/digest.js';
import { Refusal } from '../base/refusal.js';
import { assertWithin, megabyte, unlessMissing } from '../base/text.js';
import type { Change } from '../changes/list/change.js';
import { parseChangeList } from './change-list.js';
import {
  changesFile,
  manifestFile,
  parseManifest,
  planTextFile,
  wrappedKeyFile,
  type Manifest,
} from './manifest.js';
import { parsePlanText } from './plan-text.js';

/** A seal whose files have been checked against its hash. */
export interface Seal {
  directory: string;
  sha256: string;
  manifest: Manifest;
  /** Archives that the CLI deleted after applying them. */
  spent: string[];
}

export const spentMarkOf = (archive: string) => `${archive}.spent`;

/** Completes a directory that already holds the units' archives. */
export async function writeSeal(
  directory: string,
  draft: Omit<Manifest, 'files'>,
  planText: Iterable<string>,
  wrappedKey: Uint8Array | undefined,
  changeList?: Iterable<string>,
): Promise<Seal> {
  await writeFile(join(directory, planTextFile), planText);
  if (changeList) await writeFile(join(directory, changesFile), changeList);
  if (wrappedKey) await writeFile(join(directory, wrappedKeyFile), wrappedKey);
  const names = [
    planTextFile,
    ...(changeList ? [changesFile] : []),
    ...(wrappedKey ? [wrappedKeyFile] : []),
    ...draft.units.flatMap(({ archive }) => archive ?? []),
  ];
  const files: Manifest['files'] = {};
  for (const name of names) files[name] = await sha256OfFile(join(directory, name));
  const manifest = { ...draft, files };
  const text = `${JSON.stringify(manifest, null, 2)}\n`;
  await writeFile(join(directory, manifestFile), text);
  return { directory, sha256: sha256Of(text), manifest, spent: [] };
}

export async function readManifestBytes(directory: string): Promise<Buffer> {
  const path = join(directory, manifestFile);
  const info = await stat(path).catch(unlessMissing);
  if (!info?.isFile()) {
    throw new Refusal('plan-missing', `There is no sealed plan in ${directory}: it has no ${manifestFile}.`, {
      remedy: 'Plan first, or name the directory that the plan was sealed into.',
    });
  }
  assertWithin(400 * megabyte, info.size, manifestFile, 'Plan fewer units at once.');
  return readFile(path);
}

/** Checks a seal while copying it to `copy`, so that nothing can change between the check and its use. */
export async function openSeal(source: string, expected: string, copy: string): Promise<Seal> {
  const bytes = await readManifestBytes(source);
  const sha256 = sha256Of(bytes);
  if (sha256 !== expected) {
    throw mismatch(`This plan has the SHA-256 ${sha256}, not the reviewed ${expected}.`);
  }
  const manifest = parseManifest(bytes.toString('utf8'));
  const unlisted = [planTextFile, ...manifest.units.flatMap(({ archive }) => archive ?? [])].find(
    (name) => !manifest.files[name],
  );
  if (unlisted) throw mismatch(`The sealed plan lists no hash for ${unlisted}.`);

  const spent: string[] = [];
  for (const [name, hash] of Object.entries(manifest.files)) {
    const [from, to] = [join(source, name), join(copy, name)];
    if (!(await stat(from).catch(unlessMissing))?.isFile()) {
      if (!name.startsWith('units/') || !existsSync(spentMarkOf(from)))
        throw mismatch(`${name} is missing from the seal.`);
      spent.push(name);
      continue;
    }
    await mkdir(dirname(to), { recursive: true });
    await copyFile(from, to);
    if ((await sha256OfFile(to)) !== hash) throw mismatch(`${name} was changed after it was sealed.`);
  }
  await writeFile(join(copy, manifestFile), bytes);
  return { directory: copy, sha256, manifest, spent };
}

async function diffsOf(seal: Seal): Promise<Map<string, string>> {
  return parsePlanText(await readFile(join(seal.directory, planTextFile), 'utf8'));
}

/** A seal of release 1.0 has none. */
async function changesOf({ directory, manifest }: Seal): Promise<Map<string, Change[]>> {
  if (!manifest.files[changesFile]) return new Map();
  return parseChangeList(await readFile(join(directory, changesFile), 'utf8'));
}

/** What a seal shows of each unit's plan, by the unit's name. */
export type Details = Map<string, { diff: string; changes?: Change[] }>;

export async function detailsOf(seal: Seal): Promise<Details> {
  const [diffs, changes] = await Promise.all([diffsOf(seal), changesOf(seal)]);
  return new Map([...diffs].map(([name, diff]) => [name, { diff, changes: changes.get(name) }]));
}

export async function wrappedKeyOf({ directory, manifest }: Seal): Promise<Uint8Array | undefined> {
  return manifest.files[wrappedKeyFile] ? readFile(join(directory, wrappedKeyFile)) : undefined;
}

export function filesOf({ manifest }: Pick<Seal, 'manifest'>): string[] {
  return [...Object.keys(manifest.files), manifestFile];
}

/** The manifest goes last, so a copy that is cut short is no seal. */
export async function copySeal(seal: Seal, target: string): Promise<void> {
  for (const name of filesOf(seal)) {
    await mkdir(dirname(join(target, name)), { recursive: true, mode: 0o700 });
    await copyFile(join(seal.directory, name), join(target, name));
  }
}

function mismatch(cause: string): Refusal {
  return new Refusal('hash-mismatch', cause, {
    remedy:
      'Do not apply this plan. Check that you gave the right hash; if you did, find out what changed its files, then plan again.',
  });
}

/** The hash of a seal as it lies there, for a person who is about to be shown it. */
export async function hashOfSeal(directory: string): Promise<string> {
  return sha256Of(await readManifestBytes(directory));
}
