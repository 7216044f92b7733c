import * as fs from 'node:fs';
import { basename, dirname, join, parse, relative, resolve } from 'node:path';
import { linkLike } from '../../base/link.js';
import { relativeTo } from '../../base/paths.js';
import { invalidInput, Refusal } from '../../base/refusal.js';
import { isToolDirectory } from '../../base/walk.js';
import { findGit } from '../../git/git.js';
import type { GitHost } from '../../git/run.js';

/**
 * Parts of a checkout in a directory that is thrown away. Each file keeps its whole path below that directory,
 * so `../` finds the same neighbours, and never the originals.
 */
export class Throwaway {
  /** What stands for the checkout. */
  readonly root: string;
  readonly #top: string;
  readonly #checkout: string;
  readonly #filled = new Set<string>();

  constructor(checkout: string, directory: string) {
    this.#checkout = fs.realpathSync(checkout);
    this.#top = fs.realpathSync(directory);
    if (relativeTo(this.#checkout, this.#top) ?? relativeTo(this.#top, this.#checkout)) {
      throw invalidInput(
        'The temporary directory is inside the checkout.',
        'A plan with mocks must not touch the checkout. Point TMPDIR or RUNNER_TEMP elsewhere.',
      );
    }
    this.root = this.#placeOf(this.#checkout);
    fs.mkdirSync(this.root, { recursive: true });
  }

  /** Copies a file or a directory, and whatever its links lead to in the checkout. */
  add(path: string): void {
    this.#add(resolve(this.#checkout, path), true);
  }

  /** Copies the files of a directory, and none of its directories. */
  addFilesIn(directory: string): void {
    const original = resolve(this.#checkout, directory);
    for (const name of fs.existsSync(original) ? fs.readdirSync(original) : []) {
      const path = join(original, name);
      if (name !== '.git' && fs.existsSync(path) && fs.statSync(path).isFile()) this.add(path);
    }
  }

  /** Whether a path is in the copy, which also stands for what lies around the checkout. */
  holds(path: string): boolean {
    return relativeTo(this.#top, path) !== undefined;
  }

  /** Brings in the original of a path in the copy. */
  fetch(path: string): void {
    const inside = relativeTo(this.#top, path);
    if (inside) this.#add(join(parse(this.#checkout).root, inside), true);
  }

  /** Returns a directory's real path, having proved that writing there changes only the copy. */
  assertInside(directory: string): string {
    const real = fs.realpathSync(directory);
    if (relativeTo(this.#top, real) && !relativeTo(this.#checkout, real)) return real;
    throw new Refusal(
      'plan-failed',
      `${real} is outside the temporary copy of the checkout in which tfseal plans with mock outputs.`,
      {
        remedy:
          'Replace the link that leads out of the checkout, or first apply the unit that it depends on, in a run of its own.',
      },
    );
  }

  /** Gives the copy a repository of its own, at the same commit, for `get_repo_root()` and its kin. */
  async addRepository(unitPath: string, host: GitHost): Promise<void> {
    const git = await findGit(resolve(this.#checkout, unitPath), host);
    if (!git) return;
    const [commit, origin, branch = 'refs/heads/detached'] = await Promise.all([
      git.commitOf('HEAD'),
      git.setting('remote.origin.url'),
      git.targetOf('HEAD'),
    ]);
    // Written by hand, because GIT_DIR would aim `git init` at the original.
    const own = join(this.#placeOf(fs.realpathSync(git.top)), '.git');
    const write = (name: string, ...lines: string[]) => {
      fs.mkdirSync(dirname(join(own, name)), { recursive: true });
      fs.writeFileSync(join(own, name), `${lines.join('\n')}\n`);
    };
    const sha256 = ['[core]', 'repositoryformatversion = 1', '[extensions]', 'objectformat = sha256'];
    write('HEAD', `ref: ${branch}`);
    write('objects/info/alternates', await git.placeOf('objects'));
    write(
      'config',
      ...(commit?.length === 64 ? sha256 : []),
      ...(origin ? ['[remote "origin"]', `url = ${JSON.stringify(origin)}`] : []),
    );
    fs.mkdirSync(join(own, 'refs'), { recursive: true });
    if (commit) write(branch, commit);
    const [index, shallow] = [await git.placeOf('index'), await git.placeOf('shallow')];
    // A split index has most of its entries in a file beside it.
    const shared = fs.readdirSync(dirname(index)).filter((name) => name.startsWith('sharedindex.'));
    const copy = (original: string, name: string) => {
      if (fs.existsSync(original)) fs.copyFileSync(original, join(own, name));
    };
    copy(index, 'index');
    copy(shallow, 'shallow');
    for (const name of shared) copy(join(dirname(index), name), name);
  }

  #placeOf(original: string): string {
    return join(this.#top, relative(parse(original).root, original));
  }

  #add(path: string, deep: boolean): void {
    const parent = dirname(path);
    if (parent === path || !fs.existsSync(parent)) return;
    this.#add(parent, false);
    this.#copy(join(fs.realpathSync(parent), basename(path)), deep);
  }

  #copy(original: string, deep: boolean): void {
    const info = fs.lstatSync(original, { throwIfNoEntry: false });
    if (!info || this.#filled.has(original) || relativeTo(this.#top, original)) return;
    if (deep) this.#filled.add(original);
    const place = this.#placeOf(original);
    const isPlaced = fs.lstatSync(place, { throwIfNoEntry: false }) !== undefined;
    // Behind a link that leads out of the checkout, nothing has made the parent.
    if (!isPlaced) fs.mkdirSync(dirname(place), { recursive: true });

    if (info.isSymbolicLink()) {
      const target = fs.existsSync(original)
        ? fs.realpathSync(original)
        : resolve(dirname(original), fs.readlinkSync(original));
      const isOurs = relativeTo(this.#checkout, target) !== undefined;
      const leadsBack = isOurs || !deep || !fs.existsSync(target) || relativeTo(target, this.#checkout);
      if (!isPlaced) linkLike(original, leadsBack ? this.#placeOf(target) : target, place);
      if (leadsBack) this.#add(target, deep && isOurs);
    } else if (info.isDirectory()) {
      if (!isPlaced) fs.mkdirSync(place, { recursive: true });
      for (const name of deep ? fs.readdirSync(original) : []) {
        if (!isToolDirectory(name)) this.#copy(join(original, name), true);
      }
    } else if (info.isFile() && !isPlaced) {
      fs.copyFileSync(original, place, fs.constants.COPYFILE_FICLONE);
    }
  }
}
