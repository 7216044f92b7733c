import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ancestorsOf } from '../base/paths.js';
import { type Commit, findGit } from './git.js';
import type { GitHost } from './run.js';

/** The commit that started the run, and its repository. Empty on a person's own machine. */
interface Started {
  commit?: string;
  repository?: string;
}

/** The top of the repository that holds a path. A submodule and a second checkout are repositories of their own. */
export function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

/**
 * The checked-out commit of the workflow's own repository, which need not be the one that holds the unit at `path`.
 * Nothing if that repository is not checked out.
 */
export async function workflowCommit(
  root: string,
  path: string,
  started: Started,
  host: GitHost,
): Promise<Commit | undefined> {
  const isTop = (directory: string) => existsSync(join(resolve(root, directory), '.git'));
  const around = [path, ...ancestorsOf(path)].reverse().find(isTop) ?? '.';
  const others = started.commit ? readdirSync(root).filter(isTop) : [];
  let nearest: Commit | undefined;
  for (const directory of new Set([around, ...others])) {
    const git = await findGit(resolve(root, directory), host);
    const head = await git?.head();
    if (!git || !head) continue;
    if (head.commit === (started.commit ?? head.commit)) return head;
    const address = (await git.setting('remote.origin.url')) ?? '';
    const [, named] = /^(?:https?:\/\/[^/]+\/|[^/]+@[^/]+:)([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(address) ?? [];
    if (named?.toLowerCase() === started.repository?.toLowerCase()) return head;
    if (directory === around && named === undefined) nearest = head;
  }
  return nearest;
}
