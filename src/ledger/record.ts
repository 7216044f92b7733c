import { randomUUID } from 'node:crypto';
import { type Emit, warned } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import type { Ledger, LedgerRecord, LedgerUnit } from './entry.js';

type Recordable = Pick<SealedUnit, 'id' | 'name' | 'plan' | 'counts' | 'given'>;
type Code = Pick<Manifest, 'ref' | 'commit' | 'committedAt'>;

export function ledgerUnitOf(
  { id, name, plan, counts, given }: Recordable,
  status: LedgerUnit['status'],
): LedgerUnit {
  const facts = plan && {
    backend: plan.backend,
    lineage: plan.state.lineage || undefined,
    whole: plan.whole,
  };
  return { id, name, status, ...facts, given, outputs: counts.output > 0 || undefined };
}

export function recordOf(
  kind: LedgerRecord['kind'],
  { ref, commit, committedAt }: Code,
  units: LedgerUnit[],
): LedgerRecord {
  return { format: 1, kind, nonce: randomUUID(), ref, commit, committedAt, units };
}

/** One entry for all units that were found up to date as a whole, as each costs requests and a place in what is read. */
export async function recordUnchanged(
  ledger: Ledger,
  code: Code,
  units: Recordable[],
  emit: Emit,
): Promise<void> {
  const whole = units.filter(({ plan }) => plan?.whole).map((unit) => ledgerUnitOf(unit, 'unchanged'));
  if (whole.length === 0) return;
  await ledger.append(recordOf('unchanged', code, whole)).catch((error: unknown) => {
    const { message, remedy } = toFailure(error);
    emit(warned(`The unchanged units are not recorded, and will be planned again. ${message} ${remedy}`));
  });
}
