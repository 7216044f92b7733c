import { z } from 'zod';

const common = {
  /** By default, each environment that the report is about. */
  environment: z.string().optional(),
  /** The part of the general words that holds in every repository. Without it, they all stay. */
  lead: z.string().optional(),
};

/**
 * What kind of thing a person has to do. The words beside it are general, and the CLI shows only those.
 * An action words it anew, with the workflows that the repository has.
 */
export const wayOutSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('plan-again'), ...common }),
  z.object({ kind: z.literal('by-hash'), ...common }),
  z.object({ kind: z.literal('check-again'), ...common }),
  z.object({ kind: z.literal('allow-destroy'), ...common }),
  z.object({ kind: z.literal('destroy-removed'), ...common, unit: z.string(), base: z.string() }),
]);
export type WayOut = z.output<typeof wayOutSchema>;

/** The remedy of a fresh plan that a merge does not approve. */
export const approveByHash = (lead = 'Nothing was applied.') => ({
  remedy: `${lead} Review the fresh plan in this report and apply it by its hash, with \`approval: dispatch\`, or open a new pull request that touches the unit.`,
  way: { kind: 'by-hash', lead } satisfies WayOut,
});
