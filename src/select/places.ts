import { addTo } from '../base/memo.js';
import { isGlob } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Config, UnitEntry } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { environmentsIn, sameEnvironment } from '../config/values.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Place } from '../kinds/configure.js';
import { entryReader } from '../kinds/entries.js';
import { workspaceFinder } from './workspaces.js';

/**
 * Finds the units that `tfseal.yml` makes of a directory: one for each name that its entries give it, for each of its
 * `environments`, and for each workspace. With `forced`, the request's workspace stands in for those that are listed.
 */
export function placeFinder(
  checkout: Checkout,
  { config, workspace }: Pick<SelectRequest, 'config' | 'workspace'>,
  { forced = false } = {},
): (directory: Pick<Place, 'path' | 'kind'>) => Place[] {
  const read = entryReader(config);
  const workspacesOf = workspaceFinder(checkout, config);

  const byName = (place: Place): Place[] => {
    const names = place.variant?.name ? [] : read(place).rivals;
    return names.length > 0
      ? names.map((name) => ({ ...place, variant: { ...place.variant, name } }))
      : [place];
  };
  const byEnvironment = (place: Place): Place[] => {
    if (place.variant?.environment) return [place];
    const { own, isDefault } = read(place);
    const listed = environmentsIn(
      own.flatMap(({ environments = [] }) => environments.map((environment) => ({ environment }))),
    );
    if (listed.length === 0) return [place];
    const isListed = (name: string) => listed.some((other) => sameEnvironment(name, other));
    const stray = own.find((entry) => entry.environment && !isListed(entry.environment) && !isDefault(entry));
    if (stray) {
      throw invalidInput(
        `The entry \`${stray.path}\` in tfseal.yml gives ${labelOf(place.path)} the environment ${stray.environment ?? ''}, which is not among its \`environments\` (${listed.join(', ')}).`,
        'Add it to `environments`, or take `environment` out of that entry.',
      );
    }
    return listed.map((environment) => ({ ...place, variant: { ...place.variant, environment } }));
  };
  const byWorkspace = (place: Place): Place[] => {
    const listed = forced && workspace ? [] : workspacesOf(place);
    return (listed.length > 0 ? listed : [workspace]).map((name) => ({ ...place, workspace: name }));
  };

  const maySplit = config.units.some(({ name, environments }) => name ?? environments);
  // Each step can bring in further entries, such as those for `path:environment` or `path@workspace`.
  const split = (place: Place) => (maySplit ? byName(place).flatMap(byEnvironment).flatMap(byName) : [place]);
  return ({ path, kind }) => split({ path, kind }).flatMap(byWorkspace).flatMap(split);
}

/** Two entries for one directory that were meant as two units, and make one for want of a name, mix their settings. */
export function mixedEntries({ units }: Config): string[] {
  const placed = new Map<string, UnitEntry[]>();
  for (const entry of units) if (entry.environment && !isGlob(entry.path)) addTo(placed, entry.path, entry);
  return [...placed].flatMap(([path, entries]) => {
    const environments = environmentsIn(entries);
    if (environments.length < 2) return [];
    const isSplit =
      units.some((entry) => entry.path === path && entry.environments) ||
      (entries.every(({ name }) => name) && new Set(entries.map(({ name }) => name)).size > 1);
    if (isSplit) return [];
    return `The entries for ${labelOf(path)} in tfseal.yml have the environments ${environments.join(' and ')}, but their settings add up. To keep them apart, give each entry a \`name\` of its own.`;
  });
}
