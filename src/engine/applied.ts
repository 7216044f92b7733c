import { advised, warned } from '../base/events.js';
import { labelOf } from '../base/wording.js';
import type { Plan } from '../changes/model.js';
import { withoutArguments } from '../config/engine-settings.js';
import { secretsIn } from '../secrets/parts.js';
import type { RemoteRead } from '../secrets/remote-states.js';
import { applyFailure, stillStopping } from './apply-failure.js';
import { applyPlan } from './apply-command.js';
import { type ApplyRun, readApply } from './apply.js';
import { followsApply } from './hooks.js';
import type { Engine } from './engine.js';
import { expectedOf } from './expected.js';
import { learnState, type NewState, readNewState, type StateReader } from './new-state.js';
import { learnRemoteMarks } from './remote-marks.js';
import { erroredState, type Rescue, rescueState } from './rescue.js';
import { type Ran, underwayIn } from './underway.js';
import type { Applied, ApplyOptions } from './workspace.js';

/** Applies a plan file, and finds out how the state stands afterwards. */
export async function applySaved(
  engine: Engine,
  { file, plan }: { file: string; plan: Plan },
  ephemeral: string[],
  { onFailure, rescue }: ApplyOptions,
): Promise<Applied> {
  const { unit, binary, job } = engine;
  const [expected, underway, startedAt] = [expectedOf(plan), underwayIn(job), Date.now()];
  const apply = async (): Promise<Aftermath | ApplyRun> => {
    const recipients = await rescue.recipients();
    const variables = await engine.earlyVariables(['state', 'pull']);
    const printed = await applyPlan(engine, file, plan, ephemeral);
    const run = readApply(expected.changes, printed);
    if (!run.ok) onFailure();
    const ran = {
      ...{ id: rescue.id, unit, binary, dir: engine.dir, env: withoutArguments(engine.site.env) },
      ...{ recipients, expected, startedAt, printed },
      variables,
      hasHook:
        engine.hasOwnHooks ||
        Object.entries(unit.hooks).some(([name, lines]) => followsApply(name) && lines.length > 0),
    };
    try {
      return await examine(engine, ran, run, rescue.keep, (reads) => learnRemoteMarks(engine, reads));
    } catch (error) {
      if (!job.cancellation.overdue.aborted) throw error;
      underway.left.push(ran);
      return run;
    }
  };
  const ending = await underway.watch(expected, apply());
  if ('run' in ending) {
    const applied = await judge(engine, ending);
    const isCut = !applied.failure && ending.run.interrupted && engine.hasOwnHooks;
    const message = `${labelOf(unit.name)} was applied, but the run was cancelled, so its own hooks may not have followed.`;
    return isCut ? { ...applied, events: [...applied.events, warned(message)] } : applied;
  }
  return { resources: ending.resources, failure: stillStopping(engine, ending), events: [] };
}

interface Aftermath {
  run: ApplyRun;
  state?: NewState;
  rescued?: Awaited<ReturnType<typeof rescueState>>;
  /** What kept the output or the state from being read, if the disk may be to blame. */
  disk?: string;
}

/**
 * Rescues or reads the new state, and holds the log. It throws if there is no time left for that. Without
 * `learnRemote`, all that a remote state gave during the apply is secret.
 */
export async function examine(
  engine: StateReader,
  { expected, startedAt, recipients }: Ran,
  run: ApplyRun,
  keep: Rescue['keep'],
  learnRemote = (reads: RemoteRead[]): unknown =>
    engine.job.redactor.add(secretsIn(reads.flatMap(({ outputs }) => outputs.map(([, value]) => value)))),
): Promise<Aftermath> {
  const { job, unit } = engine;
  job.cancellation.assertInTime();
  const errored = run.ok ? undefined : await erroredState(engine, startedAt);
  const state = errored
    ? learnState(engine, errored.toString(), expected, run)
    : run.ended && !run.stateLost
      ? await readNewState(engine, expected, run)
      : undefined;
  const rescued = errored && (await rescueState(engine, errored, keep, run));
  if (state?.remoteReads) await learnRemote(state.remoteReads);

  // Until the new state is read, a secret that the apply generated looks like any other text.
  const isLearnt = run.isIdle || state?.isLearnt === true;
  const disk = isLearnt && !run.isCut ? undefined : diskTrouble(engine, run, state);
  if (!isLearnt || run.isCut) {
    const why = isLearnt ? 'a part of it is missing' : 'its new state could not be read';
    job.log.withhold(unit.name, why, recipients);
  }
  if (!isLearnt && expected.makesSecrets) underwayIn(job).lose(unit.name);
  job.log.hold(unit.name, 'apply', run.log);
  return { run, state, rescued, disk };
}

function diskTrouble({ job: { scratch }, unit }: StateReader, run: ApplyRun, state?: NewState) {
  const [disk, name] = [`the disk that holds ${scratch.parent}`, labelOf(unit.name)];
  if (scratch.isFull())
    return `What the engine printed for ${name} is not whole, as ${disk} is full. Make room on it.`;
  return run.isCut || state?.isCut
    ? `What the engine printed for ${name} was cut short. Check that ${disk} has room.`
    : undefined;
}

export async function judge(engine: StateReader, { run, state, rescued, disk }: Aftermath): Promise<Applied> {
  const events = disk ? [warned(disk)] : [];
  const { name } = engine.unit;
  if (rescued) {
    const { failure, steps } = rescued;
    return { resources: run.resources, failure, events: [...events, ...steps.map(advised)] };
  }
  if (!run.ok && !isComplete(run, state)) {
    const mayShow = await underwayIn(engine.job).mayShow(name);
    return { resources: run.resources, failure: applyFailure(engine, run, state, mayShow), events };
  }
  const resources = run.resources.map((resource) => ({ ...resource, status: 'applied' as const }));
  if (state?.isLearnt) return { resources, outputs: state.outputs, events };
  const message = `The new state of ${labelOf(name)} cannot be read, so its outputs are left out.`;
  return { resources, events: [...events, warned(message)] };
}

/** Whether a cancel came too late to stop anything. The engine's word is not enough. */
function isComplete({ interrupted, claimsAll, resources }: ApplyRun, state: NewState | undefined): boolean {
  const isDone = resources.every(
    ({ address, status }) => status === 'applied' || /^output\.[^.]+$/.test(address),
  );
  return interrupted && claimsAll && isDone && state?.missing.length === 0 && state.hasOutputs;
}
