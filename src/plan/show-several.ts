import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Emit } from '../base/events.js';
import { relativeTo } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import type { Job } from '../config/job.js';
import { readPlanFile, type ShowEvent, showPath } from './show.js';

/** Reads a seal, or any number of `show -json` files as one change. */
export async function showPaths(
  job: Job,
  given: string[],
  sha256: string | undefined,
  emit: Emit<ShowEvent>,
): Promise<undefined> {
  const paths = [...new Map(given.map((path) => [resolve(path), path])).values()];
  if (paths[0] !== undefined && paths.length === 1) return showPath(job, paths[0], sha256, emit);
  if (sha256)
    throw invalidInput(
      `--sha256 checks one sealed plan, and ${paths.length} paths were given.`,
      'Name only the directory that `tfseal plan` wrote, or leave the hash out.',
    );
  // Part of a change must not be shown as the whole, so every file is read first.
  const events: ShowEvent[] = [];
  for (const { path, name } of namedFiles(job.root, paths)) {
    if ((await stat(path).catch(unlessMissing))?.isDirectory())
      throw invalidInput(
        `${path} is a directory, and only JSON plans can be shown together.`,
        'Name each plan file, as in envs/*/plan.json, or show a sealed plan by itself.',
      );
    events.push({ kind: 'plan-read', name, path, plan: await readPlanFile(job, path), detail: 'all' });
  }
  for (const event of events) emit(event);
}

/** A plan file that is alone in a directory of the checkout is named after it, as its unit would be. */
export function namedFiles(root: string, paths: string[]): { path: string; name: string; dir?: string }[] {
  const directories = paths.map((path) => relativeTo(root, dirname(resolve(path))));
  return paths.map((path, index) => {
    const dir = directories[index];
    const isAlone = directories.indexOf(dir) === directories.lastIndexOf(dir);
    return { path, dir, name: dir !== undefined && isAlone ? dir : path };
  });
}
