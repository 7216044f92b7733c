import type { Emit } from '../base/events.js';
import { noCounts } from '../changes/counts.js';
import type { Job } from '../config/job.js';
import type { Ledger } from '../ledger/entry.js';
import { recordPlan } from '../ledger/record.js';
import { renderChangeList } from '../seal/change-list.js';
import { type Coverable, type Covered, pullsIn } from '../seal/coverage.js';
import type { Manifest, Origin, SealedUnit } from '../seal/manifest.js';
import { renderPlanText } from '../seal/plan-text.js';
import { type Seal, writeSeal } from '../seal/seal.js';
import type { UncleanChanges } from '../secrets/clean.js';
import type { PlanEvent } from './planned.js';

/** A change whose units are encrypted into `directory`, and that has no manifest yet. */
export interface Draft {
  directory: string;
  manifest: Omit<Manifest, 'files'>;
  diffs: ({ name: string; diff?: string } & UncleanChanges)[];
  wrappedKey?: Uint8Array;
  /** Why it is not to be sealed. */
  preview?: string;
}

export interface SealHost {
  origin: Origin;
  /** Stores the seal, and returns the directory that holds it. */
  store: (seal: Seal) => Promise<string>;
  /** Given on a deploy branch, where the ledger is told what was planned. */
  ledger?: Ledger;
  /** Finds the pull requests that the units cover. It does not fail: what it cannot find is left out. */
  cover?: (
    commit: string,
    units: Coverable[],
  ) => Promise<{ line?: string[]; units: Map<string, Covered> } | undefined>;
  /** In a matrix, the legs that apply these units. */
  legsOf?: (units: SealedUnit[]) => Manifest['legs'];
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
  const legs = host.legsOf?.(draft.manifest.units);
  const manifest = { ...(await withPulls(draft.manifest, host)), legs };
  const stored = draft.preview
    ? undefined
    : await store({ ...draft, manifest }, job, host).catch(async (error: unknown) => {
        await recordDenied(manifest, [], job, host, emit);
        throw error;
      });
  if (stored) emit({ kind: 'sealed', ...stored });
  if (!host.ledger) return stored;
  // A job can check out other code than its branch has, and what that leaves unchanged says nothing of the branch.
  const isOfBranch = manifest.commit === host.origin.commit;
  const findings = {
    unchanged: manifest.units.filter(({ status }) => isOfBranch && status === 'no-changes'),
    pending: manifest.units.filter(({ status }) => status !== 'no-changes'),
    seal: stored?.seal.sha256,
  };
  await recordPlan(host.ledger, { ...manifest, commit: host.origin.commit }, findings, emit);
  return stored;
}

/** A change that failed or was denied is the likeliest to be applied by hand. */
export async function recordDenied(
  { units, ...change }: Pick<Manifest, 'units' | 'commit' | 'committedAt'>,
  failed: Pick<SealedUnit, 'id' | 'name'>[],
  job: Job,
  host: SealHost,
  emit: Emit,
): Promise<void> {
  if (!host.ledger || job.cancellation.requested.aborted) return;
  const all = [
    ...units,
    ...failed.map((unit) => ({ ...unit, status: 'failed', dependsOn: [], counts: noCounts })),
  ].filter(({ status }) => status !== 'no-changes');
  if (all.length === 0) return;
  const code = await withPulls({ ...change, ...host.origin, units: all }, host);
  await recordPlan(host.ledger, code, { unchanged: [], pending: code.units }, emit);
}

async function withPulls<Change extends { commit?: string; units: Coverable[] }>(
  change: Change,
  host: SealHost,
): Promise<Change> {
  const { commit, units } = change;
  const found = commit && units.length > 0 ? await host.cover?.(commit, units) : undefined;
  if (!found) return change;
  return {
    ...change,
    pulls: pullsIn(found.units.values()),
    line: found.line,
    units: units.map((unit) => ({ ...unit, ...found.units.get(unit.name) })),
  };
}

export function writeDraft(
  { directory, manifest, diffs, wrappedKey }: Draft,
  { redactor }: Job,
): Promise<Seal> {
  const [text, list] = [renderPlanText(diffs, redactor), renderChangeList(diffs, redactor)];
  return writeSeal(directory, manifest, text, wrappedKey, list);
}

async function store(draft: Draft, job: Job, host: SealHost): Promise<Stored> {
  const seal = await writeDraft(draft, job);
  job.cancellation.assertRunning();
  return { seal, path: await host.store(seal) };
}
