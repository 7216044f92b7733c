import { findEngine } from '../engine/binary.js';
import type { Job } from '../config/job.js';
import { runPool } from '../base/pool.js';
import type { Ledger } from '../ledger/entry.js';
import { ledgerUnitOf, recordOf } from '../ledger/record.js';
import { toFailure } from '../base/refusal.js';
import type { Outcome } from '../report/outcome.js';
import { chooseUnits, type Choice } from '../select/choose.js';
import { headOf, type Commit } from '../git/git.js';
import { outsideValues, publicDigest } from '../kinds/given.js';
import { idOf, type Unit } from '../kinds/unit.js';
import { placesOf } from '../kinds/visits.js';
import { few } from '../base/wording.js';
import { conclude, firstFailure } from '../report/conclude.js';
import { checkUnit, failed, skipped } from '../drift/unit.js';
import { checkArguments, excuseApplies, readOnly, type CheckedUnit } from '../drift/drift.js';
import { Upstreams } from '../plan/upstreams.js';
import { brokenBefore } from './broken.js';
import { applyTarget, type Synced, type TargetHost } from './target.js';

/** What a front gives to a ref sync. */
export interface SyncHost extends TargetHost {
  /** Gives reasons to the units that are new, pending or changed. `found` has selected all that the filters allow. */
  select: (found: Choice) => Promise<Choice>;
  /** Told which targets may be touched, before any is. */
  onStart?: (targets: Unit[]) => Promise<void>;
  /** Whether to record in the ledger the targets that are found up to date. */
  records: boolean;
}

export type SyncedUnit = CheckedUnit & Synced;

export interface SyncResult {
  outcome: Outcome;
  /** In the order of the outcome's units. */
  units: SyncedUnit[];
  /** The units within the filters that needed nothing, or that are no targets. */
  idle: Unit[];
  /** What discovery found, if the run came to its end. */
  found?: Choice;
}

export const isTarget = ({ ref }: Unit) => ref !== undefined && ref.mode !== 'disabled';

export const isSynced = ({ report }: Synced) => report.status === 'applied' || report.status === 'no-changes';

export async function syncRefs(job: Job, host: SyncHost): Promise<SyncResult> {
  const { settings } = job;
  let learnt: Omit<SyncResult, 'outcome'> = { units: [], idle: [] };
  const result = await conclude('sync', job, async (outcome) => {
    const args = checkArguments(job);
    const head = await headOf(settings.root);
    outcome.environment = settings.environment;
    outcome.commit = head?.commit;
    const found = await chooseUnits(settings, { kind: 'all', reason: 'all targets' }, { keepGoing: true });
    const choice = await host.select(found);
    outcome.notes.push(...choice.notes);
    if (!found.selected.some(isTarget) && !found.broken?.length)
      outcome.notes.push({ level: 'notice', message: 'No unit has a `.tf-ref` that ref sync follows.' });

    const synced = await syncTargets(choice, job, host, args);
    const checked = synced.filter(({ automatic }) => !automatic);
    if (host.ledger && !host.confirm) await excuseApplies(checked, host.ledger, outcome);
    if (host.ledger && host.records && head)
      await recordUnchanged(synced, host.ledger, { ...head, ref: host.origin.ref }, job, outcome);
    report(synced, outcome);
    const touched = new Set(synced.map(({ unit }) => unit.name));
    learnt = { units: synced, idle: found.selected.filter(({ name }) => !touched.has(name)), found };
    job.cancellation.assertRunning();
  });
  return { outcome: result, ...learnt };
}

