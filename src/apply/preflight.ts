import { resolve } from 'node:path';
import type { GateSource } from '../gate/gate.js';
import type { Job } from '../config/job.js';
import { runPool, type Task } from '../base/pool.js';
import { alreadyApplied, Claim } from '../ledger/claim.js';
import type { Ledger } from '../ledger/entry.js';
import type { Outcome } from '../report/outcome.js';
import { filesIn } from '../seal/archive.js';
import type { Key } from '../seal/keys.js';
import { outcomeOf, summaryOf, type Origin, type SealedUnit } from '../seal/manifest.js';
import { diffsOf, openSeal, type Seal } from '../seal/seal.js';
import { placesOf } from '../kinds/visits.js';
import type { Restorer } from '../seal/restore.js';
import { assertAddressed, otherEnvironments, unitsFor } from './checks/addressee.js';
import { ageLimitOf, checkAge } from './checks/age.js';
import { coveredUnits, reachableUnits, type Approver } from './checks/approval.js';
import { Checklist } from './checklist.js';
import { checkCheckout } from './checks/checkout.js';
import { prepareUnit, type ReadyUnit } from './checks/context.js';
import { decryptUnits, type DecryptedUnit } from './checks/decrypt.js';
import { checkReality, checkState, needsProbe } from './checks/reality.js';
import { prepareWaiting, reopenGate, type WaitingUnit } from '../rollout/waiting.js';

/** What a front gives to an apply. */
export interface ApplyHost {
  origin: Origin;
  /** Finds the seal, and returns its directory. */
  locate: () => Promise<string>;
  key: () => Promise<Key>;
  approver: Approver;
  ledger?: Ledger;
  /** For the gate's service, when a provisional unit is graded again. */
  idToken?: GateSource['idToken'];
  /** Stores an encrypted state that the backend would not take, and says how to fetch it. */
  rescue: (name: string, encrypted: Uint8Array) => Promise<{ where: string; file: string; fetch?: string }>;
}

export interface Cleared {
  units: (ReadyUnit | WaitingUnit)[];
  claim?: Claim;
}

