import { randomUUID } from 'node:crypto';
import { type Emit, warned } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { sumCounts } from '../changes/counts.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import type { Ledger, LedgerRecord, LedgerUnit } from './entry.js';
import type { State } from './marks.js';

export type Recordable = Pick<
  SealedUnit,
  'id' | 'formerId' | 'name' | 'environment' | 'plan' | 'counts' | 'given' | 'after'
> &
  Pick<LedgerUnit, 'pulls'>;
type Change = Pick<Manifest, 'event' | 'ref' | 'commit' | 'committedAt' | 'environment' | 'pulls' | 'reason'>;

export function ledgerUnitOf(
  { id, name, environment, plan, counts, given, after, pulls }: Recordable,
  status: LedgerUnit['status'],
): LedgerUnit {
  const facts = plan && {
    backend: plan.backend,
    lineage: plan.state.lineage || undefined,
    whole: plan.whole,
    destroy: plan.destroy || undefined,
  };
  const outputs = counts.output > 0 || undefined;
  return { id, name, environment, status, ...facts, given, outputs, after, pulls };
}

export function stateOf({ id, formerId, plan }: Pick<Recordable, 'id' | 'formerId' | 'plan'>): State {
  return {
    id,
    formerId,
    backend: plan?.backend,
    formerBackend: plan?.formerBackend,
    lineage: plan?.state.lineage,
  };
}

export function totalsOf(units: Recordable[]): LedgerRecord['totals'] {
  const { add, change, destroy } = sumCounts(units.map(({ counts }) => counts));
  return { add, change, destroy };
}

export function recordOf(
  kind: LedgerRecord['kind'],
  { ref, commit, committedAt, environment, pulls, reason }: Change,
  units: LedgerUnit[],
): LedgerRecord {
  return {
    format: 1,
    kind,
    nonce: randomUUID(),
    ref,
    commit,
    committedAt,
    environment,
    pulls,
    reason,
    units,
  };
}

export interface Findings {
  unchanged: Recordable[];
  /** Those with changes, and those whose plan failed. Someone may now apply their code by other means. */
  pending: Recordable[];
  seal?: string;
}

/** One entry for all units of a plan, as each entry costs requests and a place in what is read. */
export async function recordPlan(ledger: Ledger, change: Change, found: Findings, emit: Emit): Promise<void> {
  const { pending, seal } = found;
  const units = [
    ...pending.map((unit) => ledgerUnitOf(unit, 'pending')),
    ...found.unchanged.filter(({ plan }) => plan?.whole).map((unit) => ledgerUnitOf(unit, 'unchanged')),
  ];
  const record = recordOf(pending.length > 0 ? 'pending' : 'unchanged', change, units);
  try {
    if (units.length > 0)
      await ledger.append({ ...record, event: change.event, seal, totals: totalsOf(pending) });
  } catch (error) {
    const { message, remedy } = toFailure(error);
    const effect =
      pending.length > 0
        ? 'The changes are not recorded as pending. If they are applied by other means and then reverted, the revert may not be planned.'
        : 'The unchanged units are not recorded, and will be planned again.';
    emit(warned(`${effect} ${message} ${remedy}`));
    return;
  }
  // It only shortens later reads, and the next plan tries again.
  await ledger.condense?.().catch(() => undefined);
}
