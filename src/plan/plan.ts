import { type Emit, noted, warned } from '../base/events.js';
import { once } from '../base/memo.js';
import { type Failure, firstFailure, isRefusal } from '../base/refusal.js';
import type { Job } from '../config/job.js';
import type { PlanRequest } from '../config/requests.js';
import { type GateSource, openGate } from '../gate/gate.js';
import { gateOf, type Graded, verdictOf } from '../gate/verdict.js';
import type { Commit } from '../git/git.js';
import { workflowCommit } from '../git/workflow-commit.js';
import { idOf, type Unit } from '../kinds/unit.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { Briefing, Past, Wiring } from '../seal/part.js';
import { cleanerOf } from '../secrets/clean.js';
import { type Choice, notesOf } from '../select/choose.js';
import { orderedForApply } from '../select/order.js';
import { briefed } from './briefing.js';
import { upgradesSince } from './evidence/upgrades.js';
import { withLastSuccesses, withPast } from './past.js';
import { planUnits } from './plan-units.js';
import { keptOf, type PlanEvent, type PlannedUnit } from './planned.js';
import { ruleNotesOf } from './rule-notes.js';
import { type Draft, recordDenied, sealChange, type SealHost, type Stored } from './seal-change.js';
import { sealedUnitOf } from './sealed-unit.js';
import { type KeyHost, keysFor } from './sealing-keys.js';
import { sharedState } from './shared-state.js';
import { assertCurrentPlans } from './superseded.js';

/** What a front gives to a plan. */
export interface PlanHost extends SealHost, KeyHost {
  choose: () => Promise<Choice>;
  gate: GateSource;
  commentId?: string;
  /** Given on a deploy branch, unless `discover` has done it for this job. */
  brief?: (choice: Choice, committedAt: string | undefined, emit: Emit) => Promise<Briefing>;
  /** Given in a workflow, whose apply job has to know of review rules that its checkout no longer has. */
  past?: (choice: Choice) => Promise<Past>;
  /** Given if someone may be asked to approve the plan. It refuses one that a later commit has outdated. */
  assertCurrent?: (choice: Choice, head: Commit | undefined) => Promise<void>;
  /** Given on a workstation: the files that these units read, and that are not as the commit has them. */
  uncommittedIn?: (units: Unit[]) => Promise<string[] | undefined>;
}

export interface PlanResult {
  /** Empty if it failed. A preview has them too, as a merge is later compared with their fingerprints. */
  units: SealedUnit[];
  stored?: Stored;
  failure?: Failure;
}

export async function planChange(
  job: Job,
  request: PlanRequest,
  host: PlanHost,
  emit: Emit<PlanEvent>,
): Promise<PlanResult & { planned: PlannedUnit[] }> {
  const named = (unit: Unit) => ({ id: idOf(unit, request.environment), name: unit.name });
  const choose = once(() => host.choose());
  const draft = await draftChange(job, request, { ...host, choose }, emit).catch(async (error: unknown) => {
    if (isRefusal(error, 'superseded')) throw error;
    const choice = await choose().catch(() => undefined);
    const change = { units: [], environment: request.environment, reason: reasonOf(request, job) };
    await recordDenied(change, choice?.selected.map(named) ?? [], job, host, emit);
    throw error;
  });
  const { verdict, planned } = draft;
  const manifest = await withLastSuccesses(draft.manifest, host.ledger);
  if (verdict.kind === 'denied') {
    const failed = planned.flatMap(({ kind, unit }) => (kind === 'failed' ? named(unit) : []));
    await recordDenied(manifest, failed, job, host, emit);
    return { planned, units: [], failure: verdict.failure };
  }
  if (host.assertCurrent && host.ledger) await assertCurrentPlans(manifest, host.ledger);
  return {
    planned,
    units: manifest.units,
    stored: await sealChange({ ...draft, manifest }, job, host, emit),
  };
}

const reasonOf = ({ reason }: PlanRequest, { redactor }: Job) => reason && redactor.scrub(reason);

