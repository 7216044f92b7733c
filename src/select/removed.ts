import type { Note } from '../base/events.js';
import { addTo } from '../base/memo.js';
import { childOf, isCodeFile, parentOf } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { short } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import type { Diff } from '../git/history.js';
import type { SourceFile } from '../kinds/code/checkout.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { aliasOf, isAnyCode, isUnitUnlisted, kindAt, kinds } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';
import { standingFinder } from './discover.js';
import { heirOf } from './heirs.js';
import { placeFinder } from './places.js';

export interface Comparison {
  diff: Diff;
  /** The config at the base, if it differs. */
  before?: Config;
}

/** Reports the units that the base had and the working tree lacks. Nothing else would ever mention them. */
export async function removedUnits(
  { diff, before }: Comparison,
  code: Code,
  request: SelectRequest,
  units: Unit[],
  isWanted: (unit: Unit) => boolean,
): Promise<Note[]> {
  const config = before ?? request.config;
  const build = unitBuilder({ ...request, config });
  const placesOf = placeFinder(code.checkout, { ...request, config });
  const unitsAt = (path: string) => {
    const directory = { path, kind: kindAt(code.checkout, path, config).name };
    return (unlessRefused(() => placesOf(directory)) ?? [{ ...directory, workspace: request.workspace }]).map(
      build,
    );
  };
  const names = new Set(units.map(({ name }) => name));
  const gone = await goneDirectories(diff, code, config);
  const modules = await formerLaidOut(diff, code, config);
  for (const path of modules ?? []) {
    if (code.boundaries.has(path)) continue;
    gone.set(
      path,
      diff.before.filter((file) => parentOf(file) === path).map((file) => ({ path: file })),
    );
  }
  const standingOf = standingFinder(code.checkout, config);
  for (const kind of kinds) {
    const { units: generated = [], wasTemplate } = (await kind.generatedBefore?.(code, diff)) ?? {};
    for (const path of gone.keys())
      if (wasTemplate?.(path) && standingOf(path) !== 'named') gone.delete(path);
    for (const path of generated)
      if (!code.boundaries.has(path) && !gone.has(path) && standingOf(path) !== 'excluded')
        gone.set(path, []);
  }
  // What is only not checked out is still there.
  const { leftOut } = code.checkout.inventory;
  const hidden = new Set(leftOut.filter(isAnyCode).map(parentOf));
  for (const path of gone.keys()) {
    const isLaidOutUnseen = aliasOf(config, path) && code.checkout.hides(parentOf(path));
    if (hidden.has(path) || isLaidOutUnseen) gone.delete(path);
  }
  const wasOwnDirectory = formerUnitFinder(diff, code, config);
  const wasUnit = (path: string) =>
    aliasOf(config, path) ? (modules?.has(path) ?? true) : wasOwnDirectory(path);
  const former = [...gone.keys(), ...(before ? [...code.boundaries].filter(wasUnit) : [])].flatMap(unitsAt);

  const formerNames = new Set(former.map(({ name }) => name));
  const byPath = new Map<string, Unit[]>();
  for (const unit of units) addTo(byPath, unit.path, unit);

  const notes = former.filter(isWanted).flatMap((old) => {
    const movedTo = (gone.get(old.path) ?? [])
      .flatMap(({ path }) => diff.renamed.get(path) ?? [])
      .map(parentOf);
    const there = [old.path, ...new Set(movedTo.filter((path) => !wasUnit(path)))].flatMap(
      (path) => byPath.get(path) ?? [],
    );
    const heir = heirOf(old, there, formerNames);
    if (!heir) return gone.has(old.path) || !names.has(old.name) ? [removed(old, diff.base)] : [];
    return heir.path === old.path && heir.name === old.name ? [] : [warning(renamed(old, heir))];
  });
  return [...notes, ...diff.droppedSubmodules.map((path) => warning(dropped(path, diff.base)))];
}

/** The paths of the units that a layout gave at the base, unless the diff cannot have changed them. */
async function formerLaidOut(diff: Diff, code: Code, config: Config): Promise<Set<string> | undefined> {
  const { git } = code.checkout;
  const standingOf = standingFinder(code.checkout, config);
  for (const kind of kinds) {
    const paths = git && (await kind.laidOutBefore?.(code, config, git, diff));
    if (paths) return new Set(paths.filter((path) => standingOf(path) !== 'excluded'));
  }
  return undefined;
}

/** Whether a directory that is a unit now was one at the base too. */
function formerUnitFinder(diff: Diff, code: Code, config: Config): (path: string) => boolean {
  const standingOf = standingFinder(code.checkout, config);
  const changed = new Set(diff.paths);
  const edited = new Set(diff.before.filter(isAnyCode).map(parentOf));
  return (path) => {
    const standing = standingOf(path);
    const kind = kindAt(code.checkout, path, config).name;
    if (standing === 'excluded' || (standing === 'unlisted' && !isUnitUnlisted(code, { path, kind })))
      return false;
    const files = code.checkout.fileNames(path).filter(isAnyCode);
    return edited.has(path) || files.some((name) => !changed.has(childOf(path, name)));
  };
}

const warning = (message: string): Note => ({ level: 'warning', message });

function removed({ name, environment }: Unit, base: string): Note {
  const fact = `The unit ${name} was removed. Nothing is destroyed: its state and resources remain.`;
  const toKeep = 'To keep them, `import` them into another unit.';
  return {
    ...warning(
      `${fact} To destroy them, restore the unit from ${short(base)}, apply a plan with \`destroy\`, then remove it. ${toKeep}`,
    ),
    way: { kind: 'destroy-removed', unit: name, environment, base: short(base), lead: `${fact} ${toKeep}` },
  };
}

const dropped = (path: string, base: string) =>
  `The submodule ${path} was removed. If it held units, their states and resources remain. To destroy them, restore ` +
  `it from ${short(base)}, apply a plan with \`destroy\`, then remove it.`;

function renamed(old: Unit, heir: Unit): string {
  const [from, to] = old.name === heir.name ? [old.path, heir.path] : [old.name, heir.name];
  return (
    `The unit ${from} is now ${to}. If the place of its state changed with it, the plan creates everything again: ` +
    'keep the old backend key, or move the state with `init -migrate-state` before you apply.'
  );
}

/** The directories that were units at the base, each with its changed code as it was there. */
async function goneDirectories(diff: Diff, code: Code, config: Config): Promise<Map<string, SourceFile[]>> {
  const { checkout, boundaries } = code;
  const standingOf = standingFinder(checkout, config);
  const isSuspect = (directory: string) =>
    !boundaries.has(directory) &&
    standingOf(directory) !== 'excluded' &&
    !kindAt(checkout, directory, config).laidOutBefore;
  const suspects = diff.before.filter(
    (path) => (isCodeFile(path) || (isAnyCode(path) && !checkout.has(path))) && isSuspect(parentOf(path)),
  );
  const directories = new Map<string, SourceFile[]>();
  for (const [path, bytes] of await diff.filesBefore(suspects))
    addTo(directories, parentOf(path), { path, text: decodeText(bytes) });
  const wasUnit = ([path, files]: [string, SourceFile[]]) =>
    kinds
      .map((kind) => kind.wasUnit?.(code, path, files, standingOf(path)))
      .find((answer) => answer !== undefined);
  return new Map([...directories].filter(wasUnit));
}
