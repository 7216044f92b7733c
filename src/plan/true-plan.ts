import { isRefusal } from '../base/refusal.js';
import type { UnitRequest } from '../config/requests.js';
import type { Need } from '../kinds/needs.js';
import type { Unit } from '../kinds/unit.js';
import { Withholding } from '../secrets/withheld-failure.js';
import { prepareUnit } from './prepare.js';
import { type SavedUnit, savePlan } from './save.js';
import type { Upstreams } from './upstreams.js';

/** A unit's plan with real outputs, or the outputs that it lacks for one. */
export type TruePlan = { saved: SavedUnit; missing?: undefined } | { saved?: undefined; missing: Need[] };

/** Plans a unit with the outputs that its upstreams have today. The caller disposes of the plan. */
export async function planTruly(
  unit: Unit,
  upstreams: Upstreams,
  request: UnitRequest,
  slot?: number,
): Promise<TruePlan> {
  const { graph } = upstreams;
  const workspace = upstreams.open(unit);
  let saved: SavedUnit | undefined;
  try {
    saved = await savePlan(await prepareUnit(workspace, request, slot), request);
    await graph.noteRevealed(workspace);
    graph.noteRemoteStates(unit, saved.plan);
    const missing = await upstreams.missing(workspace);
    if (missing.length === 0) return { saved };
    await saved[Symbol.asyncDispose]();
    return { missing };
  } catch (error) {
    await saved?.[Symbol.asyncDispose]();
    await graph.noteRevealed(workspace, { failed: true });
    const missing = isRefusal(error, 'plan-failed')
      ? await upstreams.missing(workspace, Withholding.behind(error))
      : [];
    if (missing.length === 0) throw error;
    return { missing };
  }
}
