import { cancelled } from '../base/cancellation.js';
import { type Emit, noted, noticed } from '../base/events.js';
import { runPool } from '../base/pool.js';
import { type Failure, firstFailure, toFailure } from '../base/refusal.js';
import { few } from '../base/wording.js';
import type { Job } from '../config/job.js';
import type { SyncRequest } from '../config/requests.js';
import { excusesFor } from '../drift/drift.js';
import { checkUnit, failed, skipped } from '../drift/unit.js';
import { headOf } from '../git/git.js';
import { refOf } from '../kinds/assembled.js';
import { engineFor } from '../kinds/supported.js';
import type { Unit } from '../kinds/unit.js';
import { wantsOf } from '../kinds/visits.js';
import { Upstreams } from '../plan/upstreams.js';
import { type Choice, chooseUnits } from '../select/choose.js';
import { brokenBefore } from './broken.js';
import { recordTargets } from './record.js';
import { errorOf, isSynced, isTarget, type Synced } from './synced.js';
import { applyTarget, type TargetHost } from './target.js';

/** What a front gives to a ref sync. */
export interface SyncHost extends TargetHost {
  /** Gives reasons to the units that are new, pending or changed. `found` has selected all that the filters allow. */
  select: (found: Choice) => Promise<Choice>;
  /** Told which targets may be touched, before any is. */
  onStart?: (targets: Unit[]) => Promise<void>;
  /** Whether to record in the ledger the targets that are found up to date, and those that wait. */
  records: boolean;
}

export interface SyncEvent {
  kind: 'synced';
  units: Synced[];
}

export interface SyncResult {
  units: Synced[];
  /** The units within the filters that needed nothing, or that are no targets. */
  idle: Unit[];
  /** What discovery found. */
  found: Choice;
  failure?: Failure;
}

export async function syncRefs(
  job: Job,
  request: SyncRequest,
  host: SyncHost,
  emit: Emit<SyncEvent>,
): Promise<SyncResult> {
  const { environment } = request.plan;
  const head = await headOf(job.root, job);
  const subject = { environment, commit: head?.commit };
  emit({ kind: 'subject', ...subject });
  const found = await chooseUnits(request.check.select, { kind: 'all', reason: 'all targets' }, job, {
    keepGoing: true,
  });
  const choice = await host.select(found);
  for (const note of choice.notes) emit(noted(note));
  if (!found.selected.some(isTarget) && !found.broken?.length)
    emit(noticed('No unit has a `.tf-ref` that ref sync follows.'));

  const synced = await syncTargets(choice, job, request, host);
  const checked = host.confirm ? [] : synced.filter((one) => one.kind !== 'attempt');
  const excuses = await excusesFor(checked, host.ledger, subject, emit);
  const units = synced.map((one) => excuses.get(one.unit.name) ?? one);
  if (host.ledger && host.records && head)
    await recordTargets(units, { ...head, ref: host.origin.ref }, host.ledger, job, request.plan, emit);
  emit({ kind: 'synced', units });
  const touched = new Set(units.map(({ unit }) => unit.name));
  const failure = job.cancellation.requested.aborted
    ? toFailure(cancelled())
    : firstFailure(units.map((one) => ({ error: errorOf(one) })));
  return { units, idle: found.selected.filter(({ name }) => !touched.has(name)), found, failure };
}

async function syncTargets(
  choice: Choice,
  job: Job,
  request: SyncRequest,
  host: SyncHost,
): Promise<Synced[]> {
  const { all, broken = [] } = choice;
  const due = new Set(choice.selected.filter(isTarget));
  const followers = new Set(choice.followers.filter(isTarget));
  const results = new Map<string, Synced>();
  const keep = (unit: Unit, synced: Synced) => results.set(unit.name, synced);
  for (const { unit, error } of broken) keep(unit, failed(unit, error, job));
  if (due.size === 0) return [...results.values()];

  const binary = await engineFor([...due], job);
  await host.onStart?.([...due]);
  const reading = { ...job, readOnly: true };
  const upstreams = new Upstreams(all, binary, reading);
  const applies = (unit: Unit) =>
    host.confirm !== undefined || (host.standing && refOf(unit)?.mode === 'sync');
  const changesOutputs = (name: string) => {
    const upstream = results.get(name);
    return (
      upstream?.kind === 'attempt' &&
      upstream.status === 'applied' &&
      (upstream.applied?.sealed.counts.output ?? 0) > 0
    );
  };
  /** For each unit, the targets before it that did not get in step, at any distance. */
  const behind = new Map<string, string[]>();
  const unresolvedBefore = brokenBefore(broken, request.check.select);
  const hasFailed = (name: string) => {
    const result = results.get(name);
    return result !== undefined && errorOf(result) !== undefined;
  };
  const stuckOf = (name: string) => {
    const result = results.get(name);
    return [...(behind.get(name) ?? []), ...(result && !isSynced(result) ? [name] : [])];
  };

  // A plan of one unit takes the whole provider cache, and a terminal takes one question at a time.
  const size = [...due, ...followers].some(applies) ? 1 : job.concurrency;
  const taskOf = (unit: Unit) => ({ name: unit.name, after: unit.dependsOn, ...wantsOf(unit) });
  await runPool(all, size, taskOf, async (unit, slot) => {
    const stuck = [...new Set([...unit.dependsOn.flatMap(stuckOf), ...unresolvedBefore(unit)])];
    behind.set(unit.name, stuck);
    const follows = followers.has(unit) && unit.links.some(({ upstream }) => changesOutputs(upstream));
    if (!due.has(unit) && !follows) return;

    // A plan for review changes nothing, so only a failure holds it back.
    const awaited = stuck.filter((name) => applies(unit) || hasFailed(name));
    if (job.cancellation.requested.aborted) keep(unit, skipped(unit, 'the run was cancelled'));
    else if (awaited.length > 0) keep(unit, skipped(unit, `waits for ${few(awaited)}`));
    else if (applies(unit)) keep(unit, await applyTarget(unit, choice, job, request, host));
    else {
      job.log.progress(`${unit.name}: planning`);

      keep(unit, await checkUnit(unit, reading, request.check, upstreams, size > 1 ? slot : undefined));
    }
  });
  return [...broken.map(({ unit }) => unit), ...all].flatMap(({ name }) => results.get(name) ?? []);
}
