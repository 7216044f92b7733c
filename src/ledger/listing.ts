import { z } from 'zod';
import { addTo } from '../base/memo.js';
import { entrySchema, type History, recordSchema } from './entry.js';
import { parseEntry } from './parse.js';
import { join, pieceSchema } from './pieces.js';

export const checkpointSchema = z.object({
  format: z.literal(1),
  kind: z.literal('checkpoint'),
  nonce: z.string(),
  /**
   * It stands for every entry up to this ID, and for the later ones in `covers`. It stays 40 deployments behind, or
   * up to 150 if they are of the last ten minutes, because GitHub can show a deployment late.
   */
  floor: z.number(),
  covers: z.array(z.number()),
  /** The time before which nothing is known, if the first checkpoint could not read the whole ledger. */
  cutAt: z.string().optional(),
  /**
   * The entries that still count, each with its deployment's `id` and `recordedAt`: each unit's last applies and
   * pending plans, recent starts, and approvals that can still be used or must not be used again.
   */
  entries: z.array(entrySchema),
});
export type Checkpoint = z.output<typeof checkpointSchema>;

const wholeSchema = z.discriminatedUnion('kind', [recordSchema, checkpointSchema]);
const payloadSchema = z.discriminatedUnion('kind', [recordSchema, checkpointSchema, pieceSchema]);
export type Payload = z.output<typeof payloadSchema>;

/** One item of a store's list. */
export interface Item<Content = unknown> {
  id: number;
  recordedAt: string;
  /** Set if something else than tfseal made it. */
  isForeign?: boolean;
  payload: Content;
}

/** Gives the command that deletes some items. */
export type Deletion = (ids: number[]) => string;

const naming = (ids: number[], deletion: Deletion) => ({
  label: `Entry ${ids.join(' + ')} in the record of applies`,
  deletion: deletion(ids),
});

export function parseItem(item: Item, deletion: Deletion): Item<Payload | undefined> {
  const payload = item.isForeign
    ? undefined
    : parseEntry(payloadSchema, item.payload, naming([item.id], deletion));
  return { ...item, payload };
}

/** An entry or a checkpoint, with the IDs of the items that hold it. Its own is that of the last. */
interface Whole extends Item<z.output<typeof wholeSchema>> {
  ids: number[];
}

export interface Listing {
  /** Newest first. */
  items: Item<Payload | undefined>[];
  checkpoint?: Checkpoint;
  /** What the checkpoint does not cover. */
  uncovered: Whole[];
}

export function listingOf(found: Iterable<Item<Payload | undefined>>, deletion: Deletion): Listing {
  const items = [...found].sort((a, b) => b.id - a.id);
  const wholes: Whole[] = [];
  const pieces = new Map<string, Item<z.output<typeof pieceSchema>>[]>();
  for (const { payload, ...item } of items) {
    if (payload?.kind === 'piece') addTo(pieces, `${payload.of} ${payload.nonce}`, { ...item, payload });
    else if (payload) wholes.push({ ...item, payload, ids: [item.id] });
  }
  for (const group of pieces.values()) {
    const [joined, ids] = [join(group.map(({ payload }) => payload)), group.map(({ id }) => id)];
    if (joined && group[0])
      wholes.push({ ...group[0], ids, payload: parseEntry(wholeSchema, joined.json, naming(ids, deletion)) });
  }
  wholes.sort((a, b) => b.id - a.id);
  // The last to be written can be that of a slow run, which leaves more to be read than a reader has at hand.
  const [checkpoint] = wholes
    .flatMap(({ payload }) => (payload.kind === 'checkpoint' ? payload : []))
    .sort((a, b) => b.floor - a.floor);
  const covered = new Set(checkpoint?.covers);
  const uncovered = wholes.filter(({ id }) => id > (checkpoint?.floor ?? -1) && !covered.has(id));
  return { items, checkpoint, uncovered };
}

export function historyOf({ checkpoint, uncovered }: Listing, cutAt = checkpoint?.cutAt): History {
  const fresh = uncovered.flatMap(({ payload, id, recordedAt }) =>
    payload.kind === 'checkpoint' ? [] : { ...payload, id, recordedAt },
  );
  return { entries: [...fresh, ...(checkpoint?.entries ?? [])].sort((a, b) => b.id - a.id), cutAt };
}
