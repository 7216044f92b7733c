import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commit, entriesIn, planned, stage } from '../support/stage.js';
import { notApproved, Refusal } from '../../src/base/refusal.ts';
import { generateKeyPair } from '../../src/seal/keys.ts';

const minute = 60_000;
const two = { first: { before: 'old' }, last: { before: 'old', dependsOn: ['first'] } };
const statusesOf = ({ units }) => units.map(({ status }) => status);

test('a seal that passes every check is applied in order, on the record, and leaves nothing in clear', async () => {
  const { apply, world, ledger } = await stage({ last: two.last, first: two.first });
  const running = apply();
  const { error, checks } = await running;
  expect(error).toBeUndefined();
  expect(checks.map(({ result }) => result)).toEqual(Array(9).fill('passed'));
  expect(world.applied).toEqual(['first', 'last']);
  expect(entriesIn(ledger)).toEqual(['start: started started', 'outcome: applied applied']);
  const left = readdirSync(dirname(running.job.scratch.path('probe')), { recursive: true });
  expect(left.filter((name) => name.includes('tfplan'))).toEqual([]);
});

describe('nothing is applied or recorded, whichever unit is at fault, when', () => {
  const inLast =
    (change) =>
    ({ world }) =>
      void Object.assign(world.units.last, change);
  const withRequest = (request) => () => ({ request });
  const sealedWith = (last) => ({ units: { ...two, last: { ...two.last, ...last } } });
  const reviewed = new Map(Object.keys(two).map((id) => [id, { fingerprint: 'first', inputs: '' }]));
  const refuse = () => Promise.reject(notApproved('Nobody approved.', 'Ask.'));
  const otherKey = async () => ({ identities: [(await generateKeyPair()).identity] });

  test.for([
    [
      'there is no manifest',
      'Seal found',
      'plan-missing',
      /no sealed plan/,
      ({ directory }) => rmSync(join(directory, 'manifest.json')),
    ],
    [
      'the hash is of another seal',
      'Hash',
      'hash-mismatch',
      /not the reviewed/,
      withRequest({ sha256: '0'.repeat(64) }),
    ],
    ['the hash is missing', 'Hash', 'hash-mismatch', /not the reviewed/, withRequest({ sha256: undefined })],
    [
      'the text was edited',
      'Hash',
      'hash-mismatch',
      /plan.txt was changed/,
      ({ directory }) => appendFileSync(join(directory, 'plan.txt'), ' '),
    ],
    [
      'an archive was edited',
      'Hash',
      'hash-mismatch',
      /last.tar.age was changed/,
      ({ directory }) => appendFileSync(join(directory, 'units/last.tar.age'), ' '),
    ],
    [
      'an archive is gone',
      'Hash',
      'hash-mismatch',
      /missing/,
      ({ directory }) => rmSync(join(directory, 'units/last.tar.age')),
    ],
    [
      'the gate did not allow it',
      'Approval',
      'denied',
      /policy checks/,
      { manifest: { gate: { allowed: false, findings: [] } } },
    ],
    ['nobody approved', 'Approval', 'not-approved', /Nobody/, () => ({ host: { approver: refuse } })],
    [
      'another plan was reviewed',
      'Approval',
      'needs-review',
      /does not do the same/,
      () => ({ host: { approver: () => ({ reviewed }) } }),
    ],
    [
      'it is too old',
      'Age',
      'expired',
      /the limit is 60 minutes/,
      ({ world }) => void (world.now += 60 * minute + 1000),
    ],
    [
      'it is from the future',
      'Age',
      'expired',
      /in the future/,
      ({ world }) => void (world.now -= minute + 1000),
    ],
    [
      'this job allows less time',
      'Age',
      'expired',
      /limit is 30 seconds/,
      ({ world }) => ((world.now += minute), { request: { maxAgeMinutes: 0.5 } }),
    ],
    [
      'this job allows more time than the seal',
      'Age',
      'expired',
      /limit is 60 minutes/,
      ({ world }) => ((world.now += 61 * minute), { request: { maxAgeMinutes: 600 } }),
    ],
    [
      'the key is another',
      'Decryption',
      'decrypt-failed',
      /does not open/,
      () => ({ host: { key: otherKey } }),
    ],
    [
      'an archive holds another plan',
      'Decryption',
      'hash-mismatch',
      /plan of last/,
      sealedWith({ facts: { sha256: '0'.repeat(64) } }),
    ],
    ['no unit is for this job', 'Context', 'wrong-context', /no unit for/, withRequest({ units: ['other'] })],
    [
      'the repository is another',
      'Context',
      'wrong-context',
      /this is acme\/other/,
      () => ({ host: { origin: { repository: 'acme/other' } } }),
    ],
    [
      'the commit is another',
      'Context',
      'wrong-context',
      /checkout is at d+/,
      ({ world }) => void (world.commit = 'd'.repeat(40)),
    ],
    [
      'there is no checkout',
      'Context',
      'wrong-context',
      /no checkout of it/,
      ({ world }) => void (world.commit = undefined),
    ],
    [
      'a directory is missing',
      'Context',
      'wrong-context',
      /last is not here/,
      ({ world }) => void delete world.units.last,
    ],
    [
      'the platform is another',
      'Context',
      'wrong-context',
      /darwin/,
      ({ world }) => void (world.platform = 'darwin_arm64'),
    ],
    ['the engine is another', 'Context', 'wrong-context', /has tofu/, withRequest({ tool: 'tofu' })],
    [
      'the version is another',
      'Context',
      'wrong-context',
      /1.15.5.*1.15.4/,
      inLast({ setting: { version: '1.15.4' } }),
    ],
    [
      'the plan holds another path',
      'Context',
      'wrong-context',
      /checkout at .elsewhere/,
      sealedWith({ record: { checkoutPath: '/elsewhere' } }),
    ],
    [
      'another workspace is named',
      'Context',
      'wrong-context',
      /default.*blue/,
      inLast({ setting: { workspace: 'blue' } }),
    ],
    [
      'another workspace is selected',
      'Context',
      'wrong-context',
      /default.*blue/,
      inLast({ evidence: { workspace: 'blue' } }),
    ],
    [
      'a file was edited',
      'Context',
      'wrong-context',
      /run.sh/,
      inLast({ setting: { tracked: { 'run.sh': 'x' } } }),
    ],
    [
      'the seal is of a release that sealed no evidence',
      'Context',
      'wrong-context',
      /earlier release/,
      sealedWith({ record: { evidence: undefined, inputs: [], edits: {} } }),
    ],
    [
      'the backend is another',
      'Context',
      'wrong-context',
      /another backend/,
      inLast({ evidence: { backend: 'x' } }),
    ],
    [
      'a module has moved on',
      'Context',
      'wrong-context',
      /modules.*vpc/,
      inLast({ evidence: { modules: { vpc: 'x' } } }),
    ],
    [
      'a file outside is missing',
      'Context',
      'wrong-context',
      /not as they were.*out.zip/,
      sealedWith({ record: { outside: { '/out.zip': 'x' } } }),
    ],
    ['an ephemeral variable is not set', 'Context', 'wrong-context', /token/, inLast({ unset: ['token'] })],
    ['a state was written', 'State', 'stale', /from 1 to 2/, inLast({ serial: 2 })],
    [
      'a state was replaced',
      'State',
      'stale',
      /another lineage/,
      sealedWith({ facts: { state: { lineage: 'original', serial: 1 } } }),
    ],
    [
      'an object was changed by hand',
      'Reality',
      'reality-moved',
      /thing.this: value/,
      inLast({ value: 'by hand' }),
    ],
    ['an object is gone', 'Reality', 'reality-moved', /gone/, inLast({ value: undefined })],
  ])('%s', async ([, check, code, message, fault]) => {
    const staged = await stage(fault.units ?? two, fault.manifest);
    const { error, checks } = await staged.apply(typeof fault === 'function' ? fault(staged) : undefined);
    expect(error).toMatchObject({
      code,
      message: expect.stringMatching(message),
      remedy: expect.stringMatching(/\w/),
    });
    const at = checks.findIndex(({ name }) => name === check);
    expect(checks[at].result).toBe('refused');
    expect(checks.slice(at + 1).filter(({ result }) => result !== 'not-reached')).toEqual([]);
    expect([staged.world.applied, staged.ledger.entries]).toEqual([[], []]);
  });
});

