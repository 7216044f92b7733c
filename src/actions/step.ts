import type { Note } from '../base/events.js';
import { memo } from '../base/memo.js';
import type { ActionName } from '../config/actions.js';
import type { Job } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import type { Audience } from '../github/audience.js';
import type { GitHub } from '../github/client.js';
import { deploymentLedger } from '../github/deployments.js';
import { underwayIn } from '../engine/underway.js';
import type { Ledger, LedgerRecord } from '../ledger/entry.js';
import type { Outcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';

/** One step of a workflow. Its settings stay in this folder: a flow gets a request that is made from them. */
export interface ActionStep {
  job: Job;
  settings: Settings;
  github: GitHub;
  /** The outcomes that the ledger has yet to take, each with its request. The post step records what is left here. */
  owed: Map<LedgerRecord, Promise<void>>;
}

/** A runner's checkout is thrown away when the job ends. */
export const onRunner = { disposable: true };

// One for each step, so that what it has read is read once.
const ledgerOf = memo(deploymentLedger);

export function ledgerFor({ job, settings, github, owed }: ActionStep): Ledger | undefined {
  if (settings.record === false) return undefined;
  const ledger = ledgerOf(github);
  const append = (record: LedgerRecord) => {
    if (record.kind !== 'outcome') return ledger.append(record);
    // While an engine is still stopping, nobody knows the outcome.
    const isKnown = underwayIn(job).left.length === 0;
    const sent = isKnown ? ledger.append(record).finally(() => owed.delete(record)) : Promise.resolve();
    owed.set(record, sent);
    return sent;
  };
  return { ...ledger, append };
}

type Outputs = Record<string, string | number | boolean | undefined>;

export interface ActionResult {
  outcome: Outcome;
  /** Outputs that do not come from the report. */
  outputs?: Outputs;
  /** Markdown for the end of the summary, already scrubbed. */
  appendix?: string;
  /** The comments in which the post step reports an apply that it has finished. */
  audience?: Audience;
  /** Tells people on GitHub. It must not throw, and returns what the summary should say if it could not. */
  announce?: (report: Published) => Promise<Note | undefined>;
}

export interface Action {
  name: ActionName;
  command: Outcome['command'];
  /** It reads the config through the API, and never from the workspace. */
  needsNoCheckout?: boolean;
  run: (step: ActionStep) => Promise<ActionResult>;
  outputsOf?: (report: Published) => Outputs;
}
