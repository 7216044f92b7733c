import { groupBy } from '../base/group-by.js';
import { idOf } from '../kinds/unit.js';
import type { Ledger } from '../ledger/entry.js';
import { marksOf, stateFinder } from '../ledger/marks.js';
import { assertWithinReach, newestCheck, type Past } from '../ledger/newest.js';
import { stateOf } from '../ledger/record.js';
import type { Manifest } from '../seal/manifest.js';
import type { Choice } from '../select/choose.js';
import { unlessOutOfReach } from './briefing.js';

type Code = Pick<Manifest, 'ref' | 'commit' | 'committedAt'>;

// Both are the apply's own check, made before anyone is asked. If the ledger cannot be read, the apply still decides.

/** Before an engine runs, a unit is known only by its ID. */
export async function assertCurrentChoice(
  { selected }: Choice,
  environment: string | undefined,
  code: Code,
  ledger: Ledger,
): Promise<void> {
  if (selected.length === 0) return;
  const check = async () => {
    const { entries } = await ledger.read({ reuse: true });
    const byId = groupBy(marksOf(entries), ({ unit }) => unit.id);
    const past: Past = selected.map((unit) => [unit, byId.get(idOf(unit, environment)) ?? []]);
    // Only the plan shows which of several backends is this commit's.
    const isOfOneState = ([, marks]: Past[number]) =>
      new Set(marks.flatMap(({ unit }) => unit.backend ?? [])).size < 2;
    await newestCheck(ledger, code)(past.filter(isOfOneState));
  };
  await check().catch(unlessOutOfReach);
}

/** After the plans, each state is known, and a newer run may have overtaken this one. */
export async function assertCurrentPlans(
  manifest: Code & Pick<Manifest, 'units' | 'createdAt'>,
  ledger: Ledger,
): Promise<void> {
  const units = manifest.units.filter(({ status }) => status === 'changes');
  if (units.length === 0) return;
  const check = async () => {
    const { entries, cutAt } = await ledger.read();
    assertWithinReach(cutAt, manifest);
    const marksOfState = stateFinder(marksOf(entries));
    await newestCheck(ledger, manifest)(units.map((unit) => [unit, marksOfState(stateOf(unit))]));
  };
  await check().catch(unlessOutOfReach);
}
