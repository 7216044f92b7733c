import { ancestorsOf, matcherOf, parentOf } from '../base/paths.js';
import type { Job } from '../config/job.js';
import { findGit } from '../git/git.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { holdsCode } from '../kinds/registry.js';
import type { Outcome } from '../report/outcome.js';
import type { Choice } from '../select/choose.js';
import type { ActionStep } from './step.js';

export type IsRemoved = (name: string, path: string) => boolean;

/** Tells the units that are gone from the repository, unless this run may have missed some that are there. */
export async function removalFinder(
  { job, settings, github: { origin } }: ActionStep,
  outcome: Outcome,
  found: Choice | undefined,
): Promise<IsRemoved | undefined> {
  if (!found || found.mayHideUnits || outcome.error || settings['working-directory']?.length)
    return undefined;
  if (found.notes.some(({ level }) => level === 'warning')) return undefined;
  // An older commit lacks the units that were added since.
  if (origin.run.attempt > 1 || outcome.commit !== origin.commit) return undefined;
  const checkout = await openCheckout(job.root, job);
  if (await checkout.git?.isSparse()) return undefined;

  const names = new Set(found.all.map(({ name }) => name));
  const paths = new Set(found.all.map(({ path }) => path));
  // A syntax error can hide the `backend` block that made a directory a unit.
  const holdsStrayCode = (path: string) => !paths.has(path) && holdsCode(checkout, path);
  const excluded = matcherOf(settings.file.exclude);
  const isExcluded = (path: string) => [path, ...ancestorsOf(path).slice(0, -1)].some(excluded);
  return (name, path) => !names.has(name) && !holdsStrayCode(path) && !isExcluded(path);
}

/** Only these can be seen to go. One that a step generates, or a submodule holds, may be missing from any run. */
export async function committedDirectories(job: Job): Promise<Set<string>> {
  const tracked = await (await findGit(job.root, job))?.tracked();
  return new Set([...(tracked?.keys() ?? [])].map(parentOf));
}
