import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtime } from './job.js';
import { applySeal } from '../../src/apply/apply.ts';
import { sha256Of } from '../../src/base/digest.ts';
import { noCounts } from '../../src/changes/counts.ts';
import { parsePlan } from '../../src/changes/plan.ts';
import { conclude } from '../../src/report/fold/fold.ts';
import { planFileIn } from '../../src/seal/archive.ts';
import { generateKeyPair } from '../../src/seal/keys.ts';
import { packUnit } from '../../src/seal/pack.ts';
import { keepPlanJson } from '../../src/seal/plan-json.ts';
import { writeSeal } from '../../src/seal/seal.ts';

export const commit = 'c'.repeat(40);
export const planned = Date.parse('2026-01-01T12:00:00Z');
const { identity, recipient } = await generateKeyPair();

/** A plan that changes the one object of a unit from `before`, or creates it. */
const planJson = (before) =>
  JSON.stringify({
    format_version: '1.2',
    resource_changes: [
      {
        ...{ address: 'thing.this', mode: 'managed', type: 'thing', name: 'this' },
        change: {
          actions: [before ? 'update' : 'create'],
          before: before ? { value: before } : null,
          after: { value: 'new' },
        },
      },
    ],
  });

/** A ledger in memory, with the commits in `history`, oldest first. */
export function memoryLedger(now = () => planned, history = [commit]) {
  const entries = [];
  return {
    entries,
    read: async () => ({ entries: entries.toReversed() }),
    append: async (record) =>
      void entries.push({ ...record, id: entries.length + 1, recordedAt: new Date(now()).toISOString() }),
    livenessOf: async () => 'unknown',
    place: async (one, base) => (history.indexOf(one) > history.indexOf(base) ? 'later' : 'earlier'),
  };
}

/**
 * A real seal, and a world in memory for `applySeal` to work on through its host. `units` maps names to
 * `{ before, dependsOn, environment, facts, record }`; with `before`, the plan updates an object of that value.
 */
export async function stage(units = { app: {} }, manifest = {}) {
  const directory = runtime().scratch.directory('sealed');
  const sealed = await Promise.all(Object.entries(units).map(([name, unit]) => pack(directory, name, unit)));
  const draft = {
    ...{ format: 1, commit, createdAt: new Date(planned).toISOString(), maxAgeMinutes: 60 },
    ...{ gate: { allowed: true, findings: [] }, units: sealed, ...manifest },
  };
  const { sha256 } = await writeSeal(directory, draft, ['=== "app" ===\n'], undefined);
  const fresh = () => ({
    now: planned,
    commit: draft.commit,
    /** The units whose plan was run, in order. */
    applied: [],
    units: Object.fromEntries(
      Object.entries(units).map(([name, { before }]) => [name, { value: before, serial: 1 }]),
    ),
  });
  const self = {
    directory,
    sha256,
    world: fresh(),
    ledger: memoryLedger(() => self.world.now),
    reset: () => (self.world = fresh()),
  };

  /** `around(name, call)` stands between the apply and each call that it makes of its host. */
  self.apply = ({ request, host, around = (_name, call) => call() } = {}) => {
    const watched = (prefix, object) =>
      Object.fromEntries(
        Object.entries(object).map(([name, member]) => [
          name,
          typeof member === 'function' && !['wantsOf', 'admit'].includes(name)
            ? (...args) => around(prefix + name, async () => member(...args))
            : member,
        ]),
      );
    const job = runtime();
    const { ledger = self.ledger, ...given } = host ?? {};
    const own = {
      fetchSeal: () => directory,
      approver: () => ({ mode: 'hash', promise: 'exact', evidence: 'the hash was given' }),
      key: () => ({ identities: [identity], recipients: [recipient] }),
      ...given,
    };
    const whole = {
      ...{ sha256, root: '/checkout', units: [], maxAgeMinutes: Infinity, concurrency: 1, verify: false },
      ...{ reality: { check: true, ignore: [] }, ...request },
    };
    const finished = conclude('apply', job, (emit) =>
      applySeal(whole, {
        ...{
          ...job,
          origin: {},
          now: () => self.world.now,
          rescueOf: () => undefined,
          halt: new AbortController(),
          emit,
        },
        ...watched('', own),
        ledger: ledger ? watched('ledger.', ledger) : undefined,
        machine: watched('machine.', machineIn(self.world, watched)),
      }),
    );
    return Object.assign(
      finished.then(({ outcome }) => outcome),
      { job },
    );
  };
  return self;
}

