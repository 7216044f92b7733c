import { isGlob } from '../../../base/paths.js';
import { few } from '../../../base/wording.js';
import type { Code } from '../../../kinds/code/trace.js';
import type { Unit } from '../../../kinds/unit.js';
import { placeByPath } from './directories.js';
import type { DraftEntry } from './draft.js';
import { settingFileFinder } from './setting-files.js';
import { environmentsOf, isProduction } from './stages.js';
import { variantsOf } from './variants.js';

/**
 * Gives each unit its var files and backend files, and the environment that these or its path suggest. With `only`,
 * all units are of that environment.
 */
export function suggestEntries(
  code: Code,
  units: Unit[],
  only: string | undefined,
): { entries: DraftEntry[]; notes: string[] } {
  const open = units.filter(({ environment }) => !environment);
  const placements = placeByPath(only ? [] : open.map(({ path }) => path));
  const filesOf = settingFileFinder(
    code,
    units.map(({ path }) => path),
  );
  const roots = open.map(({ path, kind }) => {
    const placement = placements.get(path);
    const module = code.module(path);
    const variants = variantsOf({
      path,
      backend: module.backend(),
      usesWorkspaces: module.files.some(({ text }) => text?.includes('terraform.workspace')),
      // Terragrunt gives a unit its files itself.
      files: kind === 'plain' ? filesOf(path) : [],
      environment: only ?? placement?.environment,
    });
    return { path, placement, ...variants };
  });

  const known = environmentsOf([
    ...units,
    ...placements.values(),
    ...roots.flatMap(({ environments }) => environments.map((environment) => ({ environment }))),
  ]);
  // A unit that belongs to no stage, such as DNS, gets the strictest review.
  const strictest = known.findLast(isProduction) ?? 'production';
  const placed = roots.flatMap(({ path, placement, environments }) => {
    if (known.length === 0 || environments.length > 0) return [];
    const { top = path, environment = strictest } = placement ?? {};
    return { top, path: top === path || isGlob(top) ? path : `${top}/**`, environment };
  });
  // The last entry that matches decides, so a directory comes before those in it.
  const distinct = new Map(
    placed
      .toSorted((a, b) => Number(a.top > b.top) - Number(a.top < b.top))
      .map(({ path, environment }) => [path, { path, environment }]),
  );
  const entries = new Map<string, DraftEntry>(distinct);
  for (const entry of roots.flatMap((root) => root.entries)) {
    const environment = entry.environment ?? distinct.get(entry.path)?.environment;
    entries.set(entry.path, { ...entry, environment });
  }
  return { entries: [...entries.values()], notes: roots.flatMap(({ notes }) => notes) };
}

/** A config file is followed, also one that was written before the repository had environments. */
export function unusedEnvironments(code: Code, units: Unit[], configFile: string): string[] {
  if (units.some(({ environment }) => environment)) return [];
  const { entries } = suggestEntries(code, units, undefined);
  const names = environmentsOf(
    entries
      .flatMap((entry) => entry.environments ?? entry.environment)
      .map((environment) => ({ environment })),
  );
  if (names.length < 2) return [];
  return [
    `${configFile} gives no unit an environment, so all are deployed together, although their files suggest ${few(names)}. To see the entries that keep them apart, move ${configFile} away and run \`tfseal init --dry-run\`.`,
  ];
}
