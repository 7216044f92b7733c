import { sha256Of } from '../../base/digest.js';
import { namedIn } from '../../config/engine-settings.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import type { Range } from '../../engine/constraints.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { unplacedNotes } from '../../kinds/placed-by.js';
import type { Unit } from '../../kinds/unit.js';
import { pinnedTool, wantedVersion } from '../../kinds/wanted-version.js';
import type { Selection } from '../../seal/part.js';
import { type Choice, notesOf } from '../../select/choose.js';
import { bridged } from '../../select/order.js';
import { type Leg, splitIntoLegs } from './legs.js';

const defaultMaxUnits = 10;

/** The chosen units in their order. */
export function listChoice({ all, selected, followers }: Choice): Unit[] {
  const optional = followers.map((unit) => ({
    ...unit,
    reasons: unit.reasons.map((reason) => `${reason}; planned if they change`),
  }));
  const chosen = new Map([...selected, ...optional].map((unit) => [unit.name, unit]));
  return all.flatMap(({ name }) => chosen.get(name) ?? []);
}

/** No engine is installed yet. Unless `tool` says which it will be, the unit's version file does. */
export async function versionFinder(job: Job): Promise<(unit: Unit) => Range | undefined> {
  const checkout = await openCheckout(job.root, job);
  return (unit) =>
    wantedVersion(checkout, unit, job.tool ?? pinnedTool(checkout, unit) ?? 'terraform')?.range;
}

/** Tells a `discover` step apart from the others of its run. Stages that call one workflow have the same `source`. */
export function tagOf({ environment, workspace, inherited, units }: SelectRequest, source: string): string {
  const parts = [source, environment, workspace ?? namedIn(inherited), units.length > 0 ? units : undefined];
  return sha256Of(JSON.stringify(parts)).slice(0, 6);
}

export function matrixOf(
  choice: Choice,
  request: SelectRequest & { maxUnits?: number },
  source: string,
  versionsOf?: (unit: Unit) => Range | undefined,
): { legs: Leg[]; tag: string; selection: Selection } {
  const listed = listChoice(choice);
  const chosen = new Set(listed.map(({ name }) => name));
  const units = bridged(listed, choice.all, (name) => chosen.has(name)).map((unit) => ({
    ...unit,
    environment: unit.environment ?? request.environment,
    versions: versionsOf?.(unit),
  }));
  const tag = tagOf(request, source);
  const selection: Selection = {
    format: 1,
    reasons: Object.fromEntries(units.map(({ name, reasons }) => [name, [...reasons]])),
    followers: choice.followers.map(({ name }) => name),
    bases: choice.bases && Object.fromEntries(choice.bases),
    notes: [...notesOf(choice), ...unplacedNotes(choice.selected)],
  };
  return { legs: splitIntoLegs(units, request.maxUnits ?? defaultMaxUnits, tag), tag, selection };
}
