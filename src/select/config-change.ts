import { relativeTo } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { type Config, configFiles, configSchema } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { parseYaml } from '../config/yaml.js';
import type { Diff } from '../git/history.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { entryFinder } from '../kinds/entries.js';
import { isUnitUnlisted } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';
import { standingFinder } from './discover.js';
import { placeFinder } from './places.js';

export interface ConfigChange {
  /** The settings at the base. Missing if the file was not valid there. */
  before?: Config;
  reasonFor: (unit: Unit) => string | undefined;
}

export function configPathsOf({ root, configPath }: SelectRequest): string[] {
  return configPath ? [relativeTo(root, configPath) ?? configPath] : configFiles;
}

/** What an edit of `tfseal.yml` means for each unit, if there was one. */
export async function configChangeIn(
  diff: Diff,
  code: Code,
  request: SelectRequest,
): Promise<ConfigChange | undefined> {
  const names = configPathsOf(request);
  const edited = names.find((name) => diff.paths.includes(name));
  if (!edited) return undefined;
  const [bytes] =
    (
      await code.checkout.git?.filesAt(
        diff.base,
        names.filter((name) => relativeTo(request.root, name)),
      )
    )?.values() ?? [];
  const before = unlessRefused(() => parseYaml(bytes ? decodeText(bytes) : '', edited, configSchema));
  if (!before) return { reasonFor: () => `${edited} changed, and was not valid before` };
  const [then, now] = [describer(code, { ...request, config: before }), describer(code, request)];
  return {
    before,
    reasonFor: (unit) =>
      unlessRefused(() => then(unit)) === now(unit) ? undefined : `its settings in ${edited} changed`,
  };
}

/** All that a config says about the unit of that name, as text to compare. Nothing if it makes no such unit. */
function describer(code: Code, request: SelectRequest): (unit: Unit) => string | undefined {
  const build = unitBuilder(request);
  const entriesOf = entryFinder(request.config);
  const standingOf = standingFinder(code.checkout, request.config);
  const placesOf = placeFinder(code.checkout, request);
  const known = new Map<string, Unit[]>();
  return ({ name, path, kind }) => {
    const standing = standingOf(path);
    if (standing === 'excluded' || (standing === 'unlisted' && !isUnitUnlisted(code, { path, kind })))
      return undefined;
    const there = known.get(path) ?? placesOf({ path, kind }).map(build);
    known.set(path, there);
    const unit = there.find((other) => other.name === name);
    if (!unit) return undefined;
    const watch = entriesOf(unit).flatMap((entry) => entry.watch ?? []);
    // That its directory gained or lost another unit changes nothing for this one.
    return JSON.stringify([request.config.tool, watch, { ...unit, variant: undefined }], withSortedKeys);
  };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
