import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { commitsIn, git, gitAs } from './git.js';

/** The author's working tree, which is also the remote that jobs clone: a commit here is a push. */
export class Origin {
  constructor(dir) {
    this.dir = dir;
    mkdirSync(dir, { recursive: true });
    this.git('init', '--initial-branch=main');
    this.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    this.commit('Start');
  }

  git(...args) {
    return git(this.dir, ...args);
  }

  /** Writes and stages files. `null` deletes a file or directory; text that starts with `#!` is executable. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.dir, name);
      rmSync(path, { recursive: true, force: true });
      if (content === null) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
    }
    this.git('--literal-pathspecs', 'add', '--force', '--all', '--', ...Object.keys(files));
  }

  /** Commits what is staged, and returns the commit. What an engine left in the tree stays out. */
  commit(message = 'Change the infrastructure', people = {}) {
    gitAs(people, this.dir, 'commit', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  commitPending() {
    if (this.git('diff', '--cached', '--name-only')) this.commit();
  }

  get branch() {
    return this.git('branch', '--show-current');
  }

  /** Switches to a branch, making it from the current commit if it is new. */
  switchTo(branch) {
    this.commitPending();
    this.git('switch', ...(this.git('branch', '--list', branch) ? [] : ['--create']), branch);
  }

  /** Merges a branch into the current one, as the "Update branch" button does. */
  updateFrom(branch, author) {
    this.commitPending();
    gitAs({ author, committer: 'web-flow' }, this.dir, 'merge', '--no-ff', '--no-edit', branch);
    return this.git('rev-parse', 'HEAD');
  }

  /** Makes the commit that merging `head` into `base` would give, without moving a branch. */
  mergeCommit(base, head, message, { squash = false } = {}) {
    const tree = this.git('merge-tree', '--write-tree', base, head);
    return this.git('commit-tree', tree, '-p', base, ...(squash ? [] : ['-p', head]), '-m', message);
  }

  /** Copies the commits of `from..head` onto `tip`. GitHub's rebase always gives them new hashes. */
  rebasedCommit(tip, from, head) {
    const branch = this.branch;
    this.git('switch', '--detach', tip);
    for (const { sha, message, author, date } of commitsIn(this.dir, '--no-merges', `${from}..${head}`)) {
      this.git('cherry-pick', '--no-commit', sha);
      const tree = this.git('write-tree');
      const people = { author, date, committer: 'web-flow' };
      const copy = gitAs(people, this.dir, 'commit-tree', tree, '-p', 'HEAD', '-m', message);
      this.git('reset', '--soft', copy);
    }
    const last = this.git('rev-parse', 'HEAD');
    this.git('switch', branch);
    return last;
  }

  /** What actions/checkout leaves at `path`: one commit by default, all history at depth 0. */
  checkOut(path, { sha, ref, depth = 1 }) {
    rmSync(path, { recursive: true, force: true });
    mkdirSync(path, { recursive: true });
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    const tracking = branch
      ? `refs/remotes/origin/${branch}`
      : ref.replace('refs/pull/', 'refs/remotes/pull/');
    git(path, 'init', '--template=');
    git(path, 'remote', 'add', 'origin', pathToFileURL(this.dir).href);
    if (depth === 0) git(path, 'fetch', 'origin');
    git(
      path,
      'fetch',
      '--no-tags',
      ...(depth > 0 ? [`--depth=${depth}`] : []),
      'origin',
      `+${sha}:${tracking}`,
    );
    git(path, 'checkout', ...(branch ? ['-B', branch] : ['--detach']), sha);
  }
}