/** The nine checks, in order, each for all units before the next. It fills in the outcome as it learns. */
export async function preflight(
  job: Job,
  host: ApplyHost,
  restorer: Restorer,
  outcome: Outcome,
): Promise<Cleared> {
  const { settings } = job;
  const checks = new Checklist(job.cancellation);
  const nothing = { skipped: 'nothing to apply' };
  outcome.checks = checks.rows;

  const source = await checks.run('Seal found', host.locate, () => 'it has a manifest');
  const seal = await checks.run(
    'Hash',
    () => openSeal(source, settings.sha256, job.scratch.directory('seal')),
    () => 'the manifest and every file match',
  );
  const { manifest } = seal;
  const maxAge = ageLimitOf(manifest, settings['max-age-minutes']);
  const own = unitsFor(seal, job);
  const planned = own.filter(
    ({ status, archive }) => status === 'changes' || (status === 'provisional' && archive),
  );
  await describe(outcome, seal, own, maxAge);
  outcome.notes.push(...otherEnvironments(seal, job));

  const { units, grant, ...proof } = await checks.run(
    'Approval',
    async () => {
      const given = await host.approver(seal, own);
      return { ...given, units: reachableUnits(coveredUnits(planned, given), manifest.units) };
    },
    ({ promise, evidence }) => (promise === 'unreviewed' ? { skipped: evidence } : evidence),
  );
  outcome.approval = proof;
  const remaining = own.filter((unit) => unit.status !== 'no-changes' && !units.includes(unit));
  for (const unit of outcome.units.filter(({ name }) => remaining.some((left) => left.name === name))) {
    if (unit.status === 'not-started')
      unit.reasons = [
        proof.reviewed ? 'not part of the reviewed plan' : 'waits for a unit that this job does not apply',
      ];
    unit.status = 'remaining';
  }

  const claim =
    host.ledger && units.length > 0 ? new Claim(host.ledger, seal, units, remaining, grant) : undefined;
  await checks.run(
    'Ledger',
    async () => {
      await claim?.check();
      const spent = units.find(({ archive = '' }) => seal.spent.includes(archive));
      if (spent) throw alreadyApplied(spent.name);
    },
    () =>
      claim
        ? 'not started before, and no later commit applied'
        : host.ledger
          ? nothing
          : { skipped: '`record` is false' },
  );

  const assertFresh = () =>
    checks.run(
      'Age',
      () => checkAge(manifest, maxAge, Date.now()),
      (finding) => finding,
    );
  await assertFresh();

  const decrypted = await checks.run(
    'Decryption',
    async () => (units.length > 0 ? decryptUnits(seal, units, await host.key(), job) : []),
    ({ length }) => (length > 0 ? 'each plan has its SHA-256' : nothing),
  );

  const prepared = new Map<DecryptedUnit, ReadyUnit | WaitingUnit>();
  await checks.run(
    'Context',
    async () => {
      assertAddressed(seal, own, job);
      await checkCheckout(manifest, host.origin, resolve(settings.root, manifest.units[0]?.path ?? '.'));
      const gate = await reopenGate(decrypted, manifest, job, host.idToken);
      await forEachUnit(decrypted, job, async (unit, slot) => {
        job.log.progress(`${unit.sealed.name}: initialising`);
        const { sequel } = unit.record;
        const cache = decrypted.length > 1 ? slot : undefined;
        prepared.set(
          unit,
          await (sequel && gate
            ? prepareWaiting({ ...unit, sequel, gate }, job, restorer, cache)
            : prepareUnit(unit, job, restorer, cache)),
        );
      });
    },
    () => 'same commit, engine, platform, workspace, backend and modules',
  );
  const ready = decrypted.flatMap((unit) => prepared.get(unit) ?? []);

  await checks.run(
    'State',
    () =>
      forEachUnit(
        ready.filter(({ ephemeral }) => ephemeral !== undefined),
        job,
        checkState,
      ),
    () => (ready.length > 0 ? 'not written since the plan' : nothing),
  );

  const probed =
    settings['reality-check'] === false ? [] : ready.filter((unit) => 'plan' in unit).filter(needsProbe);
  await checks.run(
    'Reality',
    () =>
      forEachUnit(probed, job, async (unit) => {
        await restorer.restore(filesIn(unit.directory), unit.record.files);
        await checkReality(unit);
      }),
    () => {
      if (settings['reality-check'] === false) return { skipped: '`reality-check` is false' };
      return probed.length > 0
        ? 'nothing that the plan touches has changed'
        : { skipped: 'the plan changes no existing object' };
    },
  );
  // The checks of a large change can outlast what was left of the limit.
  await assertFresh();
  return { units: ready, claim };
}

/** The directories and the files that a unit needs while it runs. */
export function placesAtApply({
  record: { unit, sequel, files },
}: DecryptedUnit): Pick<Task, 'uses' | 'shares'> {
  const read = sequel?.upstreams.map(({ path }) => path) ?? [];
  // With a saved plan, only Terragrunt goes to the upstreams again.
  const own = sequel || unit.kind === 'terragrunt' ? placesOf(unit) : { uses: [unit.path] };
  return { ...own, uses: [...own.uses, ...read, ...Object.keys(files)] };
}

function forEachUnit<Item extends DecryptedUnit>(
  units: Item[],
  job: Job,
  work: (unit: Item, slot: number) => Promise<void>,
) {
  const taskOf = (unit: Item) => ({ name: unit.sealed.name, after: [], ...placesAtApply(unit) });
  return runPool(units, job.settings.concurrency, taskOf, work);
}

async function describe(outcome: Outcome, seal: Seal, units: SealedUnit[], maxAge: number): Promise<void> {
  const diffs = await diffsOf(seal);
  const statuses = { changes: 'not-started', 'no-changes': 'no-changes', provisional: 'remaining' } as const;
  outcome.seal = summaryOf(seal.manifest, seal.sha256, maxAge);
  outcome.commit = seal.manifest.commit;
  outcome.gate = seal.manifest.gate;
  outcome.changes = units.some(({ status }) => status !== 'no-changes');
  outcome.units = units.map((unit) => ({
    ...outcomeOf(unit, diffs.get(unit.name)),
    status: unit.archive ? 'not-started' : statuses[unit.status],
  }));
}
