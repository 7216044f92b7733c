import { groupBy } from '../base/group-by.js';
import { relativeTo } from '../base/paths.js';
import type { Job } from '../config/job.js';
import { sameEnvironment } from '../config/values.js';
import type { Ledger, LedgerEntry } from '../ledger/entry.js';
import { isSameState } from '../ledger/instances.js';
import { marksOf } from '../ledger/marks.js';
import { stateOf } from '../ledger/record.js';
import { isSuccess } from '../ledger/standing.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import type { Past } from '../seal/part.js';
import { unlessOutOfReach } from './briefing.js';

type Change = Pick<Manifest, 'environment' | 'ruled' | 'units'>;
type Identities = NonNullable<SealedUnit['formerly']>;

export function withPast<Planned extends Change>(
  change: Planned,
  past: Past | undefined,
  { root, configPath }: Job,
): Planned {
  if (!past?.ruled) return change;
  const formerly = new Map(Object.entries(past.formerly));
  const units = change.units.map((unit) => alsoKnownAs(unit, formerly.get(unit.name) ?? [], change));
  return {
    ...change,
    ruled: true,
    config: configPath && (relativeTo(root, configPath) ?? configPath),
    units,
  };
}

/** A workflow can rename a unit or give it another environment, and git does not see every move. The state tells. */
export async function withLastSuccesses<Planned extends Change>(
  change: Planned,
  ledger: Ledger | undefined,
): Promise<Planned> {
  if (!change.ruled || !ledger) return change;
  const history = await ledger.read({ reuse: true }).catch(unlessOutOfReach);
  return withSuccessesIn(change, history?.entries ?? []);
}

/** A plan goes on without a ledger that it cannot read, so the apply job, which does not, asks this again. */
export function withSuccessesIn<Planned extends Change>(change: Planned, entries: LedgerEntry[]): Planned {
  const successes = marksOf(entries).filter(isSuccess);
  const byBackend = groupBy(successes, ({ unit }) => unit.backend);
  const byLineage = groupBy(successes, ({ unit }) => unit.lineage);
  const units = change.units.map((unit) => {
    const { backend, lineage } = stateOf(unit);
    if (!backend) return unit;
    const last =
      byBackend
        .get(backend)
        ?.find((mark) => isSameState(mark, { ...mark, unit: { ...mark.unit, lineage } })) ??
      (lineage ? byLineage.get(lineage)?.[0] : undefined);
    if (!last) return unit;
    const environment = last.unit.environment ?? last.entry.environment;
    return alsoKnownAs(unit, [{ name: last.unit.name, environment }], change);
  });
  return { ...change, units };
}

/** A unit with no environment of its own can be applied in any, whichever its plan job named. */
export function asAppliedIn(environment: string | undefined, unit: SealedUnit, change: Change): SealedUnit {
  if (unit.environment || !environment) return unit;
  const path = unit.path === unit.name ? undefined : unit.path;
  return alsoKnownAs(unit, [{ name: unit.name, path, environment }], change);
}

function alsoKnownAs(unit: SealedUnit, more: Identities, change: Change): SealedUnit {
  const known: Identities = [{ name: unit.name, environment: unit.environment ?? change.environment }];
  for (const one of [...(unit.formerly ?? []), ...more]) {
    const isSame = ({ name, path, environment }: Identities[number]) =>
      name === one.name && (!one.path || path === one.path) && sameEnvironment(environment, one.environment);
    if (!known.some(isSame)) known.push(one);
  }
  return known.length > 1 ? { ...unit, formerly: known.slice(1) } : unit;
}
