import { parentOf } from '../../base/paths.js';
import type { SelectRequest } from '../../config/requests.js';
import { isLaidOut } from '../../kinds/accounts/tree.js';
import { sharedFilesOf, sourceOf } from '../../kinds/assembled.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import { codeOf } from '../../kinds/code/trace.js';
import { terragruntFileIn } from '../../kinds/terragrunt/files.js';
import type { Unit } from '../../kinds/unit.js';
import { discover, standingFinder } from '../../select/discover.js';

/** Code that can be validated as a whole. */
export interface Root {
  name: string;
  directory: string;
  /** The shared files of the accounts layout. */
  extra: string[];
  /** A unit that runs this code, and gives it the variables that `init` reads. */
  unit?: Unit;
}

/**
 * The units that use these files of code, and the directories that no unit uses. A module is checked through its
 * callers: alone it may lack their providers, and a change to its variables breaks them and not itself.
 */
export function rootsOf(checkout: Checkout, request: SelectRequest, files: string[]): Root[] {
  const directories = new Set(files.map(parentOf));
  const used = new Set<string>();
  const roots = new Map<string, Root>();
  for (const { unit, trace } of discover(codeOf(checkout), request).found) {
    if (unit.kind === 'terragrunt') continue;
    const [directory, extra] = [sourceOf(unit), sharedFilesOf(unit)];
    const touched = [directory, ...trace.parts].filter((path) => directories.has(path));
    for (const path of touched) used.add(path);
    if (touched.length > 0 || extra.some((path) => files.includes(path)))
      roots.set(JSON.stringify([directory, extra]), {
        name: unit.kind === 'accounts' ? unit.name : directory,
        directory,
        extra,
        unit,
      });
  }
  const standingOf = standingFinder(checkout, request.config);
  // Code beside a Terragrunt file, or in the accounts layout, is not whole until more is put with it.
  const isWhole = (path: string) => !terragruntFileIn(checkout, path) && !isLaidOut(request.config, path);
  const alone = [...directories].filter(
    (path) => !used.has(path) && isWhole(path) && standingOf(path) !== 'excluded',
  );
  return [...roots.values(), ...alone.map((directory) => ({ name: directory, directory, extra: [] }))];
}
