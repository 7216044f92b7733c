import { type Dirent, existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { memo } from '../../base/memo.js';
import {
  ancestorsOf,
  childOf,
  isUnder,
  nameOf,
  parentOf,
  relativeTo,
  workDirectoryPrefix,
} from '../../base/paths.js';
import { decodeText, isMissing, megabyte } from '../../base/text.js';
import { generatedStack, isToolDirectory } from '../../base/walk.js';
import { findGit, type Git } from '../../git/git.js';
import { emptyInventory, type Inventory, inventoryOf } from '../../git/inventory.js';
import type { GitHost } from '../../git/run.js';
import { hclReader, type HclReader } from '../../hcl/parse.js';
import { emptyBody, type HclFile } from '../../hcl/tree.js';

const isNeverEntered = (name: string) => isToolDirectory(name) || name === 'node_modules';
const largestParsed = 4 * megabyte;

export interface SourceFile {
  path: string;
  /** Missing if the file is there but cannot be read. */
  text?: string;
}

export async function openCheckout(root: string, host: GitHost): Promise<Checkout> {
  const finding = findGit(root, host);
  const listing = finding.then((git) => (git ? inventoryOf(git) : emptyInventory()));
  const [parse, git, inventory] = await Promise.all([hclReader(), finding, listing]);
  return new Checkout(root, git, parse, inventory);
}

/**
 * The working tree, read on demand and once. Reads are synchronous: for thousands of small files that is
 * several times faster, and it lets expressions be evaluated lazily.
 */
export class Checkout {
  /** Directories that are there but could not be listed. */
  readonly unlisted: string[] = [];
  /** Files that were asked for, are there, and could not be read. */
  readonly unread: string[] = [];
  readonly #parsed = new Map<string, HclFile>();
  readonly #ignored: Set<string>;
  readonly #hiding: Set<string>;

  constructor(
    readonly root: string,
    readonly git: Git | undefined,
    private readonly reader: HclReader,
    readonly inventory: Inventory,
  ) {
    this.#ignored = new Set(inventory.ignored);
    this.#hiding = new Set(inventory.leftOut.flatMap((path) => [path, ...ancestorsOf(path)]));
  }

  /** Whether git has something at or below a path that is not checked out. */
  hides(path: string): boolean {
    return (
      this.#hiding.has(path) || this.inventory.hollow.some((at) => isUnder(at, path) || isUnder(path, at))
    );
  }

  /** The remedy for paths that are not checked out. */
  howToGet(paths: string[]): string {
    return paths.some((path) => this.inventory.hollow.some((at) => isUnder(at, path)))
      ? 'Check out with `submodules: recursive`, or run `git submodule update --init --recursive`.'
      : 'Add that to the `sparse-checkout` of the checkout step, or run `git sparse-checkout add`.';
  }

  readonly entries = memo((directory: string): Map<string, Dirent> => {
    try {
      const entries = readdirSync(join(this.root, directory), { withFileTypes: true });
      return new Map(entries.sort((a, b) => (a.name < b.name ? -1 : 1)).map((entry) => [entry.name, entry]));
    } catch (error) {
      if (!isMissing(error)) this.unlisted.push(directory);
      return new Map();
    }
  });

  entry(path: string): Dirent | undefined {
    return this.entries(parentOf(path)).get(nameOf(path));
  }

  has(path: string): boolean {
    return path === '.' || this.entry(path) !== undefined;
  }

  /** Whether a directory that holds the checkout has a file of that name. */
  readonly hasAbove = memo((name: string): boolean => {
    for (let below = this.root; dirname(below) !== below; below = dirname(below)) {
      if (existsSync(join(dirname(below), name))) return true;
    }
    return false;
  });

  fileNames(directory: string): string[] {
    return [...this.entries(directory).values()]
      .filter((entry) => !entry.isDirectory())
      .map(({ name }) => name);
  }

  /** Leaves out links, the tools' own directories, and those that git ignores. */
  subdirectories(directory: string): string[] {
    return [...this.entries(directory).values()]
      .filter((entry) => entry.isDirectory() && !isNeverEntered(entry.name))
      .filter(({ name }) => !name.startsWith(workDirectoryPrefix))
      .map(({ name }) => childOf(directory, name))
      .filter((path) => !this.#ignored.has(`${path}/`) || path.includes(generatedStack));
  }

  /** A directory and all below it, parents first. */
  tree(directory: string): string[] {
    return [directory, ...this.subdirectories(directory).flatMap((path) => this.tree(path))];
  }

  filesUnder(directory: string): string[] {
    return this.tree(directory).flatMap((path) => this.fileNames(path).map((name) => childOf(path, name)));
  }

  /** Where a symbolic link points, one step on, if that is in the checkout. */
  readonly targetOf = memo((link: string): string | undefined => {
    if (!this.entry(link)?.isSymbolicLink()) return undefined;
    return relativeTo(this.root, resolve(this.root, parentOf(link), readlinkSync(join(this.root, link))));
  });

  readonly realPath = memo((path: string): string => {
    if (![path, ...ancestorsOf(path)].some((part) => this.entry(part)?.isSymbolicLink())) return path;
    try {
      return relativeTo(realpathSync.native(this.root), realpathSync.native(join(this.root, path))) ?? path;
    } catch {
      return path;
    }
  });

  readonly file = memo((path: string): SourceFile => {
    try {
      return { path, text: decodeText(readFileSync(join(this.root, path))) };
    } catch (error) {
      if (!isMissing(error) && this.entry(this.realPath(path))?.isFile()) this.unread.push(path);
      return { path };
    }
  });

  /** Files with the same text are parsed once. */
  parse({ path, text }: SourceFile): HclFile {
    if (text === undefined || text.length > largestParsed) return { body: emptyBody(), errorLine: 1 };
    const key = path.endsWith('.json') ? `${nameOf(path)}\0${text}` : text;
    let parsed = this.#parsed.get(key);
    if (!parsed) this.#parsed.set(key, (parsed = this.reader(text, path)));
    return parsed;
  }
}