test.for([-minute, 60 * minute])('a plan that is %i ms old is within its limit', async (age) => {
  const { apply, world } = await stage();
  world.now += age;
  expect(statusesOf(await apply())).toEqual(['applied']);
});

test('a limit that runs out during the checks stops the apply', async () => {
  const { apply, world } = await stage(two);
  const around = (name, call) => (name === 'last.probe' && (world.now = planned + 61 * minute), call());
  expect((await apply({ around })).error.code).toBe('expired');
  expect(world.applied).toEqual([]);
});

test('a checkout without git counts as the commit of its run', async () => {
  const { apply, world } = await stage();
  world.commit = undefined;
  expect(statusesOf(await apply({ host: { origin: { commit } } }))).toEqual(['applied']);
});

test('a check that did not look says so', async () => {
  const { apply, world } = await stage(two);
  world.units.last.value = 'by hand';
  const approver = () => ({ promise: 'unreviewed', evidence: 'none' });
  const { checks } = await apply({
    request: { reality: { check: false } },
    host: { ledger: null, approver },
  });
  expect(checks.filter(({ result }) => result === 'skipped').map(({ name }) => name)).toEqual([
    'Approval',
    'Ledger',
    'Reality',
  ]);
  expect(world.applied).toEqual(['first', 'last']);
});

