import { rm } from 'node:fs/promises';
import type { Job } from '../config/job.js';
import { runPool } from '../base/pool.js';
import type { Claim } from '../ledger/claim.js';
import { toFailure } from '../base/refusal.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import { placesAtApply, preflight, type ApplyHost, type Cleared } from './preflight.js';
import { needsProbe } from './checks/reality.js';
import { Restorer } from '../seal/restore.js';
import { applyUnit } from './apply-unit.js';
import { conclude, failureOf, firstFailure } from '../report/conclude.js';
import { continueUnit, type Continuation } from '../rollout/continue-unit.js';

export type { ApplyHost } from './preflight.js';

export function applySeal(job: Job, host: ApplyHost): Promise<Outcome> {
  return conclude('apply', job, async (outcome) => {
    outcome.environment = job.settings.environment;
    const restorer = new Restorer(job.settings.root);
    try {
      const checkedAt = Date.now();
      const { units, claim } = await preflight(job, host, restorer, outcome);
      job.cancellation.assertRunning();
      try {
        if (claim) await job.cancellation.whileTimeLasts(claim.take());
        const continuation: Continuation = { outcome, restorer, engines: new Map(), replacements: new Map() };
        await applyInOrder(units, job, outcome, async (unit, report, halt, slot) => {
          const turn = { report, outcome, host, restorer, halt };
          if (!('plan' in unit)) {
            const ready = await continueUnit(unit, report, continuation, slot);
            if (ready) await applyUnit(ready, { ...turn, recheck: false });
            else report.status = 'no-changes';
            return;
          }
          const recheck = job.settings['reality-check'] !== false && needsProbe(unit) && isOverdue(checkedAt);
          await applyUnit(unit, { ...turn, recheck });
          continuation.engines.set(report.name, unit.engine);
        });
      } finally {
        await Promise.all(units.map(({ directory }) => rm(directory, { recursive: true, force: true })));
        if (claim) await recordOutcome(claim, job, outcome);
      }
    } finally {
      await restorer.putBack();
    }
    outcome.error = firstFailure(outcome);
    if (outcome.error) return;
    if (outcome.units.some(({ status }) => status === 'not-started')) job.cancellation.assertRunning();
    if (outcome.units.some(({ status }) => status === 'remaining')) {
      outcome.nextSteps.push({
        text: 'Start a new run for the remaining units: run the workflow again, or `tfseal plan`. It plans them with real outputs, for a review of their own.',
      });
    }
  });
}

const realityHoldsMs = 5 * 60_000;
const isOverdue = (checkedAt: number) => Date.now() - checkedAt > realityHoldsMs;

async function applyInOrder(
  units: Cleared['units'],
  job: Job,
  outcome: Outcome,
  apply: (
    unit: Cleared['units'][number],
    report: UnitOutcome,
    halt: AbortController,
    slot: number,
  ) => Promise<void>,
): Promise<void> {
  const destroying = units.some(({ facts }) => facts.destroy);
  const taskOf = (unit: Cleared['units'][number]) => {
    const { name, dependsOn } = unit.sealed;
    const dependents = () =>
      units.filter(({ sealed }) => sealed.dependsOn.includes(name)).map(({ sealed }) => sealed.name);
    return { name, after: destroying ? dependents() : dependsOn, ...placesAtApply(unit) };
  };
  const halt = new AbortController();
  await runPool(
    destroying ? units.toReversed() : units,
    job.settings.concurrency,
    taskOf,
    async (unit, slot) => {
      const report = outcome.units.find(({ name }) => name === unit.sealed.name);
      if (!report || halt.signal.aborted || job.cancellation.requested.aborted) return;
      try {
        await apply(unit, report, halt, slot);
      } catch (error) {
        halt.abort();
        report.error = failureOf(error, job);
      }
    },
  );
}

async function recordOutcome(claim: Claim, { cancellation }: Job, outcome: Outcome): Promise<void> {
  const statuses = new Map(
    outcome.units.flatMap(({ name, status }) =>
      status === 'applied' || status === 'failed' ? [[name, status] as const] : [],
    ),
  );
  // A provisional unit can turn out to be up to date.
  const unchanged = new Set(
    outcome.units.flatMap(({ name, status }) => (status === 'no-changes' ? name : [])),
  );
  try {
    await cancellation.whileTimeLasts(
      claim.close((name) => statuses.get(name) ?? (unchanged.has(name) ? 'applied' : 'not-started')),
    );
  } catch (error) {
    if (statuses.size === 0) return;
    const message = `The ledger lacks the outcome, so these units will be planned again. ${toFailure(error).message}`;
    outcome.notes.push({ level: 'warning', message });
  }
}
