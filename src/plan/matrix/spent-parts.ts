import { ledgerUnitOf } from '../../ledger/record.js';
import type { Ledger } from '../../ledger/entry.js';
import { lastStart } from '../../ledger/history.js';
import { Refusal } from '../../base/refusal.js';
import type { Manifest, Origin } from '../../seal/manifest.js';

// The ledger's times are GitHub's, and a part's are a runner's.
const clockSkewMs = 60_000;

/** A re-run can put an earlier attempt's plans into a new seal, of which the ledger has no start. */
export async function assertUnspent(parts: Manifest[], origin: Origin, ledger: Ledger): Promise<void> {
  const earlier = parts.filter(({ run }) => run?.attempt !== origin.run?.attempt);
  if (earlier.length === 0) return;
  const plannedAt = ({ createdAt }: Manifest) => Date.parse(createdAt) - clockSkewMs;
  const oldest = Math.min(...earlier.map(plannedAt));
  const { entries } = await ledger.read((read) =>
    read.some(({ recordedAt }) => Date.parse(recordedAt) < oldest),
  );
  for (const part of earlier) {
    const since = entries.filter(
      ({ commit, recordedAt }) => commit === part.commit && Date.parse(recordedAt) >= plannedAt(part),
    );
    const spent = part.units.find((unit) => unit.archive && lastStart(since, ledgerUnitOf(unit, 'started')));
    if (!spent) continue;
    throw new Refusal(
      'already-applied',
      `The plan of ${spent.name} is from an earlier attempt, and an apply of that unit has been started since.`,
      { remedy: 'Re-run all jobs for a fresh plan, and review that one.' },
    );
  }
}
