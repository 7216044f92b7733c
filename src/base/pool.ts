export interface Task {
  name: string;
  /** Names that are not among the tasks do not hold it back. */
  after: string[];
  /** Tasks that have one of these in common never run at once. */
  uses: string[];
  /** Any number of tasks may share one of these, but not with a task that uses it. */
  shares?: string[];
}

/**
 * Runs tasks in the given order as far as `after` allows, at most `size` at once. No two running tasks share
 * a slot number. After a task throws, none starts, and the first error is thrown once the rest have ended.
 */
export async function runPool<Item>(
  items: Item[],
  size: number,
  taskOf: (item: Item) => Task,
  work: (item: Item, slot: number) => Promise<void>,
): Promise<void> {
  const waiting = items.map((item) => ({ item, ...taskOf(item) }));
  const unfinished = new Set(waiting.map(({ name }) => name));
  const running = new Map<string, Promise<void>>();
  const slots = Array.from({ length: Math.min(size, items.length) }, (_, slot) => slot).reverse();
  const errors: unknown[] = [];
  const inUse = new Set<string>();
  const sharers = new Map<string, number>();
  const isReady = ({ after, uses, shares = [] }: Task) =>
    !after.some((name) => unfinished.has(name)) &&
    !uses.some((thing) => inUse.has(thing) || sharers.get(thing)) &&
    !shares.some((thing) => inUse.has(thing));
  const countSharer = ({ shares = [] }: Task, step: 1 | -1) =>
    shares.forEach((thing) => sharers.set(thing, (sharers.get(thing) ?? 0) + step));

  for (;;) {
    const index = slots.length > 0 && errors.length === 0 ? waiting.findIndex(isReady) : -1;
    const [task] = index < 0 ? [] : waiting.splice(index, 1);
    if (task) {
      const slot = slots.pop() ?? 0;
      const finished = work(task.item, slot)
        .catch((error: unknown) => void errors.push(error))
        .finally(() => {
          unfinished.delete(task.name);
          running.delete(task.name);
          task.uses.forEach((thing) => inUse.delete(thing));
          countSharer(task, -1);
          slots.push(slot);
        });
      running.set(task.name, finished);
      task.uses.forEach((thing) => inUse.add(thing));
      countSharer(task, 1);
    } else if (running.size > 0) {
      await Promise.race(running.values());
    } else {
      break;
    }
  }
  if (errors.length > 0) throw errors[0];
  if (waiting.length > 0) throw new Error(`These units wait for each other: ${[...unfinished].join(', ')}.`);
}
