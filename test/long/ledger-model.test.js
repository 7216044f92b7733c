import { expect, onTestFinished, test, vi } from 'vitest';
import { Cancellation } from '../../src/base/cancellation.ts';
import { Refusal } from '../../src/base/refusal.ts';
import { noCounts } from '../../src/changes/counts.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { Claim } from '../../src/ledger/claim.ts';
import { kindOf, PagedLedger, pageSize } from '../../src/ledger/paged.ts';
import { recordPlan } from '../../src/ledger/record.ts';
import { longestApplyMs } from '../../src/ledger/running.ts';
import { briefingOf } from '../../src/plan/briefing.ts';
import { basesOf } from '../../src/select/bases.ts';
import { repository, units } from '../unit/monorepo.js';

const ref = 'refs/heads/main';
const busy = ['net', 'app', 'db'];
const upstreamOf = { app: 'net' };

function seeded(seed) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { chance: (share) => next() < share, below: (count) => Math.floor(next() * count) };
}

/**
 * A branch, its states and its ledger. Runs are generators that give way at each `yield`, and use the product's own
 * selection, briefing, records and claims. A state holds the version of its code and the upstream's that it read.
 */
class World {
  commits = [];
  items = [];
  runs = new Set();
  pages = { read: 0, most: 0 };
  seen = {};
  /** For each unit, the commit of a plan with changes that a person could take to a workstation. */
  offered = new Map();
  /** The units that a plan has looked at and not yet recorded. */
  watched = new Map();
  #lastRun = 0;

  constructor(all, random) {
    Object.assign(this, { all, random });
    this.states = Object.fromEntries(all.map(({ name }) => [name, { serial: 0 }]));
    this.push(Object.fromEntries(all.map(({ name }) => [name, 0])));
  }

  count(what) {
    this.seen[what] = (this.seen[what] ?? 0) + 1;
  }

  push(code) {
    const commit = String(this.commits.length).padStart(40, '0');
    this.commits.push({ ref, commit, committedAt: new Date().toISOString().replace(/\.\d+/, '.000'), code });
  }

  wanted(name, { code }) {
    return { version: code[name], input: this.states[upstreamOf[name]]?.version };
  }

  matches(name, at) {
    const [{ version, input }, wanted] = [this.states[name], this.wanted(name, at)];
    return version === wanted.version && input === wanted.input;
  }

  write(name, values) {
    this.states[name] = { ...values, serial: this.states[name].serial + 1 };
  }

  isShown = ({ showsAt }) => showsAt <= this.items.length;

  ledgerOf(run) {
    const { items, random } = this;
    const paged = new PagedLedger({
      page: async (number) => {
        this.pages.most = Math.max(this.pages.most, number);
        const shown = items.slice(-(number + 1) * pageSize).filter(this.isShown);
        return shown.reverse().slice((number - 1) * pageSize, number * pageSize);
      },
      deletion: String,
      add: async (payload) => {
        // A job does not go on before its start can be read.
        const delay = payload.kind !== 'start' && random.chance(0.15) ? random.below(30) : 0;
        const [id, recordedAt] = [items.length + 1, new Date().toISOString()];
        items.push({ id, recordedAt, payload: JSON.parse(JSON.stringify(payload)), showsAt: id + delay });
        this.count(kindOf(payload));
        if (payload.kind === 'checkpoint' && !items.slice(-30, -1).every(this.isShown))
          this.count('late for a checkpoint');
        return id;
      },
    });
    return {
      read: (options) => paged.read(options),
      append: (record) =>
        paged.append({ ...record, run: run.isWorkstation ? undefined : { id: run.id, attempt: 1 } }),
      condense: () => paged.condense([ref]),
      place: async (commit, base) => (commit > base ? 'later' : 'earlier'),
      livenessOf: async (entry) => {
        if (!run.mayLookUp || !entry.run) return 'unknown';
        return [...this.runs].some(({ id }) => id === entry.run.id) ? 'running' : 'ended';
      },
    };
  }

  start(at) {
    const run = {
      id: ++this.#lastRun,
      at,
      mayLookUp: this.random.chance(0.7),
      isSlow: this.random.chance(0.2),
    };
    run.steps = this.#steps(run);
    this.runs.add(run);
    return run;
  }

  end(run) {
    this.runs.delete(run);
    this.watched.delete(run);
  }

