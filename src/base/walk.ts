import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrorCode } from './system-error.js';
import { isMissing } from './text.js';

/** Every file and link below a directory, if that is there. Links are not followed. */
export function* filesBelow(
  directory: string,
  skip: (name: string, path: string, isDirectory: boolean) => boolean,
  /** For a search that also passes through directories that are nothing to the unit. */
  { passesForbidden = false } = {},
): Generator<string> {
  let entries;
  try {
    entries = readdirSync(directory, { withFileTypes: true });
  } catch (error) {
    if (isMissing(error) || (passesForbidden && isForbidden(error))) return;
    throw error;
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(directory, entry.name);
    if (skip(entry.name, path, entry.isDirectory())) continue;
    if (entry.isDirectory()) yield* filesBelow(path, skip, { passesForbidden });
    else if (entry.isFile() || entry.isSymbolicLink()) yield path;
  }
}

const isForbidden = (error: unknown) => hasErrorCode(error, 'EACCES', 'EPERM');

const noPath = ['ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'EINVAL', 'ERR_INVALID_ARG_VALUE'];

/** What a text leads to, if it is a path at all and this user can get there. */
export function entryAt(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isForbidden(error) || hasErrorCode(error, ...noPath)) return undefined;
    throw error;
  }
}

export function fileAt(path: string): Stats | undefined {
  const info = entryAt(path);
  return info?.isFile() ? info : undefined;
}

export const isToolDirectory = (name: string) =>
  ['.git', '.terraform', '.terragrunt-cache', '.tfseal'].includes(name);
export const isStateFile = (path: string) => /\.tfstate(\.backup|\.\d+\.backup|\.lock\.info)?$/.test(path);

/** Git is often told to ignore it, yet it holds units. */
export const generatedStack = '.terragrunt-stack';
