import { Refusal } from '../../base/refusal.js';
import { durationOf } from '../../base/wording.js';
import type { ApplyHost } from '../host.js';
import type { Unspent } from './ledger.js';

const isFresh = Symbol();
const minute = 60_000;

export type Fresh = Unspent & { [isFresh]: true };

/** Proves that the plan is within its own age limit and this job's. */
export function checkAge(unspent: Unspent, { now }: ApplyHost): Fresh {
  const [age, limit] = [now() - Date.parse(unspent.seal.manifest.createdAt), unspent.maxAgeMinutes * minute];
  if (age < -minute) {
    throw new Refusal('expired', `The plan is dated ${durationOf(-age)} in the future.`, {
      remedy: 'Set the clocks of the planning and the applying machine right, then plan again.',
    });
  }
  const finding = `${durationOf(Math.max(age, 0))} old; the limit is ${durationOf(limit)}`;
  if (age <= limit) return { ...unspent, [isFresh]: true, finding };
  throw new Refusal('expired', `The plan is ${finding}.`, {
    remedy: 'Make a fresh plan and review that one. `max-age-minutes` on the plan sets the limit.',
  });
}
