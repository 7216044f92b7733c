import { randomUUID } from 'node:crypto';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import type { LedgerRecord, LedgerUnit } from './entry.js';

export function ledgerUnitOf(
  { id, name, plan, counts, given }: SealedUnit,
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
  { ref, commit, committedAt }: Pick<Manifest, 'ref' | 'commit' | 'committedAt'>,
  units: LedgerUnit[],
): LedgerRecord {
  return { format: 1, kind, nonce: randomUUID(), ref, commit, committedAt, units };
}
