import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { isUnder, relativeTo } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { assertWithin, decodeText, megabyte, unlessMissing } from '../base/text.js';
import { findGit, type Git } from '../git/git.js';
import type { TreeEntry } from '../git/output.js';
import { type GitHost, unlessGitFailed } from '../git/run.js';

/** The text of files, by their path below the one that was asked for. That one itself is `''`. */
export type Files = Map<string, string>;

/** Reads a file, or the files in a directory whose names match. What does not exist is empty. */
export type Reader = (path: string, names?: RegExp) => Promise<Files>;

const [link, submodule] = ['120000', '160000'];
const isPointer = ({ mode }: TreeEntry) => mode === link || mode === submodule;
const deepest = 32;
const noNames = /(?!)/;
const isHidden = (path: string) => /(^|\/)\./.test(path);

export function checkoutReader(root: string): Reader {
  return async (start, names) => {
    const files: Files = new Map();
    const visit = async (below: string, depth: number): Promise<void> => {
      const [path, label] = [join(resolve(root, start), below), posix.join(start, below)];
      const info = await stat(path).catch(unlessMissing);
      if (info?.isDirectory()) {
        if (depth > deepest) throw tooDeep(start);
        for (const name of names ? await readdir(path) : []) {
          if (!isHidden(name)) await visit(posix.join(below, name), depth + 1);
        }
      } else if (info?.isFile() && (below === '' || names?.test(below))) {
        assertWithin((names ? 50 : 1) * megabyte, info.size, label, 'Check that this is the right file.');
        files.set(below, decodeText(await readFile(path)));
      }
    };
    await visit('', 0);
    return files;
  };
}

/** Reads from a commit. Only what no commit can supply, such as a second checkout, comes from the disk. */
export async function commitReader(root: string, revision: string, host: GitHost): Promise<Reader> {
  const git = await findGit(root, host);
  const commit = git && (await git.obtain(revision));
  if (!git || !commit) throw unreadable(revision);
  const fromDisk = checkoutReader(root);

  const follow = async ({ mode, id, file }: TreeEntry, rest: string, names: RegExp, depth: number) => {
    if (mode === submodule) return (await commitReader(join(root, file), id, host))(rest, names);
    const target = resolve(root, posix.dirname(file), await git.blob(id), rest);
    return read(target, names, depth + 1);
  };

  const read = async (start: string, names: RegExp, depth: number): Promise<Files> => {
    const path = relativeTo(root, start);
    if (path === undefined) return fromDisk(start, names);
    if (depth > deepest) throw tooDeep(start);
    const entries = await git.entriesAt(commit, path, { deep: true });
    if (entries.length === 0) {
      for (let above = posix.dirname(path); above !== '.'; above = posix.dirname(above)) {
        const pointer = (await git.entriesAt(commit, above)).find(isPointer);
        if (pointer) return follow(pointer, posix.relative(above, path), names, depth);
      }
      if (names !== noNames && (await isPlacedByWorkflow(git, path))) return fromDisk(path, names);
    }

    const files: Files = new Map();
    const wanted = new Map<string, string>();
    for (const entry of entries) {
      const below = posix.relative(path, entry.file);
      if (isHidden(below)) continue;
      if (isPointer(entry)) {
        for (const [name, text] of await follow(entry, '.', names, depth)) {
          const inner = [below, name].filter(Boolean).join('/');
          if (inner === '' || names.test(inner)) files.set(inner, text);
        }
      } else if (below === '' || names.test(below)) {
        wanted.set(entry.file, below);
      }
    }
    const contents = await git.filesAt(commit, [...wanted.keys()]);
    for (const [file, below] of wanted) {
      const bytes = contents.get(file);
      if (!bytes) throw unreadable(revision);
      files.set(below, decodeText(bytes));
    }
    return files;
  };
  // A partial clone fetches the files of a commit only now.
  return async (path, names = noNames) =>
    (await read(path, names, 0).catch(unlessGitFailed)) ?? Promise.reject(unreadable(revision));
}

/** Whether the change under review has no say over a path: it neither tracks it nor links to it. */
async function isPlacedByWorkflow(git: Git, path: string): Promise<boolean> {
  const real = await realpath(join(git.directory, path)).catch(unlessMissing);
  if (real !== join(await realpath(git.directory), path)) return false;
  return ![...(await git.tracked()).keys()].some((file) => isUnder(path, file) || isUnder(file, path));
}

function unreadable(revision: string): Refusal {
  return new Refusal(
    'denied',
    `The plan has to be checked against the policy at ${revision}, which cannot be read or fetched.`,
    {
      remedy:
        'Give the job `contents: read`, or check out with `fetch-depth: 0`, and with `submodules: true` if the policy is in one.',
    },
  );
}

function tooDeep(path: string): Refusal {
  return new Refusal('too-large', `${path} nests more than ${deepest} directories or links deep.`, {
    remedy: 'Look for a symbolic link that points at its own directory.',
  });
}
