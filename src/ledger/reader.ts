import { type AttemptQuery, type Attempts, attemptsAmong } from './attempts.js';
import type { Ledger } from './entry.js';
import { marksOf } from './marks.js';

/** A ledger as people read it. It writes nothing, and takes a bounded number of requests. */
export interface LedgerReader extends Pick<Ledger, 'read' | 'livenessOf'> {
  attempts: (query: AttemptQuery) => Promise<Attempts>;
}

/** For a ledger that has no checkpoints, and is read in one go. */
export function wholeReader(ledger: Ledger): LedgerReader {
  return {
    read: () => ledger.read(),
    livenessOf: (entry) => ledger.livenessOf(entry),
    async attempts(query) {
      const { isFull, before, shown } = attemptsAmong(marksOf((await ledger.read()).entries), query);
      const rest = { cursor: { page: 1, before }, since: shown.at(-1)?.entry.recordedAt ?? '' };
      return { marks: shown, notes: [], rest: isFull ? rest : undefined };
    },
  };
}
