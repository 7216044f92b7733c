import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { noCounts } from '../changes/counts.js';
import type { Plan } from '../changes/plan.js';
import type { Binary } from '../engine/binary.js';
import { Engine } from '../engine/engine.js';
import type { Gate } from '../gate/gate.js';
import type { Job } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import type { Finding, UnitOutcome } from '../report/outcome.js';
import type { PlanFacts } from '../seal/manifest.js';
import type { Unit } from '../kinds/unit.js';
import { plannedOutputsOf } from './provisional/outputs.js';
import { failureOf } from '../report/conclude.js';
import { planProvisional } from './provisional/index.js';
import { planUnit, type PlannedUnit, type UnitRequest } from './plan-unit.js';
import type { Need, Upstreams } from './upstreams.js';

export interface Planning {
  job: Job;
  binary: Binary;
  gate: Gate;
  upstreams: Upstreams;
  request: Omit<UnitRequest, 'isTrue' | 'mocking'>;
}

export interface Attempt {
  report: Omit<UnitOutcome, 'name' | 'path' | 'environment' | 'dependsOn' | 'reasons'>;
  needs: Need[];
  facts?: PlanFacts;
  archive?: string;
  findings?: Finding[];
  /** The names of the variables in its plan. */
  variables?: string[];
}

type Graded = Omit<Attempt, 'needs'>;

/**
 * Plans and grades a unit: truly if it can be, and otherwise with mocks. Gives nothing for a unit that has to be
 * planned again, after an upstream that it turned out to have.
 */
export function attemptUnit(unit: Unit, changing: Need[], planning: Planning): Promise<Attempt | undefined> {
  const { job, binary, upstreams, request } = planning;
  const failed = (needs: Need[]) => (error: unknown) =>
    ({
      report: { status: 'failed', counts: noCounts, concerns: [], error: failureOf(error, job) },
      needs,
    }) satisfies Attempt;
  const mocked = (engine: Engine, needs: Need[]) =>
    planWithMocks(engine, planning).then((graded) => graded && { ...graded, needs }, failed(needs));

  const attempt = async () => {
    const engine = new Engine(binary, unit, job, 'plan-failed');
    await upstreams.learnSecrets(unit, request.slot);
    if (changing.length > 0) return mocked(engine, changing);
    const { planned, missing } = await planWithoutMocks(engine, planning);
    if (upstreams.hidden.cameEarly(unit, missing.length > 0)) return undefined;
    if (!planned) return mocked(engine, missing);
    const { report, facts, archive, plan } = planned;
    return { report, facts, archive, needs: [], ...(await grade(engine, plan, planning)) };
  };
  return attempt().catch(failed(changing));
}

export async function dropArchive({ sealing }: Pick<UnitRequest, 'sealing'>, archive: string | undefined) {
  if (archive && sealing) await rm(join(sealing.directory, archive));
}

/** Gives a plan only if the unit had all the outputs that it reads. */
async function planWithoutMocks(
  engine: Engine,
  { upstreams, request }: Planning,
): Promise<{ planned?: PlannedUnit; missing: Need[] }> {
  const { hidden } = upstreams;
  const missing: Need[] = [];
  const isTrue = async (plan: Plan) => {
    await hidden.noteDependencies(engine);
    hidden.noteRemoteStates(engine.unit, plan);
    missing.push(...(await upstreams.missing(engine)));
    return missing.length === 0 && !hidden.cameEarly(engine.unit);
  };
  try {
    const planned = await planUnit(engine, { ...request, isTrue, pathOf: (name) => upstreams.pathOf(name) });
    return missing.length === 0 ? { planned, missing } : { missing };
  } catch (error) {
    await hidden.noteDependencies(engine, { failed: true });
    const isPlanFailure = error instanceof Refusal && error.code === 'plan-failed';
    const causes = isPlanFailure ? await upstreams.missing(engine, error) : [];
    if (causes.length === 0) throw error;
    return { missing: causes };
  }
}

async function planWithMocks(engine: Engine, planning: Planning): Promise<Graded | undefined> {
  const { upstreams, request } = planning;
  const { unit } = engine;
  const { report, facts, archive, plan, marks, continues } = await planProvisional(
    engine,
    upstreams,
    request,
  );
  upstreams.hidden.noteRemoteStates(unit, plan);
  if (upstreams.hidden.cameEarly(unit)) {
    await dropArchive(request, archive);
    return undefined;
  }
  upstreams.provisional.add(unit.name);
  if (!continues) upstreams.stopped.add(unit.name);
  return {
    report: { ...report, status: 'provisional', planSha256: undefined, continues },
    ...(continues && { facts, archive }),
    ...(await grade(engine, plan, planning, marks)),
  };
}

/** Grades a plan that stands, and makes its outputs known to the units after it. */
async function grade(
  { unit, dir }: Engine,
  plan: Plan,
  { job, gate, upstreams }: Planning,
  mocks?: string[],
) {
  upstreams.planned.set(unit.name, plannedOutputsOf(plan));
  const locate = { root: job.settings.root, dir: unit.assembly?.source ?? dir };
  const findings = await gate.grade({ unit: unit.name, plan, locate, mocks });
  return { findings, variables: Object.keys(plan.variables) };
}
