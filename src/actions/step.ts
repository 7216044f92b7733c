import type { Note } from '../base/events.js';
import type { ActionName } from '../config/actions.js';
import type { Job } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import type { GitHub } from '../github/client.js';
import { deploymentLedger } from '../github/deployments.js';
import type { Outcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';

/** One step of a workflow. Its settings stay in this folder: a flow gets a request that is made from them. */
export interface ActionStep {
  job: Job;
  settings: Settings;
  github: GitHub;
}

/** A runner's checkout is thrown away when the job ends. */
export const onRunner = { disposable: true };

export const ledgerFor = ({ settings, github }: ActionStep) =>
  settings.record === false ? undefined : deploymentLedger(github);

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
  run: (step: ActionStep) => Promise<ActionResult>;
  outputsOf?: (report: Published) => Outputs;
}
