import { mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Emit, noted, warned } from '../../base/events.js';
import { firstFailure, wrongContext } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import { defaultMaxAgeMinutes } from '../../config/values.js';
import { denialOfParts, gateOf, verdictOf } from '../../gate/verdict.js';
import type { Origin, SealedUnit } from '../../seal/manifest.js';
import type { Part, Selection } from '../../seal/part.js';
import { type Details, detailsOf, type Seal } from '../../seal/seal.js';
import { orderedForApply } from '../../select/order.js';
import { briefed } from '../briefing.js';
import { withLastSuccesses } from '../past.js';
import type { PlanResult } from '../plan.js';
import type { PlanEvent } from '../planned.js';
import { sharedState } from '../shared-state.js';
import { recordDenied, sealChange } from '../seal-change.js';
import { assertCurrentPlans } from '../superseded.js';
import { type CollectHost, type Fetched, fetchLeg } from './fetch.js';
import { holdBack, type InLeg } from './hold-back.js';
import { type Leg, unitsOfLeg } from './legs.js';
import { assertUnspent } from './spent-parts.js';

export interface CollectRequest {
  legs: Leg[];
  /** A matrix that was written by hand has none. */
  selection?: Selection;
  environment?: string;
}

export type CollectEvent =
  PlanEvent | { kind: 'gathered'; failed: Part['failed']; units: SealedUnit[]; details: Details };

/** Joins the parts of a matrix into one change. A leg that is missing or failed denies all of it. */
export async function collectChange(
  job: Job,
  { legs, selection, environment }: CollectRequest,
  host: CollectHost,
  emit: Emit<CollectEvent>,
): Promise<PlanResult> {
  const working = legs.filter((leg) => unitsOfLeg(leg).length > 0);
  for (const note of selection?.notes ?? []) emit(noted(note));
  const fetched = await Promise.all(working.map((leg) => fetchLeg(leg, job, host, selection)));
  const [parts, seals] = [fetched.map(({ part }) => part), fetched.flatMap(({ seal }) => seal ?? [])];
  assertOneChange(seals, host.origin);
  const manifests = seals.map(({ manifest }) => manifest);
  const commit = manifests[0]?.commit ?? host.origin.commit;
  const { followers = [], briefing = {} } = selection ?? {};
  const joined = holdBack(fetched.flatMap(unitsOfPart), followers);
  const details = await detailsOfParts(seals, joined);
  const { units, ruled } = await withLastSuccesses(
    {
      environment,
      ruled: manifests.some((part) => part.ruled) || undefined,
      units: joined.map((unit) => briefed(unit, briefing)),
    },
    host.ledger,
  );

  const told = new Set(selection?.notes.map(({ message }) => message));
  for (const note of parts.flatMap(({ notes }) => notes)) {
    if (!told.has(note.message)) emit(noted(note));
    told.add(note.message);
  }
  const strays = units.filter(({ id, name }) => id !== (briefing[name]?.id ?? id)).map(({ name }) => name);
  if (strays.length > 0) {
    const remedy =
      'Give `discover` the inputs and variables that choose a backend or workspace, as the plan jobs have them.';
    emit(
      warned(
        `\`discover\` and the plan job use different states for ${few(strays)}, so \`discover\` cannot tell what needs a plan. ${remedy}`,
      ),
    );
  }
  const preview =
    working.length === 0 && host.unmerged
      ? 'There is nothing to plan.'
      : parts.find((part) => part.preview)?.preview;
  if (preview) emit({ kind: 'preview', why: preview });
  const failed = parts.flatMap((part) => part.failed);
  const findings = manifests.flatMap(({ gate }) => gate.findings);
  const verdict = verdictOf(
    findings,
    sharedState(manifests.flatMap((part) => part.units)) ??
      firstFailure(failed) ??
      denialOfParts(
        findings,
        parts.map(({ error }) => error),
      ) ??
      parts.find(({ error }) => error)?.error,
  );
  emit({ kind: 'subject', commit });
  emit({ kind: 'gathered', failed, units, details });
  emit({ kind: 'graded', verdict });
  const committedAt = manifests[0]?.committedAt;
  const reason = manifests.find((part) => part.reason)?.reason;
  if (verdict.kind === 'denied') {
    const known = failed.flatMap(({ name }) => (briefing[name] ? { id: briefing[name].id, name } : []));
    const change = { units, commit, committedAt, environment, reason };
    await recordDenied(change, known, job, host, emit);
    return { units: [], failure: verdict.failure };
  }
  if (host.ledger) await assertUnspent(manifests, host.origin, host.ledger);

  const manifest = {
    format: 1 as const,
    ...host.origin,
    commit,
    committedAt,
    environment,
    commentId: host.commentId,
    ruled,
    config: manifests.find((part) => part.config)?.config,
    reason,
    // The change is as old as its oldest plan.
    createdAt: manifests.map(({ createdAt }) => createdAt).sort()[0] ?? new Date().toISOString(),
    maxAgeMinutes:
      manifests.length > 0
        ? Math.min(...manifests.map(({ maxAgeMinutes }) => maxAgeMinutes))
        : defaultMaxAgeMinutes,
    gate: { ...gateOf(verdict), policySha256: manifests[0]?.gate.policySha256 },
    units: orderedForApply(
      units,
      manifests.flatMap((part) => part.units),
    ),
  };
  if (host.ledger && !preview) await assertCurrentPlans(manifest, host.ledger);
  const directory = await gatherArchives(seals, units, job.scratch.directory('seal'));
  const draft = {
    directory,
    manifest,
    preview,
    diffs: units.map(({ name }) => ({ name, ...details.get(name) })),
  };
  return { units, stored: await sealChange(draft, job, host, emit) };
}