test('a destroy runs from the dependents up', async () => {
  const facts = { destroy: true };
  const { apply, world } = await stage({ first: { facts }, last: { facts, dependsOn: ['first'] } });
  await apply({ request: { concurrency: 4 } });
  expect(world.applied).toEqual(['last', 'first']);
});

test('after a failure no unit starts, and the ledger says what became of each', async () => {
  const { apply, world, ledger } = await stage({ a: {}, b: {}, c: {} });
  world.units.b.failure = new Refusal('apply-failed', 'The provider failed.', { remedy: 'Plan again.' });
  const outcome = await apply();
  expect([outcome.error.code, world.applied]).toEqual(['apply-failed', ['a', 'b']]);
  expect(statusesOf(outcome)).toEqual(['applied', 'failed', 'not-started']);
  expect(entriesIn(ledger).at(-1)).toBe('outcome: applied failed not-started');
});

test('a unit whose turn comes late is checked again, and a hand edit made meanwhile survives', async () => {
  const { apply, world } = await stage(two);
  const around = (name, call) => {
    if (name === 'first.apply') [world.now, world.units.last.value] = [world.now + 6 * minute, 'by hand'];
    return call();
  };
  const outcome = await apply({ around });
  expect([outcome.error.code, statusesOf(outcome)]).toEqual(['reality-moved', ['applied', 'not-started']]);
  expect(world.units.last.value).toBe('by hand');
});

test('the time that the checks took counts towards a late turn', async () => {
  const { apply, world } = await stage(two);
  const around = (name, call) => {
    if (name === 'last.state') world.now += 6 * minute;
    if (name === 'first.apply') world.units.last.value = 'by hand';
    return call();
  };
  expect((await apply({ around })).error.code).toBe('reality-moved');
  expect(world.applied).toEqual(['first']);
});

test('a unit that the review did not cover remains, and so does the one after it', async () => {
  const { apply, ledger } = await stage({ ...two, other: {} });
  const reviewed = new Map(['last', 'other'].map((id) => [id, { fingerprint: id }]));
  const outcome = await apply({ host: { approver: () => ({ evidence: 'merged', reviewed }) } });
  expect(statusesOf(outcome)).toEqual(['remaining', 'remaining', 'applied']);
  expect(entriesIn(ledger)[0]).toBe('start: started remaining remaining');
});
