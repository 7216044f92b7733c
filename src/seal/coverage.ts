import { z } from 'zod';

/** A unit that covers more pull requests than this cannot be approved by their merges. */
export const mostPulls = 50;

const commits = z.array(z.string().regex(/^[0-9a-f]{40,64}$/));

/** The branch's own commits, newest first, from the planned one back to the oldest that a unit may cover. */
export const lineSchema = commits;

/** What git and the ledger say of how a run's units came to be planned. Lists of commits are newest first. */
export const trailSchema = z.object({
  line: lineSchema,
  units: z.record(
    z.string(),
    z.object({
      id: z.string(),
      base: z.string().optional(),
      /** Those that changed its inputs since its base. With no base, those of this push. */
      commits,
      /** With no base, those before this push. They count for as long as their pull requests planned the unit. */
      older: commits,
      /** Those that the ledger shows it to be waiting with, or that changed outputs which it reads. */
      pulls: z.array(z.number()),
    }),
  ),
  /** Why some commits may be missing. */
  doubt: z.string().optional(),
});
export type Trail = z.output<typeof trailSchema>;

/** What a sealed unit covers. A seal of an earlier release, or of the command line, does not say. */
export const coveredSchema = z.object({
  pulls: z.array(z.number()).optional(),
  /** Commits for which GitHub named no pull request: direct pushes, or merges that it could not yet tell of. */
  unmatched: commits.optional(),
  /** Set if there are more pull requests than `pulls` may list. */
  hasMorePulls: z.boolean().optional(),
});
export type Covered = z.output<typeof coveredSchema>;

/** What it takes to tell which pull requests a planned unit covers. */
export interface Coverable {
  name: string;
  status: string;
  dependsOn: readonly string[];
  counts: { output: number };
}

export const ascending = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b);

export const pullsIn = (units: Iterable<Covered>) => ascending([...units].flatMap(({ pulls = [] }) => pulls));

export const pullsLabel = (pulls: number[]) =>
  `pull request${pulls.length === 1 ? '' : 's'} ${pulls.join(', ')}`;
