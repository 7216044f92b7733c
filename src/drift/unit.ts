import { failureOf } from '../base/cancellation.js';
import type { Failure } from '../base/refusal.js';
import { type DriftedObject, driftOf, isOutside } from '../changes/drift.js';
import type { Job } from '../config/job.js';
import { assertFitForDrift, withMode } from '../config/plan-arguments.js';
import type { UnitRequest } from '../config/requests.js';
import { protectRemarks } from '../gate/protect.js';
import { settingsOf } from '../kinds/inherited.js';
import { describeNeeds } from '../kinds/needs.js';
import { engineFor } from '../kinds/supported.js';
import type { Unit } from '../kinds/unit.js';
import type { Summary } from '../plan/planned.js';
import type { SavedUnit } from '../plan/save.js';
import { planTruly } from '../plan/true-plan.js';
import type { Upstreams } from '../plan/upstreams.js';
import type { PlanFacts } from '../seal/manifest.js';

/** `skipped`: this run can say neither that the unit has drifted nor that it is clean. */
export type Checked = { unit: Unit } & (
  | { kind: 'skipped'; reasons: string[] }
  | { kind: 'failed'; error: Failure }
  | { kind: 'clean'; facts: PlanFacts }
  | { kind: 'drifted'; facts: PlanFacts; summary: Summary; objects: DriftedObject[]; atRisk: string[] }
);

export const skipped = (unit: Unit, ...reasons: string[]): Checked => ({ kind: 'skipped', unit, reasons });

export const failed = (unit: Unit, error: unknown, job: Job): Checked => ({
  kind: 'failed',
  unit,
  error: failureOf(error, job),
});

/** Plans a unit against the outputs that its upstreams have today, even if those have drifted too. */
export async function checkUnit(
  unit: Unit,
  job: Job,
  request: UnitRequest,
  upstreams: Upstreams,
  slot?: number,
): Promise<Checked> {
  try {
    await engineFor([unit], job);
    assertFitForDrift(withMode(settingsOf(unit), request.args));
    const found = await planTruly(unit, upstreams, request, slot);
    const current = upstreams.graph.current(unit);
    if (!found.saved) return skipped(current, ...describeNeeds(found.missing));
    await using saved = found.saved;
    upstreams.planned.set(unit.name, saved.plan.outputs);
    return await judge(current, saved);
  } catch (error) {
    return failed(unit, error, job);
  }
}

async function judge(unit: Unit, { workspace, plan, facts, summary }: SavedUnit): Promise<Checked> {
  const drifted = driftOf(plan);
  if (drifted.length === 0) return { kind: 'clean', unit, facts };

  const { lineage, serial } = await workspace.state();
  if (lineage !== facts.state.lineage || serial !== facts.state.serial)
    return skipped(unit, 'its state was written during the check');

  const atRisk = protectRemarks(plan, workspace.job.config.gate.protect ?? []).flatMap(
    ({ address }) => address ?? [],
  );
  // The list of objects tells of changes outside, and leaves out those that the plan does not undo.
  const concerns = summary.concerns.filter(
    ({ kind }) => kind !== 'outside-change' && kind !== 'secret-in-state',
  );
  const objects = drifted.toSorted((a, b) => Number(isOutside(b)) - Number(isOutside(a)));
  return { kind: 'drifted', unit, facts, summary: { ...summary, concerns }, objects, atRisk };
}
