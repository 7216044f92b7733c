import { memo, once } from '../base/memo.js';
import { ancestorsOf, childOf, isUnder, lockFileName, nameOf, workDirectoryPrefix } from '../base/paths.js';
import { isStateFile, isToolDirectory } from '../base/walk.js';
import { short } from '../base/wording.js';
import type { Git } from './git.js';
import type { Change } from './output.js';

export interface Diff {
  base: string;
  /** Every path that differs, with both sides of a rename. */
  paths: string[];
  /** Those of them that git tracks, here or at the base. */
  tracked: string[];
  /** The paths that the base has. */
  before: string[];
  renamed: Map<string, string>;
  /** The submodules that the base has, and that are gone. */
  droppedSubmodules: string[];
  /** The contents of files at the base, also in submodules. */
  filesBefore: (paths: string[]) => Promise<Map<string, Buffer>>;
}

interface Changes extends Pick<Diff, 'filesBefore'> {
  changes: Change[];
}

/** Why there is nothing to compare with. */
export interface NoBase {
  problem: string;
}

export const noRepository = 'this is no git repository with a commit';

const deepenings = ['--deepen=1', '--deepen=64', '--deepen=1024', '--unshallow'];
const isHash = (name: string) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);

/** What a plan or an apply writes is no change to the code, unless someone adds it to git. */
export function isLeftByRun(path: string): boolean {
  const directories = path.split('/').slice(0, -1);
  return (
    directories.some((name) => isToolDirectory(name) || name.startsWith(workDirectoryPrefix)) ||
    nameOf(path) === lockFileName ||
    isStateFile(path)
  );
}

/** The repository's past, fetched as far as a question needs it. */
export class GitHistory {
  constructor(
    private readonly git: Git,
    private readonly submodules = new Map<string, Git>(),
  ) {}

  readonly #head = once(() => this.git.commitOf('HEAD'));
  readonly untracked = once(() => this.git.untracked());
  readonly #remote = once(() => this.git.remote());

