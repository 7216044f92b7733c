import { rm } from 'node:fs/promises';
import { isOutside } from '../changes/drift.js';
import { findEngine } from '../engine/binary.js';
import type { GateSource } from '../gate/gate.js';
import type { Job } from '../config/job.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import { generateKeyPair } from '../seal/keys.js';
import type { Unit } from '../kinds/unit.js';
import type { Approver } from '../apply/checks/approval.js';
import { applySeal, type ApplyHost } from '../apply/apply.js';
import { checkUnit, failed, skipped, type Checked } from '../drift/unit.js';
import { readOnly } from '../drift/drift.js';
import { planChange } from '../plan/plan.js';
import { Upstreams } from '../plan/upstreams.js';

export interface TargetHost extends Pick<ApplyHost, 'origin' | 'ledger' | 'rescue'> {
  /** Whether the checkout is thrown away when the job ends. */
  disposable: boolean;
  gate: GateSource;
  /** Whether `mode: sync` counts as an approval in this run. */
  standing: boolean;
  /** Asks a person about a plan that has no standing approval. Without it, such a plan is only reported. */
  confirm?: (job: Job) => Approver;
  /** The job for one target, if it has variables of its own. */
  jobFor?: (unit: Unit) => Promise<Job>;
  /** Who can open a rescued state, if the settings name nobody. */
  keepers?: () => Promise<string[]>;
}

export interface Synced extends Checked {
  /** Whether it had changes, and these went to the gate and the apply with no reviewer. */
  automatic?: boolean;
  /** The report of its own plan or apply. */
  detail?: Outcome;
}

const standingApproval: Approver = () =>
  Promise.resolve({ mode: 'none', promise: 'unreviewed', evidence: 'its `.tf-ref` has `mode: sync`' });

/** Plans, grades, seals and applies one target as a change of its own, so that it cannot deny its siblings. */
export async function applyTarget(
  unit: Unit,
  all: Unit[],
  shared: Job,
  host: TargetHost,
  args: string[],
): Promise<Synced> {
  let directory: string | undefined;
  try {
    const own = (await host.jobFor?.(unit)) ?? shared;
    const environment = unit.environment ?? own.settings.environment;
    const job = { ...own, settings: { ...own.settings, environment, units: undefined } };
    const { identity, recipient } = await generateKeyPair();
    job.redactor.add([identity]);
    const key = { identities: [identity], recipients: [recipient] };
    // The key goes with this process, and a state that the backend refuses has to be opened after that.
    const named = unit.recipients.length > 0 ? unit.recipients : job.settings.recipients;
    const keepers = named.length > 0 ? named : ((await host.keepers?.()) ?? []);
    const selected = [{ ...unit, recipients: [...keepers, recipient] }];

    const { outcome: planned, units: sealed } = await planChange(job, {
      origin: host.origin,
      disposable: host.disposable,
      gate: host.gate,
      choose: () => Promise.resolve({ all, selected, followers: [], notes: [] }),
      withoutKey: () => Promise.resolve(key),
      store: (seal) => Promise.resolve((directory = seal.directory)),
    });
    const report = planned.units[0] ?? skipped(unit).report;
    const facts = sealed[0]?.plan;
    let automatic = host.standing && unit.ref?.mode === 'sync' && report.status === 'changes';
    if (planned.error)
      return { report: { ...report, status: 'failed', error: planned.error }, automatic, detail: planned };
    if (report.status === 'no-changes') return { report, facts, detail: planned };
    const { path: source, sha256 } = planned.seal ?? {};
    if (report.status !== 'changes' || !source) return { report: { ...report, status: 'remaining' } };

    const handChange = automatic && (await undoneHandChange(unit, report, all, job, host, args));
    if (handChange) {
      if (!host.confirm || handChange.report.status !== 'changes') return handChange;
      automatic = false;
      report.reasons = handChange.report.reasons;
      job.log.progress(`${unit.name}: ${undoesHandChange}`);
    }
    const approver = automatic ? standingApproval : host.confirm?.(job);
    if (!approver) return { report, facts, detail: planned };
    const applied = await applySeal(
      { ...job, settings: { ...job.settings, sha256 } },
      {
        origin: host.origin,
        ledger: host.ledger,
        rescue: host.rescue,
        idToken: host.gate.idToken,
        locate: () => Promise.resolve(source),
        key: () => Promise.resolve(key),
        approver,
      },
    );
    applied.notes.unshift(...planned.notes);
    if (keepers.length === 0) applied.notes.push(noKeeper);
    return { report: afterApply(report, applied, automatic), facts, automatic, detail: applied };
  } catch (error) {
    return failed(unit, error, shared);
  } finally {
    if (directory) await rm(directory, { recursive: true, force: true });
  }
}

const undoesHandChange = 'needs a review, as the plan would undo a change made by hand';

const noKeeper = {
  level: 'warning',
  message:
    'Set `recipients`. If a backend refuses the state of an apply, nobody can open the rescued copy without.',
} as const;

/** The plan lists every change made outside. A drift check tells whether it would undo one. */
async function undoneHandChange(
  unit: Unit,
  { concerns }: UnitOutcome,
  all: Unit[],
  given: Job,
  { disposable }: TargetHost,
  args: string[],
): Promise<Checked | undefined> {
  if (!concerns.some(({ kind }) => kind === 'outside-change')) return undefined;
  const job = readOnly(given);
  const binary = await findEngine(job.settings.tool);
  const upstreams = new Upstreams(all, binary, job);
  const checked = await checkUnit(unit, { binary, job, upstreams }, { args, disposable });
  const { drift, status } = checked.report;
  if (status === 'no-changes' || drift?.objects.some(isOutside) === false) return undefined;
  if (drift) checked.report.reasons.push(undoesHandChange);
  return checked;
}

function afterApply(planned: UnitOutcome, { units, error }: Outcome, automatic: boolean): UnitOutcome {
  if (error?.code === 'not-approved') return { ...planned, reasons: ['not confirmed', ...planned.reasons] };
  const { resources, outputs, status } = units[0] ?? planned;
  const reasons = [...(automatic ? ['`mode: sync`, so nobody reviewed it'] : []), ...planned.reasons];
  return { ...planned, resources, outputs, reasons, error, status: error ? 'failed' : status };
}
