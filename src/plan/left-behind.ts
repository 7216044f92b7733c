import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { relativeTo, workDirectoryPrefix } from '../base/paths.js';
import type { Engine } from '../engine/engine.js';
import type { Modules } from '../engine/modules.js';
import { assignedInVarFiles, secretVariables, varFilesOf } from '../engine/variables.js';
import { unitMarks } from '../kinds/registry.js';

/** Those of `paths` that give an ephemeral variable its value, which would outrank the apply job's. */
export async function ephemeralVarFiles(engine: Engine, paths: string[]): Promise<string[]> {
  const ephemeral = (await secretVariables(engine)).filter((variable) => variable.ephemeral);
  if (ephemeral.length === 0) return [];
  const given = await varFilesOf(engine);
  const found: string[] = [];
  for (const path of paths) {
    const file = resolve(engine.job.root, path);
    if (!given.includes(file) && !/\.tfvars(\.json)?$/.test(path)) continue;
    const assigned = await assignedInVarFiles(engine, [file]);
    if (ephemeral.some(({ name }) => assigned.includes(name))) found.push(path);
  }
  return found;
}

/** Other units run at the same time, and what they write in their own directories is not this one's. */
export function isOtherUnit({ home, job }: Engine, modules: Modules, name: string, path: string): boolean {
  if (!name.startsWith(workDirectoryPrefix) && !unitMarks.some((mark) => existsSync(join(path, mark))))
    return false;
  const own = [home, ...modules.local.map((module) => resolve(job.root, module))];
  return !own.some((directory) => relativeTo(path, directory));
}
