import { readdirSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';

/** Every file and link below a directory. Links are not followed, and what cannot be read is passed over. */
export function* filesBelow(
  directory: string,
  skip: (name: string, path: string) => boolean,
): Generator<string> {
  let entries;
  try {
    entries = readdirSync(directory, { withFileTypes: true });
  } catch {
    return;
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(directory, entry.name);
    if (skip(entry.name, path)) continue;
    if (entry.isDirectory()) yield* filesBelow(path, skip);
    else if (entry.isFile() || entry.isSymbolicLink()) yield path;
  }
}

export function fileAt(path: string): Stats | undefined {
  try {
    const info = statSync(path, { throwIfNoEntry: false });
    return info?.isFile() ? info : undefined;
  } catch {
    return undefined;
  }
}

export const isToolDirectory = (name: string) =>
  ['.git', '.terraform', '.terragrunt-cache', '.tfseal'].includes(name);
export const isStateFile = (path: string) => /\.tfstate(\.backup|\.\d+\.backup|\.lock\.info)?$/.test(path);

/** Git is often told to ignore it, yet it holds units. */
export const generatedStack = '.terragrunt-stack';
