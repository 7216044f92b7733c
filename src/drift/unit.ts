import { noCounts } from '../changes/counts.js';
import { driftOf, isOutside } from '../changes/drift.js';
import type { Binary } from '../engine/binary.js';
import { Engine } from '../engine/engine.js';
import { currentState } from '../engine/state.js';
import { protectRemarks } from '../gate/protect.js';
import type { Job } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import type { UnitOutcome } from '../report/outcome.js';
import type { PlanFacts } from '../seal/manifest.js';
import type { Unit } from '../kinds/unit.js';
import { failureOf } from '../report/conclude.js';
import { planUnit, type PlannedUnit, type UnitRequest } from '../plan/plan-unit.js';
import { describeNeeds, type Need, type Upstreams } from '../plan/upstreams.js';

export interface Checked {
  report: UnitOutcome;
  facts?: PlanFacts;
}

function reportOf({ name, path, environment, dependsOn }: Unit): UnitOutcome {
  const nothing = { reasons: [], counts: noCounts, concerns: [] };
  return { name, path, environment, dependsOn, status: 'not-started', ...nothing };
}

/** A unit of which this run can say neither that it has drifted nor that it is clean. */
export function skipped(unit: Unit, ...reasons: string[]): Checked {
  return { report: { ...reportOf(unit), reasons } };
}

export function failed(unit: Unit, error: unknown, job: Job): Checked {
  return { report: { ...reportOf(unit), status: 'failed', error: failureOf(error, job) } };
}

/** Plans a unit against the outputs that its upstreams have today, even if those have drifted too. */
export async function checkUnit(
  unit: Unit,
  { binary, job, upstreams }: { binary: Binary; job: Job; upstreams: Upstreams },
  request: Pick<UnitRequest, 'args' | 'slot' | 'disposable'>,
): Promise<Checked> {
  let needs: Need[] = [];
  try {
    const engine = new Engine(binary, unit, job, 'plan-failed');
    await upstreams.learnSecrets(unit, request.slot);
    const isTrue = async (failure?: Refusal) => {
      await upstreams.hidden.noteDependencies(engine, { failed: failure !== undefined });
      needs = await upstreams.missing(engine, failure);
      return needs.length === 0;
    };
    const planned = await planUnit(engine, { ...request, isTrue: () => isTrue() }).catch(
      async (error: unknown) => {
        if (error instanceof Refusal && error.code === 'plan-failed') await isTrue(error);
        if (needs.length === 0) throw error;
      },
    );
    if (!planned || needs.length > 0) return skipped(unit, ...describeNeeds(needs));
    upstreams.planned.set(unit.name, planned.plan.outputs);
    return await judge(engine, planned);
  } catch (error) {
    return failed(unit, error, job);
  }
}

async function judge(engine: Engine, { plan, facts, report }: PlannedUnit): Promise<Checked> {
  const { unit, job } = engine;
  const drifted = driftOf(plan);
  const own = { ...reportOf(unit), engine: report.engine };
  if (drifted.length === 0) return { report: { ...own, status: 'no-changes' }, facts };

  const { lineage, serial } = await currentState(engine);
  if (lineage !== facts.state.lineage || serial !== facts.state.serial)
    return skipped(unit, 'its state was written during the check');

  const atRisk = protectRemarks(plan, job.settings.file.gate.protect ?? []).flatMap(
    ({ address }) => address ?? [],
  );
  const { counts, diff } = report;
  // The list of objects tells of changes outside, and leaves out those that the plan does not undo.
  const concerns = report.concerns.filter(
    ({ kind }) => kind !== 'outside-change' && kind !== 'secret-in-state',
  );
  const objects = drifted.toSorted((a, b) => Number(isOutside(b)) - Number(isOutside(a)));
  return { report: { ...own, status: 'changes', counts, diff, concerns, drift: { objects, atRisk } }, facts };
}
