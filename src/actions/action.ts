import * as core from '@actions/core';
import { failureOf } from '../base/cancellation.js';
import { type Note, noted } from '../base/events.js';
import { actions } from '../config/actions.js';
import { parseInputs } from '../config/inputs.js';
import { type Runtime, startJob } from '../config/job.js';
import { exportedVars } from '../config/outside.js';
import { loadSettings, type Settings } from '../config/settings.js';
import { connect } from '../github/client.js';
import { readContext } from '../github/context.js';
import { failedOutcome, fold } from '../report/fold/fold.js';
import { isSecretName } from '../secrets/names.js';
import { present } from './present.js';
import { runnerRuntime } from './runner.js';
import { withTrueBase } from './scope.js';
import type { Action, ActionResult } from './step.js';

export async function runAction(action: Action): Promise<void> {
  const runtime = runnerRuntime();

  const result = await perform(action, runtime);
  runtime.scratch.remove();
  runtime.log.flush();
  await present(action, result, runtime);
}

async function perform(action: Action, runtime: Runtime): Promise<ActionResult> {
  try {
    const raw = Object.fromEntries(actions[action.name].inputs.map((name) => [name, core.getInput(name)]));
    runtime.redactor.add([raw.token ?? '']);
    const inputs = parseInputs(raw, (name) => `\`${name}\``);
    const given = readContext();
    const { token } = inputs;
    const withToken = { ...runtime, fetchToken: token ? { serverUrl: given.serverUrl, token } : undefined };
    const context = await withTrueBase(given, withToken);
    const settings = await loadSettings(context.workspace, inputs);
    const result = await action.run({
      job: startJob(settings, withToken),
      settings,
      github: connect(context, token),
    });
    return { ...result, outcome: fold(result.outcome, varsNote(settings).map(noted)) };
  } catch (error) {
    return { outcome: failedOutcome(action.command, failureOf(error, runtime)) };
  }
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
