import { type Emit, noted, warned } from '../base/events.js';
import { runPool } from '../base/pool.js';
import { type Failure, firstFailure, toFailure } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Job } from '../config/job.js';
import type { DriftRequest } from '../config/requests.js';
import { findEngine } from '../engine/binary.js';
import { workflowCommit } from '../git/workflow-commit.js';
import { idOf, type Unit } from '../kinds/unit.js';
import { planningTaskOf } from '../kinds/visits.js';
import { recentApplies } from '../ledger/activity.js';
import type { Ledger } from '../ledger/entry.js';
import { stateOf } from '../ledger/record.js';
import { Upstreams } from '../plan/upstreams.js';
import { type Choice, chooseUnits, everyUnit, notesOf } from '../select/choose.js';
import { type Checked, checkUnit, failed, skipped } from './unit.js';

export interface DriftEvent {
  kind: 'drift-checked';
  units: Checked[];
}

export interface DriftResult {
  units: Checked[];
  /** What discovery found. */
  found: Choice;
  failure?: Failure;
}

/** Finds what differs from the code, and writes to no backend. The ledger is only read, for applies that run meanwhile. */
export async function checkDrift(
  given: Job,
  request: DriftRequest,
  ledger: Ledger | undefined,
  emit: Emit<DriftEvent>,
): Promise<DriftResult> {
  const job = { ...given, readOnly: true };
  const { environment } = request.select;
  const found = await chooseUnits(request.select, everyUnit, job, { keepGoing: true, onlyPlans: true });
  for (const note of notesOf(found)) emit(noted(note));
  const commit = (await workflowCommit(job.root, found.selected[0]?.path ?? '.', {}, job))?.commit;
  emit({ kind: 'subject', environment, commit });

  const checked = await checkUnits(found, job, request);
  const excuses = await excusesFor(checked, ledger, { commit, environment }, emit);
  const units = checked.map((one) => excuses.get(one.unit.name) ?? one);
  emit({ kind: 'drift-checked', units });
  return { units, found, failure: firstFailure(units.filter((one) => one.kind === 'failed')) };
}

async function checkUnits(
  { all, selected, broken = [] }: Choice,
  job: Job,
  request: DriftRequest,
): Promise<Checked[]> {
  const watched = selected.filter(({ drift }) => drift);
  const results = new Map<Unit, Checked>();
  if (watched.length > 0) {
    const upstreams = new Upstreams(all, await findEngine(job.tool), job);
    await runPool(watched, job.concurrency, planningTaskOf, async (unit, slot) => {
      job.cancellation.assertRunning();
      job.log.progress(`${labelOf(unit.name)}: checking`);
      results.set(
        unit,
        await checkUnit(unit, job, request, upstreams, watched.length > 1 ? slot : undefined),
      );
    });
  }
  job.cancellation.assertRunning();
  for (const { unit, error } of broken) if (unit.drift) results.set(unit, failed(unit, error, job));
  return [...broken.map(({ unit }) => unit), ...selected].map(
    (unit) => results.get(unit) ?? skipped(unit, '`drift` is false'),
  );
}

/**
 * An apply that is half done looks like drift. The ledger is read last, to see those that began meanwhile.
 * Gives, by name, the units that are skipped for it.
 */
export async function excusesFor(
  checked: Checked[],
  ledger: Ledger | undefined,
  { commit, environment }: { commit?: string; environment?: string },
  emit: Emit,
): Promise<Map<string, Checked>> {
  const excuses = new Map<string, Checked>();
  const drifted = checked.filter((one) => one.kind === 'drifted');
  if (!ledger || drifted.length === 0) return excuses;
  try {
    const excuseOf = await recentApplies(ledger, commit);
    for (const { unit, facts } of drifted) {
      const excuse = await excuseOf(unit.name, stateOf({ id: idOf(unit, environment), plan: facts }));
      if (excuse) excuses.set(unit.name, skipped(unit, excuse));
    }
  } catch (error) {
    const { code, message, remedy } = toFailure(error);
    const advice =
      code === 'github-failed' ? 'Here `deployments: read` is enough; or set `record: false`.' : remedy;
    emit(
      warned(
        `tfseal cannot tell whether an apply is running, and one could look like drift. ${message} ${advice}`,
      ),
    );
  }
  return excuses;
}
