import { existsSync, realpathSync } from 'node:fs';
import { join, posix, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { sha256OfFile } from '../base/digest.js';
import { addTo } from '../base/memo.js';
import { ancestorsOf, matcherOf, relativeTo } from '../base/paths.js';
import { unlessMissing } from '../base/text.js';
import { entryAt, fileAt, filesBelow, isStateFile, isToolDirectory } from '../base/walk.js';
import type { Job } from '../config/job.js';
import { Git } from '../git/git.js';
import { repositoryOf } from '../git/workflow-commit.js';
import type { InputScope } from '../seal/archive.js';
import type { Engine } from './engine.js';
import type { Modules } from './modules.js';

/** The files and directories of the checkout that a unit reads. */
export function inputPathsOf(engine: Engine, modules: Modules): string[] {
  const varFiles = engine.varFiles.flatMap((file) => relativeTo(engine.job.root, file) ?? []);
  return [...new Set([engine.unit.path, ...engine.unit.reads, ...modules.local, ...varFiles])].sort();
}

const submoduleMode = '160000';
const unlisted = '';

/**
 * The tracked files under `paths`, each with git's name for its content. Every path is asked of the repository that
 * holds it. Where there is no git to ask, every file counts as tracked.
 */
export async function trackedUnder(job: Job, paths: readonly string[]): Promise<Map<string, string>> {
  const byRepository = new Map<string | undefined, string[]>();
  for (const path of paths.map((near) => resolve(job.root, near)))
    addTo(byRepository, repositoryOf(path), path);
  const between = (from: string, to: string) => relative(from, to).split(sep).join('/') || '.';
  const found = new Map<string, string>();
  for (const [top, places] of byRepository) {
    const asked =
      top && new Git(top, realpathSync.native(top), job).tracked(places.map((path) => between(top, path)));
    const entries = asked ? await asked.catch(unlessMissing) : undefined;
    for (const file of entries ? [] : places.flatMap(allFilesAt))
      found.set(between(job.root, file), unlisted);
    for (const [name, entry] of entries ?? []) {
      const path = between(job.root, join(top ?? '', name));
      found.set(path, entry);
      if (!entry.startsWith(submoduleMode) || !existsSync(resolve(job.root, path, '.git'))) continue;
      for (const [inner, id] of await trackedUnder(job, [path])) found.set(inner, id);
    }
  }
  return found;
}

const isJobsOwn = (name: string) => name === 'node_modules' || /\.tfvars(\.json)?$/.test(name);

const allFilesAt = (path: string) =>
  fileAt(path)
    ? [path]
    : [...filesBelow(path, (name) => isToolDirectory(name) || isStateFile(name) || isJobsOwn(name))];

/** What is committed in a scope. If two commits give the same, they are the same to the unit. */
export async function listingOf(job: Job, scope: InputScope): Promise<Record<string, string>> {
  const bases = scope.globs.flatMap((glob) =>
    glob.startsWith('!') ? [] : picomatch.scan(glob, { unescape: true }).base || '.',
  );
  const [paths, leftOut] = [new Set(scope.paths), new Set(scope.leftOut)];
  const [matches, isIgnored] = [matcherOf(scope.globs), matcherOf(scope.ignore)];
  const listing: Record<string, string> = {};
  for (const [path, id] of await trackedUnder(job, [...paths, ...bases])) {
    const nearest = [path, ...ancestorsOf(path)].find((place) => paths.has(place) || leftOut.has(place));
    if (isIgnored(path) || !(paths.has(nearest ?? '') || matches(path))) continue;
    listing[path] = id === unlisted ? await digestAt(job.root, path) : id;
  }
  return listing;
}

/** Whether an entry of a listing is git's, and not one of the files that count as tracked for want of it. */
export const isKnownToGit = (entry: string | undefined) => /^\d{6} /.test(entry ?? '');

const absent = 'absent';

/** What a program finds at a path: the hash of a file and whether it can be run, or the directory that it leads to. */
export async function digestAt(root: string, path: string): Promise<string> {
  const place = resolve(root, path);
  const info = entryAt(place);
  if (!info) return absent;
  if (info.isFile()) return (await sha256OfFile(place)) + (info.mode & 0o100 ? ' executable' : '');
  const real = realpathSync.native(place);
  return posix.join('directory', relativeTo(realpathSync.native(root), real) ?? real);
}

export async function digestsAt(root: string, paths: Iterable<string>): Promise<Record<string, string>> {
  const digests: Record<string, string> = {};
  for (const path of paths) digests[path] = await digestAt(root, path);
  return digests;
}
