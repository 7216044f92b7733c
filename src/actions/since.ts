import type { CommentMarker, Comparer } from '../github/comments.js';
import { votesOn } from '../github/reviews/reviews.js';
import { sinceSection } from '../report/markdown/since.js';
import { isUnknown } from '../reviews/model.js';
import {
  baselinesAfter,
  differences,
  keyOf,
  restored,
  scrubbed,
  type Snapshot,
  stored,
} from '../reviews/since.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { ActionStep } from './step.js';

type Listing = Pick<CommentMarker, 'reviewed' | 'since'>;

/** These digests only word the comment. Whole ones decide what a review counts for. */
const brief = (digest: string) => digest.slice(0, 8);

function snapshotOf({ reviewed = {}, since }: Listing): Snapshot {
  const snapshot = new Map<string, string>();
  for (const [place, { fingerprint, digests = [] }] of Object.values(reviewed).entries()) {
    const [unit = '', ...addresses] = since?.names[place] ?? [];
    snapshot.set(keyOf(unit), brief(fingerprint));
    // Two addresses are the same once a secret in them is hidden.
    for (const [index, key] of addresses.map((address) => keyOf(unit, address)).entries())
      snapshot.set(key, (snapshot.get(key) ?? '') + brief(digests[index] ?? ''));
  }
  return snapshot;
}

/** Compares the plan of an open pull request with those that its comment has shown. */
export function comparerFor(
  { github, job }: ActionStep,
  pull: { number: number; head: { sha: string } },
  reviewed: CommentMarker['reviewed'],
  units: SealedUnit[],
): Comparer {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const names = Object.entries(reviewed ?? {}).map(([id, { digests }]) => {
    const { name = '', plan } = byId.get(id) ?? {};
    const addresses = digests ? Object.keys(plan?.review.changes ?? {}) : [];
    return [name, ...addresses.map((address) => job.redactor.scrub(address))];
  });
  const uncompared = units.flatMap(({ id, name, status }) =>
    status === 'no-changes' || reviewed?.[id] ? [] : name,
  );

  return async (before) => {
    const found = await votesOn(github, pull.number);
    const votes = isUnknown(found) ? undefined : found;
    const { since, head = '' } = before ?? {};
    const shown = snapshotOf(before ?? {});
    const baselines = baselinesAfter(
      since?.baselines.map((one) => restored(one, shown)) ?? [],
      since && before?.reviewed ? { commit: head, snapshot: shown } : undefined,
      votes?.slice(since?.votes ?? votes.length) ?? [],
      pull.head.sha,
    ).map((one) => ({ ...one, snapshot: scrubbed(one.snapshot, (text) => job.redactor.scrub(text)) }));
    const bare = { names, votes: votes?.length, baselines: [] };
    const now = snapshotOf({ reviewed, since: bare });
    const all = baselines.map((one) => stored(one, now));
    const comparisons = (reviewed ? baselines : [])
      .map(({ snapshot, ...rest }) => ({
        ...rest,
        differences: differences(snapshot, now, new Set(uncompared)),
      }))
      .filter((one) => one.commit !== pull.head.sha || one.differences.length > 0);
    return {
      section: sinceSection(comparisons, uncompared),
      forms: [
        { ...bare, baselines: all },
        { ...bare, baselines: all.slice(0, 1) },
        bare,
        { ...bare, names: names.map((own) => own.slice(0, 1)) },
      ],
    };
  };
}