  async advance(run) {
    const { done } = await run.steps.next().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      this.count(error.code);
      return { done: true };
    });
    if (done) this.end(run);
  }

  async *#steps(run) {
    const { at } = run;
    const ledger = this.ledgerOf(run);
    const selected = await this.#select(run, ledger);
    if (selected.length === 0) return;
    const followers = this.all.filter(
      (unit) => !selected.includes(unit) && selected.some(({ name }) => name === upstreamOf[unit.name]),
    );
    const code = { ...at, run: { id: run.id } };
    const host = { ledger, code, patienceMs: 0, cancellation: new Cancellation() };
    const briefing = await briefingOf({ all: this.all, selected, followers }, undefined, host, () => {});
    yield;

    const planned = [];
    for (const unit of this.all.filter(({ name }) => name in briefing)) {
      const { name } = unit;
      const waits = planned.some((other) => other.name === upstreamOf[name] && other.status === 'changes');
      if (!waits && followers.includes(unit)) continue;
      const status = waits ? 'provisional' : this.matches(name, at) ? 'no-changes' : 'changes';
      const plan = {
        backend: name,
        whole: true,
        review: { changes: {} },
        state: { lineage: name, serial: this.states[name].serial },
      };
      const counts = { ...noCounts, output: Number(name === 'net' && status === 'changes') };
      planned.push({ ...briefing[name], name, status, plan, counts, values: this.wanted(name, at) });
      this.offered.delete(name);
    }
    this.watched.set(
      run,
      planned.map(({ name }) => name),
    );
    const manifest = { ...at, createdAt: new Date().toISOString(), maxAgeMinutes: 60 };
    const seal = { sha256: `seal of run ${run.id}`, manifest };
    const having = (...statuses) => planned.filter(({ status }) => statuses.includes(status));
    yield;

    const position = this.items.length;
    const findings = {
      unchanged: having('no-changes'),
      pending: having('changes', 'provisional'),
      seal: seal.sha256,
    };
    await recordPlan(ledger, manifest, findings, (event) => expect.unreachable(event.note.message));
    this.watched.delete(run);
    for (const { name } of planned) this.offered.delete(name);
    for (const { name } of having('changes')) this.offered.set(name, { at, item: this.items[position] });
    if (having('changes').length === 0 || this.random.chance(0.25)) return;
    yield;
    yield* this.#apply(run, seal, having('changes'), having('provisional'));
  }

  async #select(run, ledger) {
    const { at } = run;
    const selectBy = async (read) => {
      const bases = await basesOf(this.all, this.all, { read, ref }, undefined);
      return this.all.filter((unit) => {
        const { reason, commit } = bases.get(unit);
        return reason || this.commits[Number(commit)].code[unit.name] !== at.code[unit.name];
      });
    };
    const selected = await selectBy(() => ledger.read());
    if (this.items.length < 600) {
      const shown = this.items.filter((item) => this.isShown(item) && item.payload.units);
      const entries = shown.map(({ id, recordedAt, payload }) => ({ ...payload, id, recordedAt })).reverse();
      expect(selected, 'with checkpoints, and without').toEqual(await selectBy(async () => ({ entries })));
    }
    if (this.isSettled) expect(selected.map(({ name }) => name)).not.toContain('quiet');
    if (selected.length === 0) {
      this.count('nothing selected');
      const wrong = this.all.filter(({ name }) => !this.matches(name, at)).map(({ name }) => name);
      expect(wrong, `run ${run.id}, after ${this.items.length} entries`).toEqual([]);
    }
    return (run.selected = selected);
  }

  async *#apply(run, seal, changes, remaining, ledger = this.ledgerOf(run)) {
    const claim = new Claim(ledger, seal, changes, remaining);
    const isCurrent = ({ name, plan, values }) =>
      this.states[name].serial === plan.state.serial &&
      values.input === this.states[upstreamOf[name]]?.version;
    await claim.check();
    if (!changes.every(isCurrent)) return this.count('stale');
    yield;
    await claim.take().catch(async (error) => {
      await claim.close([]);
      throw error;
    });
    const results = [];
    for (const sealed of changes) {
      yield;
      const fails = !isCurrent(sealed) || (this.mayFail && this.random.chance(0.1));
      if (isCurrent(sealed))
        this.write(sealed.name, fails ? { version: `half of ${run.id}` } : sealed.values);
      this.offered.delete(sealed.name);
      results.push({ sealed, status: fails ? 'failed' : 'applied' });
      this.count(run.isWorkstation ? 'break-glass' : results.at(-1).status);
      if (fails) break;
    }
    yield;
    await claim.close(results);
  }

  /** No ledger can know of an apply behind its back once a later plan has looked at the state. */
  applyAtWorkstation() {
    const looked = [...this.watched.values()].flat();
    for (const [name, { at, item }] of this.offered) {
      if (looked.includes(name) || !this.isShown(item)) continue;
      this.write(name, this.wanted(name, at));
      this.count('workstation');
    }
  }

  /** Applies the newest commit, or a hotfix on top of it, from a workstation and on the record. */
  breakGlass(name) {
    const head = this.commits.at(-1);
    const run = Object.assign(this.start(head), { isWorkstation: true, isSlow: false });
    const isMerged = this.random.chance(0.5);
    const hotfix = {
      commit: `f${String(run.id).padStart(39, '0')}`,
      code: { ...head.code, [name]: `hotfix ${run.id}` },
    };
    const at = { ...head, ref: undefined, ...(!isMerged && hotfix) };
    const shared = this.ledgerOf(run);
    const append = (record) =>
      shared.append({ ...record, breakGlass: true, ref: isMerged ? ref : undefined });
    const sealed = {
      ...{ id: idOf(this.all.find((unit) => unit.name === name)), name, values: this.wanted(name, at) },
      plan: {
        backend: name,
        whole: true,
        review: { changes: {} },
        state: { lineage: name, serial: this.states[name].serial },
      },
      counts: { ...noCounts, output: Number(name === 'net') },
    };
    const manifest = { ...at, createdAt: new Date().toISOString(), maxAgeMinutes: 60 };
    const seal = { sha256: `seal of workstation ${run.id}`, manifest };
    run.steps = this.#apply(run, seal, [sealed], [], { ...shared, append, deployRef: ref });
  }

  /** Lets the runs end, then runs on the newest commit until nothing is selected. */
  async settle() {
    this.mayFail = false;
    for (const run of this.runs) while (this.runs.has(run)) await this.advance(run);
    for (let round = 0; round < 30; round++) {
      // Nobody can look up a workstation, so one that was killed counts as running for six hours.
      if (round === 10) vi.advanceTimersByTime(longestApplyMs + 1);
      for (const item of this.items.slice(-40)) item.showsAt = 0;
      const run = Object.assign(this.start(this.commits.at(-1)), { mayLookUp: true });
      while (this.runs.has(run)) await this.advance(run);
      if (run.selected.length === 0) return void (this.mayFail = true);
    }
    expect.unreachable('The runs never come to rest.');
  }
}

