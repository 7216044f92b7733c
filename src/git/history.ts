import { isStateFile, isToolDirectory } from '../base/walk.js';
import { workDirectoryPrefix } from '../kinds/code/checkout.js';
import { git, splitPaths } from './git.js';
import { memo, once } from '../base/memo.js';
import { nameOf } from '../base/paths.js';
import { short } from '../base/wording.js';

export interface Diff {
  base: string;
  /** Every path that differs, with both sides of a rename. */
  paths: string[];
  /** The paths that the base has. */
  before: string[];
  renamed: Map<string, string>;
}

/** Why there is nothing to compare with. */
export interface NoBase {
  problem: string;
}

const deepenings = ['--deepen=1', '--deepen=64', '--deepen=1024', '--unshallow'];
const isHash = (name: string) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);

/** What a plan or an apply writes is no change to the code, unless someone adds it to git. */
function isLeftByRun(path: string): boolean {
  const directories = path.split('/').slice(0, -1);
  return (
    directories.some((name) => isToolDirectory(name) || name.startsWith(workDirectoryPrefix)) ||
    nameOf(path) === '.terraform.lock.hcl' ||
    isStateFile(path)
  );
}

/** The repository's past, fetched as far as a question needs it. */
export class GitHistory {
  constructor(private readonly root: string) {}

  readonly #head = once(() => this.#commit('HEAD'));
  readonly #untracked = once(() => git(this.root, 'ls-files', '-z', '--others', '--exclude-standard'));
  readonly #remote = once(async () => {
    const remotes = (await git(this.root, 'remote'))?.split('\n').filter(Boolean) ?? [];
    return remotes.includes('origin') ? 'origin' : remotes[0];
  });

  async #commit(name: string): Promise<string | undefined> {
    return (
      await git(this.root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`)
    )?.trim();
  }

  async #isShallow(): Promise<boolean> {
    return (await git(this.root, 'rev-parse', '--is-shallow-repository'))?.trim() === 'true';
  }

  async #fetch(options: string[], names: string[]): Promise<boolean> {
    const remote = await this.#remote();
    if (remote === undefined) return false;
    const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules'];
    return (
      (await git(this.root, 'fetch', ...quiet, ...options, '--end-of-options', remote, ...names)) !==
      undefined
    );
  }

  async #fetchTips(names: string[]): Promise<boolean> {
    // A depth would make a complete clone shallow.
    return this.#fetch((await this.#isShallow()) ? ['--depth=1'] : [], names);
  }

  /** Asks again after each deepening of a shallow clone, until there is an answer. */
  async #deepening<Answer>(
    tips: string[],
    ask: () => Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    let answer = await ask();
    for (const depth of deepenings) {
      if (answer !== undefined || !(await this.#isShallow())) break;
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
    const present = (await git(this.root, 'rev-list', '--no-walk', '--ignore-missing', ...hashes)) ?? '';
    const missing = hashes.filter((hash) => !present.includes(hash));
    if (missing.length > 1) await this.#fetchTips(missing);
  }

  readonly find = memo(async (name: string): Promise<string | NoBase> => {
    if (/^0+$/.test(name)) return { problem: 'the branch is new, so there is no earlier commit' };
    const [head, present] = await Promise.all([this.#head(), this.#commit(name)]);
    if (!head) return { problem: 'this is no git repository with a commit' };
    const found = present ?? (await this.#commit(`origin/${name}`)) ?? (await this.#retrieve(name, head));
    return found ?? { problem: `${short(name)} is not in the repository and could not be fetched` };
  });

  async #retrieve(name: string, head: string): Promise<string | undefined> {
    // Anything else could be read as a refspec, which writes to a local branch.
    const isPlain = /^\w[\w./-]*$/.test(name);
    if (isPlain && (await this.#fetchTips([name.replace(/^(refs\/remotes\/)?origin\//, '')]))) {
      return this.#commit('FETCH_HEAD');
    }
    return /[~^]|^[0-9a-f]{7,}$/.test(name) ? this.#deepening([head], () => this.#commit(name)) : undefined;
  }

  async mergeBase(name: string): Promise<string | NoBase> {
    const [base, head = ''] = await Promise.all([this.find(name), this.#head()]);
    if (typeof base !== 'string') return base;
    const found = await this.#deepening([base, head], () => git(this.root, 'merge-base', base, head));
    return found?.trim() ?? { problem: `no commit in common with ${short(name)} was found` };
  }

  /** The subjects of the commits that `tip` adds to `name`, without merges. Nothing if they cannot all be seen. */
  async subjects(name: string, tip: string): Promise<string[] | undefined> {
    const [base, head] = [await this.find(name), await this.find(tip)];
    if (typeof base !== 'string' || typeof head !== 'string') return undefined;
    return this.#deepening([base, head], async () => {
      const log = await git(
        this.root,
        'log',
        '-z',
        '--no-show-signature',
        '--format=%P%n%s',
        `${base}..${head}`,
        '--',
      );
      if (log === undefined) return undefined;
      const commits = splitPaths(log).map((commit) => commit.split('\n'));
      // A commit without parents is where a shallow clone was cut off.
      if (commits.some(([parents]) => !parents)) return undefined;
      return commits.filter(([parents]) => !parents?.includes(' ')).map(([, subject = '']) => subject);
    });
  }

  /** How the working tree, with its untracked files, differs from a commit. */
  async diff(base: string): Promise<Diff | NoBase> {
    const options = ['-z', '--name-status', '--find-renames', '--relative', '--ignore-submodules=untracked'];
    const [listed, untracked] = await Promise.all([
      git(this.root, 'diff', ...options, base, '--'),
      this.#untracked(),
    ]);
    if (listed === undefined || untracked === undefined)
      return { problem: `git could not compare with ${short(base)}` };
    const paths = splitPaths(untracked)
      .filter((path) => !isLeftByRun(path))
      .map((path) => path.replace(/\/$/, ''));
    const diff: Diff = { base, paths, before: [], renamed: new Map() };
    const fields = splitPaths(listed).reverse();
    for (let status = fields.pop(); status; status = fields.pop()) {
      const path = fields.pop() ?? '';
      const renamed = status.startsWith('R') ? fields.pop() : undefined;
      paths.push(path);
      if (status !== 'A') diff.before.push(path);
      if (renamed === undefined) continue;
      paths.push(renamed);
      diff.renamed.set(path, renamed);
    }
    return diff;
  }
}
