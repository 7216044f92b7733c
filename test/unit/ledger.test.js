import { clientFor } from '../support/client.js';
import { deploymentLedger } from '../../src/github/deployments.js';
import { Claim } from '../../src/ledger/claim.js';
import { ledgerUnitOf, recordOf } from '../../src/ledger/record.js';
import { describe, expect, test } from '../support/fixture.js';
import { ledgerOf } from '../support/traces.js';

const ref = 'refs/heads/main';
const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const unit = (name, { id = name, backend = name, lineage = '' } = {}) => ({
  ...{ id, name, counts: { output: 0 } },
  plan: { backend, whole: true, state: { lineage } },
});
const app = unit('app');
const commitAt = (repo, minutes) => ({ ref, commit: repo.commit(`${minutes}`), committedAt: ago(minutes) });
const threeCommits = (repo) => [30, 20, 10].map((minutes) => commitAt(repo, minutes));

/** Puts an entry in the ledger, with any time. */
function seed({ github }, where, status, { units = [app], recordedAt = ago(0), ...rest } = {}) {
  const kind = { started: 'start', unchanged: 'unchanged' }[status] ?? 'outcome';
  const listed = units.map((one) => ledgerUnitOf(one, status));
  const payload = { ...recordOf(kind, where, listed), ...rest };
  const scope = { task: 'tfseal', environment: 'tfseal', sha: where.commit, ref: where.commit };
  github.deployments.push({ id: github.nextId(), ...scope, payload, created_at: recordedAt, statuses: [] });
  return github.deployments.at(-1);
}

async function claimOf(repo, where, { units = [app], ...job } = {}) {
  const ledger = deploymentLedger(await clientFor(repo, repo.trigger(), job));
  return new Claim(ledger, { sha256: 'mine', manifest: { ...where, createdAt: ago(1) } }, units, []);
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

  test('is read no further than the last apply before the plan', async ({ repo, github }) => {
    const [first, second] = threeCommits(repo);
    fill(repo, first, 300, ago(25));
    for (const status of ['started', 'applied'])
      seed(repo, first, status, { nonce: 'n', recordedAt: ago(25) });
    expect(await check(repo, second)).toBe('clear');
    expect(github.requestsTo('GET /deployments')).toHaveLength(1);
  });

  test.for([
    ['refuses if the rest could hold a later apply', 15, 'superseded'],
    ['goes on if the rest is older than the commit', 29, 'clear'],
  ])('is read up to a bound, and %s', async ([, minutes, expected], { repo, github }) => {
    const [first, second] = threeCommits(repo);
    fill(repo, first, 1050, ago(minutes));
    expect(await check(repo, second)).toBe(expected);
    expect(github.requestsTo('GET /deployments')).toHaveLength(10);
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
