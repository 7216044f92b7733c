import { addTo } from '../base/memo.js';
import { isGlob, isUnder, matcherOf } from '../base/paths.js';
import type { Config } from '../config/file.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Place } from '../kinds/configure.js';
import { aliasOf } from '../kinds/registry.js';
import { splitEntryPath, workspaceFinder } from './workspaces.js';

/**
 * The globs under `units` that match none of `paths`. A directory that the config gives no workspaces can get any
 * from the inputs of a run.
 */
export function idleEntries(checkout: Checkout, config: Config, paths: string[], places: Place[]): string[] {
  const globs = [...new Set(config.units.map(({ path }) => path))].filter(
    (path) => isGlob(path) && !path.startsWith('!'),
  );
  if (globs.length === 0) return [];
  const workspacesOf = workspaceFinder(checkout, config);
  const declared = new Map<string, string[]>();
  for (const place of places) for (const name of workspacesOf(place)) addTo(declared, place.path, name);
  return globs.filter((entry) => {
    const { directory, workspace } = splitEntryPath(checkout, entry);
    if (checkout.inventory.hollow.some((at) => isUnder(at, directory))) return false;
    // A directory that is named outright and has no code gets a warning of its own.
    if (!isGlob(directory) || checkout.has(directory)) {
      if (workspace === undefined || !declared.has(directory)) return false;
    }
    const [isWhole, isDirectory] = [matcherOf([entry]), matcherOf([directory])];
    return !paths.some((path) =>
      [path, aliasOf(config, path)?.name ?? path].some(
        (name) =>
          isWhole(name) ||
          (declared.get(path)?.some((own) => isWhole(`${name}@${own}`)) ?? isDirectory(name)),
      ),
    );
  });
}
