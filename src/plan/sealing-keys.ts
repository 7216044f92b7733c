import { bech32 } from '@scure/base';
import type { Job } from '../config/job.js';
import type { Key, SealingKeys } from '../seal/keys.js';
import type { Unit } from '../kinds/unit.js';

export interface KeyHost {
  key?: Key;
  /** Asked if a unit has no recipient: gives a key, or the reason for a preview, or refuses. */
  withoutKey: () => Promise<Key | { preview: string }>;
}

// The cipher is slow to load, and the usual plan job can start its engine without it.
const loadKeys = () => import('../seal/keys.js');

/** What the plans of these units are encrypted to, or why they are not sealed. */
export async function keysFor(
  units: Unit[],
  job: Job,
  host: KeyHost,
): Promise<SealingKeys | { preview: string }> {
  const { recipients, seal, file } = job.settings;
  for (const list of [recipients, ...units.map((unit) => unit.recipients)])
    if (!list.every(isPlainRecipient)) (await loadKeys()).assertRecipients(list, job.redactor);
  if (seal === false) return { preview: '`seal` is false.' };

  const hasOwn = (unit: { recipients?: string[] }) => Boolean(unit.recipients?.length);
  const covered = recipients.length > 0 || (units.length > 0 ? units.every(hasOwn) : file.units.some(hasOwn));
  const key = host.key ?? (covered ? undefined : await host.withoutKey());
  if (!key) return { recipients };
  return 'preview' in key ? key : (await loadKeys()).sealingKeys(recipients, key);
}

/** Whether it is an X25519 public key with a correct checksum. */
function isPlainRecipient(text: string): boolean {
  const decoded = /^age1[^1]{58}$/.test(text) && bech32.decodeUnsafe(text);
  return typeof decoded === 'object' && bech32.fromWordsUnsafe(decoded.words)?.length === 32;
}
