import { relativeTo } from '../base/paths.js';
import type { Job } from '../config/job.js';
import { sameEnvironment } from '../config/values.js';
import type { Ledger } from '../ledger/entry.js';
import { isSameState } from '../ledger/instances.js';
import { groupedBy, marksOf } from '../ledger/marks.js';
import { ledgerUnitOf } from '../ledger/record.js';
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
  const successes = marksOf(history?.entries ?? []).filter(isSuccess);
  const byBackend = groupedBy(successes, ({ unit }) => unit.backend);
  const byLineage = groupedBy(successes, ({ unit }) => unit.lineage);
  const units = change.units.map((unit) => {
    const { backend, lineage } = ledgerUnitOf(unit, 'pending');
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

function alsoKnownAs(unit: SealedUnit, more: Identities, change: Change): SealedUnit {
  const known: Identities = [{ name: unit.name, environment: unit.environment ?? change.environment }];
  for (const one of [...(unit.formerly ?? []), ...more]) {
    const isSame = ({ name, path, environment }: Identities[number]) =>
      name === one.name && (!one.path || path === one.path) && sameEnvironment(environment, one.environment);
    if (!known.some(isSame)) known.push(one);
  }
  return known.length > 1 ? { ...unit, formerly: known.slice(1) } : unit;
}
