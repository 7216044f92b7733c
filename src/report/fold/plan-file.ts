import { basename } from 'node:path';
import { child } from '../../base/json.js';
import { concernsOf } from '../../changes/concerns.js';
import { countChanges, hasChanges } from '../../changes/counts.js';
import { renderDiff } from '../../changes/diff.js';
import { listerOf } from '../../changes/list/list.js';
import type { Plan } from '../../changes/model.js';
import type { Detail } from '../../plan/show.js';
import type { UnitOutcome } from '../outcome.js';

export function describePlan(path: string, plan: Plan, detail: Detail = 'all'): UnitOutcome {
  const refreshOnly = isRefreshOnly(plan);
  return {
    name: basename(path),
    path,
    status: plan.errored ? 'failed' : hasChanges(plan, { refreshOnly }) ? 'changes' : 'no-changes',
    dependsOn: [],
    reasons: [],
    counts: countChanges(plan),
    diff: detail === 'all' || (detail === 'changes' && !hasChanges(plan)) ? renderDiff(plan) : undefined,
    listChanges: detail === 'counts' ? undefined : listerOf(plan),
    concerns: concernsOf(plan),
  };
}

/** The JSON does not name its mode, but only a refresh-only plan lists no change for its objects, not even a no-op. */
function isRefreshOnly({ raw, resources, priorObjects }: Plan): boolean {
  const applyable = child(raw, 'applyable');
  if (resources.length > 0 || applyable === false) return false;
  return applyable === true || priorObjects.some(({ mode }) => mode === 'managed');
}
