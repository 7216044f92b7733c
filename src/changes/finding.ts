import { z } from 'zod';
import { moveSchema } from './renames/move.js';

/** What the gate has to say about a change. `file` and `line` are where the block of the address is. */
export const findingSchema = z.object({
  layer: z.string(),
  rule: z.string(),
  severity: z.enum(['deny', 'warn']),
  unit: z.string(),
  address: z.string().optional(),
  message: z.string(),
  file: z.string().optional(),
  line: z.number().optional(),
  /** For a destroy that looks like a rename, the block that keeps the object. */
  moved: moveSchema.optional(),
});
export type Finding = z.output<typeof findingSchema>;
