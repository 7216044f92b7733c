import { sha256Of } from '../base/digest.js';
import { addTo } from '../base/memo.js';
import { few } from '../base/wording.js';
import { effectsOf } from '../changes/effects.js';
import { describeChanges } from '../changes/fingerprint.js';
import type { Plan } from '../changes/model.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Review } from './manifest.js';

/** Digests of what acts in a plan without showing in it. */
export interface Causes {
  /** Of what counts for every change. */
  shared: string;
  byAddress: Map<string, string[]>;
  /** Of each cause by itself, under a name for a reader. */
  named: Map<string, string>;
}

export const noCauses: Causes = { shared: '', byAddress: new Map(), named: new Map() };

const mostCauses = 100;
const strong = (text: string) => sha256Of(text).slice(0, 32);
/** Each digest covers the state, so a marker that lists the digests need not repeat this. */
export const fingerprintOf = (digests: readonly string[]) => strong(JSON.stringify(digests));
const forNaming = (digest: string) => digest.slice(0, 6);

/**
 * Each change's digest covers what it does, its unseen causes and the state that it is for, so two changes with one
 * digest are equivalent by themselves. `own` must hide the same in every job.
 */
export function reviewOf(plan: Plan, own: Redactor, state: string, causes: Causes): Review {
  const unseen = new Map<string, string[]>();
  for (const [address, digests] of causes.byAddress) addTo(unseen, own.scrub(address), digests.join());
  const changes = Object.entries(describeChanges(plan, (text) => own.scrub(text))).map(
    ([address, text]) =>
      [
        address,
        strong(JSON.stringify([state, causes.shared, address, unseen.get(address)?.sort()]) + text),
      ] as const,
  );
  const isFile = ([name]: [string, string]) => Number(name.startsWith('the file '));
  const named = [...causes.named].sort((a, b) => isFile(a) - isFile(b) || (a[0] < b[0] ? -1 : 1));
  const rest = named.splice(mostCauses);
  if (rest.length > 0) named.push(['one of its other inputs', sha256Of(rest.join())]);
  return {
    fingerprint: fingerprintOf(changes.length > 0 ? changes.map(([, digest]) => digest) : [state]),
    inputs: sha256Of(state).slice(0, 8),
    changes: Object.fromEntries(changes),
    effects: effectsOf(plan, (text) => own.scrub(text)),
    causes: Object.fromEntries(named.map(([name, digest]) => [name, forNaming(digest)])),
  };
}

/** A review as a comment or an issue keeps it. Where those have no room, the lists are left out. */
export interface Reviewed {
  fingerprint: string;
  inputs: string;
  /** Missing in a marker of a release whose fingerprints did not cover unseen causes. */
  scheme?: 2;
  digests?: string[];
  causes?: string[];
}

/** As much of a change's digest as the ledger keeps of an apply. */
export const markOfChange = (digest: string) => digest.slice(0, 12);

const mostNamed = 10;

/** How a fresh plan differs from the reviewed one; empty if they are equivalent. */
export function differencesFrom(reviewed: Reviewed, fresh: Review): string[] {
  if (reviewed.fingerprint === fresh.fingerprint) return [];
  if (!reviewed.scheme)
    return ['an earlier release of tfseal made the reviewed plan, so the two cannot be compared'];
  if (reviewed.inputs !== fresh.inputs) return ['its backend or workspace is not the reviewed one'];
  const unknownAmong = (digests: Record<string, string> = {}, known: string[] | undefined) => {
    const set = new Set(known);
    return known ? Object.keys(digests).filter((name) => !set.has(digests[name] ?? '')) : [];
  };
  const [addresses, causes] = [
    unknownAmong(fresh.changes, reviewed.digests),
    unknownAmong(fresh.causes, reviewed.causes),
  ];
  const dropped = (reviewed.digests?.length ?? 0) - Object.keys(fresh.changes).length;
  const found = [
    ...addresses.slice(0, mostNamed).map((address) => `${address} was not reviewed as it is now planned`),
    ...(addresses.length > mostNamed ? [`${addresses.length - mostNamed} more addresses differ`] : []),
    ...(dropped > 0 ? [`${dropped} of the reviewed changes are no longer planned`] : []),
    ...(causes.length > 0 && (addresses.length > 0 || !reviewed.digests)
      ? [`the likely cause is that these changed since the review: ${few(causes, mostNamed)}`]
      : []),
  ];
  return found.length > 0 ? found : ['its planned changes are not the reviewed ones'];
}
