import type { Emit } from '../base/events.js';
import { groupBy } from '../base/group-by.js';
import { noCounts } from '../changes/counts.js';
import type { Job } from '../config/job.js';
import type { PlanRequest } from '../config/requests.js';
import type { Commit } from '../git/git.js';
import { publicDigest } from '../kinds/given.js';
import { idOf } from '../kinds/unit.js';
import type { Ledger } from '../ledger/entry.js';
import { marksOf } from '../ledger/marks.js';
import { recordPlan } from '../ledger/record.js';
import { standingOf } from '../ledger/standing.js';
import { factsOf, type Synced } from './synced.js';

const isUnchanged = (one: Synced) =>
  one.kind === 'attempt' ? one.status === 'no-changes' : one.kind === 'clean';
/** An apply has recorded itself. */
const isPending = (one: Synced) =>
  !isUnchanged(one) && (one.kind === 'attempt' ? !one.applied : one.kind !== 'skipped');

/** Tells the ledger of the targets that are up to date, and of those that wait for a review or failed. */
export async function recordTargets(
  targets: Synced[],
  code: Commit & { ref?: string },
  ledger: Ledger,
  { redactor }: Job,
  { environment, outside }: PlanRequest,
  emit: Emit,
): Promise<void> {
  const recordable = (one: Synced) => ({
    ...{ id: idOf(one.unit, environment), name: one.unit.name, counts: noCounts, plan: factsOf(one) },
    given: publicDigest(one.unit, outside, (value) => redactor.scrub(value) !== value),
  });
  // A schedule would otherwise say the same in every run. With no ledger to read, saying it again is safe.
  const { entries } = await ledger.read({ reuse: true }).catch(() => ({ entries: [] }));
  const marks = groupBy(marksOf(entries), ({ unit }) => unit.id);
  const isNews = ({ id }: { id: string }) => standingOf(marks.get(id) ?? [], code.ref).pending.length === 0;
  const findings = {
    unchanged: targets.filter(isUnchanged).map(recordable),
    pending: targets.filter(isPending).map(recordable).filter(isNews),
  };
  await recordPlan(ledger, code, findings, emit);
}
