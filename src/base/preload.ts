import { setImmediate as nextTurn } from 'node:timers/promises';

const waiting: (() => Promise<unknown>)[] = [];
let running = 0;
let isLoading = false;

/** Names code that a job needs only at its end. A failure to load it shows when it is really needed. */
export function preloadLater(load: () => Promise<unknown>): void {
  waiting.push(load);
}

/** Loading blocks this process, so it is done only while there is a program to wait for. */
export function preloadDuring<Value>(program: Promise<Value>): Promise<Value> {
  running += 1;
  if (!isLoading) void loadWaiting();
  return program.finally(() => (running -= 1));
}

async function loadWaiting(): Promise<void> {
  isLoading = true;
  while (waiting.length > 0) {
    // Two turns, as the first may end before this process has heard that the program is done.
    await nextTurn();
    await nextTurn();
    if (running === 0) break;
    await waiting
      .shift()?.()
      .catch(() => undefined);
  }
  isLoading = false;
}
