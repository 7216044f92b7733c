import { isGlob, matcherOf } from '../base/paths.js';
import type { Config } from '../config/file.js';
import type { Checkout } from '../kinds/code/checkout.js';
import { aliasOf } from '../kinds/registry.js';
import { splitEntryPath } from './workspaces.js';

/**
 * The globs under `units` that match none of `paths`. `declared` has the workspaces that the config gives a
 * directory. Any other directory can get any workspace from the inputs of a run.
 */
export function idleEntries(
  checkout: Checkout,
  config: Config,
  paths: string[],
  declared: Map<string, string[]>,
): string[] {
  return [...new Set(config.units.map(({ path }) => path))].filter((entry) => {
    if (!isGlob(entry) || entry.startsWith('!')) return false;
    const { directory, workspace } = splitEntryPath(checkout, entry);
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
