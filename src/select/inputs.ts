import { isCodeFile, isModuleVarFile, isUnder, nameOf, parentOf } from '../base/paths.js';
import { addTo, once } from '../base/memo.js';
import { absolute } from '../hcl/values.js';
import { isSpeltIn } from '../kinds/code/bare-paths.js';
import { isAnyCode } from '../kinds/registry.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Takes } from './touched.js';

const isLoaded = (name: string) =>
  (isAnyCode(name) && !(isCodeFile(name) && name.startsWith('.'))) || isModuleVarFile(name);

/** Takes a unit's code, its variables and the files that it names, and leaves those that only lie beside them. */
export function inputsOf({ trace }: Surveyed): Takes {
  const { checkout } = trace.code;
  // A bare path starts where the engine runs, whichever module or var file holds it.
  const sources = once(() => [
    ...[...trace.modules].flatMap(({ files }) => files),
    ...[...trace.valueFiles].map(checkout.file),
  ]);
  return (file, { path, asCode }) =>
    !asCode ||
    isUnder(file, path) ||
    (parentOf(file) === path && isLoaded(nameOf(file))) ||
    (trace.roots.some(({ directory }) => directory === path) &&
      isSpeltIn(checkout, sources(), path === '.' ? file : file.slice(path.length + 1)));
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
