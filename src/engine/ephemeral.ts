import { child } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import { variableOfFlag } from './arguments.js';
import type { Engine } from './engine.js';
import { assignedInVarFiles } from './variables.js';

/** Those of `names` that this job gives a value. */
export async function givenVariables(engine: Engine, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const given = new Set([
    ...engine.allVariableFlags.map(variableOfFlag),
    ...(await assignedInVarFiles(engine)),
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
