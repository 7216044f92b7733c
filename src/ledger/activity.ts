import { memo } from '../base/memo.js';
import { short } from '../base/wording.js';
import type { Ledger } from './entry.js';
import { isOpen, marksOf, recentAttempts, type State, stateFinder } from './marks.js';
import { longestApplyMs } from './running.js';

/** Reads the ledger once. The result says why a plan of `commit` that took no lock cannot be trusted. */
export async function recentApplies(
  ledger: Ledger,
  commit: string | undefined,
): Promise<(name: string, state: State) => Promise<string | undefined>> {
  const { entries } = await ledger.read();
  // An apply job may name an environment that the check does not, which gives the same unit another ID.
  const marksOfState = stateFinder(
    marksOf(entries).map((mark) => ({ ...mark, unit: { ...mark.unit, id: mark.unit.name } })),
  );
  const place = memo((other: string) => ledger.place(other, commit ?? other));

  return async (name, state) => {
    const [last] = recentAttempts(marksOfState({ ...state, id: name, formerId: undefined }));
    if (!last || Date.now() - Date.parse(last.entry.recordedAt) >= longestApplyMs) return undefined;
    if (isOpen(last)) return 'an apply is running';
    const applied = last.entry.commit;
    if (!commit || !applied || applied === commit) return undefined;
    return (await place(applied)) === 'later' ? `the later commit ${short(applied)} was applied` : undefined;
  };
}
