import { present } from './present.js';
import * as core from '@actions/core';
import type { Note } from '../base/note.js';
import { type ActionName, actions } from '../config/actions.js';
import { parseInputs } from '../config/inputs.js';
import { exportedVars, type Job, type Runtime, startJob } from '../config/job.js';
import { loadSettings } from '../config/settings.js';
import { lendToken } from '../git/git.js';
import { connect, type GitHub } from '../github/client.js';
import { readContext } from '../github/context.js';
import { failureOf } from '../report/conclude.js';
import { emptyOutcome, type Outcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import { isSecretName } from '../secrets/collect.js';
import { runnerRuntime } from './runner.js';
import { withTrueBase } from './scope.js';

type Outputs = Record<string, string | number | boolean | undefined>;

export interface ActionResult {
  outcome: Outcome;
  /** Outputs that do not come from the report. */
  outputs?: Outputs;
  /** Tells people on GitHub. It must not throw, and returns what the summary should say if it could not. */
  announce?: (report: Published) => Promise<Note | undefined>;
}

export interface Action {
  name: ActionName;
  command: Outcome['command'];
  run: (job: Job, github: GitHub) => Promise<ActionResult>;
  outputsOf?: (report: Published) => Outputs;
}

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
    const context = await withTrueBase(readContext());
    lendToken(context.serverUrl, inputs.token);
    const job = startJob(await loadSettings(context.workspace, inputs), runtime);
    const result = await action.run(job, connect(context, inputs.token));
    result.outcome.notes.push(...varsNote(job));
    return result;
  } catch (error) {
    return { outcome: { ...emptyOutcome(action.command), error: failureOf(error, runtime) } };
  }
}

function varsNote({ settings }: Job): Note[] {
  const rows = exportedVars(settings, { bothCases: false }).map(([name, value]) => [
    name,
    isSecretName(name) ? '***' : value,
  ]);
  return rows.length > 0
    ? [{ level: 'notice', message: 'Variables from `vars`:', table: [['Name', 'Value'], ...rows] }]
    : [];
}
