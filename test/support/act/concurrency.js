/**
 * Concurrency groups, as GitHub documents them: one holder, which may itself be waiting for a person, and
 * one pending, which a newer one replaces unless `queue` is `max`. Names ignore case.
 */
export class Groups {
  #queues = new Map();

  /** Does `work(signal)` while holding the group. Resolves to undefined if it was cancelled while pending. */
  async hold(concurrency, outer, work) {
    if (!concurrency) return work(outer);
    const settings = typeof concurrency === 'object' ? concurrency : { group: concurrency };
    if (!settings.group) throw new Error('GitHub refuses a concurrency group whose name is empty.');
    const name = String(settings.group).toLowerCase();
    if (!this.#queues.has(name)) this.#queues.set(name, []);
    const queue = this.#queues.get(name);

    const own = { ...Promise.withResolvers(), controller: new AbortController() };
    const signal = AbortSignal.any([outer, own.controller.signal]);
    signal.addEventListener('abort', own.resolve);
    const replaced = settings.queue === 'max' ? [] : queue.slice(settings['cancel-in-progress'] ? 0 : 1);
    for (const { controller } of replaced) controller.abort();
    queue.push(own);
    try {
      if (queue[0] !== own && !signal.aborted) await own.promise;
      return signal.aborted ? undefined : await work(signal);
    } finally {
      queue.splice(queue.indexOf(own), 1);
      queue[0]?.resolve();
    }
  }
}
