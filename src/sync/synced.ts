import type { UnitResult } from '../apply/host.js';
import type { CommonEvent } from '../base/events.js';
import type { Failure } from '../base/refusal.js';
import type { Checked } from '../drift/unit.js';
import { refOf } from '../kinds/assembled.js';
import type { Unit } from '../kinds/unit.js';
import { keptOf, type PlanEvent, type PlannedUnit } from '../plan/planned.js';
import type { RolloutEvent } from '../rollout/rollout.js';
import type { PlanFacts } from '../seal/manifest.js';

/** A target that went to the planner as a change of its own, and perhaps on to the gate and an apply. */
export interface Attempt {
  kind: 'attempt';
  unit: Unit;
  /** Missing if it failed before it was planned. */
  planned?: PlannedUnit;
  status: 'changes' | 'no-changes' | 'remaining' | UnitResult['status'];
  /** What there is to say beside the plan's own reasons. */
  reasons: string[];
  /** Whether it had changes, and these went to the gate and the apply with no reviewer. */
  automatic: boolean;
  applied?: UnitResult;
  error?: Failure;
  /** All that its own plan and apply told. */
  events: (PlanEvent | RolloutEvent | CommonEvent)[];
}

/** A target that may not be applied in this run is only checked, as for drift. */
export type Synced = Attempt | (Checked & { heldFor?: string });

export const isTarget = (unit: Unit) => (refOf(unit)?.mode ?? 'disabled') !== 'disabled';

export const isSynced = (synced: Synced) =>
  synced.kind === 'attempt'
    ? synced.status === 'applied' || synced.status === 'no-changes'
    : synced.kind === 'clean';

export const errorOf = (synced: Synced) => ('error' in synced ? synced.error : undefined);

export function factsOf(synced: Synced): PlanFacts | undefined {
  if (synced.kind === 'attempt') return synced.planned && keptOf(synced.planned).facts;
  return 'facts' in synced ? synced.facts : undefined;
}
