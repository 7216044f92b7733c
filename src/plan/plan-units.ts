import { modeOf } from '../engine/arguments.js';
import { findEngine } from '../engine/binary.js';
import type { Gate } from '../gate/gate.js';
import type { Job } from '../config/job.js';
import { runPool } from '../base/pool.js';
import type { UnitOutcome } from '../report/outcome.js';
import type { Wiring } from './matrix/part.js';
import type { Choice } from '../select/choose.js';
import type { Unit } from '../kinds/unit.js';
import { planningTaskOf } from '../kinds/visits.js';
import { findCheckov } from './code-checks.js';
import { attemptUnit, dropArchive, type Attempt } from './attempt-unit.js';
import type { UnitRequest } from './plan-unit.js';
import { describeNeeds, Upstreams } from './upstreams.js';

export interface UnitResult extends Attempt {
  unit: Unit;
  report: UnitOutcome;
  wiring: Wiring;
}

export type ChangeRequest = Omit<UnitRequest, 'slot' | 'isTrue' | 'mocking'>;

/** Plans the chosen units, upstreams first. One that fails does not stop the others, so a run shows all that is wrong. */
export async function planUnits(
  { all, selected, followers }: Choice,
  job: Job,
  gate: Gate,
  request: ChangeRequest,
): Promise<UnitResult[]> {
  if (selected.length + followers.length === 0) return [];
  const binary = await findEngine(job.settings.tool);
  if (job.settings.checks.includes('checkov')) await findCheckov();
  const upstreams = new Upstreams(all, binary, job);
  const chosen = new Map([...selected, ...followers].map((unit) => [unit.name, unit]));
  const units = all.flatMap(({ name }) => chosen.get(name) ?? []);
  const optional = new Set(followers);
  const results = new Map<string, UnitResult>();

  const work = async (unit: Unit, slot: number) => {
    job.cancellation.assertRunning();
    // A destroy runs from the dependents up, so each of them still finds today's outputs.
    const needs = modeOf(request.args).destroy ? [] : upstreams.changing(unit);
    if (optional.has(unit) && needs.length === 0) return;
    job.log.progress(`${unit.name}: planning`);
    if (!unit.visits && units.length > 1)
      job.log.progress(
        `${unit.name}: runs beside no Terragrunt unit, as the code may not show all that it reads`,
      );
    const own = { ...request, slot: units.length > 1 ? slot : undefined };
    const result = await attemptUnit(unit, needs, { job, binary, gate, upstreams, request: own });
    if (!result) return;
    const { name, path, environment, dependsOn } = unit;
    const reasons = [...(optional.has(unit) ? [] : unit.reasons), ...describeNeeds(result.needs)];
    const report = { name, path, environment, dependsOn, reasons, ...result.report };
    results.set(name, { ...result, unit, report, wiring: upstreams.wiringOf(unit) });
    job.log.progress(`${name}: ${report.status.replace('-', ' ')}`);
  };
  const isSound = ({ name }: Unit) =>
    results.get(name)?.needs.length === 0 && !results.get(name)?.report.error;
  for (let round = units; round.length > 0; round = upstreams.misplanned(units, isSound)) {
    for (const { name } of round) {
      await dropArchive(request, results.get(name)?.archive);
      results.delete(name);
    }
    await runPool(round, job.settings.concurrency, planningTaskOf, work);
  }
  job.cancellation.assertRunning();
  return units.flatMap(({ name }) => results.get(name) ?? []);
}
