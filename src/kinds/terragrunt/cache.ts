import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isCodeFile, lockFileName, relativeTo } from '../../base/paths.js';
import { filesBelow, isStateFile, isToolDirectory } from '../../base/walk.js';
import { isConfigName } from './files.js';

export const cacheName = '.terragrunt-cache';

/** Wherever `download_dir` puts the cache, a copy lies under the base64 SHA-1 of its unit's path, then of its source. */
const copyPattern = /[\\/]([\w-]{26}[AEIMQUYcgkosw048])[\\/][\w-]{26}[AEIMQUYcgkosw048](?=[\\/]|$)/g;
export const hashOf = (directory: string) => createHash('sha1').update(directory).digest('base64url');
const isHash = (name: string) => /^(?=.*[A-Z])[\w-]{27}$/.test(name);

/** The copy of a unit's source in which a path lies. */
export function copyAround(path: string): { directory: string; unitHash: string } | undefined {
  const [before = ''] = path.includes(cacheName) ? path.split(cacheName) : [];
  const found = [...path.slice(before.length).matchAll(copyPattern)];
  const match = before ? found.at(0) : found.at(-1);
  if (!match?.[1]) return undefined;
  return { directory: path.slice(0, before.length + match.index + match[0].length), unitHash: match[1] };
}

/** Tells whose engine Terragrunt runs in a directory. */
export class CacheOwners {
  readonly #found = new Map<string, string | undefined>();

  constructor(
    private readonly root: string,
    /** Tried before the checkout is searched. */
    private readonly likely: readonly string[],
  ) {}

  /** The unit's directory, relative if it is in the checkout. For one that cannot be told, the hash of it. */
  of(cwd: string): string {
    const root = realpathSync(this.root);
    const path = resolve(root, cwd);
    const beside = path.includes(cacheName) ? resolve(path.slice(0, path.indexOf(cacheName))) : undefined;
    const hash = copyAround(path)?.unitHash;
    const owner = hash && !(beside && hashOf(beside) === hash) ? this.#search(root, hash) : undefined;
    const directory = owner ?? beside ?? (hash ? undefined : path);
    return directory ? (relativeTo(root, directory) ?? directory) : (hash ?? cwd);
  }

  #search(root: string, hash: string): string | undefined {
    if (!this.#found.has(hash)) {
      const isOwner = (directory: string) => hashOf(directory) === hash;
      const likely = this.likely.map((path) => resolve(root, path));
      this.#found.set(hash, likely.find(isOwner) ?? configDirectories(root).find(isOwner));
    }
    return this.#found.get(hash);
  }
}

function configDirectories(root: string): string[] {
  const skip = (name: string) => isToolDirectory(name) || name === 'node_modules' || isHash(name);
  return [...filesBelow(root, skip, { passesForbidden: true })]
    .filter(isConfigName)
    .map((file) => dirname(file));
}

/** Terragrunt writes this list only when it copies from the checkout, whose commit then vouches for the files. */
export const isDownloaded = (copy: string) => !existsSync(join(copy, '.terragrunt-source-manifest'));

/** What differs from job to job and does not matter to apply, as the plan file holds the code. */
export function isTerragruntsOwn(name: string): boolean {
  const isGenerated =
    isCodeFile(name) || name === lockFileName || /^\.terragrunt-|\.tfvars(\.json)?$/.test(name);
  return isGenerated || isToolDirectory(name) || isStateFile(name);
}
