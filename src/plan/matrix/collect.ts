import { mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { noCounts } from '../../changes/counts.js';
import { defaultMaxAgeMinutes } from '../../config/values.js';
import type { Job } from '../../config/job.js';
import { Refusal } from '../../base/refusal.js';
import type { Outcome } from '../../report/outcome.js';
import { outcomeOf, type Origin, type SealedUnit } from '../../seal/manifest.js';
import { partSchema, readHandover, type Part, type Selection } from './part.js';
import { diffsOf, openSeal, type Seal } from '../../seal/seal.js';
import { unitsOfLeg, type Leg } from './legs.js';
import { orderedForApply } from '../../select/order.js';
import { conclude } from '../../report/conclude.js';
import { holdBack, type InLeg } from './hold-back.js';
import { judge, type PlanResult } from '../plan.js';
import { sealChange, type SealHost } from '../seal.js';
import { assertUnspent } from './spent-parts.js';

export interface CollectHost extends SealHost {
  origin: Origin;
  commentId: string;
  /** Whether the code is only proposed, as in a pull request. */
  unmerged: boolean;
  selection: () => Promise<Selection | undefined>;
  /** The directory of a leg's newest part. */
  fetchPart: (leg: string) => Promise<string | undefined>;
}

interface Fetched {
  part: Part;
  seal?: Seal;
}

/** Joins the parts of a matrix into one change. A leg that is missing or failed denies all of it. */
export async function collectChange(job: Job, legs: Leg[], host: CollectHost): Promise<PlanResult> {
  let sealed: SealedUnit[] = [];
  const result = await conclude('plan', job, async (outcome) => {
    const selection = await host.selection();
    outcome.notes.push(...(selection?.notes ?? []));
    outcome.environment = job.settings.environment;
    const working = legs.filter((leg) => unitsOfLeg(leg).length > 0);
    if (working.length === 0 && host.unmerged) outcome.preview = 'There is nothing to plan.';
    const fetched = await Promise.all(working.map((leg) => fetchLeg(leg, job, host, selection)));
    const seals = fetched.flatMap(({ seal }) => seal ?? []);
    assertOneChange(seals, host.origin);
    const units = holdBack(fetched.flatMap(unitsOfPart), selection?.followers ?? []);
    await describe(outcome, fetched, units);
    outcome.commit = seals[0]?.manifest.commit ?? host.origin.commit;
    if (outcome.error) return;
    const manifests = seals.map(({ manifest }) => manifest);
    if (host.ledger) await assertUnspent(manifests, host.origin, host.ledger);

    const directory = job.scratch.directory('seal');
    for (const seal of seals) {
      for (const { name, archive } of seal.manifest.units) {
        if (!archive || !units.some((unit) => unit.name === name && unit.archive)) continue;
        await mkdir(dirname(join(directory, archive)), { recursive: true });
        await rename(join(seal.directory, archive), join(directory, archive));
      }
    }
    const manifest = {
      format: 1 as const,
      ...host.origin,
      commit: outcome.commit,
      committedAt: manifests[0]?.committedAt,
      environment: job.settings.environment,
      commentId: host.commentId,
      // The change is as old as its oldest plan.
      createdAt: manifests.map(({ createdAt }) => createdAt).sort()[0] ?? new Date().toISOString(),
      maxAgeMinutes:
        manifests.length > 0
          ? Math.min(...manifests.map(({ maxAgeMinutes }) => maxAgeMinutes))
          : defaultMaxAgeMinutes,
      gate: { ...outcome.gate, policySha256: manifests[0]?.gate.policySha256 },
      units: orderedForApply(
        units,
        manifests.flatMap((part) => part.units),
      ),
    };
    await sealChange({ directory, manifest }, job, host, outcome);
    sealed = units;
  });
  return { outcome: result, units: sealed };
}

async function fetchLeg(
  leg: Leg,
  job: Job,
  host: CollectHost,
  selection: Selection | undefined,
): Promise<Fetched> {
  const name = leg.leg ?? '';
  const directory = await host.fetchPart(name);
  const part = directory === undefined ? undefined : await readHandover(directory, partSchema);
  const seal =
    directory && part?.sha256
      ? await openSeal(directory, part.sha256, job.scratch.directory('part'))
      : undefined;
  const planned = new Set(
    [...(seal?.manifest.units ?? []), ...(part?.failed ?? [])].map((unit) => unit.name),
  );
  const lacking = unitsOfLeg(leg).filter(
    (unit) => !planned.has(unit) && !(seal && selection?.followers.includes(unit)),
  );
  if (part?.leg === name && lacking.length === 0) return { part, seal };

  const error = part?.error ?? {
    code: 'denied' as const,
    message: part
      ? `The leg ${name} did not plan ${lacking.join(', ')}.`
      : `The leg ${name} left no plan, so the change cannot be graded as a whole.`,
    remedy:
      'Look at that job: it needs the `leg`, `units` and `environment` of the matrix. Then re-run the failed jobs.',
  };
  const failed = lacking.map((unit) => ({
    name: unit,
    path: unit,
    environment: leg.environment || undefined,
    dependsOn: [],
    reasons: [],
    error,
  }));
  return {
    seal,
    part: {
      format: 1,
      leg: name,
      notes: [],
      wiring: {},
      ...part,
      error,
      failed: [...(part?.failed ?? []), ...failed],
    },
  };
}

function unitsOfPart({ part, seal }: Fetched): InLeg[] {
  return (seal?.manifest.units ?? []).map((unit) => ({
    unit,
    leg: part.leg,
    wiring: part.wiring[unit.name],
  }));
}

async function describe(outcome: Outcome, fetched: Fetched[], units: SealedUnit[]): Promise<void> {
  const diffs = new Map<string, string>();
  for (const { part, seal } of fetched) {
    for (const [name, diff] of seal ? await diffsOf(seal) : []) diffs.set(name, diff);
    outcome.gate.findings.push(...(seal?.manifest.gate.findings ?? []));
    outcome.notes.push(
      ...part.notes.filter(({ message }) => !outcome.notes.some((note) => note.message === message)),
    );
    outcome.preview ??= part.preview;
  }
  const failed = fetched.flatMap(({ part }) => part.failed);
  const asPlanned = new Set(fetched.flatMap(({ seal }) => seal?.manifest.units ?? []));
  const isHeld = (unit: SealedUnit) => !asPlanned.has(unit);
  outcome.units = [
    ...failed.map((unit) => ({ ...unit, status: 'failed' as const, counts: noCounts, concerns: [] })),
    ...units.map((unit) => outcomeOf(unit, isHeld(unit) ? undefined : diffs.get(unit.name))),
  ];
  judge(outcome);
  outcome.error ??= fetched.find(({ part }) => part.error)?.part.error;
  outcome.gate.allowed = !outcome.error;
}

function assertOneChange(seals: Seal[], origin: Origin): void {
  const manifests = seals.map(({ manifest }) => manifest);
  const names = manifests.flatMap(({ units }) => units.map(({ name }) => name));
  const differ = (values: unknown[]) => new Set(values).size > 1;
  const problem = [
    differ(manifests.map(({ commit }) => commit)) && 'were planned at different commits',
    differ([origin.run?.id, ...manifests.map(({ run }) => run?.id)]) && 'are not all of this run',
    differ(manifests.map(({ gate }) => gate.policySha256)) && 'were graded by different policies',
    new Set(names).size < names.length && 'planned a unit twice',
  ].find(Boolean);
  if (!problem) return;
  throw new Refusal('wrong-context', `The legs ${problem}.`, {
    remedy: 'Give every leg the same checkout and the `units` of the matrix, then re-run all jobs.',
  });
}
