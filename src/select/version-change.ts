import { memo } from '../base/memo.js';
import { nameOf } from '../base/paths.js';
import { decodeText } from '../base/text.js';
import { tools } from '../config/values.js';
import { nearestPin, type Pin, type ReadFile, versionFilesOf } from '../engine/version-files.js';
import type { Diff } from '../git/history.js';
import { versionDirectoriesOf } from '../kinds/assembled.js';
import type { Checkout } from '../kinds/code/checkout.js';
import { kindOf, kinds } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';
import { readerOf } from '../kinds/wanted-version.js';

const names = new Set(
  [...tools, ...kinds.flatMap(({ wrapper }) => wrapper?.program ?? [])].flatMap(versionFilesOf).map(nameOf),
);

/**
 * Tells why a change to a committed version file selects a unit, if one changed. Such a file also names other
 * programs, so only what it says about the unit's own counts.
 */
export async function versionChangeIn(
  diff: Diff,
  checkout: Checkout,
  isIgnored: (path: string) => boolean,
): Promise<((unit: Unit) => string | undefined) | undefined> {
  const changed = diff.tracked.filter((path) => names.has(nameOf(path)) && !isIgnored(path));
  if (changed.length === 0) return undefined;
  const old = await diff.filesBefore(changed.filter((path) => diff.before.includes(path)));
  const now = readerOf(checkout);
  const texts = new Map(changed.map((path) => [path, decodeText(old.get(path) ?? new Uint8Array())]));
  const before: ReadFile = (path) => texts.get(path) ?? now(path);
  const [pinsThen, pinsNow] = [pinFinder(before), pinFinder(now)];

  return (unit) => {
    const directories = versionDirectoriesOf(unit);
    for (const program of [...tools, ...[kindOf(unit).wrapper?.program ?? []].flat()]) {
      const [then, here] = [pinsThen(directories, program), pinsNow(directories, program)];
      const versionsOf = (pins: Pin[]) => pins.map(({ version }) => version).join();
      if (versionsOf(then) === versionsOf(here)) continue;
      const file = [...here, ...then].find(({ source }) => texts.has(source))?.source;
      return `its ${program} version changed in ${file ?? 'a version file'}`;
    }
    return undefined;
  };
}

/** Finds all that the nearest directory with a version says: which of its files counts depends on the manager. */
function pinFinder(read: ReadFile): (directories: string[], program: string) => Pin[] {
  const pinsIn = memo((program: string) =>
    memo((directory: string) =>
      versionFilesOf(program).flatMap((file) => nearestPin(read, [directory], program, [file]) ?? []),
    ),
  );
  return (directories, program) => directories.map(pinsIn(program)).find((pins) => pins.length > 0) ?? [];
}
