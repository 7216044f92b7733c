import { randomUUID } from 'node:crypto';
import { clientFor } from '../support/client.js';
import { noCounts } from '../../src/changes/counts.js';
import { deploymentLedger } from '../../src/github/deployments.js';
import { Claim } from '../../src/ledger/claim.js';
import { PagedLedger } from '../../src/ledger/paged.js';
import { ledgerUnitOf, recordOf } from '../../src/ledger/record.js';
import { describe, expect, test } from '../support/fixture.js';
import { ledgerOf } from '../support/traces.js';

const ref = 'refs/heads/main';
const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const review = { changes: {} };
const unit = (name, { id = name, backend = name, lineage = '' } = {}) => ({
  ...{ id, name, counts: noCounts },
  plan: { backend, whole: true, state: { lineage }, review },
});
const app = unit('app');
const commitAt = (repo, minutes) => ({ ref, commit: repo.commit(`${minutes}`), committedAt: ago(minutes) });
const threeCommits = (repo) => [30, 20, 10].map((minutes) => commitAt(repo, minutes));

/** Puts an entry in the ledger, with any time. */
function seed({ github }, where, status, { units = [app], recordedAt = ago(0), ...rest } = {}) {
  const kind = { started: 'start', unchanged: 'unchanged', pending: 'pending' }[status] ?? 'outcome';
  const listed = units.map((one) => ledgerUnitOf(one, status));
  const payload = { ...recordOf(kind, where, listed), ...rest };
  const scope = { task: 'tfseal', environment: 'tfseal', sha: where.commit, ref: where.commit };
  github.deployments.push({ id: github.nextId(), ...scope, payload, created_at: recordedAt, statuses: [] });
  return github.deployments.at(-1);
}

async function claimOf(repo, where, { units = [app], grant, ...job } = {}) {
  const ledger = deploymentLedger(await clientFor(repo, repo.trigger(), job));
  return new Claim(
    ledger,
    { sha256: 'mine', manifest: { ...where, createdAt: ago(1), maxAgeMinutes: 60 } },
    units,
    [],
    {
      grant,
    },
  );
}
const verdictOf = (work) =>
  work.then(
    () => 'clear',
    (error) => error.code ?? error,
  );
const check = async (...args) => verdictOf((await claimOf(...args)).check());

describe('a plan of the second of three commits', () => {
  const other = { units: [unit('other')] };
  test.for([
    ['a start of its own seal', [[1, 'started', { seal: 'mine' }]], 'already-applied'],
    ['a start of its seal for another unit', [[1, 'started', { seal: 'mine', ...other }]], 'clear'],
    ['another seal of its commit', [[1, 'started']], 'clear'],
    ['an apply of the first', [[0, 'started']], 'clear'],
    ['an apply of the third', [[2, 'started']], 'superseded'],
    [
      'an apply of the third with a wrong date',
      [[2, 'started', { committedAt: ago(999), recordedAt: ago(99) }]],
      'superseded',
    ],
    ['an apply of the third for another unit', [[2, 'started', other]], 'clear'],
    [
      'a start of the third that came to nothing',
      [
        [2, 'started', { nonce: 'n' }],
        [2, 'not-started', { nonce: 'n' }],
      ],
      'clear',
    ],
    [
      'a failed apply of the third',
      [
        [2, 'started', { nonce: 'n' }],
        [2, 'failed', { nonce: 'n' }],
      ],
      'superseded',
    ],
    [
      'an apply of the third, and a start of the first that has yet to give up',
      [
        [2, 'started'],
        [0, 'started'],
      ],
      'superseded',
    ],
    ['the third pending', [[2, 'pending']], 'clear'],
    ['the third found unchanged', [[2, 'unchanged']], 'superseded'],
    [
      'the third found unchanged, then a re-run of the first',
      [
        [2, 'unchanged'],
        [0, 'unchanged'],
      ],
      'superseded',
    ],
    ['the third found unchanged on another branch', [[2, 'unchanged', { ref: 'refs/heads/try' }]], 'clear'],
    ['a later commit that a force push removed', [[2, 'started', { commit: 'f'.repeat(40) }]], 'superseded'],
    ['an earlier commit that a force push removed', [[0, 'started', { commit: 'f'.repeat(40) }]], 'clear'],
    ['an entry of a later release', [[0, 'started', { format: 2 }]], 'invalid-input'],
  ])('after %s', async ([, entries, expected], { repo }) => {
    const commits = threeCommits(repo);
    for (const [index, status, details] of entries) seed(repo, commits[index], status, details);
    expect(await check(repo, commits[1])).toBe(expected);
  });

  test('is superseded by an apply of its state under a new name', async ({ repo }) => {
    const [, second, third] = threeCommits(repo);
    const state = { backend: 'b', lineage: 'l' };
    seed(repo, third, 'started', { units: [unit('new', state)] });
    expect(await check(repo, second, { units: [unit('old', state)] })).toBe('superseded');
  });
});

