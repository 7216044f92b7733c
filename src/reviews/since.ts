import { z } from 'zod';
import { addTo } from '../base/memo.js';
import type { Vote } from './model.js';

/** A short digest of each change, by `keyOf` its unit and address. The empty address stands for the unit's whole plan. */
export type Snapshot = ReadonlyMap<string, string>;

export const keyOf = (unit: string, address = '') => `${unit}\n${address}`;

function partsOf(key: string): { unit: string; address: string } {
  const end = key.indexOf('\n');
  return { unit: key.slice(0, end), address: key.slice(end + 1) };
}

/** A later plan may know a secret in an address that an earlier one did not. */
export function scrubbed(snapshot: Snapshot, scrub: (address: string) => string): Snapshot {
  const clean = new Map<string, string>();
  for (const [given, digest] of snapshot) {
    const { unit, address } = partsOf(given);
    const key = keyOf(unit, scrub(address));
    clean.set(key, (clean.get(key) ?? '') + digest);
  }
  return clean;
}

const itemisedIn = (snapshot: Snapshot) =>
  new Set([...snapshot.keys()].map(partsOf).flatMap(({ unit, address }) => (address ? keyOf(unit) : [])));

/** An earlier plan to compare with. One that nobody reviewed is the last that succeeded. */
export interface Baseline {
  commit: string;
  reviewers: string[];
  snapshot: Snapshot;
}

/** A baseline as the difference from the marker's own plan. `null` stands for a change that it lacked. */
export const storedBaselineSchema = z.object({
  commit: z.string(),
  reviewers: z.array(z.string()),
  was: z.array(z.tuple([z.string(), z.string().nullable()])),
});
export type StoredBaseline = z.output<typeof storedBaselineSchema>;

export function stored({ snapshot, ...rest }: Baseline, now: Snapshot): StoredBaseline {
  const keys = [...new Set([...snapshot.keys(), ...now.keys()])];
  const differing = keys.filter((key) => snapshot.get(key) !== now.get(key));
  // The digests of a unit's changes say all that its own does, and each digest costs room.
  const itemised = itemisedIn(snapshot);
  return {
    ...rest,
    was: differing.map((key) => [key, itemised.has(key) ? '' : (snapshot.get(key) ?? null)]),
  };
}

export function restored({ was, ...rest }: StoredBaseline, now: Snapshot): Baseline {
  const snapshot = new Map(now);
  for (const [key, digest] of was) {
    if (digest === null) snapshot.delete(key);
    else snapshot.set(key, digest);
  }
  return { ...rest, snapshot };
}

const mostBaselines = 3;

/**
 * The plans to compare the next one with, newest first: what each reviewer last saw, or else the last plan. `votes`
 * were given while the comment showed `last`, which is missing if that plan failed.
 */
export function baselinesAfter(
  earlier: Baseline[],
  last: Omit<Baseline, 'reviewers'> | undefined,
  votes: readonly Vote[],
  head: string,
): Baseline[] {
  if (!last) return earlier;
  // A page that was loaded before a push still shows the plan of its own commit.
  const informed = votes.filter(({ commit }) => commit === last.commit || commit === head);
  const reviewers = [...new Set(informed.map(({ login }) => login))].filter((one) => !one.endsWith('[bot]'));
  const others = earlier.map((one) => ({
    ...one,
    reviewers: one.reviewers.filter((login) => !reviewers.includes(login)),
  }));
  const reviewed = [{ ...last, reviewers }, ...others].filter((one) => one.reviewers.length > 0);
  if (reviewed.length > 0) return reviewed.slice(0, mostBaselines);
  // A re-run is no new plan to the reader.
  return last.commit === head && earlier.length > 0 ? earlier : [{ ...last, reviewers }];
}

export interface Difference {
  kind: 'new' | 'different' | 'gone';
  /** Empty where a plan is too large for its changes to be told apart. */
  address: string;
  units: string[];
}

/** Each address once for all the units in which it fared alike. */
export function differences(before: Snapshot, now: Snapshot, uncompared: ReadonlySet<string>): Difference[] {
  const isWhole = (snapshot: Snapshot) => {
    const itemised = itemisedIn(snapshot);
    return (unit: string) => snapshot.has(keyOf(unit)) && !itemised.has(keyOf(unit));
  };
  const [wasWhole, nowWhole] = [isWhole(before), isWhole(now)];
  const byKind = {
    new: new Map<string, string[]>(),
    different: new Map<string, string[]>(),
    gone: new Map<string, string[]>(),
  };
  for (const key of new Set([...now.keys(), ...before.keys()])) {
    const { unit, address } = partsOf(key);
    if (uncompared.has(unit) || before.get(key) === now.get(key)) continue;
    if ((address === '') !== (wasWhole(unit) || nowWhole(unit))) continue;
    addTo(byKind[!before.has(key) ? 'new' : now.has(key) ? 'different' : 'gone'], address, unit);
  }
  return (['new', 'different', 'gone'] as const).flatMap((kind) =>
    [...byKind[kind]].map(([address, units]) => ({ kind, address, units })),
  );
}
