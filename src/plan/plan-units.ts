import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { runPool } from '../base/pool.js';
import type { Failure } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { modeOf } from '../config/arguments.js';
import { withMode } from '../config/plan-arguments.js';
import { settingsOf } from '../kinds/inherited.js';
import { engineFor } from '../kinds/supported.js';
import type { Unit } from '../kinds/unit.js';
import { planningTaskOf, whyAlone } from '../kinds/visits.js';
import type { Wiring } from '../seal/part.js';
import type { Choice } from '../select/choose.js';
import { attemptUnit, type Planning } from './attempt.js';
import { findCheckov } from './checkov/run.js';
import { overtakers, waitForChanges } from './cyclic.js';
import { keptOf, type PlannedUnit, statusOfKind } from './planned.js';
import { Mocking } from './provisional/index.js';
import { Upstreams } from './upstreams.js';

// A round follows only on links that the one before revealed. In a chain, that can be those of one unit a round.
const spareRounds = 8;

export interface PlannedUnits {
  units: PlannedUnit[];
  wiring: Record<string, Wiring>;
}

/** Plans the chosen units, upstreams first. One that fails does not stop the others, so a run shows all that is wrong. */
export async function planUnits(
  { all, selected, followers }: Choice,
  given: Omit<Planning, 'upstreams' | 'mocking' | 'ungraded'>,
): Promise<PlannedUnits> {
  const { job, request, sealing } = given;
  if (selected.length + followers.length === 0) return { units: [], wiring: {} };
  const binary = await engineFor([...selected, ...followers], job);
  if (request.checks.includes('checkov')) await findCheckov();
  const chosen = new Map([...selected, ...followers].map((unit) => [unit.name, unit]));
  const units = all.flatMap(({ name }) => chosen.get(name) ?? []);
  const upstreams = new Upstreams([...all, ...units], binary, job);
  const mocking = new Mocking(job, request, upstreams, sealing);
  const planning: Planning = { ...given, upstreams, mocking, ungraded: new Map() };
  const optional = new Set(followers.map(({ name }) => name));
  const results = new Map<string, PlannedUnit>();
  const destroys = (unit: Unit) => modeOf(withMode(settingsOf(unit), request.args)).destroy;
  const isDestroy = units.every(destroys);

  const work = async (unit: Unit, slot: number) => {
    const { name } = unit;
    job.cancellation.assertRunning();
    // A destroy runs from the dependents up, so each of them still finds today's outputs.
    const needs = destroys(unit) ? [] : upstreams.changing(unit);
    if (optional.has(name) && needs.length === 0) return;
    job.log.progress(`${name}: planning`);
    const alone = units.length > 1 && whyAlone(unit);
    if (alone) job.log.progress(`${name}: ${alone}`);
    const asked = optional.has(name) ? { ...unit, reasons: [] } : unit;
    const result = await attemptUnit(asked, needs, planning, units.length > 1 ? slot : undefined);
    if (!result) return;
    results.set(name, result);
    job.log.progress(`${name}: ${statusOfKind[result.kind].replace('-', ' ')}`);
  };
  const discard = async ({ name }: Unit) => {
    const earlier = results.get(name);
    const archive = earlier && keptOf(earlier).archive;
    if (archive && sealing) await rm(join(sealing.directory, archive));
    results.delete(name);
  };
  const isSound = ({ name }: Unit) => ['exact', 'unchanged'].includes(results.get(name)?.kind ?? '');

  const rounds = units.length + spareRounds;
  let unsettled = units;
  for (let round = 0; round < rounds && unsettled.length > 0; round++) {
    await runPool(unsettled, job.concurrency, planningTaskOf, work);
    if (!isDestroy) waitForChanges(upstreams, units);
    unsettled = upstreams.misplanned(units, isSound);
    for (const unit of unsettled) await discard(unit);
  }
  for (const unit of unsettled)
    results.set(unit.name, {
      kind: 'failed',
      unit,
      reasons: [...unit.reasons],
      error: neverSettled(unit, rounds),
    });
  for (const [name, reason] of isDestroy ? [] : overtakers(upstreams, results)) {
    const held = results.get(name);
    if (held?.kind !== 'exact') continue;
    const { unit, reasons, summary, findings, variables } = held;
    await discard(unit);
    results.set(name, {
      kind: 'provisional',
      unit,
      reasons: [...reasons, reason],
      summary,
      findings,
      variables,
    });
  }
  // Reading them tells the redactor their secrets, which a plan shows as the values that go away.
  for (const name of new Set(units.flatMap((unit) => unit.formerUpstreams ?? [])))
    await upstreams.realOutputs(name);
  job.cancellation.assertRunning();
  const planned = await gradeTheRest(
    units.flatMap(({ name }) => results.get(name) ?? []),
    planning,
  );
  return {
    units: planned,
    wiring: Object.fromEntries(planned.map(({ unit }) => [unit.name, upstreams.wiringOf(unit)])),
  };
}

function gradeTheRest(units: PlannedUnit[], { job, gate, ungraded }: Planning): Promise<PlannedUnit[]> {
  // A withheld unit fails the change anyway, and its secrets may be in the other plans.
  const staysHere = units.some(({ unit }) => job.log.isWithheld(unit.name));
  return pLimit(job.concurrency).map(units, async (planned) => {
    const subject = ungraded.get(planned.unit.name);
    if (!subject || planned.kind === 'failed') return planned;
    return { ...planned, findings: await gate.grade({ ...subject, staysHere }) };
  });
}

const neverSettled = ({ name }: Unit, rounds: number): Failure => ({
  code: 'plan-failed',
  message: `${labelOf(name)} was planned ${rounds} times, and each time a further dependency turned up.`,
  remedy:
    'Write out the paths of its dependencies and remote states, so that they can be read from the code.',
});
