import { isAbsolute, posix } from 'node:path';
import { ancestorsOf } from '../../base/paths.js';
import { usualDataDir } from '../../config/engine-settings.js';
import type { Job } from '../../config/job.js';
import { choiceFiles } from '../../engine/data-dir.js';
import type { GitHost } from '../../git/run.js';
import { sourceOf } from '../../kinds/assembled.js';
import { settingsOf } from '../../kinds/inherited.js';
import type { Unit } from '../../kinds/unit.js';
import type { Graph } from '../graph.js';
import type { Throwaway } from './copy.js';

/** Copies what the unit is known to read, or with `whole` all of the checkout. */
export async function fill(
  copy: Throwaway,
  unit: Unit,
  graph: Graph,
  whole: boolean,
  host: GitHost,
): Promise<void> {
  if (whole) copy.add('.');
  for (const { path, reads, varFiles } of [unit, ...graph.above(unit)]) {
    for (const part of [path, ...reads, ...varFiles]) copy.add(part);
    for (const directory of ancestorsOf(path)) copy.addFilesIn(directory);
  }
  // The backend and the workspace that an earlier step chose.
  const dataDir = settingsOf(unit).dataDir ?? usualDataDir;
  for (const name of isAbsolute(dataDir) ? [] : choiceFiles) copy.add(posix.join(unit.path, dataDir, name));
  await copy.addRepository(sourceOf(unit), host);
}

export function jobIn({ root }: Throwaway, job: Job): Job {
  const leadsBack = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'TG_WORKING_DIR', 'PWD'];
  const env = { ...job.env, ...Object.fromEntries(leadsBack.map((name) => [name, undefined])) };
  if (env.GITHUB_WORKSPACE) env.GITHUB_WORKSPACE = root;
  return { ...job, env, root };
}
