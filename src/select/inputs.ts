import { isCodeFile, isModuleVarFile, isUnder, nameOf, parentOf } from '../base/paths.js';
import { addTo } from '../base/memo.js';
import { absolute } from '../hcl/values.js';
import { isAnyCode } from '../kinds/registry.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Takes } from './touched.js';

const isLoaded = (name: string) =>
  (isAnyCode(name) && !(isCodeFile(name) && name.startsWith('.'))) || isModuleVarFile(name);

/** Takes a unit's code, its variables and the files that it names, and leaves those that only lie beside them. */
export function inputsOf({ trace }: Surveyed): Takes {
  return (file, { path, asCode }) =>
    !asCode ||
    isUnder(file, path) ||
    (parentOf(file) === path && isLoaded(nameOf(file))) ||
    trace.roots.some(
      (root) => root.directory === path && root.spells(path === '.' ? file : file.slice(path.length + 1)),
    );
}

/** A unit has its whole directory, but not the var files and backend files that are for the other units there. */
export function ownFilesFinder(found: Surveyed[]): (item: Surveyed) => Takes {
  const byPath = new Map<string, Surveyed[]>();
  for (const item of found) addTo(byPath, item.unit.path, item);
  const shared = [...byPath].filter(([, items]) => items.length > 1);
  const named = new Map(
    shared.map(([path, items]) => [path, new Set(items.flatMap(({ trace }) => [...trace.settingFiles]))]),
  );
  return (item) => {
    const [files, isInput] = [named.get(item.unit.path), inputsOf(item)];
    return (file, read) =>
      !files?.has(absolute(file)) || item.trace.settingFiles.has(absolute(file)) || isInput(file, read);
  };
}
