import type { Note } from '../base/events.js';
import { attempt, Refusal } from '../base/refusal.js';
import { historyOf, type Item, listingOf, parseItem, type Payload } from './listing.js';
import { isAttempt, type Mark, marksOf } from './marks.js';
import { kindOf, pageSize, type Store } from './paged.js';

/** Where to go on reading. Entries only move to later pages, so the page stays good as the ledger grows. */
export interface Cursor {
  page: number;
  /** Only applies that started before the entry with this ID. */
  before: number;
}

export interface AttemptQuery {
  from?: Cursor;
  /** How many applies. One can have many units. */
  limit: number;
  /** Picks from all that has been read. */
  pick: (marks: Mark[]) => Mark[];
}

export interface Attempts {
  marks: Mark[];
  /** Set if there may be more: where they are, and the time from which on nothing is missing. */
  rest?: { cursor: Cursor; since: string };
  notes: Note[];
}

/** The attempts that a query asks for, of those that started after the entry `floor`. */
export function attemptsAmong(all: Mark[], { from, limit, pick }: AttemptQuery, floor = -1) {
  const older = pick(all).filter((mark) => isAttempt(mark) && mark.id < (from?.before ?? Infinity));
  const starts = [...new Set(older.map(({ id }) => id))].filter((id) => id > floor);
  const isFull = starts.length > limit;
  const before = isFull ? (starts[limit - 1] ?? 0) : floor + 1;
  return {
    isFull,
    before,
    shown: older.filter(({ id }) => id >= before),
    left: older.filter(({ id }) => id < before),
  };
}

/** Reads the entries themselves, as a checkpoint leaves out what no longer counts. */
export async function readAttempts(
  { page: pageOf, deletion }: Pick<Store, 'page' | 'deletion'>,
  query: AttemptQuery,
  mostPages: number,
): Promise<Attempts> {
  const first = query.from?.page ?? 1;
  const items = new Map<number, Item<Payload | undefined> & { page: number }>();
  const damaged = new Set<string>();
  for (let page = first; ; page += 1) {
    const listed = await pageOf(page);
    for (const raw of listed) {
      const item = attempt(() => parseItem(raw, deletion));
      if (item instanceof Refusal) damaged.add(item.message);
      items.set(raw.id, { ...raw, page, payload: item instanceof Refusal ? undefined : item.payload });
    }
    const isEnd = listed.length < pageSize;
    // The last page only completes the entries before it, which may be split or have their start there.
    const floor = isEnd ? -1 : Math.max(...listed.map(({ id }) => id));
    const marksIn = (some: Item<Payload | undefined>[]) =>
      marksOf(historyOf(listingOf(some, deletion)).entries);
    const plain = [...items.values()].filter(({ payload }) => payload && kindOf(payload) !== 'checkpoint');
    const { isFull, before, shown, left } = attemptsAmong(marksIn(plain), query, floor);
    if (!isEnd && !isFull && page - first + 1 < mostPages) continue;

    const notes = [...damaged].map((cause): Note => ({
      level: 'warning',
      message: `${cause} It is left out.`,
    }));
    if (isEnd && !isFull) return { marks: shown, notes };
    const edge = [...items.values()].filter(({ id }) => id >= before).sort((a, b) => a.id - b.id)[0];
    // Without its outcome, a start on a later page would look interrupted.
    const pages = [edge?.page ?? first, ...left.map(({ entry }) => items.get(entry.id)?.page ?? page)];
    const next = Math.max(Math.min(...pages), isFull ? first : first + 1);
    // A checkpoint has each unit's last apply, however long ago that was.
    const isQuiet = shown.length === 0 && !query.from;
    const marks = isQuiet ? attemptsAmong(marksIn([...items.values()]), { ...query, limit: 1 }).shown : shown;
    const cursor = {
      page: next,
      before: Math.min(before, marks.at(-1)?.id ?? before, query.from?.before ?? before),
    };
    const since = (isQuiet ? marks[0]?.entry.recordedAt : undefined) ?? edge?.recordedAt ?? '';
    return { marks, notes, rest: { cursor, since } };
  }
}
