import type { Engine } from '../../engine/engine.js';
import { assignedInVarFiles, secretVariables, varFilesOf } from '../../engine/variables.js';

/** Those of some absolute paths that give an ephemeral variable its value, which would outrank the apply job's. */
export async function ephemeralVarFiles(engine: Engine, paths: string[]): Promise<string[]> {
  const ephemeral = (await secretVariables(engine)).filter((variable) => variable.ephemeral);
  if (ephemeral.length === 0) return [];
  const given = await varFilesOf(engine);
  const found: string[] = [];
  for (const file of new Set(paths)) {
    if (!given.includes(file) && !/\.tfvars(\.json)?$/.test(file)) continue;
    const assigned = await assignedInVarFiles(engine, [file]);
    if (ephemeral.some(({ name }) => assigned.includes(name))) found.push(file);
  }
  return found;
}
