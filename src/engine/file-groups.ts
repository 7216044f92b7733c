import { lstatSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { relativeTo } from '../base/paths.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { entryAt, filesBelow, isStateFile, isToolDirectory } from '../base/walk.js';
import type { Engine } from './engine.js';

/** The files and links below a directory that a glob matches, as absolute paths. */
export function filesOfGroup(
  base: string,
  glob: string,
  skip: (name: string) => boolean = () => false,
): string[] {
  const matches = picomatch(glob, { dot: true });
  const below = (path: string) => path.slice(base.length + 1).replaceAll('\\', '/');
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const isSkipped = (name: string, path: string, isDirectory: boolean) =>
    isToolDirectory(name) || skip(name) || (isDirectory && below(path).split('/').length >= depth);
  return [...filesBelow(base, isSkipped)].filter((path) => matches(below(path)) && !isStateFile(path));
}

/** The files and links that an entry of the unit's `carry` names, as absolute paths. */
export function carriedBy(engine: Engine, entry: string): string[] {
  const { root } = engine.job;
  const { base, glob } = picomatch.scan(posix.join(relativeTo(root, engine.home) ?? engine.unit.path, entry));
  if (posix.isAbsolute(entry) || !relativeTo(root, base || '.'))
    throw invalidCarry(engine, entry, 'leaves the checkout', 'Build the file inside the checkout.');
  const start = resolve(root, base);
  if (entryAt(start)?.isDirectory()) return filesOfGroup(start, glob || '**');
  return !glob && !isStateFile(start) && lstatSync(start, { throwIfNoEntry: false }) ? [start] : [];
}

export function invalidCarry({ unit }: Engine, glob: string, problem: string, remedy: string): Refusal {
  return invalidInput(`The carry entry ${glob} of ${unit.name} ${problem}.`, remedy);
}
