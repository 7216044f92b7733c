import { child, entriesOf, parseJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { hasChanges, plannedChanges } from '../changes/counts.js';
import { applyFailure } from '../engine/apply-failure.js';
import { applyPlan } from '../engine/apply.js';
import { runHook } from '../engine/hooks.js';
import { replan, showState } from '../engine/plan.js';
import { rescueState } from '../engine/rescue.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import { filesIn, planFileIn } from '../seal/archive.js';
import type { Restorer } from '../seal/restore.js';
import type { ReadyUnit } from './checks/context.js';
import { checkReality } from './checks/reality.js';
import type { ApplyHost } from './preflight.js';

interface Turn {
  report: UnitOutcome;
  outcome: Outcome;
  host: ApplyHost;
  restorer: Restorer;
  /** Whether the reality check is too long ago to count. */
  recheck: boolean;
  /** Shared by all units, and aborted by the first that fails. */
  halt: AbortController;
}

export async function applyUnit(
  unit: ReadyUnit,
  { report, outcome, host, restorer, recheck, halt }: Turn,
): Promise<void> {
  const { engine, facts, plan, record, directory } = unit;
  const { job } = engine;
  const restore = () => restorer.restore(filesIn(directory), record.files);

  await restore();
  if (recheck) await checkReality(unit, { again: true }).finally(restore);
  job.cancellation.assertRunning();
  if (halt.signal.aborted) return;
  report.status = 'failed';
  await runHook(engine, facts.destroy ? 'before-destroy' : 'before-apply');
  await restore();

  job.log.progress(`${report.name}: applying`);
  const startedAt = Date.now();
  const applied = await applyPlan(engine, planFileIn(directory), plan, unit.ephemeral);
  report.resources = applied.resources;
  if (!applied.ok) halt.abort();
  const rescued = applied.ok ? undefined : await rescueState(unit, host, outcome, { ...applied, startedAt });

  // Until the new state is read, a secret that the apply generated looks like any other text.
  const state =
    applied.ended && !rescued && !applied.stateLost
      ? await showState(engine, { finishing: true }).catch(() => undefined)
      : undefined;
  job.log.hold(`${report.name}: apply`, state === undefined ? withheld : applied.log);
  if (!applied.ok) throw rescued ?? applyFailure(engine, applied, state);
  if (state === undefined) {
    outcome.notes.push({
      level: 'warning',
      message: `The new state of ${labelOf(report.name)} cannot be read, so its outputs and log are left out.`,
    });
  } else {
    report.outputs = publicOutputs(state);
  }

  await runHook(engine, facts.destroy ? 'after-destroy' : 'after-apply');
  if (job.settings.verify) await verifyConverged(unit);
  report.status = 'applied';
  job.log.progress(`${report.name}: applied`);
}

const withheld = 'The log is withheld: the new state cannot be read, so the secrets in it are not known.';

function publicOutputs(state: string): Record<string, unknown> {
  const outputs = entriesOf(child(child(parseJson(state), 'values'), 'outputs'));
  return Object.fromEntries(
    outputs
      .filter(([, output]) => child(output, 'sensitive') === false)
      .map(([name, output]) => [name, child(output, 'value') ?? null]),
  );
}

async function verifyConverged({ engine, plan, facts, record, ephemeral }: ReadyUnit): Promise<void> {
  const name = labelOf(engine.unit.name);
  engine.job.log.progress(`${name}: verifying`);
  const mode = facts.destroy ? ['-destroy'] : record.refreshOnly ? ['-refresh-only'] : [];
  const limits = record.limits.filter((arg) => !arg.startsWith('-invoke='));
  // Planned again, an invocation would be planned again.
  if (limits.length < record.limits.length) return;
  const again = await replan(engine, plan, ephemeral, [...mode, ...limits]).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'apply-failed') throw error;
    throw new Refusal('not-converged', `${name} was applied, but cannot be planned again.`, {
      remedy: 'Correct what the engine reports, then plan again.',
      detail: error.detail,
    });
  });
  if (!hasChanges(again.plan, record)) return;
  throw new Refusal('not-converged', `${name} was applied, but a new plan still has changes.`, {
    remedy: 'Look for a value that changes on every run, or that the provider writes in another form.',
    detail:
      plannedChanges(again.plan)
        .map(({ address, action }) => `${action} ${address}`)
        .join('\n') || again.text,
  });
}
