import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { hasErrorCode } from '../base/system-error.js';

const prefix = 'displaced-';
const homeIn = (root: string) => join(root, '.tfseal');

/** Where a checkout's own files wait: in the checkout, to survive a kill, but not in a directory that may be deployed whole. */
export function newShelf(root: string): string {
  fs.mkdirSync(homeIn(root), { recursive: true, mode: 0o700 });
  return fs.mkdtempSync(join(homeIn(root), prefix));
}

/** Those that another process had to leave. */
export function shelvesIn(root: string): string[] {
  const names = fs.existsSync(homeIn(root)) ? fs.readdirSync(homeIn(root)) : [];
  return names.filter((name) => name.startsWith(prefix)).map((name) => join(homeIn(root), name));
}

/** Moves all that is on a shelf back, in place of what a seal put there. */
export function putBack(shelf: string, root: string): void {
  moveAll(shelf, root);
  fs.rmSync(shelf, { recursive: true });
  if (fs.readdirSync(homeIn(root)).length === 0) fs.rmdirSync(homeIn(root));
}

function moveAll(from: string, to: string): void {
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [aside, target] = [join(from, entry.name), join(to, entry.name)];
    const isMerged = entry.isDirectory() && fs.lstatSync(target, { throwIfNoEntry: false })?.isDirectory();
    if (!isMerged) fs.rmSync(target, { force: true });
    (isMerged ? moveAll : move)(aside, target);
  }
}

export function move(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (!hasErrorCode(error, 'EXDEV')) throw error;
    fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    fs.rmSync(from, { recursive: true });
  }
}
