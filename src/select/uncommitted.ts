import { isCodeFile, isModuleVarFile, isUnder, nameOf } from '../base/paths.js';
import type { ProcessHost } from '../base/process.js';
import type { SelectRequest } from '../config/requests.js';
import { GitHistory, isLeftByRun } from '../git/history.js';
import type { GitHost } from '../git/run.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { codeOf } from '../kinds/code/trace.js';
import { surveyor } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import { inputsOf } from './inputs.js';
import { type Takes, toucher } from './touched.js';

/**
 * The inputs of some units, and the files at or below `rulePaths`, that are not as HEAD has them. Nothing outside git.
 * What git ignores, such as the output of a build, counts only if the engine loads it without being told to.
 */
export async function uncommittedInputs(
  units: Unit[],
  rulePaths: string[],
  request: SelectRequest,
  host: GitHost & ProcessHost,
): Promise<string[] | undefined> {
  const code = codeOf(await openCheckout(request.root, host));
  const { git, inventory } = code.checkout;
  if (!git || !(await git.commitOf('HEAD'))) return undefined;
  const { paths, tracked } = await new GitHistory(git, inventory.submodules).diff('HEAD');
  const isLoaded = (path: string) => isCodeFile(nameOf(path)) || isModuleVarFile(nameOf(path));
  const isRule = (path: string) => rulePaths.some((place) => isUnder(place, path));
  const ignored = inventory.ignored.filter(
    (path) => !isLeftByRun(path) && (isLoaded(path) || rulePaths.includes(path)),
  );
  const changed = [...paths, ...ignored];
  if (changed.length === 0) return [];

  const touchOf = toucher(changed, code.boundaries, () => false);
  const read = units.map(surveyor(code, request)).flatMap((item) => {
    const { written, derived, onlyForProviders } = item.trace;
    // What a plan writes, and a provider's credentials, are in no commit.
    const isOwn = (file: string) =>
      written.has(file) ||
      onlyForProviders.get(file) === true ||
      [...derived].some((path) => isUnder(path, file));
    const isInput = inputsOf(item);
    const takes: Takes = (file, way) => (tracked.includes(file) || !isOwn(file)) && isInput(file, way);
    return touchOf({ ...item, unit: { ...item.unit, ignore: [] } }, takes).files.map(({ file }) => file);
  });
  return [...new Set([...read, ...changed.filter(isRule)])].sort();
}
