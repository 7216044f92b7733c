import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { relativeTo } from '../base/paths.js';
import { unlessMissing } from '../base/text.js';
import {
  type Change,
  parseBatch,
  parseChanges,
  parsePathsByCommit,
  parseTreeEntry,
  type TreeEntry,
} from './output.js';
import { GitFailure, type GitHost, runGit, unlessGitFailed } from './run.js';

export interface Commit {
  commit: string;
  committedAt: string;
}

// A command line has a limit, so a long list of paths takes several.
const longestPathList = process.platform === 'win32' ? 24_000 : 500_000;

/** The repository that holds a directory, which need not exist. Nothing if there is none, or no git to ask. */
export async function findGit(directory: string, host: GitHost): Promise<Git | undefined> {
  let cwd = directory;
  while (!existsSync(cwd) && dirname(cwd) !== cwd) cwd = dirname(cwd);
  const args = ['rev-parse', '--show-toplevel'];
  const result = await runGit(cwd, args, host).catch(unlessMissing);
  if (!result || result.stderr.includes('not a git repository')) return undefined;
  if (!result.ok) throw new GitFailure(cwd, args, result);
  return new Git(cwd, result.stdout.toString().replace(/\n$/, ''), host);
}

export async function headOf(directory: string, host: GitHost): Promise<Commit | undefined> {
  return (await findGit(directory, host))?.head();
}

/**
 * A repository, seen from one of its directories. A method throws if git fails; where it gives nothing, that is
 * git's answer.
 */
export class Git {
  constructor(
    readonly directory: string,
    readonly top: string,
    private readonly host: GitHost,
  ) {}

  /** Nothing before the first commit. */
  async head(): Promise<Commit | undefined> {
    const commit = await this.commitOf('HEAD');
    if (!commit) return undefined;
    const time = await this.#text('log', '-1', '--no-show-signature', '--format=%cI', commit, '--');
    return { commit, committedAt: new Date(time.trim()).toISOString() };
  }

  commitOf(name: string): Promise<string | undefined> {
    const answer = this.#answer('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
    // Git has no quiet "no" for an upstream or an entry of the reflog.
    return name.includes('@{') ? answer.catch(unlessGitFailed) : answer;
  }

  /** Those of these hashes that the repository has. */
  async present(commits: string[]): Promise<string[]> {
    return this.#lines('rev-list', '--no-walk', '--ignore-missing', ...commits);
  }

  /** Read from the commit itself, because a shallow clone hides them from every other command. */
  async parentsOf(commit: string): Promise<string[]> {
    const [header = ''] = (await this.#text('cat-file', '-p', commit)).split('\n\n', 1);
    return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
  }

  mergeBase(one: string, other: string): Promise<string | undefined> {
    return this.#answer('merge-base', '--end-of-options', one, other);
  }

  /** The commits that `tip` adds to `base`. */
  async commitsBetween(base: string, tip: string): Promise<{ parents: number; subject: string }[]> {
    const log = await this.#fields(
      'log',
      '-z',
      '--no-show-signature',
      '--format=%P%n%s',
      `${base}..${tip}`,
      '--',
    );
    return log.map((commit) => {
      const [parents = '', subject = ''] = commit.split('\n');
      return { parents: parents.split(' ').filter(Boolean).length, subject };
    });
  }

  /** The commits that lead to `tip` by first parents, newest first, without those that `base` has. */
  firstParents(tip: string, base?: string): Promise<string[]> {
    return this.#lines('rev-list', '--first-parent', tip, ...(base ? [`^${base}`] : []), '--');
  }

