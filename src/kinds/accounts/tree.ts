import { statSync } from 'node:fs';
import { join } from 'node:path';
import { addTo } from '../../base/memo.js';
import { ancestorsOf, isCodeFile, isUnder, nameOf, parentOf } from '../../base/paths.js';
import { assertWithin, decodeText, megabyte } from '../../base/text.js';
import type { Config } from '../../config/file.js';
import type { Git } from '../../git/git.js';
import type { Checkout } from '../code/checkout.js';

export const accountsDirectory = 'accounts';
export const refFileName = '.tf-ref';

/** A name is `account`, `account/environment` or `account/environment/module`. */
export const directoryOf = (name: string) => `${accountsDirectory}/${name}`;
export const depthOf = (name: string) => name.split('/').length;
/** The account, the environment and the module, as far as the name goes. */
export const levelsOf = (name: string) => [name, ...ancestorsOf(name).slice(0, -1)].reverse();

/** `account/environment/module`, if the path is that of a module in the accounts layout. */
export function moduleAt({ layout }: Config, path: string): string | undefined {
  const [top, ...rest] = path.split('/');
  return layout === 'accounts' && top === accountsDirectory && rest.length === 3 ? rest.join('/') : undefined;
}

/** Whether the layout says what a directory is, so that a `backend` block does not make it a unit. */
export const isLaidOut = ({ layout }: Config, path: string) =>
  layout === 'accounts' && (path === '.' || isUnder(accountsDirectory, path));

export const isModuleCode = (name: string) => isCodeFile(name) && !name.startsWith('.');

/** The names in the working tree or in a commit, which is all that following refs takes. */
export interface Tree {
  directories: (path: string) => string[];
  files: (path: string) => string[];
  text: (path: string) => string | undefined;
}

export function workingTree(checkout: Checkout): Tree {
  return {
    directories: (path) => checkout.subdirectories(path).map(nameOf),
    files: (path) => checkout.fileNames(path),
    text: (path) => {
      const size = statSync(join(checkout.root, path), { throwIfNoEntry: false })?.size ?? 0;
      assertWithin(megabyte, size, path, 'It takes only `source`, `skip_modules` and `mode`.');
      return checkout.file(path).text;
    },
  };
}

export async function committedTree(git: Git, commit: string): Promise<Tree> {
  const paths = (await git.entriesAt(commit, accountsDirectory, { deep: true })).map(({ file }) => file);
  const [directories, files] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const path of paths) addTo(files, parentOf(path), nameOf(path));
  for (const path of new Set(paths.flatMap((file) => ancestorsOf(file).slice(0, -1))))
    addTo(directories, parentOf(path), nameOf(path));
  const refs = await git.filesAt(
    commit,
    paths.filter((path) => nameOf(path) === refFileName),
  );
  return {
    directories: (path) => directories.get(path) ?? [],
    files: (path) => files.get(path) ?? [],
    text: (path) => decodeText(refs.get(path) ?? Buffer.alloc(0)),
  };
}

export function placeholdersOf(path: string) {
  const [, account, environment, module] = path.split('/');
  return { account, environment, module };
}
