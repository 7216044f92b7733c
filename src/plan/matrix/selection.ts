import { z } from 'zod';
import { partSchema, selectionSchema } from '../../seal/part.js';

/** What `discover` stores: its matrix, which can be too large for an input, or else why it failed. */
export const storedSelectionSchema = selectionSchema.extend({
  legs: z.array(z.record(z.string(), z.string())).optional(),
  error: partSchema.shape.error,
});
export type StoredSelection = z.output<typeof storedSelectionSchema>;