test.for([Number(process.env.TFSEAL_SEED ?? 13)])(
  'whatever order things happen in, a run that selects nothing leaves every state as its code says (seed %i)',
  async (seed) => {
    const repo = repository({
      ...units(...busy, 'quiet'),
      'tfseal.yml': 'units: [{ path: app, depends-on: net }]',
    });
    // As on a cycle, only the link says that `app` reads `net`.
    const all = (await repo.choose()).all.map((unit) => ({
      ...unit,
      dependsOn: [],
      links: unit.dependsOn.map((upstream) => ({ upstream })),
    }));
    expect(new Set(all.map((unit) => idOf(unit))).size).toBe(4);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2027, 0) });
    onTestFinished(() => vi.useRealTimers());
    const random = seeded(seed);
    const world = new World(all, random);
    await world.settle();
    world.isSettled = true;

    while (world.items.length <= 5000) {
      vi.advanceTimersByTime(random.chance(0.3) ? 0 : random.below(120_000));
      const [runs, { commits }] = [[...world.runs], world];
      const run = runs[random.below(runs.length)];
      if (run && random.chance(0.8)) {
        if (random.chance(0.03)) (world.end(run), world.count('cancelled'));
        else if (!run.isSlow || random.chance(0.15)) await world.advance(run);
      } else if (random.chance(0.2)) world.applyAtWorkstation();
      else if (random.chance(0.05)) world.breakGlass(busy[random.below(3)]);
      else if (random.chance(0.03)) await world.settle();
      else if (random.chance(0.1)) world.start(commits.at(-1 - random.below(Math.min(commits.length, 4))));
      else {
        const edited = { ...commits.at(-1).code, [busy[random.below(3)]]: commits.length };
        const [reverted, same] = [commits.at(-2)?.code ?? edited, commits.at(-1).code];
        world.push([edited, reverted, same, same][random.below(4)]);
        if (random.chance(0.9)) world.start(commits.at(-1));
      }
    }
    await world.settle();

    expect(world.pages.most).toBeLessThanOrEqual(2);
    const often = [
      'nothing selected',
      'applied',
      'failed',
      'cancelled',
      'workstation',
      'break-glass',
      'unchanged',
      'checkpoint',
    ];
    for (const what of [...often, 'late for a checkpoint', 'superseded', 'state-locked', 'stale'])
      expect(world.seen[what], what).toBeGreaterThan(10);
  },
);
