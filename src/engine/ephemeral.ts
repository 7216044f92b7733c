import { resolve } from 'node:path';
import { child } from '../base/json.js';
import type { Plan } from '../changes/plan.js';
import { splitAssignment } from '../config/values.js';
import { valuesOfFlag } from './arguments.js';
import type { Engine } from './engine.js';
import { assignedInVarFiles, varFilesOf } from './variables.js';
import { Refusal } from '../base/refusal.js';
import type { DecryptedUnit } from '../apply/checks/decrypt.js';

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

export async function assertEphemeralSet(
  engine: Engine,
  plan: Plan,
  ephemeral: string[],
  { record, facts }: Pick<DecryptedUnit, 'record' | 'facts'>,
): Promise<void> {
  const { name, hooks } = engine.unit;
  const mayComeLater = engine.terragrunt ?? hooks[facts.destroy ? 'before-destroy' : 'before-apply'];
  // Terraform insists on each that the plan was given. OpenTofu falls back to the default.
  const insisted = engine.binary.tool === 'terraform' && !mayComeLater ? record.ephemeral : [];
  const unset = await unsetVariables(engine, plan, ephemeral, insisted);
  if (unset.length === 0) return;
  throw new Refusal(
    'wrong-context',
    `${name} needs ephemeral variables that this job does not set: ${unset.join(', ')}.`,
    {
      remedy:
        'No plan holds an ephemeral value. Give each to the apply job too, under `variables` or as TF_VAR_name.',
    },
  );
}
