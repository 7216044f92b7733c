import { z } from 'zod';
import { effectsSchema } from '../changes/effects.js';
import type { Publication } from '../reviews/history.js';
import { subjectOf } from '../reviews/match.js';
import { type Fingerprints, guardedId, type Shown } from '../reviews/model.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Reviewed } from '../seal/review.js';

const identitySchema = z.object({
  name: z.string(),
  path: z.string().optional(),
  environment: z.string().optional(),
});

/** What a comment's marker gains where review rules hold. */
export const ruledSchema = z.object({
  /** The earlier publications, oldest first. `was` is how each differs from the next, with `null` for no changes. */
  history: z.array(
    z.object({ commit: z.string(), at: z.number(), was: z.record(z.string(), z.string().nullable()) }),
  ),
  /** When these fingerprints were first published, if that was before this plan. */
  since: z.number().optional(),
  /** The branch that the plan was to be merged into. */
  into: z.string().optional(),
  /** The fingerprint of the guarded files, if the pull request edits any. */
  guarded: z.string().optional(),
  /** By unit ID. `null` stands for a change that may do anything. Missing if the plan is too large to be listed. */
  units: z
    .record(
      z.string(),
      z.object({
        identities: z.array(identitySchema),
        effects: z.array(effectsSchema.nullable()),
        /** Of a provisional plan: its fingerprint if it continues, or else the digest of its text. */
        draft: z.string().optional(),
      }),
    )
    .optional(),
});
export type Ruled = z.output<typeof ruledSchema>;
type RuledUnit = NonNullable<Ruled['units']>[string];

/** The part of a marker that says what was published. */
export interface Publishing {
  head?: string;
  reviewed?: Record<string, Reviewed>;
  ruled?: Ruled;
}

/** A provisional plan that stops is held to the rules of its unit now, and to those of its changes once they are known. */
const provisionalEffects = [{ actions: [] }];

/** What rules ask about each unit with changes. `draftOf` digests a provisional plan. */
export function ruledUnitsOf(
  units: readonly SealedUnit[],
  job: { environment?: string },
  reviewed: Record<string, Reviewed>,
  draftOf: (unit: SealedUnit) => string,
): Ruled['units'] {
  if (units.some(({ id, status }) => status === 'changes' && !reviewed[id])) return undefined;
  const changing = units.filter(({ status }) => status !== 'no-changes');
  return Object.fromEntries(
    changing.map((unit): [string, RuledUnit] => {
      const subject = subjectOf(unit, job);
      const identities = subject.identities.map(({ name, path, environment }) => ({
        name,
        path: path === name ? undefined : path,
        environment,
      }));
      const isProvisional = unit.status === 'provisional';
      if (isProvisional && !unit.plan)
        return [unit.id, { identities, effects: provisionalEffects, draft: draftOf(unit) }];
      const distinct = new Map(
        subject.changes.map(({ effects = null }) => [JSON.stringify(effects), effects]),
      );
      const draft = isProvisional ? subject.fingerprint : undefined;
      return [unit.id, { identities, effects: [...distinct.values()], draft }];
    }),
  );
}

export function shownIn({ reviewed = {}, ruled }: Publishing): Shown[] {
  return Object.entries(ruled?.units ?? {}).map(([id, { identities, effects, draft }]) => ({
    id,
    identities,
    fingerprint: draft ?? reviewed[id]?.fingerprint ?? '',
    changes: effects.map((one) => ({ effects: one ?? undefined })),
  }));
}

export function fingerprintsIn(marker: Publishing): Fingerprints {
  const fingerprints = Object.fromEntries(shownIn(marker).map(({ id, fingerprint }) => [id, fingerprint]));
  return marker.ruled?.guarded ? { ...fingerprints, [guardedId]: marker.ruled.guarded } : fingerprints;
}

/** `at` is the time of the status that attests the marker. */
export function publicationsIn(marker: Publishing, at: number): Publication[] {
  let fingerprints = fingerprintsIn(marker);
  const newestFirst = [{ commit: marker.head ?? '', at: marker.ruled?.since ?? at, fingerprints }];
  for (const { was, ...earlier } of marker.ruled?.history.toReversed() ?? []) {
    const then = Object.entries({ ...fingerprints, ...was });
    fingerprints = Object.fromEntries(then.flatMap(([id, one]) => (one === null ? [] : [[id, one]])));
    newestFirst.push({ ...earlier, fingerprints });
  }
  return newestFirst.reverse();
}

// A fingerprint that differs costs about 30 characters of the comment, and a publication as much as two of them.
const mostDifferences = 300;
const costOfPublication = 2;

/** The history for a marker that publishes `next`: as many of the latest publications as fit. */
export function historyBefore(
  earlier: readonly Publication[],
  next: Fingerprints,
): Pick<Ruled, 'history' | 'since'> {
  const steps = earlier.map(({ commit, at, fingerprints }, index) => {
    const following = earlier[index + 1]?.fingerprints ?? next;
    const ids = Object.keys({ ...fingerprints, ...following });
    const differing = ids.filter((id) => fingerprints[id] !== following[id]);
    return { commit, at, was: Object.fromEntries(differing.map((id) => [id, fingerprints[id] ?? null])) };
  });
  const sizeOf = ({ was }: Ruled['history'][number]) => Object.keys(was).length;
  const last = steps.at(-1);
  const since = last && sizeOf(last) === 0 ? steps.pop()?.at : undefined;
  let room = mostDifferences;
  const fitting = steps.reverse().filter((step) => (room -= costOfPublication + sizeOf(step)) >= 0);
  return { history: fitting.reverse(), since };
}