  async #fetch(depth: string[], names: string[]): Promise<boolean> {
    const remote = await this.#remote();
    return remote !== undefined && this.git.tryFetch(remote, names, depth);
  }

  async #fetchTips(names: string[]): Promise<boolean> {
    // A depth would make a complete clone shallow.
    return this.#fetch((await this.git.isShallow()) ? ['--depth=1'] : [], names);
  }

  /** Asks again after each deepening of a shallow clone, until there is an answer. */
  async #deepening<Answer>(
    tips: string[],
    ask: () => Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    let answer = await ask();
    for (const depth of deepenings) {
      if (answer !== undefined || !(await this.git.isShallow())) break;
      // The remote does not know a commit that was made here.
      if (!(await this.#fetch([depth], tips)) && !(await this.#fetch([depth], []))) break;
      answer = await ask();
    }
    return answer;
  }

  /** Fetches those of many commits that are missing in one go. `find` tries them singly if that fails. */
  async prefetch(commits: string[]): Promise<void> {
    const hashes = commits.filter(isHash);
    if (hashes.length < 2) return;
    const present = await this.git.present(hashes);
    const missing = hashes.filter((hash) => !present.includes(hash));
    if (missing.length > 1) await this.#fetchTips(missing);
  }

  readonly find = memo(async (name: string): Promise<string | NoBase> => {
    if (/^0+$/.test(name)) return { problem: 'the branch is new, so there is no earlier commit' };
    const [head, present] = await Promise.all([this.#head(), this.git.commitOf(name)]);
    if (!head) return { problem: noRepository };
    const found =
      present ?? (await this.git.commitOf(`origin/${name}`)) ?? (await this.#retrieve(name, head));
    return found ?? { problem: `${short(name)} is not in the repository and could not be fetched` };
  });

  async #retrieve(name: string, head: string): Promise<string | undefined> {
    // Anything else could be read as a refspec, which writes to a local branch.
    const isPlain = /^\w[\w./-]*$/.test(name);
    if (isPlain && (await this.#fetchTips([name.replace(/^(refs\/remotes\/)?origin\//, '')]))) {
      return this.git.commitOf('FETCH_HEAD');
    }
    return /[~^]|^[0-9a-f]{7,}$/.test(name)
      ? this.#deepening([head], () => this.git.commitOf(name))
      : undefined;
  }

  async mergeBase(name: string): Promise<string | NoBase> {
    const [base, head = ''] = await Promise.all([this.find(name), this.#head()]);
    if (typeof base !== 'string') return base;
    const found = await this.#deepening([base, head], () => this.git.mergeBase(base, head));
    return found ?? { problem: `no commit in common with ${short(name)} was found` };
  }

  /** The subjects of the commits that `tip` adds to `name`, without merges. Nothing if they cannot all be seen. */
  async subjects(name: string, tip: string): Promise<string[] | undefined> {
    const [base, head] = [await this.find(name), await this.find(tip)];
    if (typeof base !== 'string' || typeof head !== 'string') return undefined;
    return this.#deepening([base, head], async () => {
      const commits = await this.git.commitsBetween(base, head);
      // A commit without parents is where a shallow clone was cut off.
      if (commits.some(({ parents }) => parents === 0)) return undefined;
      return commits.filter(({ parents }) => parents === 1).map(({ subject }) => subject);
    });
  }

  /**
   * The branch's own commits, newest first, fetched until they are enough or there are no more. If the line is cut,
   * its last commit has parents that could not be seen.
   */
  async line(isEnough: (commits: string[]) => boolean): Promise<{ commits: string[]; isCut: boolean }> {
    const head = await this.#head();
    if (!head) return { commits: [], isCut: false };
    const look = async () => {
      const commits = await this.git.firstParents(head);
      return { commits, isCut: (await this.git.parentsOf(commits.at(-1) ?? head)).length > 0 };
    };
    const found = await this.#deepening([head], async () => {
      const line = await look();
      return !line.isCut || isEnough(line.commits) ? line : undefined;
    });
    return found ?? look();
  }

  /** How the working tree, with its untracked files, differs from a commit. */
  async diff(base: string): Promise<Diff> {
    const untracked = (await this.untracked()).filter((path) => !isLeftByRun(path));
    const { changes, filesBefore } = await this.#changesSince(base);
    const tracked = changes.flatMap(({ path, to }) => (to ? [path, to] : path));
    const mayHaveDropped = changes.some(({ path, isNew }) => path === '.gitmodules' && !isNew);
    const entries = mayHaveDropped ? await this.git.entriesAt(base, '.', { deep: true }) : [];
    const isDropped = (path: string) => changes.some((change) => change.path === path && change.isGone);
    return {
      base,
      paths: [...untracked.map((path) => path.replace(/\/$/, '')), ...tracked],
      tracked,
      before: changes.flatMap(({ path, isNew }) => (isNew ? [] : path)),
      renamed: new Map(changes.flatMap(({ path, to }) => (to ? [[path, to]] : []))),
      droppedSubmodules: entries.flatMap(({ mode, file }) =>
        mode === '160000' && isDropped(file) ? file : [],
      ),
      filesBefore,
    };
  }

  /** Git shows a submodule as one path. It is replaced by the files in it that differ, where those can be told. */
  async #changesSince(base: string): Promise<Changes> {
    const own = await this.git.changesSince(base);
    const inner = new Map<string, Changes>();
    for (const { path } of own.filter(({ isNew, to }) => !isNew && !to)) {
      const history = this.#inside(path);
      const [entry] = history ? await this.git.entriesAt(base, path) : [];
      const found = entry?.mode === '160000' ? await history?.find(entry.id) : undefined;
      if (history && typeof found === 'string') inner.set(path, await history.#changesSince(found));
    }
    const changes = own.flatMap(
      (change) =>
        inner.get(change.path)?.changes.map(({ path, to, ...rest }) => ({
          ...rest,
          path: childOf(change.path, path),
          to: to && childOf(change.path, to),
        })) ?? change,
    );
    const filesBefore = async (paths: string[]) => {
      const files = await this.git.filesAt(
        base,
        paths.filter((path) => !ancestorsOf(path).some((above) => inner.has(above))),
      );
      for (const [at, within] of inner) {
        const asked = paths.filter((path) => isUnder(at, path)).map((path) => path.slice(at.length + 1));
        for (const [path, bytes] of await within.filesBefore(asked)) files.set(childOf(at, path), bytes);
      }
      return files;
    };
    return { changes, filesBefore };
  }

  readonly #inside = memo((path: string): GitHistory | undefined => {
    const git = this.submodules.get(path);
    if (!git) return undefined;
    const below = [...this.submodules].filter(([at]) => at.startsWith(`${path}/`));
    return new GitHistory(git, new Map(below.map(([at, inner]) => [at.slice(path.length + 1), inner])));
  });
}
