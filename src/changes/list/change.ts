import { z } from 'zod';
import { hiddenText } from '../values.js';

/** Two texts that hide something can be equal while their values are not. */
export const holdsHidden = (text: string) => text.includes(hiddenText);

/** One value that changes. Each side is one line, as HCL writes it, and is missing where the value does not exist. */
const rowSchema = z.object({
  /**
   * Such as `tags.Name` or `rule[0].port`, also inside a string of JSON. It ends in `[]` for an item that a list
   * gains or loses, and in ` (line)` for a line of a text; those can repeat. It is empty for the whole of an output.
   */
  path: z.string(),
  before: z.string().optional(),
  after: z.string().optional(),
  /** It forces the replacement. */
  forces: z.boolean().optional(),
});
export type Row = z.output<typeof rowSchema>;

/** The label and the text read as one phrase: "moved from" and an address. */
const remarkSchema = z.object({ label: z.string(), text: z.string() });
export type Remark = z.output<typeof remarkSchema>;

/** What needs most care comes first. An import or a move that also updates is an update. */
export const changeActions = [
  ...['delete', 'replace', 'unknown', 'forget', 'update', 'create'],
  ...['import', 'move', 'invoke', 'defer', 'read'],
] as const;
export type ChangeAction = (typeof changeActions)[number];

/** What a plan does to one object, as text that is safe to show. An output has the type `output`. */
export const changeSchema = z.object({
  address: z.string(),
  type: z.string(),
  action: z.enum(changeActions),
  notes: z.array(remarkSchema),
  rows: z.array(rowSchema),
});
export type Change = z.output<typeof changeSchema>;
