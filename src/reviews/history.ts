import { sha256Of } from '../base/digest.js';
import type { Fingerprints, Vote } from './model.js';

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

export const digestOf = (fingerprints: Fingerprints) =>
  sha256Of(JSON.stringify(Object.entries(fingerprints).sort(([a], [b]) => (a < b ? -1 : 1)))).slice(0, 32);

/** GitHub counts in seconds, so what came in the same second may have come before or after. */
function around<Event extends { at: number }>(events: readonly Event[], at: number): Event[] {
  const before = events.findLast((event) => event.at < at);
  return [...(before ? [before] : []), ...events.filter((event) => event.at === at)];
}

/** Every publication that a reviewer may have been reading. None if it may have been something else, or nothing. */
export function seenBy(
  { publications, attestations }: History,
  { at, commit }: Pick<Vote, 'at' | 'commit'>,
): Publication[] {
  const ofCommit = attestations.get(commit);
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
