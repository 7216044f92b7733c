import { Refusal } from '../../base/refusal.js';
import type { Intact } from './hash.js';

const isAllowed = Symbol();

export type Allowed = Intact & { [isAllowed]: true };

/** Proves that the gate passed the whole change. The verdict is in the manifest, so the hash covers it. */
export function checkVerdict(intact: Intact): Allowed {
  if (intact.seal.manifest.gate.allowed) return { ...intact, [isAllowed]: true };
  throw new Refusal('denied', 'The gate did not allow this change.', {
    remedy: 'Correct its findings, then plan again.',
  });
}
