import { posix, resolve } from 'node:path';
import { lockFileName, type Engine } from './engine.js';
import { sha256Of, sha256OfFile } from '../base/digest.js';
import { git, splitPaths } from '../git/git.js';
import { matcherOf, relativeTo } from '../base/paths.js';
import type { Modules } from './modules.js';

/** The files and directories of the checkout that a unit reads. */
export function inputPathsOf(engine: Engine, modules: Modules): string[] {
  const { root } = engine.job.settings;
  const varFiles = engine.varFiles.flatMap((file) => relativeTo(root, file) ?? []);
  return [...new Set([engine.unit.path, ...engine.unit.reads, ...modules.local, ...varFiles])].sort();
}

/** A directory of the unit that exists. A module that a ref yields has none of its own. */
const baseOf = ({ unit }: Engine) => unit.assembly?.source ?? unit.path;

/** Runs git from the unit, whose repository may be checked out below the root. */
async function gitOn(engine: Engine, args: string[], paths: string[]): Promise<string[]> {
  const near = paths.map((path) => posix.relative(`/${baseOf(engine)}`, `/${path}`) || '.');
  if (near.length === 0) return [];
  return splitPaths(
    (await git(resolve(engine.job.settings.root, baseOf(engine)), ...args, '-z', '--', ...near)) ?? '',
  );
}

/** The committed files under `paths`, each with git's hash of it. */
export async function trackedFiles(engine: Engine, paths: string[]): Promise<Map<string, string>> {
  const lines = await gitOn(engine, ['ls-files', '--stage'], paths);
  return new Map(
    lines.map((line) => {
      const tab = line.indexOf('\t');
      return [posix.join(baseOf(engine), line.slice(tab + 1)), line.slice(0, tab)];
    }),
  );
}

const ignoredBy = ({ job, unit }: Engine) => matcherOf([...job.settings.file.ignore, ...unit.ignore]);

export function hashInputs(engine: Engine, tracked: Map<string, string>, backend: string): string {
  const ignored = ignoredBy(engine);
  return sha256Of(JSON.stringify([backend, [...tracked].filter(([path]) => !ignored(path))]));
}

/** The tracked inputs whose content is not the committed one. A provisioner reads them from disk at apply. */
export async function editedInputs(
  engine: Engine,
  paths: string[],
  carried: string[],
): Promise<Record<string, string>> {
  const { root } = engine.job.settings;
  const ignored = ignoredBy(engine);
  const edits: Record<string, string> = {};
  const diff = ['diff', 'HEAD', '--name-only', '--no-renames', '--no-relative'];
  const names = await gitOn(engine, diff, paths);
  if (names.length === 0) return edits;
  const top = (await git(resolve(root, baseOf(engine)), 'rev-parse', '--show-cdup'))?.trim() ?? '';
  for (const name of names) {
    const path = posix.join(baseOf(engine), top, name);
    if (ignored(path) || carried.includes(path) || posix.basename(path) === lockFileName) continue;
    edits[path] = await sha256OfFile(resolve(root, path)).catch(() => 'unreadable');
  }
  return edits;
}
