import { Locks, type Wants } from './locks.js';

export interface Task extends Wants {
  name: string;
  /** Names that are not among the tasks do not hold it back. */
  after: readonly string[];
}

/**
 * Runs tasks in the given order as far as `after` allows, at most `size` at once. No two running tasks share
 * a slot number. After a task throws, none starts, and the first error is thrown once the rest have ended.
 */
export async function runPool<Item>(
  items: readonly Item[],
  size: number,
  taskOf: (item: Item) => Task,
  work: (item: Item, slot: number) => Promise<void>,
): Promise<void> {
  const waiting = items.map((item) => ({ item, ...taskOf(item) }));
  const unfinished = new Set(waiting.map(({ name }) => name));
  const running = new Map<string, Promise<void>>();
  const slots = Array.from({ length: Math.min(size, items.length) }, (_, slot) => slot).reverse();
  const errors: unknown[] = [];
  const locks = new Locks();
  const isReady = (task: Task) => !task.after.some((name) => unfinished.has(name)) && locks.areFree(task);

  for (;;) {
    const index = slots.length > 0 && errors.length === 0 ? waiting.findIndex(isReady) : -1;
    const [task] = index < 0 ? [] : waiting.splice(index, 1);
    if (task) {
      const slot = slots.pop() ?? 0;
      const finished = locks
        .hold(task, () => work(task.item, slot))
        .catch((error: unknown) => void errors.push(error))
        .finally(() => {
          unfinished.delete(task.name);
          running.delete(task.name);

          slots.push(slot);
        });
      running.set(task.name, finished);
    } else if (running.size > 0) {
      await Promise.race(running.values());
    } else {
      break;
    }
  }
  if (errors.length > 0) throw errors[0];
  if (waiting.length > 0) throw new Error(`These units wait for each other: ${[...unfinished].join(', ')}.`);
}

/** The same for work that has no order. The results are in the order of the items. */
export async function mapPool<Item, Result>(
  items: readonly Item[],
  size: number,
  wantsOf: (item: Item) => Wants,
  work: (item: Item, slot: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const taskOf = ([index, item]: [number, Item]) => ({ name: String(index), after: [], ...wantsOf(item) });
  await runPool([...items.entries()], size, taskOf, async ([index, item], slot) => {
    results[index] = await work(item, slot);
  });
  return results;
}
