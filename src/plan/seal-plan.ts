import { together } from '../base/together.js';
import type { Concern } from '../changes/concerns.js';
import { isZip } from '../engine/state.js';
import type { Unit } from '../kinds/unit.js';
import { planFileIn } from '../seal/archive.js';
import { keepPlanJson } from '../seal/plan-json.js';
import { recordUnit, type Sealing, writeArchive } from './archive.js';
import type { SavedUnit } from './save.js';
import { outsideFileWarnings } from './warnings.js';

/**
 * Encrypts a true plan with all that its apply needs. `pathOf` gives the directory of an upstream; without it, the
 * plan is held to every output that it was fed.
 */
export async function sealPlan(
  saved: SavedUnit,
  unit: Unit,
  sealing: Sealing,
  pathOf?: (name: string) => string,
): Promise<{ archive: string; concerns: Concern[] }> {
  const { workspace, directory } = saved;
  // A plan under OpenTofu's own encryption stays behind both keys.
  const keeping = (await isZip(planFileIn(directory))) ? keepPlanJson(directory, saved.json) : undefined;
  const [{ record, files }] = await together([recordUnit(saved, unit, sealing), keeping]);
  const dependencies = workspace.hashFedOutputs?.(unit.links, pathOf) ?? {};
  const archive = await writeArchive(directory, { record: { ...record, dependencies }, files }, sealing);
  return { archive, concerns: outsideFileWarnings(Object.keys(record.outside)) };
}
