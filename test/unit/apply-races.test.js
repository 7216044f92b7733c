import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesIn, memoryLedger, planned } from '../support/stage.js';
import { checkLedger, onRecord } from '../../src/apply/checks/ledger.ts';
import { Cancellation } from '../../src/base/cancellation.ts';
import { noCounts } from '../../src/changes/counts.ts';

const history = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
const app = {
  id: 'app',
  name: 'app',
  counts: noCounts,
  plan: { backend: 'app', state: { lineage: '' }, review: { changes: {} } },
};

/** Runs the ledger's part of one apply for each seal, with their calls in a random order. */
async function race(scheduler, seals) {
  const ledger = memoryLedger(undefined, history);
  const scheduled = Object.fromEntries(
    ['read', 'append', 'place', 'livenessOf'].map((name) => [
      name,
      (...args) => scheduler.schedule(Promise.resolve(), name).then(() => ledger[name](...args)),
    ]),
  );
  const host = { ledger: scheduled, cancellation: new Cancellation(), emit() {} };
  const applied = [];
  const job = async ({ sha256, commit = history[0], grant }) => {
    const seal = {
      sha256,
      spent: [],
      manifest: { commit, createdAt: new Date(planned).toISOString(), maxAgeMinutes: 60 },
    };
    const unspent = await checkLedger({ seal, units: [app], remaining: [], grant }, host);
    await onRecord(unspent, host, async () => (applied.push(commit), [{ sealed: app, status: 'applied' }]));
    return 'applied';
  };
  const endings = await scheduler.waitFor(
    Promise.all(seals.map((seal) => job(seal).catch((error) => error.code))),
  );
  return { endings, applied, ledger };
}

const forAllOrders = (check) =>
  fc.assert(fc.asyncProperty(fc.scheduler(), check), { seed: 11, numRuns: 300 });

test('of three jobs with one seal, exactly one applies it', async () => {
  const starts = new Set();
  await forAllOrders(async (scheduler) => {
    const { endings, ledger } = await race(scheduler, Array(3).fill({ sha256: 'one' }));
    expect(endings.toSorted()).toEqual(['already-applied', 'already-applied', 'applied']);
    expect(entriesIn(ledger).filter((entry) => entry === 'outcome: applied')).toHaveLength(1);
    starts.add(entriesIn(ledger).filter((entry) => entry.startsWith('start')).length);
  });
  expect([...starts].sort()).toEqual([1, 2, 3]);
});

test('of two seals with one approval, exactly one is applied', () =>
  forAllOrders(async (scheduler) => {
    const { applied } = await race(
      scheduler,
      ['one', 'two'].map((sha256) => ({ sha256, grant: 'pull/1' })),
    );
    expect(applied).toHaveLength(1);
  }));

test('older code is never started after newer code that is applied', async () => {
  const counts = new Set();
  await forAllOrders(async (scheduler) => {
    const { applied, ledger } = await race(
      scheduler,
      history.map((commit) => ({ sha256: commit, commit })),
    );
    const started = ledger.entries.flatMap(({ kind, commit }) =>
      kind === 'start' && applied.includes(commit) ? commit : [],
    );
    expect(started).toEqual(started.toSorted());
    counts.add(applied.length);
  });
  expect(counts).not.toContain(0);
  expect(counts.size).toBeGreaterThan(1);
});
