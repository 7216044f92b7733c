import type { GitHub } from '../github/client.js';
import type { Job } from '../config/job.js';
import type { Outcome } from '../report/outcome.js';
import { openCheckout } from '../kinds/code/checkout.js';
import type { Choice } from '../select/choose.js';
import { codeOf } from '../kinds/code/trace.js';
import { git, splitPaths } from '../git/git.js';
import { ancestorsOf, isCodeFile, matcherOf, parentOf, terragruntFiles } from '../base/paths.js';

export type IsRemoved = (name: string, path: string) => boolean;

/** Tells the units that are gone from the repository, unless this run may have missed some that are there. */
export async function removalFinder(
  { settings }: Job,
  { origin }: GitHub,
  outcome: Outcome,
  found: Choice | undefined,
): Promise<IsRemoved | undefined> {
  if (!found || outcome.error || settings['working-directory']?.length) return undefined;
  if (found.notes.some(({ level }) => level === 'warning')) return undefined;
  // An older commit lacks the units that were added since.
  if (origin.run.attempt > 1 || outcome.commit !== origin.commit) return undefined;
  if ((await git(settings.root, 'config', '--bool', 'core.sparseCheckout'))?.trim() === 'true')
    return undefined;

  const checkout = await openCheckout(settings.root);
  // `found` lists only the broken refs that pass the filters, and one outside them can hide units inside.
  if (settings.file.layout === 'accounts' && codeOf(checkout).refs.list().broken.length > 0) return undefined;
  const names = new Set(found.all.map(({ name }) => name));
  const paths = new Set(found.all.map(({ path }) => path));
  // A syntax error can hide the `backend` block that made a directory a unit.
  const holdsStrayCode = (path: string) =>
    !paths.has(path) &&
    checkout.fileNames(path).some((file) => isCodeFile(file) || terragruntFiles.includes(file));
  const excluded = matcherOf(settings.file.exclude);
  const isExcluded = (path: string) => [path, ...ancestorsOf(path).slice(0, -1)].some(excluded);
  return (name, path) => !names.has(name) && !holdsStrayCode(path) && !isExcluded(path);
}

/** Only these can be seen to go. One that a step generates, or a submodule holds, may be missing from any run. */
export async function committedDirectories({ settings }: Job): Promise<Set<string>> {
  return new Set(splitPaths((await git(settings.root, 'ls-files', '-z')) ?? '').map(parentOf));
}
