import { stateOf } from '../../ledger/record.js';
import type { Ledger } from '../../ledger/entry.js';
import { isAttempt, type Mark, marksOf, stateFinder } from '../../ledger/marks.js';
import { Refusal } from '../../base/refusal.js';
import type { Manifest, Origin } from '../../seal/manifest.js';

// The ledger's times are GitHub's, and a part's are a runner's.
const clockSkewMs = 60_000;

/** A re-run can put an earlier attempt's plans into a new seal, of which the ledger has no start. */
export async function assertUnspent(parts: Manifest[], origin: Origin, ledger: Ledger): Promise<void> {
  const earlier = parts.filter(({ run }) => run?.attempt !== origin.run?.attempt);
  if (earlier.length === 0) return;
  const plannedAt = ({ createdAt }: Manifest) => Date.parse(createdAt) - clockSkewMs;
  const marksOfState = stateFinder(marksOf((await ledger.read()).entries).filter(isAttempt));
  for (const part of earlier) {
    const isSince = ({ entry }: Mark) =>
      entry.commit === part.commit && Date.parse(entry.recordedAt) >= plannedAt(part);
    const spent = part.units.find((unit) => unit.archive && marksOfState(stateOf(unit)).some(isSince));
    if (!spent) continue;
    throw new Refusal(
      'already-applied',
      `The plan of ${spent.name} is from an earlier attempt, and an apply of that unit has been started since.`,
      { remedy: 'Re-run all jobs for a fresh plan, and review that one.' },
    );
  }
}
