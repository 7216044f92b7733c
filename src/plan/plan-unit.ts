import { rm } from 'node:fs/promises';
import { sha256OfFile } from '../base/digest.js';
import { together } from '../base/together.js';
import { concernsOf } from '../changes/concerns.js';
import { countChanges, hasChanges } from '../changes/counts.js';
import type { Plan } from '../changes/plan.js';
import { isWhole, modeOf } from '../engine/arguments.js';
import { backendCredentials } from '../engine/backend-credentials.js';
import { type Backend, backendOf } from '../engine/backend.js';
import { platform } from '../engine/binary.js';
import type { Engine } from '../engine/engine.js';
import { runHook } from '../engine/hooks.js';
import { editedInputs, hashInputs, inputPathsOf, trackedFiles } from '../engine/inputs.js';
import { installedModules } from '../engine/modules.js';
import { learnVariables, makePlan, variableArguments } from '../engine/plan.js';
import { isZip, plannedState } from '../engine/state.js';
import type { UnitOutcome } from '../report/outcome.js';
import { planFileIn, type Sequel } from '../seal/archive.js';
import type { PlanFacts } from '../seal/manifest.js';
import { keepPlanJson } from '../seal/plan-json.js';
import { reviewOf } from '../seal/review.js';
import { fileClock } from './carry.js';
import {
  checkFormat,
  checkNothingTracked,
  checkStateOutlivesJob,
  checkValid,
  checkWithCheckov,
} from './code-checks.js';
import { keepProvisionalPlan } from './provisional/sequel.js';
import { type Sealing, sealUnit } from './seal-unit.js';
import { backendWarnings, frozenCredentials, outsideFileWarnings } from './warnings.js';

export interface UnitRequest {
  args: string[];
  slot?: number;
  /** Whether the checkout is thrown away when the job ends. */
  disposable: boolean;
  /** Asked after planning. A plan that was made with mocks is never sealed. */
  isTrue: (plan: Plan) => Promise<boolean>;
  /** The directory of an upstream. Without it, the plan is held to all outputs of its Terragrunt dependencies. */
  pathOf?: (name: string) => string;
  /** Given for a plan with mocks, in a throwaway copy. */
  mocking?: {
    onInit: (backend: Backend) => void;
    /** Asked after planning. Nothing, if the unit is to wait for the next run. */
    sequel: () => Pick<Sequel, 'mocks' | 'upstreams' | 'tokens'> | undefined;
  };
  /** Missing for a preview. */
  sealing?: Sealing;
}

export interface PlannedUnit {
  report: Pick<UnitOutcome, 'counts' | 'engine' | 'planSha256' | 'diff' | 'concerns'> & {
    status: 'changes' | 'no-changes';
  };
  plan: Plan;
  backend: Backend;
  facts: PlanFacts;
  archive?: string;
}

/** Checks and plans one unit. Its clear plan is gone when this returns. */
export async function planUnit(engine: Engine, request: UnitRequest): Promise<PlannedUnit> {
  const directory = engine.job.scratch.directory('unit');
  try {
    return await planInto(directory, engine, request);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

async function planInto(directory: string, engine: Engine, request: UnitRequest): Promise<PlannedUnit> {
  const { unit, job } = engine;
  const { checks } = job.settings;
  const mode = modeOf(request.args);
  const { mocking, sealing } = request;
  // A saved plan would apply its mocks, so it is never in the directory that is packed.
  const planFile = mocking ? job.scratch.path('mocked') : planFileIn(directory);

  const started = fileClock(engine);
  if (unit.hooks['before-plan'])
    await runHook(engine, 'before-plan').finally(() => learnVariables(engine, request.args));
  let ephemeral = await learnVariables(engine, request.args);
  const credentials = await backendCredentials(engine);
  job.redactor.add([...credentials.values()].flat());
  await engine.init({ slot: request.slot });
  const initialised = fileClock(engine);
  // Only now has Terragrunt fetched the code and given it its inputs.
  if (engine.terragrunt) ephemeral = await learnVariables(engine, request.args);

  const [backend, modules] = await Promise.all([backendOf(engine), installedModules(engine)]);
  mocking?.onInit(backend);
  const inputs = inputPathsOf(engine, modules);
  const tracked = await trackedFiles(engine, inputs);
  await checkNothingTracked(engine, tracked.keys());
  if (request.disposable) checkStateOutlivesJob(engine, backend);
  if (checks.includes('fmt')) await checkFormat(engine);
  if (checks.includes('validate')) await checkValid(engine);
  if (checks.includes('checkov')) await checkWithCheckov(engine);

  const args = [...(await variableArguments(engine)), ...request.args, ...(mocking ? ['-lock=false'] : [])];
  const { text, plan, json } = await makePlan(engine, planFile, args);
  // A plan under OpenTofu's own encryption stays behind both keys.
  if (sealing && !mocking && (await isZip(planFile))) await keepPlanJson(directory, json);
  const [state, sha256, edits] = await together([
    plannedState(engine, planFile),
    sha256OfFile(planFile),
    sealing ? editedInputs(engine, inputs, []) : {},
  ]);
  const facts: PlanFacts = {
    engine: { tool: engine.binary.tool, version: plan.engineVersion },
    platform,
    workspace: await engine.workspace(),
    backend: backend.id,
    state,
    sha256: mocking ? await keepProvisionalPlan(directory, plan) : sha256,
    destroy: mode.destroy,
    whole: isWhole(mode) && plan.deferred.length === 0,
    review: reviewOf(plan, job.redactor, hashInputs(engine, tracked, backend.id)),
  };
  if (mocking) await rm(planFile);
  const concerns = [
    ...concernsOf(plan, { targeted: mode.limits.length > 0, unrefreshed: mode.unrefreshed }),
    ...backendWarnings(backend, [...credentials.keys()]),
    ...frozenCredentials(plan, ephemeral),
  ];
  const status = hasChanges(plan, mode) ? 'changes' : 'no-changes';
  const report = {
    status,
    counts: countChanges(plan),
    engine: facts.engine,
    planSha256: facts.sha256,
    diff: text,
    concerns,
  } as const;
  const sequel = mocking?.sequel();
  const isSealed = sequel !== undefined || ((await request.isTrue(plan)) && status === 'changes');
  if (!isSealed || !sealing) return { report, plan, backend, facts };

  const timeline = { started, initialised };
  const planned = {
    directory,
    plan,
    args: request.args,
    ephemeral,
    modules,
    timeline,
    inputs,
    edits,
    sequel,
    pathOf: request.pathOf,
  };
  const { archive, outside } = await sealUnit(engine, planned, sealing);
  concerns.push(...outsideFileWarnings(outside));
  return { report, plan, backend, facts, archive };
}