/** A unit of the world may also have a `setting`, `evidence`, `unset` and `failure` that differ from its plan's. */
function machineIn(world, watched) {
  const open = ({ sealed: { name } }) => {
    const unit = world.units[name];
    return watched(`${name}.`, {
      state: () => ({ lineage: name, serial: unit.serial }),
      show: () => parsePlan(planJson(unit.value)),
      unsetVariables: () => unit.unset ?? [],
      plan: () => ({ plan: parsePlan(planJson(unit.value)) }),
      probe: () => parsePlan(planJson(unit.value)),
      movedOutputs: () => [],
      hook: () => undefined,
      apply(_saved, { onFailure }) {
        world.applied.push(name);
        if (unit.failure) onFailure();
        else Object.assign(unit, { value: 'new', serial: unit.serial + 1 });
        return { resources: [], events: [], failure: unit.failure };
      },
    });
  };
  return {
    platform: world.platform ?? 'linux_amd64',
    commitAt: () => world.commit,
    inspect: ({ sealed: { name } }) =>
      world.units[name] && { version: '1.15.5', tracked: {}, ...world.units[name].setting },
    open,
    admit() {},
    listingOf: () => world.listing ?? {},
    evidence: ({ sealed: { name } }) => ({
      workspace: 'default',
      backend: name,
      modules: {},
      outside: {},
      appeared: [],
      lacking: [],
      ...world.units[name].evidence,
    }),
    restore: () => undefined,
    wantsOf: ({ sealed }) => ({ uses: [sealed.path] }),
  };
}

async function pack(seal, name, { before, dependsOn = [], environment, facts, record }) {
  const directory = join(seal, `clear-${name}`);
  mkdirSync(directory);
  writeFileSync(planFileIn(directory), name);
  await keepPlanJson(directory, planJson(before));
  const lists = [
    'varFiles',
    'backendConfig',
    'initArgs',
    'links',
    'reads',
    'ignore',
    'carry',
    'recipients',
    'reasons',
  ];
  const unit = {
    ...Object.fromEntries(lists.map((key) => [key, []])),
    name,
    path: name,
    kind: 'plain',
    dependsOn,
    env: {},
    matrix: {},
    hooks: {},
    drift: true,
  };
  const archive = `units/${name}.tar.age`;
  const empty = {
    limits: [],
    files: {},
    outside: {},
    modules: {},
    dependencies: {},
    evidence: {
      tracked: {},
      links: {},
      groups: [],
      ofCommands: [],
      absent: [],
      uncounted: [],
      credentials: [],
      committed: [],
    },
    secrets: [],
  };
  await packUnit(
    directory,
    { unit, recipients: [recipient], refreshOnly: false, ...empty, ...record },
    join(seal, archive),
  );
  const plan = {
    ...{
      engine: { tool: 'terraform', version: '1.15.5' },
      platform: 'linux_amd64',
      workspace: 'default',
      backend: name,
    },
    ...{ state: { lineage: name, serial: 1 }, sha256: sha256Of(name), destroy: false, whole: true },
    ...{ review: { fingerprint: name, inputs: '', changes: {} }, ...facts },
  };
  return {
    id: name,
    name,
    path: name,
    environment,
    status: 'changes',
    dependsOn,
    reasons: [],
    counts: noCounts,
    concerns: [],
    plan,
    archive,
  };
}

export const entriesIn = ({ entries }) =>
  entries.map(({ kind, units }) => `${kind}: ${units.map(({ status }) => status).join(' ')}`);
