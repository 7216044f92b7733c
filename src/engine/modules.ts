import { createHash } from 'node:crypto';
import { lstat, readlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { sha256OfFile } from '../base/digest.js';
import { relativeTo } from '../base/paths.js';
import { megabyte, readTextIfPresent } from '../base/text.js';
import { filesBelow } from '../base/walk.js';
import type { Engine } from './engine.js';

const installed = z.object({ Modules: z.array(z.object({ Key: z.string(), Dir: z.string() })) });

export interface Modules {
  /** Directories in the checkout. */
  local: string[];
  /** Each downloaded package, by the key of its module. `isAdded` tells the files in it that did not come with it. */
  downloaded: Map<string, { directory: string; isAdded?: (name: string, file: string) => boolean }>;
}

export async function installedModules(engine: Engine): Promise<Modules> {
  const store = join(engine.dataDir, 'modules');
  const text = await readTextIfPresent(join(store, 'modules.json'), { limit: 100 * megabyte });
  const modules: Modules = { local: [], downloaded: new Map() };
  for (const { Key, Dir } of text ? installed.parse(JSON.parse(text)).Modules : []) {
    if (Key === '') continue;
    const directory = resolve(engine.dir, Dir);
    // A module may use any file of the package that it came in.
    const packageName = relativeTo(store, directory)?.split('/')[0];
    const local = relativeTo(engine.job.root, directory);
    if (packageName) modules.downloaded.set(packageName, { directory: join(store, packageName) });
    else if (!local) modules.downloaded.set(Key, { directory });
    else modules.local.push(local);
  }
  return modules;
}

/** `carried` files are left out: they travel with the plan, and a fresh download does not have them. */
export async function hashModules(
  engine: Engine,
  modules: Modules,
  carried: string[],
): Promise<Record<string, string>> {
  const skipped = new Set(carried.map((path) => resolve(engine.job.root, path)));
  const hashes: Record<string, string> = {};
  for (const [key, { directory, isAdded }] of modules.downloaded) {
    const hash = createHash('sha256');
    for (const path of filesBelow(
      directory,
      (name, file) => name === '.git' || skipped.has(file) || isAdded?.(name, file) === true,
    )) {
      const content = (await lstat(path)).isSymbolicLink() ? await readlink(path) : await sha256OfFile(path);
      hash.update(JSON.stringify([relativeTo(directory, path), content]));
    }
    hashes[key] = hash.digest('hex');
  }
  return hashes;
}
