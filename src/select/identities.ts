import { addTo } from '../base/memo.js';
import { parentOf } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import type { Change } from '../git/output.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { isAnyCode } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';
import type { Past } from '../seal/part.js';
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
  for (const config of new Map(
    configs.map((one) => [JSON.stringify([one.layout, one.units]), one]),
  ).values()) {
    const then = { ...request, config };
    const [build, placesOf] = [unitBuilder(then), placeFinder(code.checkout, then)];
    for (const { name, path: here, kind, workspace } of units) {
      for (const path of new Set([here, ...(origins.get(here) ?? [])])) {
        const olds = (unlessRefused(() => placesOf({ path, kind })) ?? [{ path, kind, workspace }]).map(
          build,
        );
        for (const old of olds.filter((one) => heirsOf(one, olds, byPath.get(here) ?? []).includes(name))) {
          const environment = old.environment ?? request.environment;
          addTo(formerly, name, { name: old.name, path: path === here ? undefined : path, environment });
        }
      }
    }
  }
  return Object.fromEntries(formerly);
}

/** Where it is in doubt which unit an old one has become, each that may be it is held to its rules. */
function heirsOf(old: Unit, olds: Unit[], there: Unit[]): string[] {
  if (there.some(({ name }) => name === old.name)) return [old.name];
  const fresh = there.filter(({ name }) => !olds.some((one) => one.name === name));
  const alike = fresh.filter(
    ({ workspace, environment }) =>
      workspace === old.workspace && sameEnvironment(environment, old.environment),
  );
  return (alike.length > 0 ? alike : fresh).map(({ name }) => name);
}
