import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { linkLike } from '../../base/link.js';
import { isModuleVarFile, relativeTo, workDirectoryPrefix } from '../../base/paths.js';
import { type FailureCode, messageOf, Refusal } from '../../base/refusal.js';
import { filesBelow, isStateFile, isToolDirectory } from '../../base/walk.js';
import type { Assembly } from '../unit.js';
import { refFileName } from './tree.js';

const listName = '.tfseal-files';

/**
 * Copies a unit's code into its work directory, in place of the last copy. What the engine and hooks wrote there
 * stays, as it would in a module's own directory: providers, the lock file, local state.
 */
export function assemble(root: string, assembly: Assembly, failureCode: FailureCode): void {
  try {
    copyCode(root, assembly);
  } catch (error) {
    const cause = `${assembly.source} cannot be copied to ${assembly.directory}: ${messageOf(error)}.`;
    throw new Refusal(failureCode, cause, {
      remedy:
        'Check that the checkout is whole, that its links lead somewhere, and that this user may write to it.',
    });
  }
}

function copyCode(root: string, { directory, source, files }: Assembly): void {
  const [from, to] = [resolve(root, source), resolve(root, directory)];
  if (lstatSync(to, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error('it is no directory');
  mkdirSync(to, { recursive: true });
  writeFileSync(join(to, '.gitignore'), '*\n');
  const list = join(to, listName);
  const earlier = lstatSync(list, { throwIfNoEntry: false }) ? readFileSync(list, 'utf8').split('\0') : [];
  for (const name of earlier.filter((path) => path && relativeTo(to, path) === path))
    rmSync(join(to, name), { recursive: true, force: true });

  // The engine would load the var files by itself, and so out of their order.
  const isLeftOut = (name: string, path: string) =>
    isToolDirectory(name) ||
    name.startsWith(workDirectoryPrefix) ||
    name === 'terraform.tfstate.d' ||
    isStateFile(name) ||
    (dirname(path) === from && (name === '.gitignore' || name === refFileName || isModuleVarFile(name)));
  const copies = new Map([
    ...[...filesBelow(from, isLeftOut)].map((path) => [relativeTo(from, path) ?? '', path] as const),
    ...files.map((path) => [basename(path), resolve(root, path)] as const),
  ]);
  statSync(from);
  // Listed first, so that a copy that is cut short is cleared too.
  writeFileSync(list, [...copies.keys()].join('\0'));
  for (const [name, path] of copies) {
    const target = join(to, name);
    mkdirSync(dirname(target), { recursive: true });
    rmSync(target, { recursive: true, force: true });
    // A link to a file is copied as that file, so that `init` cannot write through it to a committed lock file.
    const isLink = lstatSync(path).isSymbolicLink() && !statSync(path, { throwIfNoEntry: false })?.isFile();
    if (isLink) linkLike(path, readlinkSync(path), target);
    else copyFileSync(path, target);
  }
}