async function gatherArchives(seals: Seal[], units: SealedUnit[], directory: string): Promise<string> {
  const kept = new Set(units.map(({ archive }) => archive));
  for (const seal of seals) {
    for (const { archive } of seal.manifest.units) {
      if (!archive || !kept.has(archive)) continue;
      await mkdir(dirname(join(directory, archive)), { recursive: true });
      await rename(join(seal.directory, archive), join(directory, archive));
    }
  }
  return directory;
}

/** A unit that is held back is no longer the one that its leg planned, and loses its diff. */
async function detailsOfParts(seals: Seal[], units: SealedUnit[]): Promise<Details> {
  const asPlanned = new Set(seals.flatMap(({ manifest }) => manifest.units));
  const names = new Set(units.filter((unit) => asPlanned.has(unit)).map(({ name }) => name));
  const details = await Promise.all(seals.map(detailsOf));
  return new Map(details.flatMap((ofPart) => [...ofPart]).filter(([name]) => names.has(name)));
}

function unitsOfPart({ part, seal }: Fetched): InLeg[] {
  return (seal?.manifest.units ?? []).map((unit) => ({
    unit,
    leg: part.leg,
    wiring: part.wiring[unit.name],
  }));
}

function assertOneChange(seals: Seal[], origin: Origin): void {
  const manifests = seals.map(({ manifest }) => manifest);
  const names = manifests.flatMap(({ units }) => units.map(({ name }) => name));
  const differ = (values: unknown[]) => new Set(values).size > 1;
  const problem = [
    differ(manifests.map(({ commit }) => commit)) && 'planned different commits',
    differ([origin.run?.id, ...manifests.map(({ run }) => run?.id)]) && 'are not all of this run',
    differ(manifests.map(({ gate }) => gate.policySha256)) && 'were checked against different policies',
    new Set(names).size < names.length && 'planned a unit twice',
  ].find(Boolean);
  if (!problem) return;
  throw wrongContext(
    `The matrix jobs ${problem}.`,
    'Give every matrix job the same checkout and the `units` of the matrix, then re-run all jobs.',
  );
}
