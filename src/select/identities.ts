import { addTo } from '../base/memo.js';
import { parentOf } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import type { Change } from '../git/git.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { isAnyCode } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';
import type { Past } from '../seal/part.js';
import { heirOf } from './heirs.js';
import { placeFinder } from './places.js';

/** By a unit's name, the units that it may have been: under any of the configs, in its directory or one that moved there. */
export function formerIdentities(
  units: Unit[],
  { all, code, request }: { all: Unit[]; code: Code; request: SelectRequest },
  configs: Config[],
  changes: Change[],
): Past['formerly'] {
  const byPath = new Map<string, Unit[]>();
  for (const unit of all) addTo(byPath, unit.path, unit);
  const origins = new Map<string, string[]>();
  for (const { path, to } of changes)
    if (to && isAnyCode(path) && !code.boundaries.has(parentOf(path)))
      addTo(origins, parentOf(to), parentOf(path));

  const formerly = new Map<string, Past['formerly'][string]>();
  for (const config of new Map(configs.map((one) => [JSON.stringify([one.layout, one.units]), one])).values()) {
    const then = { ...request, config };
    const [build, placesOf] = [unitBuilder(then), placeFinder(code.checkout, then)];
    for (const { name, path: here, kind, workspace } of units) {
      const olds = [...new Set([here, ...(origins.get(here) ?? [])])].flatMap((path) =>
        (unlessRefused(() => placesOf({ path, kind })) ?? [{ path, kind, workspace }]).map(build),
      );
      const names = new Set(olds.map((old) => old.name));
      for (const old of olds.filter((one) => heirOf(one, byPath.get(here) ?? [], names)?.name === name))
        addTo(formerly, name, {
          name: old.name,
          path: old.path === here ? undefined : old.path,
          environment: old.environment ?? request.environment,
        });
    }
  }
  return Object.fromEntries(formerly);
}
