import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join, posix, resolve } from 'node:path';
import { relativeTo } from '../../base/paths.js';
import { isToolDirectory } from '../../base/walk.js';
import type { Modules } from '../../engine/modules.js';
import type { Naming } from '../../kinds/unit.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { Finder, type Found } from './finder.js';

/** Where a planned unit's files are, by their real paths, and what a seal calls them. */
export class Places {
  readonly root: string;
  readonly dir: string;
  readonly home: string;
  /** The kind's own copy of the code. */
  readonly copy: string | undefined;
  readonly #packages: [key: string, directory: string][];
  readonly #finder: Finder;

  constructor(
    private readonly workspace: UnitWorkspace,
    modules: Modules,
  ) {
    const real = (path: string) => realpathSync.native(resolve(workspace.job.root, path));
    [this.root, this.dir, this.home] = [real('.'), real(workspace.dir), real(workspace.home)];
    this.copy = workspace.copy && real(workspace.copy.path);
    const present = (paths: string[]) =>
      paths.filter((path) => existsSync(resolve(workspace.job.root, path))).map(real);
    this.#packages = [...modules.downloaded].flatMap(([key, { directory }]) =>
      present([directory]).map((path): [string, string] => [key, path]),
    );
    const own = [this.dir, this.home, ...present(modules.local), ...this.packageDirectories];
    this.#finder = new Finder([this.root, this.copy ?? this.root], own);
  }

  /** What a text names for the engine. A kind fills its copy from the unit's own directory at each command. */
  find(naming: Naming, from = '.'): Found[] {
    const found = this.#finder.find(naming, resolve(this.dir, from));
    const isNear =
      this.copy !== undefined &&
      !isAbsolute(from) &&
      ![from, naming.text].some((text) => /^(\.\/)?\.\.|^\//.test(text));
    return isNear ? [found, this.#finder.find(naming, join(this.home, from))] : [found];
  }

  /** What a text names for a program that runs in another directory. */
  findFrom(directory: string, naming: Naming): Found {
    return this.#finder.find(naming, directory);
  }

  /** Nothing for a path that cannot travel. */
  sealedPathOf(path: string): string | undefined {
    const below = this.copy && relativeTo(this.copy, path);
    return below ? posix.join(this.workspace.sealedCopy ?? '', below) : relativeTo(this.root, path);
  }

  get packageDirectories(): string[] {
    return this.#packages.map(([, directory]) => directory);
  }

  /** The keys of the downloaded packages that hold a path. */
  packagesOf(path: string): string[] {
    return this.#packages.flatMap(([key, directory]) => (relativeTo(directory, path) ? key : []));
  }

  /** Whether `init` or git puts it there in each job. */
  isInstalled(path: string): boolean {
    const below = (this.copy && relativeTo(this.copy, path)) ?? relativeTo(this.root, path) ?? '';
    return below.split('/').some(isToolDirectory) || this.packagesOf(path).length > 0;
  }
}
