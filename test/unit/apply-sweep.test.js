import { clientFor } from '../support/client.js';
import { describe } from 'vitest';
import { expect, test } from '../support/fixture.js';
import { memoryLedger, stage } from '../support/stage.js';
import { ledgerOf } from '../support/traces.js';
import { Refusal } from '../../src/base/refusal.ts';
import { environmentApprover } from '../../src/github/approval/environment.ts';
import { deploymentLedger } from '../../src/github/deployments.ts';

const two = { first: { before: 'old' }, last: { before: 'old', dependsOn: ['first'] } };
const broken = () => new Refusal('github-failed', 'It broke.', { remedy: 'Run it again.' });

/** What must hold of the world and the ledger, however an apply ended. */
function expectOnRecord({ applied, units }, entries, outcome, step) {
  const said = (kind, name) =>
    entries.find((entry) => entry.kind === kind)?.units.find((unit) => unit.name === name).status;
  expect([[], ['first'], ['first', 'last']], step).toContainEqual(applied);
  for (const name of Object.keys(two)) {
    if (applied.includes(name))
      expect([said('start', name), said('outcome', name) === 'not-started'], step).toEqual([
        'started',
        false,
      ]);
    if (said('outcome', name) === 'applied') expect(units[name].value, step).toBe('new');
  }
  if (outcome && !outcome.error) expect(applied, step).toHaveLength(2);
  expect(new Set(entries.map(({ kind }) => kind)).size, step).toBe(entries.length);
}

describe('at each call of its host, an apply', () => {
  test.for([
    ['fails', () => Promise.reject(broken())],
    ['fails after the call took effect', (call) => call().then(() => Promise.reject(broken()))],
    ['is killed', (_call, { die }) => die()],
    ['is killed after the call took effect', (call, { die }) => call().then(die)],
    ['is cancelled', (call, { cancel }) => (cancel(), call())],
  ])('%s, and none is unrecorded or repeated', async ([, disturb]) => {
    const staged = await stage(two);
    const steps = [];
    await staged.apply({ around: (name, call) => (steps.push(name), call()) });
    expect(steps).toEqual(expect.arrayContaining(['approver', 'ledger.append', 'first.probe', 'last.apply']));

    for (const [index, name] of steps.entries()) {
      staged.reset();
      const { world } = staged;
      const ledger = (staged.ledger = memoryLedger());
      const death = Promise.withResolvers();
      const means = {
        die: () => (death.resolve(), new Promise(() => {})),
        cancel: () => running.job.cancellation.request(),
      };
      let count = 0;
      const running = staged.apply({
        around: (_name, call) => (count++ === index ? disturb(call, means) : call()),
      });
      const step = `${name} (${index})`;
      expectOnRecord(world, ledger.entries, await Promise.race([running, death.promise]), step);

      // A start that is known to have come to nothing still spends the seal.
      const [before, started] = [[...world.applied], ledger.entries.some(({ kind }) => kind === 'start')];
      expect((await staged.apply()).error?.code, step).toBe(started ? 'already-applied' : undefined);
      expect(world.applied, step).toEqual(started ? before : ['first', 'last']);
    }
  });
});

test('no one failed request to GitHub leads to an unrecorded or repeated apply', async ({ repo, github }) => {
  const run = repo.trigger();
  github.approve(run, 'production');
  const client = await clientFor(repo, run, { environment: 'production' });
  const { origin } = client;
  const staged = await stage(two, { ...origin, job: 'plan' });
  const apply = () => {
    github.deployments.length = 0;
    staged.reset();
    return staged.apply({
      host: { origin, ledger: deploymentLedger(client), approver: environmentApprover(client, 'production') },
    });
  };
  expect((await apply()).error).toBeUndefined();
  expect(ledgerOf(github)).toEqual(['start: started started', 'outcome: applied applied']);

  for (const [index, { method, route }] of [...github.requests.entries()]) {
    // The clients repeat a request after a 502, and not after a 400.
    for (const fault of method === 'GET'
      ? [{ status: 400 }]
      : [{ status: 400 }, { status: 502, after: true }]) {
      const step = `${route} (${index}): ${fault.status}`;
      const rule = github.inject({ nth: index + 1, ...fault });
      const outcome = await apply();
      rule.remove();
      expect(rule.hits, step).toBe(1);
      expectOnRecord(
        staged.world,
        github.deployments.map(({ payload }) => payload),
        outcome,
        step,
      );
      if (outcome.error) expect([outcome.error.code, fault.status], step).toEqual(['github-failed', 400]);
      if (route.endsWith('/statuses')) expect(outcome.error, step).toBeUndefined();
    }
  }
});
