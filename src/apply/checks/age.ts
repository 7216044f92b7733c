import { Refusal } from '../../base/refusal.js';
import { plural } from '../../base/wording.js';
import type { Manifest } from '../../seal/manifest.js';

const minute = 60_000;

export function ageLimitOf(manifest: Manifest, wanted: number | undefined): number {
  return Math.min(manifest.maxAgeMinutes, wanted ?? Infinity);
}

export function checkAge({ createdAt }: Manifest, limitMinutes: number, now: number): string {
  const age = now - Date.parse(createdAt);
  if (age < -minute) {
    throw new Refusal('expired', `The plan is dated ${spoken(-age)} in the future.`, {
      remedy: 'Set the clocks of the planning and the applying machine right, then plan again.',
    });
  }
  const finding = `${spoken(Math.max(age, 0))} old; the limit is ${spoken(limitMinutes * minute)}`;
  if (age <= limitMinutes * minute) return finding;
  throw new Refusal('expired', `The plan is ${finding}.`, {
    remedy:
      'Make a fresh plan (in a workflow, re-run all jobs) and review that one. `max-age-minutes` on the plan sets the limit.',
  });
}

function spoken(ms: number): string {
  const [amount, unit] =
    ms < 2 * minute
      ? [ms / 1000, 'second']
      : ms < 180 * minute
        ? [ms / minute, 'minute']
        : [ms / (60 * minute), 'hour'];
  return plural(Math.round(amount * 10) / 10, unit);
}
