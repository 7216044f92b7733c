import { posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { relativeTo } from '../base/paths.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { fileAt, filesBelow, isStateFile, isToolDirectory } from '../base/walk.js';
import type { Engine } from './engine.js';

/** The files of the checkout that an entry of the unit's `carry` names. */
export function filesMatching(engine: Engine, glob: string): string[] {
  const { root } = engine.job;
  const pattern = posix.join(relativeTo(root, engine.home) ?? engine.unit.path, glob);
  const { base, isGlob } = picomatch.scan(pattern);
  if (posix.isAbsolute(glob) || !relativeTo(root, base || '.')) {
    throw invalidCarry(engine, glob, 'leaves the checkout', 'Build the file inside the checkout.');
  }
  const start = resolve(root, base);
  const matches = isGlob ? picomatch(pattern, { dot: true }) : () => true;
  return (fileAt(start) ? [start] : [...filesBelow(start, isToolDirectory)].filter(fileAt))
    .flatMap((path) => relativeTo(root, path) ?? [])
    .filter((path) => matches(path) && !isStateFile(path));
}

export function invalidCarry({ unit }: Engine, glob: string, problem: string, remedy: string): Refusal {
  return invalidInput(`The carry entry ${glob} of ${unit.name} ${problem}.`, remedy);
}
