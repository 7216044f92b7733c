import { randomUUID } from 'node:crypto';
import { compact } from './compact.js';
import type { History, LedgerRecord } from './entry.js';
import {
  type Checkpoint,
  type Deletion,
  historyOf,
  type Item,
  type Listing,
  listingOf,
  parseItem,
  type Payload,
} from './listing.js';
import { split } from './pieces.js';

export const pageSize = 100;
const checkpointEvery = 40;
/** An entry can show up late, so a checkpoint names the last ones that it covers: these many, or more if they are recent. */
const named = { least: 40, most: 150, withinMs: 10 * 60_000 };

/** A list that is only added to, and that is read a page at a time, newest first. */
export interface Store {
  page(number: number): Promise<Item[]>;
  /** `find` gives the ID of the payload if an earlier try stored it after all. */
  add(payload: Payload, find: () => Promise<number | undefined>): Promise<number>;
  deletion: Deletion;
}

interface Reading extends Listing {
  cutAt?: string;
}

/** Keeps a ledger in a store, so that a read takes a few pages however long the history is. */
export class PagedLedger {
  #last?: Reading;
  #latest?: Promise<Reading>;

  constructor(
    private readonly store: Store,
    /** Only a ledger with no checkpoint yet is read this far. */
    private readonly mostPages = 100,
  ) {}

  async read({ reuse = false } = {}): Promise<History> {
    const reading = await this.#reading(reuse);
    return historyOf(reading, reading.cutAt);
  }

  /** Gives the IDs of the items that hold it. */
  async append(whole: LedgerRecord | Checkpoint): Promise<number[]> {
    const keyOf = (payload: Payload) =>
      `${payload.nonce} ${payload.kind === 'piece' ? `${payload.of} ${payload.index}` : payload.kind}`;
    const ids = [];
    for (const payload of split(whole)) {
      const find = async () =>
        (await this.#reading(false)).items.find(
          (item) => item.payload && keyOf(item.payload) === keyOf(payload),
        )?.id;
      ids.push(await this.store.add(payload, find));
    }
    return ids;
  }

  /** Writes a checkpoint if one is due. It never drops what is known of `lastingRefs`. */
  async condense(lastingRefs: string[]): Promise<number[]> {
    const reading = await this.#reading(true);
    const { items, checkpoint, uncovered } = reading;
    const covered = new Set(checkpoint?.covers);
    const above = items.filter(({ id }) => id > (checkpoint?.floor ?? -1));
    if (above.filter(({ id }) => !covered.has(id)).length < checkpointEvery) return [];

    const now = Date.parse(items[0]?.recordedAt ?? '');
    const isNamed = ({ recordedAt }: Item, index: number) =>
      index < named.least || (index < named.most && now - Date.parse(recordedAt) < named.withinMs);
    const floor = above.find((item, index) => !isNamed(item, index))?.id ?? checkpoint?.floor ?? 0;
    const { entries, cutAt } = historyOf(reading, reading.cutAt);
    const foreign = above.filter(({ isForeign }) => isForeign).map(({ id }) => id);
    const covers = [...covered, ...foreign, ...uncovered.flatMap(({ ids }) => ids)].filter(
      (id) => id > floor,
    );
    const written = await this.append({
      ...{ format: 1, kind: 'checkpoint', nonce: randomUUID(), floor, covers: [...new Set(covers)], cutAt },
      entries: compact(entries, now, lastingRefs),
    });
    this.#latest = undefined;
    return written;
  }

  async #reading(reuse: boolean): Promise<Reading> {
    if (!reuse || !this.#latest) this.#latest = this.#list();
    return (this.#last = await this.#latest);
  }

  async #list(): Promise<Reading> {
    const {
      store: { deletion },
      mostPages,
    } = this;
    const earlier = this.#last;
    const found = new Map<number, Item<Payload | undefined>>();
    let mayHaveCheckpoint = false;
    for (let number = 1; ; number += 1) {
      const page = (await this.store.page(number)).map((item) => parseItem(item, deletion));
      for (const item of page) found.set(item.id, item);
      const oldest = page[pageSize - 1];
      if (!oldest) return listingOf(found.values(), deletion);
      if (earlier?.items.some(({ id }) => id === oldest.id)) {
        const rest = earlier.items.filter(({ id }) => id < oldest.id);
        return { ...listingOf([...found.values(), ...rest], deletion), cutAt: earlier.cutAt };
      }
      mayHaveCheckpoint ||= page.some(({ payload }) => payload && kindOf(payload) === 'checkpoint');
      if (!mayHaveCheckpoint && number < mostPages) continue;
      const listing = listingOf(found.values(), deletion);
      if (oldest.id <= (listing.checkpoint?.floor ?? -1)) return listing;
      if (number === mostPages) return { ...listing, cutAt: oldest.recordedAt };
    }
  }
}

export const kindOf = (payload: Payload) => (payload.kind === 'piece' ? payload.of : payload.kind);
