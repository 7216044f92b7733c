import { relativeTo } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { type Config, configFiles, configSchema } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { parseYaml } from '../config/yaml.js';
import type { Diff } from '../git/history.js';
import type { Code } from '../kinds/code/trace.js';
import { entryFinder, type Place, unitBuilder } from '../kinds/configure.js';
import { isUnitUnlisted } from '../kinds/registry.js';
import { standingFinder } from './discover.js';
import { workspaceFinder } from './workspaces.js';

export interface ConfigChange {
  /** The settings at the base. Missing if the file was not valid there. */
  before?: Config;
  reasonFor: (place: Place) => string | undefined;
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
    reasonFor: (place) =>
      unlessRefused(() => then(place)) === now(place) ? undefined : `its settings in ${edited} changed`,
  };
}

/** All that a config says about a unit, as text to compare. */
function describer(code: Code, request: SelectRequest): (place: Place) => string {
  const build = unitBuilder(request);
  const entriesOf = entryFinder(request.config);
  const standingOf = standingFinder(code.checkout, request.config);
  const workspacesOf = workspaceFinder(code.checkout, request.config);
  return (place) => {
    const { path, kind, workspace } = place;
    const standing = standingOf(path);
    const workspaces = workspacesOf(path);
    const isUnit =
      standing !== 'excluded' &&
      (standing !== 'unlisted' || isUnitUnlisted(code, { path, kind })) &&
      (workspaces.length > 0 ? workspaces.includes(workspace ?? '') : workspace === request.workspace);
    const watch = entriesOf(path, workspace).flatMap((entry) => entry.watch ?? []);
    return JSON.stringify([isUnit, request.config.tool, watch, build(place)], withSortedKeys);
  };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