async function syncTargets(choice: Choice, job: Job, host: SyncHost, args: string[]): Promise<SyncedUnit[]> {
  const { all, broken = [] } = choice;
  const due = new Set(choice.selected.filter(isTarget));
  const followers = new Set(choice.followers.filter(isTarget));
  const results = new Map<string, SyncedUnit>();
  const keep = (unit: Unit, synced: Synced) =>
    results.set(unit.name, { ...synced, unit, id: idOf(unit, job.settings.environment) });
  for (const { unit, error } of broken) keep(unit, failed(unit, error, job));
  if (due.size === 0) return [...results.values()];

  await host.onStart?.([...due]);
  const reading = readOnly(job);
  const binary = await findEngine(job.settings.tool);
  const checking = { binary, job: reading, upstreams: new Upstreams(all, binary, reading) };
  const applies = (unit: Unit) => host.confirm !== undefined || (host.standing && unit.ref?.mode === 'sync');
  const changesOutputs = (name: string) => {
    const upstream = results.get(name)?.report;
    return upstream?.status === 'applied' && upstream.counts.output > 0;
  };
  /** For each unit, the targets before it that did not get in step, at any distance. */
  const behind = new Map<string, string[]>();
  const unresolvedBefore = brokenBefore(broken, job.settings);
  const stuckOf = (name: string) => {
    const result = results.get(name);
    return [...(behind.get(name) ?? []), ...(result && !isSynced(result) ? [name] : [])];
  };

  // A plan of one unit takes the whole provider cache, and a terminal takes one question at a time.
  const size = [...due, ...followers].some(applies) ? 1 : job.settings.concurrency;
  const taskOf = (unit: Unit) => ({ name: unit.name, after: unit.dependsOn, ...placesOf(unit) });
  await runPool(all, size, taskOf, async (unit, slot) => {
    const stuck = [...new Set([...unit.dependsOn.flatMap(stuckOf), ...unresolvedBefore(unit)])];
    behind.set(unit.name, stuck);
    const follows = followers.has(unit) && unit.links.some(({ upstream }) => changesOutputs(upstream));
    if (!due.has(unit) && !follows) return;

    // A plan for review changes nothing, so only a failure holds it back.
    const awaited = stuck.filter((name) => applies(unit) || results.get(name)?.report.error);
    if (job.cancellation.requested.aborted) keep(unit, skipped(unit, 'the run was cancelled'));
    else if (awaited.length > 0) keep(unit, skipped(unit, `waits for ${few(awaited)}`));
    else if (applies(unit)) keep(unit, await applyTarget(unit, all, job, host, args));
    else {
      job.log.progress(`${unit.name}: planning`);
      const request = { args, disposable: host.disposable, slot: size > 1 ? slot : undefined };
      keep(unit, await checkUnit(unit, checking, request));
    }
  });
  return [...broken.map(({ unit }) => unit), ...all].flatMap(({ name }) => results.get(name) ?? []);
}

function report(units: SyncedUnit[], outcome: Outcome): void {
  for (const { unit, report: own, detail } of units) {
    own.reasons = [...new Set([...own.reasons, ...unit.reasons])];
    if (own.status === 'not-started') own.status = 'remaining';
    outcome.units.push(own);
    outcome.gate.findings.push(...(detail?.gate.findings ?? []));
    outcome.nextSteps.push(...(detail?.nextSteps ?? []));
    for (const note of detail?.notes ?? [])
      if (!outcome.notes.some(({ message }) => message === note.message)) outcome.notes.push(note);
  }
  const applies = units.flatMap(({ detail }) => (detail?.approval ? detail : []));
  outcome.checks = applies.length === 1 ? applies.flatMap(({ checks }) => checks) : [];
  outcome.approval = (applies.find(({ approval }) => approval?.promise === 'unreviewed') ?? applies[0])
    ?.approval;
  outcome.gate.allowed = !outcome.units.some(({ error }) => error?.code === 'denied');
  outcome.changes = outcome.units.some(({ status }) => status === 'changes');
  outcome.error = firstFailure(outcome);
}

/** One entry for them all, as each costs requests and a place in the part of the ledger that is read. */
async function recordUnchanged(
  units: SyncedUnit[],
  ledger: Ledger,
  code: Commit & { ref?: string },
  { settings, redactor }: Job,
  outcome: Outcome,
): Promise<void> {
  const outside = outsideValues(settings);
  const givenTo = (unit: Unit) => publicDigest(unit, outside, (value) => redactor.scrub(value) !== value);
  const unchanged = units.flatMap(({ id, unit, report: own, facts }) =>
    own.status === 'no-changes' && facts?.whole
      ? ledgerUnitOf({ ...own, id, status: 'no-changes', plan: facts, given: givenTo(unit) }, 'unchanged')
      : [],
  );
  if (unchanged.length === 0) return;
  await ledger.append(recordOf('unchanged', code, unchanged)).catch((error: unknown) => {
    const { message, remedy } = toFailure(error);
    outcome.notes.push({
      level: 'warning',
      message: `The unchanged targets are not recorded, and will be planned again. ${message} ${remedy}`,
    });
  });
}
