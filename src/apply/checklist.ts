import { toFailure } from '../base/refusal.js';
import { type ApplyCheck, applyChecks, type ApplyHost } from './host.js';

/** What a check that did not refuse has to say. One that did not look says so. */
export interface Passed {
  finding: string | { skipped: string };
}

export const nothingToApply = { skipped: 'nothing to apply' };

/** Runs checks, and tells how each ended. */
export function checklistOf({ cancellation, emit }: ApplyHost) {
  for (const name of applyChecks) emit({ kind: 'checked', name, result: 'not-reached', detail: '' });
  return async <Value extends Passed>(
    name: ApplyCheck,
    check: () => Value | Promise<Value>,
  ): Promise<Value> => {
    cancellation.assertRunning();
    try {
      const value = await cancellation.whileTimeLasts(Promise.resolve().then(check));
      const { finding } = value;
      if (typeof finding === 'string') emit({ kind: 'checked', name, result: 'passed', detail: finding });
      else emit({ kind: 'checked', name, result: 'skipped', detail: finding.skipped });
      return value;
    } catch (error) {
      cancellation.assertRunning();
      emit({ kind: 'checked', name, result: 'refused', detail: toFailure(error).code });
      throw error;
    }
  };
}
