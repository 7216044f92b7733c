import { configSchema, type Config } from '../config/file.js';
import { configFiles, type Settings } from '../config/settings.js';
import { decodeText } from '../base/text.js';
import { parseYaml } from '../config/yaml.js';
import { Refusal } from '../base/refusal.js';
import type { Code } from '../kinds/code/trace.js';
import { entryFinder, unitBuilder, type Place } from '../kinds/configure.js';
import { standingFinder } from './discover.js';
import { filesAt } from '../git/git.js';
import { relativeTo } from '../base/paths.js';
import { workspaceFinder } from './workspaces.js';
import type { Diff } from '../git/history.js';

export interface ConfigChange {
  /** The settings at the base. Missing if the file was not valid there. */
  before?: Config;
  reasonFor: (place: Place) => string | undefined;
}

export function configPathsOf({ root, config }: Settings): string[] {
  return config ? [relativeTo(root, config) ?? config] : configFiles;
}

/** What an edit of `tfseal.yml` means for each unit, if there was one. */
export async function configChangeIn(
  diff: Diff,
  code: Code,
  settings: Settings,
): Promise<ConfigChange | undefined> {
  const names = configPathsOf(settings);
  const edited = names.find((name) => diff.paths.includes(name));
  if (!edited) return undefined;
  const [bytes] = (await filesAt(settings.root, diff.base, names)).values();
  const before = unlessRefused(() => parseYaml(bytes ? decodeText(bytes) : '', edited, configSchema));
  if (!before) return { reasonFor: () => `${edited} changed, and was not valid before` };
  const [then, now] = [describer(code, { ...settings, file: before }), describer(code, settings)];
  return {
    before,
    reasonFor: (place) =>
      unlessRefused(() => then(place)) === now(place) ? undefined : `its settings in ${edited} changed`,
  };
}

/** All that a config says about a unit, as text to compare. */
function describer(code: Code, settings: Settings): (place: Place) => string {
  const build = unitBuilder(settings);
  const entriesOf = entryFinder(settings.file);
  const standingOf = standingFinder(code.checkout, settings.file);
  const workspacesOf = workspaceFinder(code.checkout, settings.file);
  return (place) => {
    const { path, kind, workspace } = place;
    const standing = standingOf(path);
    const workspaces = workspacesOf(path);
    const isUnit =
      standing !== 'excluded' &&
      (standing !== 'unlisted' || kind !== 'plain' || code.module(path).backend() !== undefined) &&
      (workspaces.length > 0 ? workspaces.includes(workspace ?? '') : workspace === settings.workspace);
    const watch = entriesOf(path, workspace).flatMap((entry) => entry.watch ?? []);
    return JSON.stringify([isUnit, settings.file.tool, watch, build(place)], withSortedKeys);
  };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function unlessRefused<Result>(compute: () => Result): Result | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
