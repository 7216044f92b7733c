import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { lstat, readlink } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { megabyte, readTextIfPresent } from '../base/text.js';
import type { Engine } from './engine.js';
import { sha256OfFile } from '../base/digest.js';
import { relativeTo } from '../base/paths.js';
import { copyOf, isDownloaded, isTerragruntsOwn } from '../kinds/terragrunt/copy.js';
import { filesBelow } from '../base/walk.js';

const installed = z.object({ Modules: z.array(z.object({ Key: z.string(), Dir: z.string() })) });

export interface Modules {
  /** Directories in the checkout. */
  local: string[];
  /** The directory of each downloaded package, by the key of its module. */
  downloaded: Map<string, string>;
}

export const terragruntSource = 'the Terragrunt source';

export async function installedModules(engine: Engine): Promise<Modules> {
  const store = join(engine.dataDir, 'modules');
  const text = await readTextIfPresent(join(store, 'modules.json'), { limit: 100 * megabyte });
  const modules: Modules = { local: [], downloaded: new Map() };
  for (const { Key, Dir } of text ? installed.parse(JSON.parse(text)).Modules : []) {
    if (Key === '') continue;
    const directory = resolve(engine.dir, Dir);
    // A module may use any file of the package that it came in.
    const packageName = relativeTo(store, directory)?.split('/')[0];
    const local = relativeTo(engine.job.settings.root, directory);
    if (packageName) modules.downloaded.set(packageName, join(store, packageName));
    else if (!local) modules.downloaded.set(Key, directory);
    else if (!engine.terragrunt) modules.local.push(local);
  }
  const copy = copyOf(engine);
  const source = copy && resolve(engine.job.settings.root, copy);
  if (source && isDownloaded(source)) modules.downloaded.set(terragruntSource, source);
  return modules;
}

/** `carried` files are left out: they travel with the plan, and a fresh download does not have them. */
export async function hashModules(
  engine: Engine,
  modules: Modules,
  carried: string[],
): Promise<Record<string, string>> {
  const skipped = new Set(carried.map((path) => resolve(engine.job.settings.root, path)));
  const hashes: Record<string, string> = {};
  for (const [key, directory] of modules.downloaded) {
    const hash = createHash('sha256');
    // Terragrunt also copies in the unit's own directory.
    const isAdded = (name: string, file: string) =>
      key === terragruntSource &&
      (isTerragruntsOwn(name) ||
        (dirname(file) === engine.dir &&
          lstatSync(join(engine.home, name), { throwIfNoEntry: false })?.isFile() === true));
    for (const path of filesBelow(
      directory,
      (name, file) => name === '.git' || skipped.has(file) || isAdded(name, file),
    )) {
      const content = (await lstat(path)).isSymbolicLink() ? await readlink(path) : await sha256OfFile(path);
      hash.update(JSON.stringify([relativeTo(directory, path), content]));
    }
    hashes[key] = hash.digest('hex');
  }
  return hashes;
}
