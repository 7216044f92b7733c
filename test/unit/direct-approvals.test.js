import { expect, test } from 'vitest';
import { noCounts } from '../../src/changes/counts.ts';
import { directApprovers } from '../../src/github/approval/direct.ts';
import { Claim } from '../../src/ledger/claim.ts';
import { compact } from '../../src/ledger/compact.ts';
import { entrySchema } from '../../src/ledger/entry.ts';
import { marksOf } from '../../src/ledger/marks.ts';
import { memoryLedger } from '../support/stage.js';

const day = 24 * 60 * 60_000;

function world() {
  let [now, seals] = [Date.now(), 0];
  const ledger = memoryLedger(() => now);
  const pass = (ms) => (now += ms);
  const plan = (fingerprints = { app: 'one' }) => {
    const units = Object.entries(fingerprints).map(([name, fingerprint]) => ({
      ...{ id: name, name, status: 'changes', counts: noCounts },
      plan: { backend: name, state: { lineage: name, serial: 1 }, review: { fingerprint, changes: {} } },
    }));
    const createdAt = new Date(pass(60_000)).toISOString();
    pass(60_000);
    return { sha256: `seal ${++seals}`, manifest: { createdAt, maxAgeMinutes: 60, units } };
  };
  const approve = async (seal, proof, { attempt = 1, tally = [], ...host } = {}) => {
    const run = { id: 7, attempt };
    const data = tally.map((login) => ({
      state: 'approved',
      user: { login },
      environments: [{ name: 'prod' }],
    }));
    const github = { origin: { run }, api: { actions: { getReviewsForRun: async () => ({ data }) } } };
    const signed = { ...ledger, append: (record) => ledger.append({ ...record, run }) };
    const given = typeof proof === 'string' ? { mode: 'dispatch', approver: proof } : proof;
    const { approvers, doubts } = await directApprovers(
      { github, ledger: signed, environment: 'prod', ...host },
      given,
      seal,
      seal.manifest.units,
    );
    return { ...Object.fromEntries(approvers), ...(doubts.length > 0 && { doubts }) };
  };
  const apply = async (seal, status = 'applied') => {
    const { units } = seal.manifest;
    const claim = new Claim(ledger, seal, units, []);
    await claim.take();
    await claim.close(units.map((sealed) => ({ sealed, status })));
  };
  const checkpoint = () => {
    const kept = compact(ledger.entries.toReversed(), now, []).map((entry) => entrySchema.parse(entry));
    const count = ledger.entries.length;
    ledger.read = async () => ({ entries: [...ledger.entries.slice(count).reverse(), ...kept] });
    return kept;
  };
  return { ledger, pass, plan, approve, apply, checkpoint };
}

test('approvals add up by fingerprint, across seals, and leave no mark on a unit', async () => {
  const { ledger, plan, approve } = world();
  const first = plan({ app: 'one', db: 'one' });
  await approve(first, 'alice');
  expect(await approve(first, 'alice')).toEqual({ app: ['alice'], db: ['alice'] });
  expect(await approve(plan({ app: 'one', db: 'two' }), 'bob')).toEqual({
    app: ['alice', 'bob'],
    db: ['bob'],
  });
  expect(marksOf(ledger.entries)).toEqual([]);
});

test.each([
  ['applied', ['bob']],
  ['failed', ['bob']],
  ['not-started', ['alice', 'bob']],
])('an apply of another plan that ends as %s leaves %j', async (status, left) => {
  const { plan, approve, apply } = world();
  await approve(plan({ app: 'one', db: 'one' }), 'alice');
  await apply(plan({ app: 'other' }), status);
  expect(await approve(plan({ app: 'one', db: 'one' }), 'bob')).toEqual({ app: left, db: ['alice', 'bob'] });
});

test('a hash that is given after an apply approves no later plan', async () => {
  const { plan, approve, apply } = world();
  const [stale, applied] = [plan(), plan()];
  await apply(applied);
  await expect(approve(applied, 'alice')).rejects.toMatchObject({ code: 'already-applied' });
  await approve(stale, 'alice');
  expect(await approve(stale, 'bob')).toEqual({ app: ['alice', 'bob'] });
  expect(await approve(plan(), 'carol')).toEqual({ app: ['carol'] });
});

test('an approval survives a checkpoint for 30 days, unless it is spent', async () => {
  const { pass, plan, approve, apply, checkpoint } = world();
  await approve(plan({ app: 'one', db: 'one' }), 'alice');
  await apply(plan({ db: 'other' }));
  pass(29 * day);
  expect(checkpoint().flatMap(({ approved = [] }) => approved.map(({ id }) => id))).toEqual(['app']);
  expect(await approve(plan(), 'bob')).toEqual({ app: ['alice', 'bob'] });
  pass(day);
  expect(await approve(plan(), 'carol')).toEqual({ app: ['bob', 'carol'] });
});

test('the closing of an issue approves only its unit, and a re-run does not give it anew once it is spent', async () => {
  const { plan, approve, apply, checkpoint } = world();
  const closing = { mode: 'issue', approver: 'alice', grant: 'issue/1/5', reviewed: new Map([['app', {}]]) };
  expect(await approve(plan({ app: 'one', db: 'one' }), closing)).toEqual({ app: ['alice'] });
  expect(await approve(plan(), closing, { attempt: 2, tally: ['bob'] })).toEqual({ app: ['alice', 'bob'] });
  await apply(plan());
  checkpoint();
  expect(await approve(plan(), closing, { attempt: 3, tally: ['bob'] })).toEqual({ app: [] });
  expect(await approve(plan(), { ...closing, grant: 'issue/1/9' })).toEqual({ app: ['alice'] });
});

test("an environment's approval counts only for the plan of its own attempt", async () => {
  const { plan, approve } = world();
  const proof = { mode: 'environment' };
  expect(await approve(plan(), proof, { tally: ['alice'] })).toEqual({ app: ['alice'] });
  const other = plan({ app: 'two' });
  expect(await approve(other, proof, { attempt: 2, tally: ['bob', 'alice'] })).toEqual({ app: ['bob'] });
  // The third attempt ended before tfseal ran, so either of two people may have approved the fourth.
  const tally = ['dave', 'carol', 'bob', 'alice'];
  expect(await approve(other, proof, { attempt: 4, tally })).toEqual({
    app: ['bob'],
    doubts: [expect.stringMatching(/dave.*carol approved prod/)],
  });
  expect(await approve(other, proof, { attempt: 5, tally: [...tally, 'carol'] })).toEqual({
    app: ['bob', 'carol'],
  });
});

test("without a ledger only this job's approver counts, and an entry that is slow to show still does", async () => {
  const { ledger, plan, approve } = world();
  await approve(plan(), 'alice');
  expect(await approve(plan(), 'bob', { ledger: undefined })).toEqual({
    app: ['bob'],
    doubts: [expect.stringContaining('`record: false`')],
  });
  const slow = { ...ledger, append: async () => undefined };
  expect(await approve(plan(), 'bob', { ledger: slow })).toEqual({ app: ['alice', 'bob'] });
});
