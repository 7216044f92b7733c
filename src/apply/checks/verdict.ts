import { Refusal } from '../../base/refusal.js';
import type { Intact } from './hash.js';

const isAllowed = Symbol();

export type Allowed = Intact & { [isAllowed]: true };

/** Proves that the gate passed the whole change. The verdict is in the manifest, so the hash covers it. */
export function checkVerdict(intact: Intact): Allowed {
  if (intact.seal.manifest.gate.allowed) return { ...intact, [isAllowed]: true };
  throw new Refusal('denied', 'This plan did not pass the policy checks when it was made.', {
    remedy: 'Correct what its report lists as denied, then plan again.',
  });
}
