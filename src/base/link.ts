import { existsSync, statSync, symlinkSync } from 'node:fs';

/**
 * Makes a link at `place` that stands for the link `original`. Windows must be told that it leads to a directory,
 * as `target` may not be there yet, and a junction needs no privilege. Other systems ignore the type.
 */
export function linkLike(original: string, target: string, place: string): void {
  const isDirectory = existsSync(original) && statSync(original).isDirectory();
  symlinkSync(target, place, isDirectory ? 'junction' : 'file');
}
