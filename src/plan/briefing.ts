import type { Emit } from '../base/events.js';
import { isRefusal } from '../base/refusal.js';
import { idOf, upstreamsOf } from '../kinds/unit.js';
import { type BriefingHost, briefPlan } from '../ledger/briefing.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Briefing } from '../seal/part.js';
import type { Choice } from '../select/choose.js';

/** What the ledger says of the chosen units before they are planned. It waits for their applies that are under way. */
export async function briefingOf(
  { all, selected, followers }: Choice,
  environment: string | undefined,
  host: BriefingHost,
  emit: Emit,
): Promise<Briefing> {
  const ids = new Map(all.map((unit) => [unit.name, idOf(unit, environment)]));
  const units = [...selected, ...followers].map((unit) => ({
    name: unit.name,
    id: idOf(unit, environment),
    upstreams: upstreamsOf(unit).flatMap((name) => ids.get(name) ?? []),
  }));
  if (units.length === 0) return {};
  const afters = await briefPlan(units, host, emit).catch(unlessOutOfReach);
  return Object.fromEntries(units.map(({ name, id }) => [name, { id, after: afters?.get(name) }]));
}

export function briefed(unit: SealedUnit, briefing: Briefing): SealedUnit {
  const known = briefing[unit.name];
  return known?.id === unit.id ? { ...unit, after: known.after } : unit;
}

/** Selection and the record of the plan both say so if the ledger cannot be read. */
export function unlessOutOfReach(error: unknown): undefined {
  if (!isRefusal(error, 'github-failed') && !isRefusal(error, 'invalid-input')) throw error;
}
