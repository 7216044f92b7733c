import { createHash } from 'node:crypto';
import { lstatSync, readlinkSync } from 'node:fs';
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

const storeOf = (engine: Engine) => join(engine.dataDir, 'modules');

/** The directory of each module that is called, by its key, such as `network.subnets`. */
export async function moduleDirectories(engine: Engine): Promise<Map<string, string>> {
  const text = await readTextIfPresent(join(storeOf(engine), 'modules.json'), { limit: 100 * megabyte });
  const called = text ? installed.parse(JSON.parse(text)).Modules.filter(({ Key }) => Key !== '') : [];
  return new Map(called.map(({ Key, Dir }) => [Key, resolve(engine.dir, Dir)]));
}

export async function installedModules(engine: Engine): Promise<Modules> {
  const store = storeOf(engine);
  const modules: Modules = { local: [], downloaded: new Map() };
  for (const [key, directory] of await moduleDirectories(engine)) {
    // A module may use any file of the package that it came in.
    const packageName = relativeTo(store, directory)?.split('/')[0];
    const local = relativeTo(engine.job.root, directory);
    if (packageName) modules.downloaded.set(packageName, { directory: join(store, packageName) });
    else if (!local) modules.downloaded.set(key, { directory });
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
      const content = lstatSync(path).isSymbolicLink() ? readlinkSync(path) : await sha256OfFile(path);
      hash.update(JSON.stringify([path.slice(directory.length).replaceAll('\\', '/'), content]));
    }
    hashes[key] = hash.digest('hex');
  }
  return hashes;
}
