import { existsSync, lstatSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lockFileName, relativeTo, workDirectoryPrefix } from '../../base/paths.js';
import { filesBelow, isToolDirectory } from '../../base/walk.js';
import type { Plan } from '../../changes/model.js';
import type { Modules } from '../../engine/modules.js';
import { unitMarks } from '../../kinds/registry.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import type { Places } from './places.js';
import { programTypes } from './trace-plan.js';

/** Moments by the file system's clock, which runs a little behind the process's. */
export interface Timeline {
  started: number;
  initialised: number;
}

export function fileClock({ job }: UnitWorkspace): number {
  const path = job.scratch.path('clock');
  writeFileSync(path, '');
  return statSync(path).ctimeMs;
}

export const changedAt = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

/** What a `before-plan` hook or a data source's program wrote. It may write anywhere, and nothing need name the file. */
export function writtenByPrograms(
  { unit, copy }: UnitWorkspace,
  plan: Plan,
  modules: Modules,
  places: Places,
  { started, initialised }: Timeline,
): string[] {
  const ran = plan.priorObjects.some(({ mode, type }) => mode === 'data' && programTypes.includes(type));
  if (!ran && !unit.hooks['before-plan']) return [];
  const own = [places.home, ...modules.local.map((module) => resolve(places.root, module))];
  // Other units run at the same time, and what they write in their own directories is not this one's.
  const isOtherUnit = (name: string, path: string) =>
    (name.startsWith(workDirectoryPrefix) || unitMarks.some((mark) => existsSync(join(path, mark)))) &&
    !own.some((directory) => relativeTo(path, directory));
  const isForeign = (name: string, path: string, isDirectory: boolean) =>
    isToolDirectory(name) || name === lockFileName || (isDirectory && isOtherUnit(name, path));
  const installed = [...places.packageDirectories, ...(places.copy ? [places.copy] : [])];
  return [
    ...[...filesBelow(places.root, isForeign, { passesForbidden: true })].filter(
      (path) => changedAt(path) >= started && !(places.copy && path.startsWith(places.copy)),
    ),
    ...installed
      .flatMap((directory) => [...filesBelow(directory, copy?.isOwn ?? isToolDirectory)])
      .filter((path) => changedAt(path) > initialised),
  ];
}
