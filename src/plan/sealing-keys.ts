import type { Job } from '../config/job.js';
import type { PlanRequest } from '../config/requests.js';
import type { Unit } from '../kinds/unit.js';
import { assertRecipients, type Key, sealingKeys, type SealingKeys } from '../seal/keys.js';

export interface KeyHost {
  key?: Key;
  /** Asked if a unit has no recipient: gives a key, or the reason for a preview, or refuses. */
  withoutKey: () => Promise<Key | { preview: string }>;
}

/** What the plans of these units are encrypted to, or why they are not sealed. */
export async function keysFor(
  units: Unit[],
  job: Job,
  { recipients, seals }: PlanRequest,
  host: KeyHost,
): Promise<SealingKeys | { preview: string }> {
  for (const list of [recipients, ...units.map((unit) => unit.recipients)])
    assertRecipients(list, job.redactor);
  if (!seals) return { preview: '`seal` is false.' };

  const hasOwn = (unit: { recipients?: readonly string[] }) => Boolean(unit.recipients?.length);
  const covered =
    recipients.length > 0 || (units.length > 0 ? units.every(hasOwn) : job.config.units.some(hasOwn));
  const key = host.key ?? (covered ? undefined : await host.withoutKey());
  if (!key) return { recipients };
  return 'preview' in key ? key : sealingKeys(recipients, key);
}
