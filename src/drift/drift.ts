import { resolve } from 'node:path';
import { runPool } from '../base/pool.js';
import { Refusal, toFailure } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Job } from '../config/job.js';
import { isWhole, modeOf, planArguments } from '../engine/arguments.js';
import { findEngine } from '../engine/binary.js';
import { headOf } from '../git/git.js';
import { idOf, type Unit } from '../kinds/unit.js';
import { planningTaskOf } from '../kinds/visits.js';
import { recentApplies } from '../ledger/activity.js';
import type { Ledger } from '../ledger/entry.js';
import { Upstreams } from '../plan/upstreams.js';
import { conclude, firstFailure } from '../report/conclude.js';
import type { Outcome } from '../report/outcome.js';
import type { Choice } from '../select/choose.js';
import { type Checked, checkUnit, failed, skipped } from './unit.js';

/** What a front gives to a drift check. */
export interface DriftHost {
  choose: () => Promise<Choice>;
  /** Whether the checkout is thrown away when the job ends. */
  disposable: boolean;
  /** Only read, to learn of applies that run meanwhile. */
  ledger?: Ledger;
}

export interface CheckedUnit extends Checked {
  unit: Unit;
  id: string;
}

export interface DriftResult {
  outcome: Outcome;
  /** In the order of the outcome's units. Empty unless the check ran to its end. */
  units: CheckedUnit[];
  /** What discovery found, if the run came to its end. */
  found?: Choice;
}

/** The checks of the code are left out, as they say nothing about the world. */
export const readOnly = (job: Job): Job => ({
  ...job,
  readOnly: true,
  settings: { ...job.settings, checks: [] },
});

export async function checkDrift(given: Job, host: DriftHost): Promise<DriftResult> {
  const job = readOnly(given);
  let learnt: Omit<DriftResult, 'outcome'> = { units: [] };
  const result = await conclude('drift', job, async (outcome) => {
    const args = checkArguments(job);
    const choice = await host.choose();
    outcome.environment = job.settings.environment;
    outcome.notes.push(...choice.notes);
    outcome.commit = (await headOf(resolve(job.settings.root, choice.selected[0]?.path ?? '.')))?.commit;

    const checked = await checkUnits(choice, job, { args, disposable: host.disposable });
    if (host.ledger) await excuseApplies(checked, host.ledger, outcome);
    outcome.units = checked.map(({ report }) => report);
    outcome.changes = outcome.units.some(({ status }) => status === 'changes');
    outcome.error = firstFailure(outcome);
    learnt = { units: checked, found: choice };
  });
  return { outcome: result, ...learnt };
}

export function checkArguments(job: Job): string[] {
  const args = planArguments(job);
  const mode = modeOf(args);
  if (isWhole(mode) && !mode.unrefreshed) return [...args, '-lock=false'];
  throw new Refusal('invalid-input', 'A drift check needs a normal plan of the whole unit, with a refresh.', {
    remedy:
      'Take -target, -exclude, -destroy, -refresh-only and -refresh=false out of `plan-args` and TF_CLI_ARGS.',
  });
}

async function checkUnits(
  { all, selected, broken = [] }: Choice,
  job: Job,
  request: { args: string[]; disposable: boolean },
): Promise<CheckedUnit[]> {
  const watched = selected.filter(({ drift }) => drift);
  const results = new Map<Unit, Checked>();
  if (watched.length > 0) {
    const binary = await findEngine(job.settings.tool);
    const upstreams = new Upstreams(all, binary, job);
    await runPool(watched, job.settings.concurrency, planningTaskOf, async (unit, slot) => {
      job.cancellation.assertRunning();
      job.log.progress(`${labelOf(unit.name)}: checking`);
      const own = { ...request, slot: watched.length > 1 ? slot : undefined };
      results.set(unit, await checkUnit(unit, { binary, job, upstreams }, own));
    });
  }
  job.cancellation.assertRunning();
  for (const { unit, error } of broken) if (unit.drift) results.set(unit, failed(unit, error, job));
  return [...broken.map(({ unit }) => unit), ...selected].map((unit) => ({
    ...(results.get(unit) ?? skipped(unit, '`drift` is false')),
    unit,
    id: idOf(unit, job.settings.environment),
  }));
}

/** An apply that is half done looks like drift. The ledger is read last, to see those that began meanwhile. */
export async function excuseApplies(units: CheckedUnit[], ledger: Ledger, outcome: Outcome): Promise<void> {
  const drifted = units.filter(({ report }) => report.status === 'changes');
  if (drifted.length === 0) return;
  try {
    const excuseOf = await recentApplies(ledger, outcome.commit);
    for (const checked of drifted) {
      const { id, unit, facts } = checked;
      const state = { backend: facts?.backend, lineage: facts?.state.lineage };
      const excuse = await excuseOf({ id, name: unit.name, status: 'started', ...state });
      if (excuse) checked.report = skipped(unit, excuse).report;
    }
  } catch (error) {
    outcome.notes.push({
      level: 'warning',
      message: `A running apply could look like drift. ${toFailure(error).message} Here \`deployments: read\` is enough; or set \`record: false\`.`,
    });
  }
}
