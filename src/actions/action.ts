import * as core from '@actions/core';
import { cancelled, failureOf } from '../base/cancellation.js';
import { type Note, noted } from '../base/events.js';
import { toFailure } from '../base/refusal.js';
import { actions } from '../config/actions.js';
import { parseInputs } from '../config/inputs.js';
import { type Runtime, startJob } from '../config/job.js';
import { exportedVars } from '../config/outside.js';
import { loadSettings, type Settings, settingsWithoutFile } from '../config/settings.js';
import { underwayIn } from '../engine/underway.js';
import { connect } from '../github/client.js';
import { readContext } from '../github/context.js';
import { failedOutcome, fold, type ReportEvent } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import { isSecretName } from '../secrets/names.js';
import { present } from './present.js';
import { keyFrom, type RunnerRuntime, runnerRuntime } from './runner.js';
import { withTrueBase } from './scope.js';
import type { Action, ActionResult, ActionStep } from './step.js';
import { handOver } from './unfinished.js';
import { keepWithheld } from './withheld.js';

export async function runAction(action: Action): Promise<void> {
  const runtime = runnerRuntime();
  const opening = openStep(action, runtime);
  const failed = (error: unknown): ActionResult => ({
    outcome: failedOutcome(action.command, failureOf(error, runtime)),
  });
  const { late } = runtime;
  const result =
    (await Promise.race([opening.then((step) => perform(action, step)).catch(failed), late.flow])) ??
    failed(cancelled());
  const step = await Promise.race([opening.catch(() => undefined), late.flow]);

  const outcome = fold(result.outcome, interruptionOf(result.outcome, runtime));
  const notes = step ? await closeStep(step, { ...result, outcome }, runtime).catch(unclosed) : [];
  await present(action, { ...result, outcome: fold(outcome, notes.map(noted)) }, runtime, step);
}

async function openStep(action: Action, runtime: Runtime): Promise<ActionStep> {
  const raw = Object.fromEntries(actions[action.name].inputs.map((name) => [name, core.getInput(name)]));
  runtime.redactor.add([raw.token ?? '', raw['teams-token'] ?? '']);
  const inputs = parseInputs(raw, (name) => `\`${name}\``);
  const given = readContext();
  const { token } = inputs;
  const withToken = { ...runtime, fetchToken: token ? { serverUrl: given.serverUrl, token } : undefined };
  const context = await withTrueBase(given, withToken);
  const settings = await (action.needsNoCheckout ? settingsWithoutFile : loadSettings)(
    context.workspace,
    inputs,
  );
  return { job: startJob(settings, withToken), settings, github: connect(context, token), owed: new Map() };
}

async function perform(action: Action, step: ActionStep): Promise<ActionResult> {
  const result = await action.run(step);
  return { ...result, outcome: fold(result.outcome, varsNote(step.settings).map(noted)) };
}

/** A flow can run to its end without noticing a cancel. Only an apply that did so has nothing left to call off. */
function interruptionOf(
  { command, error }: Outcome,
  { cancellation, crashes }: RunnerRuntime,
): ReportEvent[] {
  if (crashes.length > 0) return [{ kind: 'failed', failure: toFailure(crashes[0]) }];
  const isUnnoticed = cancellation.requested.aborted && !error && command !== 'apply';
  return isUnnoticed ? [{ kind: 'failed', failure: toFailure(cancelled()) }] : [];
}

/** Prints the logs, keeps those that are withheld, and removes the clear files, or leaves that to the post step. */
async function closeStep(step: ActionStep, result: ActionResult, runtime: RunnerRuntime): Promise<Note[]> {
  const { job, settings, github, owed } = step;
  const { log, scratch, cancellation } = job;
  // A key that does not parse has failed the step already.
  const key = await keyFrom(settings.key, job).catch(() => undefined);
  const keys = { key, recipients: settings.recipients };
  if (underwayIn(job).left.length > 0) return handOver(step, result, keys, { withText: true });

  log.flush();
  await Promise.race([Promise.allSettled(owed.values()), runtime.late.uploads]);
  const isBusy = () => cancellation.abandoned.length > 0 || owed.size > 0;
  // First, to make room on a full disk.
  if (!isBusy()) scratch.remove();
  const isAnyWithheld = log.withheld().length > 0;
  const notes = isAnyWithheld
    ? await Promise.race([keepWithheld(github, log, keys), runtime.late.uploads])
    : [];
  if (notes && !isBusy()) return notes;
  return [...(notes ?? []), ...handOver(step, result, keys, { withText: !notes })];
}

function unclosed(error: unknown): Note[] {
  const { message, remedy } = toFailure(error);
  return [{ level: 'warning', message: `The step could not tidy up. ${message} ${remedy}` }];
}

function varsNote({ vars }: Settings): Note[] {
  const rows = exportedVars(vars, { bothCases: false }).map(([name, value]) => [
    name,
    isSecretName(name) ? '***' : value,
  ]);
  return rows.length > 0
    ? [{ level: 'notice', message: 'Variables from `vars`:', table: [['Name', 'Value'], ...rows] }]
    : [];
}
