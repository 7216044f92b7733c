const waiting: (() => Promise<unknown>)[] = [];

/** Names code that a job needs only after it has planned. Loading blocks this process, but not a running engine. */
export function preloadLater(load: () => Promise<unknown>): void {
  waiting.push(load);
}

/** To be called once an engine is at work. A failure shows when the code is really needed. */
export async function preload(): Promise<void> {
  for (let load = waiting.shift(); load; load = waiting.shift()) await load().catch(() => undefined);
}