  /** The paths that each of the first `count` of those commits changed on the branch, by commit. */
  async pathsChangedBy(tip: string, count: number): Promise<Map<string, string[]>> {
    const shown = ['-z', '--name-only', '--no-renames', '--relative', '--no-show-signature', '--format=/%H'];
    const fields = await this.#fields(
      'log',
      '--first-parent',
      '-m',
      '--root',
      `-${count}`,
      ...shown,
      tip,
      '--',
    );
    return parsePathsByCommit(fields);
  }

  async isShallow(): Promise<boolean> {
    return (await this.#text('rev-parse', '--is-shallow-repository')).trim() === 'true';
  }

  async isSparse(): Promise<boolean> {
    return (await this.#answer('config', '--bool', 'core.sparseCheckout')) === 'true';
  }

  /** `origin`, or else the first remote. */
  async remote(): Promise<string | undefined> {
    const names = await this.#lines('remote');
    return names.includes('origin') ? 'origin' : names[0];
  }

  async addressOf(remote: string): Promise<string> {
    return (await this.#text('remote', 'get-url', '--', remote)).trim();
  }

  setting(name: string): Promise<string | undefined> {
    return this.#answer('config', name);
  }

  /** The ref that a symbolic one, such as HEAD, stands for. */
  targetOf(ref: string): Promise<string | undefined> {
    return this.#answer('symbolic-ref', '--quiet', ref);
  }

  refsUnder(...prefixes: string[]): Promise<string[]> {
    return this.#lines('for-each-ref', '--format=%(refname)', ...prefixes);
  }

  /** Where git keeps one of its own files. */
  async placeOf(name: string): Promise<string> {
    return resolve(
      realpathSync.native(this.directory),
      (await this.#text('rev-parse', '--git-path', name)).trim(),
    );
  }

  /** False if the remote does not deliver, as for a commit that it never had. */
  async tryFetch(remote: string, names: string[], depth: string[]): Promise<boolean> {
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--end-of-options'];
    return (await runGit(this.directory, ['fetch', ...options, remote, ...names], this.host)).ok;
  }

  /** The commit of a revision, which is fetched if the repository lacks it. Nothing if the remote does too. */
  async obtain(revision: string): Promise<string | undefined> {
    const present = await this.commitOf(revision);
    if (present) return present;
    await this.tryFetch('origin', [revision], (await this.isShallow()) ? ['--depth=1'] : []);
    return this.commitOf(revision);
  }

  /** The files in the index under `paths`, each with its mode and hash. */
  async tracked(paths: readonly string[] = ['.']): Promise<Map<string, string>> {
    const lines = await this.#under(paths, 'ls-files', '--stage');
    return new Map(
      lines.map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, line.indexOf('\t'))]),
    );
  }

  untracked(paths: readonly string[] = ['.']): Promise<string[]> {
    return this.#under(paths, 'ls-files', '--others', '--exclude-standard');
  }

  /** A directory that is ignored as a whole stands for all in it, and ends in a slash. */
  ignored(): Promise<string[]> {
    return this.#under(['.'], 'ls-files', '--others', '--ignored', '--exclude-standard', '--directory');
  }

  /** Whether a rule ignores each of these paths, which need not exist. */
  async ignoresAll(paths: readonly string[]): Promise<boolean> {
    // This command takes no patterns, and refuses to be told so.
    const args = ['--no-literal-pathspecs', 'check-ignore', '--no-index', '--stdin', '-z'];
    const result = await runGit(this.directory, args, this.host, paths.map((path) => `./${path}\0`).join(''));
    if (!result.ok && result.exitCode !== 1) throw new GitFailure(this.directory, args.slice(1), result);
    return result.stdout.toString().split('\0').length > paths.length;
  }

  /** The submodules in the index, and the files that git does not expect on disk. */
  async specialEntries(): Promise<{ submodules: string[]; skipped: string[] }> {
    const lines = await this.#fields('ls-files', '--stage', '-t', '-z');
    const pathsOf = (form: RegExp) =>
      lines.filter((line) => form.test(line)).map((line) => line.slice(line.indexOf('\t') + 1));
    return { submodules: pathsOf(/^. 160000 /), skipped: pathsOf(/^S (?!160000 )/) };
  }

  submodule(path: string): Git {
    const top = resolve(this.directory, path);
    return new Git(top, realpathSync.native(top), this.host);
  }

  /** How the tracked files differ from a commit. */
  async changesSince(base: string): Promise<Change[]> {
    const options = ['-z', '--name-status', '--find-renames', '--relative', '--ignore-submodules=untracked'];
    return parseChanges(await this.#fields('diff', ...options, base, '--'));
  }

  async entriesAt(commit: string, path: string, { deep = false } = {}): Promise<TreeEntry[]> {
    return (await this.#fields('ls-tree', deep ? '-rz' : '-z', commit, '--', path)).map(parseTreeEntry);
  }

  blob(id: string): Promise<string> {
    return this.#text('cat-file', 'blob', id);
  }

  /** The contents of files at a commit, from one process. A file that the commit lacks is left out. */
  async filesAt(commit: string, paths: string[]): Promise<Map<string, Buffer>> {
    const asked = paths.filter((path) => !path.includes('\n'));
    if (asked.length === 0) return new Map();
    const input = asked.map((path) => `${commit}:./${path}\n`).join('');
    return parseBatch(await this.#bytes(['cat-file', '--batch'], input), asked);
  }

  async #bytes(args: string[], input?: string): Promise<Buffer> {
    const result = await runGit(this.directory, args, this.host, input);
    if (!result.ok) throw new GitFailure(this.directory, args, result);
    return result.stdout;
  }

  async #text(...args: string[]): Promise<string> {
    return (await this.#bytes(args)).toString();
  }

  async #lines(...args: string[]): Promise<string[]> {
    return (await this.#text(...args)).split('\n').filter(Boolean);
  }

  async #fields(...args: string[]): Promise<string[]> {
    return (await this.#text(...args)).split('\0').filter(Boolean);
  }

  /** For a question that git answers with "no" by exiting with 1. */
  async #answer(...args: string[]): Promise<string | undefined> {
    const result = await runGit(this.directory, args, this.host);
    if (!result.ok && result.exitCode !== 1) throw new GitFailure(this.directory, args, result);
    return result.ok ? result.stdout.toString().trim() : undefined;
  }

  /** A path outside the repository holds none of its files, and git would refuse the whole list for it. */
  async #under(paths: readonly string[], ...args: string[]): Promise<string[]> {
    const here = realpathSync.native(this.directory);
    const lists: string[][] = [];
    let room = 0;
    for (const path of paths.filter((near) => relativeTo(this.top, resolve(here, near)))) {
      // The system also counts a pointer and a terminator for each.
      room -= path.length + 9;
      if (room < 0) {
        lists.push([]);
        room = longestPathList;
      }
      lists.at(-1)?.push(path);
    }
    const found = [];
    for (const list of lists) found.push(await this.#fields(...args, '-z', '--', ...list));
    return [...new Set(found.flat())];
  }
}
