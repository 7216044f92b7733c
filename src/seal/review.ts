import { createHash } from 'node:crypto';
import { sha256Of } from '../base/digest.js';
import { describeChanges } from '../changes/fingerprint.js';
import type { Plan } from '../changes/model.js';
import { secretsOfPlan } from '../secrets/collect.js';
import { Redactor } from '../secrets/redactor.js';
import type { Review } from './manifest.js';

export function reviewOf(plan: Plan, redactor: Redactor, inputs: string): Review {
  // Two jobs know different secrets, and must reach one fingerprint for one plan.
  const own = new Redactor();
  own.add(secretsOfPlan(plan));
  const described = Object.entries(describeChanges(plan, (text) => own.scrub(text)));
  return {
    fingerprint: fingerprintOf(inputs, described),
    inputs: inputs.slice(0, 8),
    changes: Object.fromEntries(
      described.map(([address, text]) => [redactor.scrub(address), sha256Of(address + text).slice(0, 6)]),
    ),
  };
}

/** The hash of `JSON.stringify([inputs, described])`, without building that text. */
function fingerprintOf(inputs: string, described: [string, string][]): string {
  const hash = createHash('sha256').update(`[${JSON.stringify(inputs)},[`);
  described.forEach((entry, index) => hash.update((index > 0 ? ',' : '') + JSON.stringify(entry)));
  return hash.update(']]').digest('hex').slice(0, 32);
}

/** A review as a comment or an issue keeps it. The digests only help to say what differs, and may be left out. */
export interface Reviewed {
  fingerprint: string;
  inputs: string;
  digests?: string[];
}

const mostNamed = 10;

/** How a fresh plan differs from the reviewed one; empty if they are equivalent. */
export function differencesFrom(reviewed: Reviewed, fresh: Review): string[] {
  if (reviewed.fingerprint === fresh.fingerprint) return [];
  const found =
    reviewed.inputs === fresh.inputs
      ? []
      : ['its input files, backend or workspace are not the reviewed ones'];
  if (reviewed.digests) {
    const known = new Set(reviewed.digests);
    const differing = Object.entries(fresh.changes).filter(([, digest]) => !known.has(digest));
    found.push(
      ...differing.slice(0, mostNamed).map(([address]) => `${address} was not reviewed as it is now planned`),
    );
    if (differing.length > mostNamed) found.push(`${differing.length - mostNamed} more addresses differ`);
    const dropped = reviewed.digests.length - Object.keys(fresh.changes).length;
    if (dropped > 0) found.push(`${dropped} of the reviewed changes are no longer planned`);
  }
  return found.length > 0 ? found : ['its planned changes are not the reviewed ones'];
}
