import { z } from 'zod';

/** Code that acts in a unit's plan or apply, and that no diff shows. */
export const unseenSchema = z.object({
  kind: z.enum(['provider', 'module', 'uncompared', 'provisioner', 'hook', 'program']),
  /** An address without instance keys, a source, or the name of a hook. */
  name: z.string(),
  /** When it runs, or how its version changes. */
  detail: z.string(),
  /** As it is written. */
  command: z.string().optional(),
});
export type UnseenCode = z.output<typeof unseenSchema>;
