import { rm } from 'node:fs/promises';
import { failureOf } from '../base/cancellation.js';
import { warned } from '../base/events.js';
import { isOutside } from '../changes/drift.js';
import type { Job } from '../config/job.js';
import type { SyncRequest } from '../config/requests.js';
import type { ReviewRule } from '../config/reviews.js';
import { type Checked, checkUnit, failed } from '../drift/unit.js';
import { findEngine } from '../engine/binary.js';
import type { GateSource } from '../gate/gate.js';
import { refOf } from '../kinds/assembled.js';
import type { Unit } from '../kinds/unit.js';
import { planChange } from '../plan/plan.js';
import type { Exact } from '../plan/planned.js';
import { assertNoReviewNeeded, needingReview, onOwnWord } from '../plan/unreviewed.js';
import { Upstreams } from '../plan/upstreams.js';
import { rollOut, type RolloutHost } from '../rollout/rollout.js';
import type { Approver } from '../seal/approval.js';
import { generateKeyPair } from '../seal/keys.js';
import type { Past } from '../seal/part.js';
import type { Seal } from '../seal/seal.js';
import type { Choice } from '../select/choose.js';
import type { Attempt, Synced } from './synced.js';

export interface TargetHost extends Pick<RolloutHost, 'origin' | 'ledger' | 'keepState' | 'now'> {
  gate: GateSource;
  /** The review rules, which `mode: sync` cannot meet, and where the units come from that they match. */
  reviewing: (choice: Choice) => Promise<{ rules?: readonly ReviewRule[]; past?: Past }>;
  /** Whether `mode: sync` counts as an approval in this run. */
  standing: boolean;
  /** Asks a person about a plan that has no standing approval. Without it, such a plan is only reported. */
  confirm?: Approver;
  /** The job for one target, if it has variables of its own. */
  jobFor?: (unit: Unit) => Promise<Job>;
  /** Who can open a rescued state, if the settings name nobody. */
  keepers?: () => Promise<string[]>;
}

const standingApproval: Approver = () =>
  Promise.resolve({ mode: 'none', promise: 'unreviewed', evidence: 'its `.tf-ref` has `mode: sync`' });

const undoesHandChange = 'needs a review, as the plan would undo a change made by hand';
const hasRule = 'needs a review, as a rule in `reviews` matches its plan';
const noKeeper =
  'Set `recipients`. If an apply cannot write its state to the backend, tfseal keeps an encrypted copy, and needs a public key for that.';

/** Plans, grades, seals and applies one target as a change of its own, so that it cannot deny its siblings. */
export async function applyTarget(
  unit: Unit,
  choice: Choice,
  shared: Job,
  request: SyncRequest,
  host: TargetHost,
): Promise<Synced> {
  const { all } = choice;
  const events: Attempt['events'] = [];
  const emit = (event: Attempt['events'][number]) => void events.push(event);
  const environment = unit.environment ?? request.plan.environment;
  let directory: string | undefined;
  try {
    const job = (await host.jobFor?.(unit)) ?? shared;
    const { identity, recipient } = await generateKeyPair();
    job.redactor.add([identity]);
    const key = () => Promise.resolve({ identities: [identity], recipients: [recipient] });
    // The key goes with this process, and a state that the backend refuses has to be opened after that.
    const named = unit.recipients.length > 0 ? unit.recipients : request.plan.recipients;
    const keepers = named.length > 0 ? named : ((await host.keepers?.()) ?? []);
    const selected = [{ ...unit, recipients: [...keepers, recipient] }];
    const { rules, past } = await host.reviewing(choice);
    const planHost = {
      ...{ origin: host.origin, gate: host.gate, withoutKey: key },
      choose: () => Promise.resolve({ all, selected, followers: [], notes: [] }),
      past: past && (() => Promise.resolve(past)),
      store: (seal: Seal) => Promise.resolve(seal.directory),
    };
    const {
      planned: [planned],
      stored,
      failure,
    } = await planChange(job, { ...request.plan, environment }, planHost, emit);
    directory = stored?.path;
    const isStanding = host.standing && refOf(unit)?.mode === 'sync' && planned?.kind === 'exact';
    const attempt = { kind: 'attempt' as const, unit, planned, events, reasons: [], automatic: isStanding };
    if (failure) return { ...attempt, status: 'failed', error: failure };
    if (planned?.kind === 'unchanged') return { ...attempt, status: 'no-changes' };
    if (planned?.kind !== 'exact' || !stored) return { ...attempt, status: 'remaining', events: [] };

    const { manifest } = stored.seal;
    if (host.confirm) assertNoReviewNeeded(rules, manifest, manifest.units, onOwnWord);
    if (needingReview(rules, manifest, manifest.units).length > 0)
      return { ...(await checkAgain(unit, all, job, request)), heldFor: hasRule };

    const handChange = isStanding ? await undoneHandChange(planned, all, job, request) : undefined;
    if (handChange && handChange.kind !== 'drifted') return handChange;
    if (handChange && !host.confirm) return { ...handChange, heldFor: undoesHandChange };
    if (handChange) job.log.progress(`${unit.name}: ${undoesHandChange}`);
    const automatic = isStanding && !handChange;
    const reasons = handChange
      ? [undoesHandChange]
      : automatic
        ? ['`mode: sync`, so nobody reviewed it']
        : [];
    const approver = automatic ? standingApproval : host.confirm;
    if (!approver) return { ...attempt, status: 'changes' };

    const own = { ...request.apply, environment, units: [], sha256: stored.seal.sha256 };
    const applyHost = {
      ...host,
      idToken: host.gate.idToken,
      holdsLogs: true,
      fetchSeal: () => Promise.resolve(stored.path),
      key,
      approver,
    };
    const {
      units: [applied],
      failure: error,
    } = await rollOut(job, own, applyHost, emit).catch((cause: unknown) => ({
      units: [],
      failure: failureOf(cause, job),
    }));
    if (keepers.length === 0) emit(warned(noKeeper));
    if (error?.code === 'not-approved')
      return { ...attempt, automatic, status: 'changes', reasons: ['not confirmed', ...reasons] };
    return {
      ...attempt,
      automatic,
      reasons,
      applied,
      error,
      status: error ? 'failed' : (applied?.status ?? 'remaining'),
    };
  } catch (error) {
    return failed(unit, error, shared);
  } finally {
    if (directory) await rm(directory, { recursive: true, force: true });
  }
}

/** The plan lists every change made outside. A drift check tells whether it would undo one. */
async function undoneHandChange(
  { unit, summary }: Exact,
  all: Unit[],
  job: Job,
  request: SyncRequest,
): Promise<Checked | undefined> {
  if (!summary.concerns.some(({ kind }) => kind === 'outside-change')) return undefined;
  const checked = await checkAgain(unit, all, job, request);
  const isHarmless =
    checked.kind === 'clean' || (checked.kind === 'drifted' && !checked.objects.some(isOutside));
  return isHarmless ? undefined : checked;
}

/** A check gives what an issue needs, by which people can approve the plan. */
async function checkAgain(unit: Unit, all: Unit[], given: Job, { check }: SyncRequest): Promise<Checked> {
  const job = { ...given, readOnly: true };
  return checkUnit(unit, job, check, new Upstreams(all, await findEngine(job.tool), job));
}
