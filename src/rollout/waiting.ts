import { readFile } from 'node:fs/promises';
import { parsePlan, type Plan } from '../changes/plan.js';
import type { Engine } from '../engine/engine.js';
import { openGate, type Gate, type GateSource } from '../gate/gate.js';
import type { Job } from '../config/job.js';
import { provisionalPlanIn, type Sequel } from '../seal/archive.js';
import type { Manifest } from '../seal/manifest.js';
import { secretsOfPlan } from '../secrets/collect.js';
import type { Restorer } from '../seal/restore.js';
import { engineFor, initialiseUnit, wrongContext } from '../apply/checks/context.js';
import type { DecryptedUnit } from '../apply/checks/decrypt.js';
import { assertEphemeralSet } from '../engine/ephemeral.js';

/** A provisional unit that gets its true plan once its upstreams are applied. */
export interface WaitingUnit extends DecryptedUnit {
  engine: Engine;
  sequel: Sequel;
  gate: Gate;
  /** Set once it is initialised. Terragrunt cannot do that before its dependencies have outputs. */
  ephemeral?: string[];
}

/** The gate that graded the change, if any unit has to be graded again. */
export async function reopenGate(
  units: DecryptedUnit[],
  manifest: Manifest,
  job: Job,
  idToken: GateSource['idToken'],
): Promise<Gate | undefined> {
  const sequel = units.find(({ record }) => record.sequel)?.record.sequel;
  if (!sequel) return undefined;
  const gate = await openGate(job, { idToken, waiver: sequel.waiver });
  if (gate.policySha256 === manifest.gate.policySha256) return gate;
  throw wrongContext(
    'A provisional unit has to be graded again, and this job has another policy than the plan had.',
    'Give both jobs the same `config`, policy, exceptions and gate settings, or use `dependents: stop`.',
  );
}

export async function openProvisionalPlan({ directory }: DecryptedUnit, job: Job): Promise<Plan> {
  const plan = parsePlan(await readFile(provisionalPlanIn(directory), 'utf8'));
  job.redactor.add(secretsOfPlan(plan));
  return plan;
}

export async function prepareWaiting(
  unit: DecryptedUnit & Pick<WaitingUnit, 'sequel' | 'gate'>,
  job: Job,
  restorer: Restorer,
  slot?: number,
): Promise<WaitingUnit> {
  const provisional = await openProvisionalPlan(unit, job);
  const { env, variables } = unit.sequel;
  const asPlanned = {
    ...job,
    env: { ...job.env, ...env },
    variables: new Map([...job.variables, ...Object.entries(variables)]),
  };
  const engine = await engineFor(unit, asPlanned);
  if (engine.terragrunt) return { ...unit, engine };
  const ephemeral = await initialiseUnit(unit, engine, restorer, slot);
  await assertEphemeralSet(engine, provisional, ephemeral, unit);
  return { ...unit, engine, ephemeral };
}