describe('a unit whose IDs are not those of release 1.0', () => {
  const east = (plan) => ({ ...unit('app', { id: 'east', lineage: 'l' }), formerId: 'app', ...plan });
  const moved = (lineage) => ({ plan: { backend: 'new', formerBackend: 'app', state: { lineage }, review } });
  test.for([
    ['its former ID at its backend', east(), {}, 'superseded'],
    ['its former ID at another backend', east(), { backend: 'west' }, 'clear'],
    ['its lineage at its former backend', east(moved('l')), { lineage: 'l' }, 'superseded'],
    ['another lineage at its former backend', east(moved('l')), { lineage: 'other' }, 'clear'],
  ])('after a later apply under %s', async ([, own, earlier, expected], { repo }) => {
    const [, second, third] = threeCommits(repo);
    seed(repo, third, 'started', { units: [unit('app', earlier)] });
    expect(await check(repo, second, { units: [own] })).toBe(expected);
  });
});

describe('a start with no outcome', () => {
  const blind = { permissions: { contents: 'read', deployments: 'write' } };
  test.for([
    ['stops an apply while its job runs', 'in_progress', {}, 'state-locked'],
    ['does not once that job has ended', 'completed', {}, 'clear'],
    ['leaves it to the state lock if the job cannot be looked up', 'in_progress', blind, 'clear'],
  ])('%s', async ([, status, job, expected], { repo, github }) => {
    const where = commitAt(repo, 5);
    const run = repo.trigger();
    const theirs = deploymentLedger(await clientFor(repo, run));
    await theirs.append(recordOf('start', where, [ledgerUnitOf(app, 'started')]));
    [...github.jobs.values()].at(-1).status = status;
    // Another leg of that matrix, which has the same job ID.
    github.startJob(run, { name: 'apply' });
    expect(await check(repo, where, job)).toBe(expected);
    expect(await check(repo, where, { units: [unit('other')] })).toBe('clear');
  });
});

describe('a long ledger', () => {
  const fill = (repo, where, count, recordedAt) => {
    for (let index = 0; index < count; index++) seed(repo, where, 'unchanged', { units: [], recordedAt });
  };

  test('is read past its first page', async ({ repo }) => {
    const [, second, third] = threeCommits(repo);
    seed(repo, third, 'started');
    fill(repo, third, 150);
    expect(await check(repo, second)).toBe('superseded');
  });

  const condense = async (repo) => deploymentLedger(await clientFor(repo, repo.trigger())).condense();

  test('with a checkpoint takes two pages, and refuses what it refused without', async ({ repo, github }) => {
    const [first, second, third] = threeCommits(repo);
    const [spent, granted] = [unit('spent'), unit('granted')];
    const apply = (where, units, rest) => {
      const nonce = String(github.nextId());
      for (const status of ['started', 'applied']) seed(repo, where, status, { units, nonce, ...rest });
    };
    apply(third, [app]);
    apply(second, [spent], { seal: 'mine', expiresAt: ago(-30) });
    apply(second, [granted], { grant: 'pull/1' });
    apply(second, [spent, granted]);
    fill(repo, first, 1050, ago(0));
    await condense(repo);
    github.requests.length = 0;
    expect(await check(repo, second)).toBe('superseded');
    expect(github.requestsTo('GET /deployments')).toHaveLength(2);
    expect(await check(repo, second, { units: [spent] })).toBe('already-applied');
    expect(await check(repo, second, { units: [granted], grant: 'pull/1' })).toBe('already-applied');
    expect(await check(repo, second, { units: [granted], grant: 'pull/2' })).toBe('clear');
  });

  test('shows an entry that was not yet visible to its checkpoint', async ({ repo, github }) => {
    const [first, second, third] = threeCommits(repo);
    fill(repo, first, 200, ago(0));
    const late = seed(repo, third, 'started');
    github.deployments.pop();
    fill(repo, first, 20, ago(0));
    await condense(repo);
    expect(github.deployments.at(-1).payload.kind).toBe('checkpoint');
    expect(await check(repo, second)).toBe('clear');
    github.deployments.splice(200, 0, late);
    expect(await check(repo, second)).toBe('superseded');
  });

  test('loses nothing to the checkpoint of a slow run, in a job that reads it twice', async ({ repo }) => {
    const [first, , third] = threeCommits(repo);
    const open = async () => deploymentLedger(await clientFor(repo, repo.trigger()));
    const [slow, twice] = [await open(), await open()];
    fill(repo, first, 50, ago(30));
    await slow.read();
    const { id } = seed(repo, third, 'applied');
    fill(repo, first, 150, ago(30));
    seed(repo, first, 'pending');
    await condense(repo);
    await twice.read();
    await slow.condense();
    expect((await twice.read()).entries.map((entry) => entry.id)).toContain(id);
  });

  test.for([
    ['refuses if the rest could hold a later apply', 15, 'superseded'],
    ['goes on if the rest is older than the commit', 29, 'clear'],
  ])('with no checkpoint is read up to a bound, and %s', async ([, minutes, expected]) => {
    let pages = 0;
    const page = async () =>
      Array.from(
        { length: 100 },
        (_, index) => ({ id: 1e6 - 100 * pages - index, recordedAt: ago(minutes), isForeign: true }),
        pages++,
      );
    const manifest = { ref, committedAt: ago(20), createdAt: ago(1), maxAgeMinutes: 60 };
    const claim = new Claim(new PagedLedger({ page, deletion: String }), { manifest }, [app], []);
    expect([await verdictOf(claim.check()), pages]).toEqual([expected, 100]);
  });

  test('takes an entry that is too large for one payload, and counts it only when whole', async ({
    repo,
    github,
  }) => {
    const where = commitAt(repo, 5);
    const units = Array.from({ length: 3000 }, () => unit(`ünit-${randomUUID()}`));
    const claim = await claimOf(repo, where, { units });
    await claim.check();
    await claim.take();
    expect(github.deployments.length).toBeGreaterThan(1);
    expect(await check(repo, where, { units: units.slice(-1) })).toBe('already-applied');
    const [piece] = github.deployments.splice(0, 1);
    expect(await check(repo, where, { units: units.slice(-1) })).toBe('clear');
    github.deployments.unshift({ ...piece, payload: { ...piece.payload, data: 'damaged' } });
    await expect((await claimOf(repo, where)).check()).rejects.toMatchObject({
      code: 'invalid-input',
      remedy: expect.stringContaining(`/deployments/${piece.id}`),
    });
  });

  test('costs few requests for 300 units that were applied at 40 commits', async ({ repo, github }) => {
    const commits = Array.from({ length: 40 }, (_, index) => commitAt(repo, 100 - index));
    const units = Array.from({ length: 300 }, (_, index) => unit(`unit-${index}`));
    for (const [index, one] of units.entries()) {
      const where = commits[Math.floor(index / 7.5)];
      seed(repo, where, 'started', { units: [one], recordedAt: where.committedAt });
    }
    const claim = await claimOf(repo, commitAt(repo, 2), { units });
    await claim.check();
    await claim.take();
    await claim.close(units.map((sealed) => ({ sealed, status: 'applied' })));
    expect(github.deployments.at(-1).payload.units).toHaveLength(300);
    expect(github.requests.length).toBeLessThanOrEqual(15);
  });
});

