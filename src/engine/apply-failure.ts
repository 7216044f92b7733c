import { child, itemsOf, type Json, parseJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { ApplyRun } from './apply.js';
import type { Engine } from './engine.js';
import { engineFailure } from './failure.js';

/** Why an apply failed, and how its state stands. `state` is missing if it could not be read. */
export function applyFailure(engine: Engine, applied: ApplyRun, state: string | undefined): Refusal {
  const name = labelOf(engine.unit.name);
  const unlock = `If the state is still locked, make sure that no run is alive, and run \`${engine.binary.tool} force-unlock\` in the unit's directory.`;
  const goOn = 'Make a new plan, which shows what is left; this one cannot be applied again.';
  const cancelled = engine.job.cancellation.requested.aborted;
  if (!applied.ended) {
    const cause = cancelled
      ? `The run was cancelled, and the engine did not stop in ${name} in time.`
      : `The engine was killed in ${name}.`;
    return new Refusal(
      cancelled ? 'cancelled' : 'apply-failed',
      `${cause} The state may lack what was being changed.`,
      {
        remedy: `${unlock} Import any object that exists but is not in the state. ${goOn}`,
      },
    );
  }
  if (cancelled) {
    const lost = state === undefined ? [] : missingFrom(state, applied);
    const saved = !applied.stateLost && lost.length === 0;
    return new Refusal(
      'cancelled',
      `The run was cancelled while ${name} was applied. The engine stopped ${saved ? 'and saved the state' : 'without saving all that it did'}.`,
      {
        remedy: saved ? goOn : `Import any object that exists but is not in the state. ${goOn}`,
        detail: lost.map((address) => `${address} is not in the state`).join('\n') || undefined,
      },
    );
  }
  const nothingRan = applied.resources.every(({ status }) => status === 'not-started');
  const failure = engineFailure(
    engine,
    'apply',
    state !== undefined || nothingRan ? applied.errors : applied.valueFreeErrors,
    'apply-failed',
  );
  if (failure.code !== 'apply-failed') return failure;
  const standing = applied.stateLost
    ? 'The state may lack what was applied: import any object that exists but is not in it.'
    : nothingRan
      ? 'No resource of this unit was changed.'
      : 'What was applied stays applied, and is in the state.';
  return new Refusal('apply-failed', failure.message, {
    remedy: `${standing} Correct the cause. ${goOn}`,
    detail: failure.detail,
  });
}

/** The objects that the engine says it created, and that the state does not hold. */
function missingFrom(state: string, { resources }: ApplyRun): string[] {
  const addressesIn = (module: Json | undefined): unknown[] => [
    ...itemsOf(child(module, 'resources')).map((resource) => child(resource, 'address')),
    ...itemsOf(child(module, 'child_modules')).flatMap(addressesIn),
  ];
  const held = new Set(addressesIn(child(child(parseJson(state), 'values'), 'root_module')));
  return resources
    .filter(
      ({ address, action, status }) => action === 'create' && status === 'applied' && !held.has(address),
    )
    .map(({ address }) => address);
}
