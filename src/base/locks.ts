import { Semaphore } from 'async-mutex';
import { memo } from './memo.js';

/** What a piece of work must not meet others in, by name. */
export interface Wants {
  /** Held alone. */
  uses: readonly string[];
  /** Held with any number of others that share it, but never beside one that uses it. */
  shares?: readonly string[];
}

// A sharer takes one place of a lock, and a user takes them all. The library counts through them at each release.
const allPlaces = 1024;

/** The one mechanism for "these may not run together". Waiters are served in the order in which they came. */
export class Locks {
  readonly #lockOf = memo<string, Semaphore>(() => new Semaphore(allPlaces));

  areFree(wants: Wants): boolean {
    return [...placesOf(wants)].every(([name, places]) => this.#lockOf(name).getValue() >= places);
  }

  /**
   * Runs `work` once it holds all that it wants, which it may release early. It joins every queue in one step,
   * so two holders never wait for each other.
   */
  async hold<Result>(
    wants: Wants,
    work: (release: (names: readonly string[]) => void) => Promise<Result>,
  ): Promise<Result> {
    const asked = [...placesOf(wants)].map(async ([name, places]) => {
      const [, release] = await this.#lockOf(name).acquire(places);
      return [name, release] as const;
    });
    const releases = new Map(await Promise.all(asked));
    try {
      return await work((names) => names.forEach((name) => releases.get(name)?.()));
    } finally {
      releases.forEach((release) => release());
    }
  }
}

function placesOf({ uses, shares = [] }: Wants): Map<string, number> {
  return new Map([
    ...shares.map((name) => [name, 1] as const),
    ...uses.map((name) => [name, allPlaces] as const),
  ]);
}