describe('between the check and the start', () => {
  test.for([
    ['the same seal starts', { seal: 'mine' }, 'already-applied'],
    ['another seal of the unit starts', { seal: 'theirs' }, 'superseded'],
    ['another unit starts', { units: [unit('other')] }, 'clear'],
  ])('%s', async ([, rival, expected], { repo }) => {
    const where = commitAt(repo, 5);
    const claim = await claimOf(repo, where);
    await claim.check();
    seed(repo, where, 'started', rival);
    expect(await verdictOf(claim.take())).toBe(expected);
  });

  test('a rival shows up late, behind an entry with a higher ID', async ({ repo, github }) => {
    const where = commitAt(repo, 5);
    const claim = await claimOf(repo, where);
    seed(repo, where, 'started', { seal: 'mine' });
    const late = github.deployments.pop();
    seed(repo, where, 'unchanged', { units: [] });
    await claim.check();
    github.deployments.unshift(late);
    expect(await verdictOf(claim.take())).toBe('already-applied');
  });
});

describe('a start', () => {
  test.for([
    ['a 502 before it is stored', { route: 'POST /deployments', status: 502 }],
    ['a lost reply', { route: 'POST /deployments', drop: true, after: true }],
    ['a rate limit', { route: 'POST /deployments', status: 429, headers: { 'retry-after': '1' } }],
    ['a 502 on the list', { route: 'GET /deployments', nth: 2, status: 502 }],
    ['a list that lags', { route: 'GET /deployments', nth: 2, status: 200, body: [] }],
  ])('is recorded once in spite of %s', async ([, rule], { repo, github }) => {
    const claim = await claimOf(repo, commitAt(repo, 5));
    const fault = github.inject(rule);
    await claim.check();
    await claim.take();
    expect([fault.hits, ledgerOf(github)]).toEqual([1, ['start: started']]);
  });

  test('names the permission that it lacks', async ({ repo }) => {
    const claim = await claimOf(repo, commitAt(repo, 5), { permissions: { deployments: 'read' } });
    await claim.check();
    await expect(claim.take()).rejects.toMatchObject({
      code: 'github-failed',
      remedy: expect.stringContaining('deployments: write'),
    });
  });
});
