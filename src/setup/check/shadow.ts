import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isCodeFile, lockFileName } from '../../base/paths.js';
import { isStateFile, isToolDirectory } from '../../base/walk.js';

/**
 * Builds a stand-in for one directory of the checkout under `into`, and returns it. `init` can write there, and
 * relative paths still lead to the real files. `extra` files of the checkout are put beside the code.
 */
export function shadow(root: string, directory: string, extra: string[], into: string): string {
  const segments = directory === '.' ? [] : directory.split('/');
  let [from, to] = [root, into];
  for (const next of [...segments, undefined]) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) {
      if (name !== next && !isToolDirectory(name) && !isStateFile(name))
        mirror(join(from, name), join(to, name));
    }
    if (next !== undefined) [from, to] = [join(from, next), join(to, next)];
  }
  for (const path of extra) {
    rmSync(join(to, basename(path)), { force: true });
    copyFileSync(join(root, path), join(to, basename(path)));
  }
  return to;
}

function mirror(from: string, to: string): void {
  const target = statSync(from, { throwIfNoEntry: false });
  if (target?.isDirectory()) symlinkSync(from, to, 'junction');
  if (!target?.isFile()) return;
  // `init` would write through a link to the lock file, and on Windows a link to a file takes a privilege.
  const isCopied = basename(from) === lockFileName || isCodeFile(from) || process.platform === 'win32';
  if (isCopied) copyFileSync(from, to);
  else symlinkSync(from, to);
}
