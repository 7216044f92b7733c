import type { SealedUnit } from '../seal/manifest.js';
import type { Ledger, LedgerUnit } from './entry.js';
import { marksOf } from './marks.js';

export type Identity = Pick<LedgerUnit, 'id' | 'environment'>;

/**
 * A unit's ID depends on what a workflow gives it, such as `environment`, and a workstation may give it otherwise.
 * This ledger records each unit under the ID that workflows last gave the same state, and reads it back under its own.
 * `expected` stands in where no workflow has planned the state yet.
 */
export async function underWorkflowIds(
  ledger: Ledger,
  units: SealedUnit[],
  expected: Map<string, Identity>,
): Promise<Ledger> {
  const marks = marksOf((await ledger.read()).entries).filter(({ entry }) => !entry.breakGlass);
  const [outward, inward] = [new Map<string, Identity>(), new Map<string, string>()];
  for (const { id, name, plan } of units) {
    const last = marks.find(({ unit }) => unit.name === name && plan && unit.backend === plan.backend);
    const identity = last
      ? { id: last.unit.id, environment: last.unit.environment ?? last.entry.environment }
      : expected.get(id);
    if (!identity || identity.id === id) continue;
    outward.set(id, identity);
    inward.set(identity.id, id);
  }
  return {
    ...ledger,
    async read(options) {
      const { entries, cutAt } = await ledger.read(options);
      const own = (unit: LedgerUnit) => ({ ...unit, id: inward.get(unit.id) ?? unit.id });
      return { cutAt, entries: entries.map((entry) => ({ ...entry, units: entry.units.map(own) })) };
    },
    append: (record) =>
      ledger.append({ ...record, units: record.units.map((unit) => ({ ...unit, ...outward.get(unit.id) })) }),
  };
}
