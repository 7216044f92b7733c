import { failureOf } from '../base/cancellation.js';
import { runPool } from '../base/pool.js';
import type { ApplyRequest } from '../config/requests.js';
import type { Applied } from '../engine/workspace.js';
import { planFileIn } from '../seal/archive.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { ReadyUnit } from './checks/context.js';
import { assertUnmoved, type Cleared, needsProbe } from './checks/reality.js';
import { assertConverged } from './converged.js';
import type { ApplyHost, Turn, UnitResult } from './host.js';

// Counted from the first check, as some of what the reality check compares was read by `init`.
const realityHoldsMs = 5 * 60_000;

/** Gives each unit its turn after those that it depends on, or before them in a destroy. After a failure none starts. */
export async function applyInOrder(
  { units }: Cleared,
  checksBegan: number,
  request: ApplyRequest,
  host: ApplyHost,
): Promise<UnitResult[]> {
  const destroying = units.some(({ unit }) => unit.facts.destroy);
  const all = units.map(({ unit }) => unit.sealed);
  const dependentsOf = (name: string) =>
    all.flatMap((other) => (other.dependsOn.includes(name) ? other.name : []));
  const taskOf = ({ unit: { sealed }, wants }: ReadyUnit | Turn) => ({
    name: sealed.name,
    after: destroying ? dependentsOf(sealed.name) : sealed.dependsOn,
    ...wants,
  });
  const run = async (turn: ReadyUnit | Turn, slot: number): Promise<UnitResult | undefined> => {
    if (isHalted(host) || host.cancellation.requested.aborted) return undefined;
    if ('run' in turn) return turn.run(slot);
    const isLate = host.now() - checksBegan > realityHoldsMs;
    if (isLate && request.reality.check && needsProbe(turn)) await assertUnmoved(turn, request, host, true);
    await host.machine.restore(turn.unit);
    host.cancellation.assertRunning();
    return isHalted(host) ? undefined : applyUnit(turn, request, host);
  };

  const results = new Map<SealedUnit, UnitResult>(
    all.map((sealed) => [sealed, { sealed, status: 'not-started' }]),
  );
  await runPool(destroying ? units.toReversed() : units, request.concurrency, taskOf, async (turn, slot) => {
    const { sealed } = turn.unit;
    const result = await run(turn, slot).catch((error: unknown): UnitResult => ({
      sealed,
      status: 'not-started',
      error: failureOf(error, host),
    }));
    if (!result) return;
    if (result.error) host.halt.abort();
    results.set(sealed, result);
    host.emit({ kind: 'turn-over', result });
  });
  return [...results.values()];
}

const isHalted = ({ halt }: ApplyHost) => halt.signal.aborted;

/** The only place where a plan is applied. From its first hook on, a unit is either applied or failed. */
async function applyUnit(ready: ReadyUnit, { verify }: ApplyRequest, host: ApplyHost): Promise<UnitResult> {
  const { unit, workspace, plan } = ready;
  const { sealed, facts, directory } = unit;
  let applied: Applied | undefined;
  try {
    await workspace.hook(facts.destroy ? 'before-destroy' : 'before-apply');
    await host.machine.restore(unit);
    host.log.progress(`${sealed.name}: applying`);
    const options = { onFailure: () => host.halt.abort(), rescue: host.rescueOf(unit) };
    applied = await workspace.apply({ file: planFileIn(directory), plan }, options);
    applied.events.forEach((event) => host.emit(event));
    if (applied.failure) throw applied.failure;
    await workspace.hook(facts.destroy ? 'after-destroy' : 'after-apply');
    if (verify) await assertConverged(ready, host);
    host.log.progress(`${sealed.name}: applied`);
    return { sealed, status: 'applied', resources: applied.resources, outputs: applied.outputs };
  } catch (error) {
    const { resources, outputs } = applied ?? {};
    return { sealed, status: 'failed', resources, outputs, error: failureOf(error, host) };
  }
}
