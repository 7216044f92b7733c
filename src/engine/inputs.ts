import { posix, resolve } from 'node:path';
import { sha256Of, sha256OfFile } from '../base/digest.js';
import { once } from '../base/memo.js';
import { lockFileName, matcherOf, relativeTo } from '../base/paths.js';
import type { Job } from '../config/job.js';
import { findGit } from '../git/git.js';
import type { Engine } from './engine.js';
import type { Modules } from './modules.js';

/** The files and directories of the checkout that a unit reads. */
export function inputPathsOf(engine: Engine, modules: Modules): string[] {
  const varFiles = engine.varFiles.flatMap((file) => relativeTo(engine.job.root, file) ?? []);
  return [...new Set([engine.unit.path, ...engine.unit.reads, ...modules.local, ...varFiles])].sort();
}

/** What git says of a unit's files. It is asked from `base`, as the unit's repository may be checked out below the root. */
export class TrackedInputs {
  readonly #isIgnored: (path: string) => boolean;
  readonly #git = once(() => findGit(resolve(this.job.root, this.base), this.job));

  constructor(
    private readonly job: Job,
    private readonly base: string,
    ignore: readonly string[],
  ) {
    this.#isIgnored = matcherOf([...job.config.ignore, ...ignore]);
  }

  /** The committed files under `paths`, each with git's hash of it. */
  async under(paths: string[]): Promise<Map<string, string>> {
    const tracked = (await (await this.#git())?.tracked(this.#near(paths))) ?? [];
    return new Map([...tracked].map(([name, entry]) => [posix.join(this.base, name), entry]));
  }

  digest(tracked: Map<string, string>, backend: string): string {
    return sha256Of(JSON.stringify([backend, [...tracked].filter(([path]) => !this.#isIgnored(path))]));
  }

  /** Those whose content is not the committed one. A provisioner reads them from disk at apply. */
  async edits(paths: string[], carried: string[]): Promise<Record<string, string>> {
    const edits: Record<string, string> = {};
    for (const name of (await (await this.#git())?.edited(this.#near(paths))) ?? []) {
      const path = posix.join(this.base, name);
      if (this.#isIgnored(path) || carried.includes(path) || posix.basename(path) === lockFileName) continue;
      edits[path] = await sha256OfFile(resolve(this.job.root, path)).catch(() => 'unreadable');
    }
    return edits;
  }

  #near(paths: string[]): string[] {
    return paths.map((path) => posix.relative(`/${this.base}`, `/${path}`) || '.');
  }
}