export interface PlannedDraft extends Draft {
  planned: PlannedUnit[];
  verdict: Graded;
  wiring: Record<string, Wiring>;
  /** The chosen units that their code excludes. */
  leftOut?: string[];
}

/** Selects, plans and grades. */
export async function draftChange(
  job: Job,
  request: PlanRequest,
  host: PlanHost,
  emit: Emit<PlanEvent>,
): Promise<PlannedDraft> {
  const { environment, maxAgeMinutes } = request;
  emit({ kind: 'subject', environment });
  const choice = await host.choose();
  const past = await host.past?.(choice);
  if (choice.doubt) throw choice.doubt;
  for (const note of [...(await ruleNotesOf(choice, job, host.gate)), ...notesOf(choice)]) emit(noted(note));
  const head = await workflowCommit(job.root, choice.selected[0]?.path ?? '.', host.origin, job);
  emit({ kind: 'subject', commit: head?.commit ?? host.origin.commit });
  await host.assertCurrent?.(choice, head);

  const found = await keysFor([...choice.selected, ...choice.followers], job, request, host);
  const [keys, preview] = 'preview' in found ? [undefined, found.preview] : [found];
  if (preview) emit({ kind: 'preview', why: preview });
  const gate = await openGate(job, host.gate);
  for (const note of gate.notes) emit(noted(note));
  const briefing = (await host.brief?.(choice, head?.committedAt, emit)) ?? {};
  const uncommitted = await host.uncommittedIn?.([...choice.selected, ...choice.followers]);
  const createdAt = new Date().toISOString();
  const directory = job.scratch.directory('seal');
  const sealing = keys && { directory, recipients: keys.recipients };
  const upgrades = upgradesSince(
    (name) => host.gate.base ?? (choice.discoveredBases ?? choice.bases)?.get(name) ?? host.gate.previous,
    job,
  );
  const { units: planned, wiring } = await planUnits(choice, { job, request, gate, sealing, upgrades });
  const made = planned.filter((unit) => unit.kind !== 'failed');
  const findings = made.flatMap((unit) => unit.findings);
  const states = made.map((one) => ({ name: one.unit.name, plan: keptOf(one).facts }));
  const failure = firstFailure(planned.filter((unit) => unit.kind === 'failed'));
  const verdict = verdictOf(findings, sharedState(states) ?? failure ?? gate.denialOf(findings));
  emit({ kind: 'planned', units: planned });
  emit({ kind: 'graded', verdict });
  for (const note of await gate.closingNotes(choice.all)) emit(noted(note));
  const isUnused = (name: string) =>
    planned.every((unit) => unit.kind !== 'failed' && !unit.variables.includes(name));
  const unused = planned.length > 0 ? [...job.variables.keys()].filter(isUnused) : [];
  if (unused.length > 0)
    emit(
      warned(
        `No plan contains these \`variables\`: ${unused.join(', ')}. Unless they are ephemeral, check their spelling.`,
      ),
    );

  const graph = [...choice.all, ...planned.map(({ unit }) => unit)];
  const manifest: Draft['manifest'] = {
    format: 1,
    ...host.origin,
    ...head,
    uncommitted,
    environment,
    commentId: host.commentId,
    reason: reasonOf(request, job),
    createdAt,
    maxAgeMinutes,
    gate: {
      ...gateOf(verdict),
      findings: findings.map(cleanerOf(job.redactor).finding),
      policySha256: gate.policySha256,
    },
    units: orderedForApply(
      made.map((unit) => briefed(sealedUnitOf(unit, job, request), briefing)),
      graph,
    ),
  };
  const diffs = made.map(({ unit, summary }) => ({
    name: unit.name,
    diff: summary.diff,
    listChanges: summary.listChanges,
  }));
  const leftOut = choice.leftOut && [...choice.leftOut.keys()];
  return {
    directory,
    manifest: withPast(manifest, past, job),
    diffs,
    preview,
    wrappedKey: keys?.wrappedKey,
    planned,
    verdict,
    wiring,
    leftOut,
  };
}
