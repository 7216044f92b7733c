import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { childOf } from '../base/paths.js';
import type { Git } from './git.js';

/** Where the files on disk and those that git knows part ways, in a repository and in its submodules. */
export interface Inventory {
  /** Untracked files that git ignores. A directory stands for all in it, and ends in a slash. */
  ignored: string[];
  /** Tracked files that a sparse checkout leaves out. */
  leftOut: string[];
  /** Submodules that are not checked out. */
  hollow: string[];
  /** Those that are, at any depth, by their path. */
  submodules: Map<string, Git>;
}

export const emptyInventory = (): Inventory => ({
  ignored: [],
  leftOut: [],
  hollow: [],
  submodules: new Map(),
});

export async function inventoryOf(git: Git, at = '.', into = emptyInventory()): Promise<Inventory> {
  const [ignored, { skipped, submodules }] = await Promise.all([git.ignored(), git.specialEntries()]);
  const isAbsent = (path: string) => !lstatSync(join(git.directory, path), { throwIfNoEntry: false });
  for (const path of ignored) into.ignored.push(childOf(at, path));
  for (const path of skipped.filter(isAbsent)) into.leftOut.push(childOf(at, path));
  for (const path of submodules) {
    const [directory, place] = [join(git.directory, path), childOf(at, path)];
    if (existsSync(join(directory, '.git'))) {
      const inner = git.submodule(path);
      into.submodules.set(place, inner);
      await inventoryOf(inner, place, into);
    } else if (isAbsent(path) || readdirSync(directory).length === 0) {
      into.hollow.push(place);
    }
  }
  return into;
}
