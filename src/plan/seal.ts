import type { Job } from '../config/job.js';
import { ledgerUnitOf, recordOf } from '../ledger/record.js';
import type { Ledger } from '../ledger/entry.js';
import { toFailure } from '../base/refusal.js';
import type { Outcome } from '../report/outcome.js';
import { renderPlanText } from '../seal/plan-text.js';
import { publish } from '../report/publish.js';
import { summaryOf, type Manifest, type Origin } from '../seal/manifest.js';
import { writeSeal, type Seal } from '../seal/seal.js';

/** A change whose units are encrypted into `directory`, and that has no manifest yet. */
export interface Draft {
  directory: string;
  manifest: Omit<Manifest, 'files'>;
  wrappedKey?: Uint8Array;
}

export interface SealHost {
  origin: Origin;
  /** Stores the seal, and returns the directory that holds it. */
  store: (seal: Seal) => Promise<string>;
  /** Given on a deploy branch, where the ledger is told of the units that are up to date. */
  ledger?: Ledger;
}

export async function sealChange(draft: Draft, job: Job, host: SealHost, outcome: Outcome): Promise<void> {
  if (!outcome.preview) {
    const planText = renderPlanText(publish(outcome, job.redactor));
    const seal = await writeSeal(draft.directory, draft.manifest, planText, draft.wrappedKey);
    job.cancellation.assertRunning();
    outcome.seal = { ...summaryOf(seal.manifest, seal.sha256), path: await host.store(seal) };
  }
  await recordUnchanged(host, draft.manifest, outcome);
}

async function recordUnchanged(
  { ledger, origin }: SealHost,
  manifest: Draft['manifest'],
  outcome: Outcome,
): Promise<void> {
  // A job can check out other code than its branch has, and what that leaves unchanged says nothing of the branch.
  if (!ledger || manifest.commit !== origin.commit) return;
  const unchanged = manifest.units.filter(({ status, plan }) => status === 'no-changes' && plan?.whole);
  if (unchanged.length === 0) return;
  try {
    await ledger.append(
      recordOf(
        'unchanged',
        manifest,
        unchanged.map((unit) => ledgerUnitOf(unit, 'unchanged')),
      ),
    );
  } catch (error) {
    const { message, remedy } = toFailure(error);
    outcome.notes.push({
      level: 'warning',
      message: `The unchanged units are not recorded, and will be planned again. ${message} ${remedy}`,
    });
  }
}
