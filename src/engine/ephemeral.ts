import { resolve } from 'node:path';
import { child } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import { valuesOfFlag } from '../config/arguments.js';
import { splitAssignment } from '../config/values.js';
import type { Engine } from './engine.js';
import { assignedInVarFiles, varFilesOf } from './variables.js';

/** Those of `names` that this job gives a value, also through the `args` of a plan. */
export async function givenVariables(
  engine: Engine,
  names: string[],
  args: string[] = [],
): Promise<string[]> {
  if (names.length === 0) return [];
  const named = valuesOfFlag(args, 'var-file').map((file) => resolve(engine.dir, file));
  const given = new Set([
    ...engine.job.variables.keys(),
    ...valuesOfFlag(args, 'var').map((line) => splitAssignment(line)?.[0]),
    ...(await assignedInVarFiles(engine, [...(await varFilesOf(engine)), ...named])),
  ]);
  return names.filter((name) => given.has(name) || engine.env[`TF_VAR_${name}`] !== undefined);
}

/**
 * The ephemeral variables that have no value here, and either no default or a value in the plan job. The engine
 * would say so only at the unit's turn.
 */
export async function unsetVariables(
  engine: Engine,
  plan: Plan,
  ephemeral: string[],
  givenAtPlan: string[] = [],
): Promise<string[]> {
  const declared = child(child(plan.configuration, 'root_module'), 'variables');
  const needed = ephemeral.filter(
    (name) => givenAtPlan.includes(name) || child(child(declared, name), 'default') === undefined,
  );
  const given = await givenVariables(engine, needed);
  return needed.filter((name) => !given.includes(name));
}
