import type { z } from 'zod';
import { invalidInput } from '../base/refusal.js';

/** An entry that cannot be read may be the start of this very plan, or of newer code, so it is never passed over. */
export function parseEntry<Entry>(
  schema: z.ZodType<Entry>,
  value: unknown,
  { label, deletion }: { label: string; deletion: string },
): Entry {
  if (typeof value === 'object' && value !== null && 'format' in value && Number(value.format) > 1)
    throw invalidInput(`${label} was written by a later release of tfseal.`, 'Use that release here too.');
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0]?.path.join('.');
  throw invalidInput(
    `${label} cannot be read: ${field ? `its \`${field}\` is missing or not valid` : 'it is no JSON object'}.`,
    `If a later release of tfseal wrote it, use that release. Otherwise check what was applied at that time, and delete the entry: \`${deletion}\``,
  );
}
