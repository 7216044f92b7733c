import type { Emit } from '../base/events.js';
import type { Job } from '../config/job.js';
import type { Ledger } from '../ledger/entry.js';
import { recordUnchanged } from '../ledger/record.js';
import type { Manifest, Origin } from '../seal/manifest.js';
import { renderPlanText } from '../seal/plan-text.js';
import { type Seal, writeSeal } from '../seal/seal.js';
import type { PlanEvent } from './planned.js';

/** A change whose units are encrypted into `directory`, and that has no manifest yet. */
export interface Draft {
  directory: string;
  manifest: Omit<Manifest, 'files'>;
  diffs: { name: string; diff?: string }[];
  wrappedKey?: Uint8Array;
  /** Why it is not to be sealed. */
  preview?: string;
}

export interface SealHost {
  origin: Origin;
  /** Stores the seal, and returns the directory that holds it. */
  store: (seal: Seal) => Promise<string>;
  /** Given on a deploy branch, where the ledger is told of the units that are up to date. */
  ledger?: Ledger;
}

export interface Stored {
  seal: Seal;
  path: string;
}

export async function sealChange(
  draft: Draft,
  job: Job,
  host: SealHost,
  emit: Emit<PlanEvent>,
): Promise<Stored | undefined> {
  const { manifest } = draft;
  const stored = draft.preview ? undefined : await store(draft, job, host);
  if (stored) emit({ kind: 'sealed', ...stored });
  // A job can check out other code than its branch has, and what that leaves unchanged says nothing of the branch.
  if (host.ledger && manifest.commit === host.origin.commit) {
    const unchanged = manifest.units.filter(({ status }) => status === 'no-changes');
    await recordUnchanged(host.ledger, manifest, unchanged, emit);
  }
  return stored;
}

async function store(
  { directory, manifest, diffs, wrappedKey }: Draft,
  job: Job,
  host: SealHost,
): Promise<Stored> {
  const seal = await writeSeal(directory, manifest, renderPlanText(diffs, job.redactor), wrappedKey);
  job.cancellation.assertRunning();
  return { seal, path: await host.store(seal) };
}
