import { sha256Of } from '../base/digest.js';

/** By unit ID. A unit without changes has none, and a failed plan has none at all. */
export type Fingerprints = ReadonlyMap<string, string>;

/** The files that guard the rules have a fingerprint as a unit does, under this ID. No unit's ID has a space. */
export const guardedId = 'guarded files';

/** What one comment showed from `at`, in GitHub's milliseconds, until the next publication. */
export interface Publication {
  commit: string;
  at: number;
  fingerprints: Fingerprints;
}

/** What a `tfseal/plan` status says was published for its commit. */
export interface Attestation {
  at: number;
  /** The `digestOf` its fingerprints. */
  digest: string;
}

/** All that one comment has shown. Both kinds of list start with the oldest. */
export interface History {
  publications: readonly Publication[];
  /** By the commit that a review was given on. A commit whose statuses are not known has no entry. */
  attestations: ReadonlyMap<string, readonly Attestation[]>;
}

export interface Reading {
  at: number;
  commit: string | undefined;
}

export const digestOf = (fingerprints: Fingerprints) =>
  sha256Of(JSON.stringify([...fingerprints].sort(([a], [b]) => (a < b ? -1 : 1)))).slice(0, 32);

/** GitHub counts in seconds, so what came in the same second may have come before or after. */
function around<Event extends { at: number }>(events: readonly Event[], at: number): Event[] {
  const before = events.findLast((event) => event.at < at);
  return [...(before ? [before] : []), ...events.filter((event) => event.at === at)];
}

/** Every publication that a reviewer may have been reading. None if it may have been something else, or nothing. */
export function seenBy({ publications, attestations }: History, { at, commit }: Reading): Publication[] {
  const ofCommit = commit === undefined ? undefined : attestations.get(commit);
  if (!ofCommit || !publications.some((one) => one.at < at)) return [];
  const seen = new Set(around(publications, at));
  // A page that was loaded before a push still shows the plan of its own commit.
  for (const { digest } of around(ofCommit, at)) {
    const stale = publications.findLast((one) => one.at <= at && digestOf(one.fingerprints) === digest);
    if (!stale) return [];
    seen.add(stale);
  }
  return [...seen];
}

/** Whether a review was given for the plan that was last published for a unit. */
export function isBound(history: History, review: Reading, id: string): boolean {
  const present = history.publications.at(-1)?.fingerprints.get(id);
  const seen = seenBy(history, review);
  return (
    present !== undefined && seen.length > 0 && seen.every((one) => one.fingerprints.get(id) === present)
  );
}
