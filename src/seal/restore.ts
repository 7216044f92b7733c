import { existsSync } from 'node:fs';
import { chmod, copyFile, cp, lstat, mkdir, mkdtemp, realpath, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { sha256OfFile } from '../base/digest.js';
import { lockFileName, relativeTo } from '../base/paths.js';
import { wrongContext } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import type { UnitRecord } from './archive.js';

/** Puts the files of a plan into the checkout, and afterwards puts back the ones that were there. */
export class Restorer {
  readonly #seen = new Set<string>();
  readonly #displaced = new Map<string, string>();
  #shelf?: Promise<string>;

  constructor(private readonly root: string) {}

  /** `placeOf` gives the path in this checkout of each file, or nothing for one that has to wait. */
  async restore(source: string, files: UnitRecord['files'], placeOf: (sealed: string) => string | undefined) {
    for (const [sealed, { sha256, mode }] of Object.entries(files)) {
      const path = placeOf(sealed);
      if (path === undefined) continue;
      const target = await this.#inside(path);
      const present = await lstat(target).catch(unlessMissing);
      const isFirst = !this.#seen.has(target);
      this.#seen.add(target);
      if (!present?.isFile() || (await sha256OfFile(target)) !== sha256) {
        // The planned lock file stays afterwards, to match `.terraform`.
        if (present && isFirst && basename(target) !== lockFileName) await this.#displace(path, target);
        await rm(target, { force: true });
        await mkdir(dirname(target), { recursive: true });
        await copyFile(join(source, sealed), target);
      }
      await chmod(target, mode & 0o777);
    }
  }

  /** Takes files that the plan did not have out of its way. */
  async setAside(paths: string[]): Promise<void> {
    for (const path of paths) {
      const target = await this.#inside(path);
      if (this.#seen.has(target)) continue;
      this.#seen.add(target);
      await this.#displace(path, target);
    }
  }

  async putBack(): Promise<void> {
    for (const [target, aside] of this.#displaced) {
      await rm(target, { force: true });
      await move(aside, target);
    }
    this.#displaced.clear();
    const shelf = await this.#shelf;
    this.#shelf = undefined;
    if (shelf === undefined) return;
    await rm(shelf, { recursive: true });
    await rmdir(dirname(shelf)).catch(() => undefined);
  }

  // An original waits in the checkout, to survive a kill, but not beside the file: a directory is often deployed whole.
  async #displace(path: string, target: string): Promise<void> {
    const home = join(this.root, '.tfseal');
    this.#shelf ??= mkdir(home, { recursive: true, mode: 0o700 }).then(() =>
      mkdtemp(join(home, 'displaced-')),
    );
    const aside = join(await this.#shelf, path);
    await move(target, aside);
    this.#displaced.set(target, aside);
  }

  async #inside(path: string): Promise<string> {
    const target = resolve(this.root, path);
    let parent = dirname(target);
    while (!existsSync(parent)) parent = dirname(parent);
    const real = relativeTo(await realpath(this.root), await realpath(parent));
    const segments = `${real ?? ''}/${path}`.toLowerCase().split(/[\\/]/);
    if (real && relativeTo(this.root, target) === path && !segments.includes('.git')) return target;
    throw wrongContext(
      `The sealed file ${path} would be restored outside the checkout's own files.`,
      'Remove the link that leads out of the checkout, then plan again.',
    );
  }
}

async function move(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  try {
    await rename(from, to);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EXDEV')) throw error;
    await cp(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    await rm(from, { recursive: true });
  }
}
