import { expect, test } from '../support/fixture.js';
import { clearFilesOf, journalled, journalOf, ledgerOf } from '../support/traces.js';

// Every other step is disturbed in process, in test/unit/apply-sweep. These need the bundle or an engine.
const isWrite = ({ method, path }) => method !== 'GET' && /^\/(repos|state)\//.test(path);
// No decision rests on these, and they are sent together, in no fixed order.
const isStatus = ({ path }) => path.endsWith('/statuses');

const rerunFrom = new Set();

/** Plans once and applies once. Each request of that apply is a step at which a later one can be disturbed. */
async function rehearse(repo) {
  const { github, states } = repo;
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  repo.editByHand('journal', '');
  expect(await repo.plan()).toSucceed();
  const requestsOf = [github, states].map((server) => [server, server.requests.length]);
  expect(await repo.apply()).toSucceed();
  expect(journalOf(repo)).toEqual(['app']);

  const steps = requestsOf.flatMap(([server, from]) =>
    server.requests.slice(from).flatMap((request, index, all) => {
      const route = ({ method, route }) => method === request.method && route === request.route;
      const nth = all.slice(0, index + 1).filter(route).length;
      if ((server === states && !isWrite(request)) || (isStatus(request) && nth > 1)) return [];
      return { server, rule: { route, nth }, name: `${request.route} (${nth})`, writes: isWrite(request) };
    }),
  );
  expect(steps.filter(({ server, writes }) => server === github && writes).length).toBeGreaterThan(1);

  /** Disturbs an apply in a world that has none yet, then re-runs the job as a person would. */
  async function disturb({ server, rule, name }, faultFor) {
    github.deployments.length = 0;
    states.clear();
    repo.editByHand('journal', '');

    const job = repo.apply();
    const fault = server.inject({ ...rule, ...faultFor(job) });
    const result = await job;
    fault.remove();
    expect(fault.hits, name).toBe(1);
    if (!result.signal) expect(clearFilesOf(result), name).toEqual([]);

    const [applied, ledger] = [journalOf(repo), ledgerOf(github)];
    const started = ledger.includes('start: started');
    expect(applied.length, name).toBeLessThanOrEqual(started ? 1 : 0);
    if (result.exitCode === 0) expect(applied, name).toEqual(['app']);
    if (ledger.includes('outcome: applied')) expect(states.resources('app'), name).toHaveLength(1);
    if (applied.length > 0) expect(ledger, name).not.toContain('outcome: not-started');
    expect(new Set(ledger).size, name).toBe(ledger.length);

    // A re-run has a fresh machine, so only these decide what it does.
    const world = JSON.stringify([applied, ledger, states.resources('app')]);
    if (rerunFrom.has(world)) return result;
    rerunFrom.add(world);
    states.locks.clear();
    const again = await repo.apply({}, { attempt: 2 });
    if (started) expect(again, name).toRefuse('already-applied');
    else expect(again, name).toSucceed();
    expect(journalOf(repo), name).toEqual(started ? applied : ['app']);
    return result;
  }
  return { steps, disturb };
}

const timeout = 900_000;

test(
  'a kill at any write of the engine leads to no unrecorded or repeated apply',
  { timeout },
  async ({ repo }) => {
    const { steps, disturb } = await rehearse(repo);
    for (const step of steps.filter(({ server }) => server === repo.states)) {
      const killed = await disturb(step, (job) => ({ drop: true, hook: () => job.kill() }));
      expect(killed.signal, step.name).toBe('SIGKILL');
    }
  },
);

test('no failed request for the seal leads to an unrecorded apply', { timeout }, async ({ repo }) => {
  const { steps, disturb } = await rehearse(repo);
  const fetches = steps.filter(({ name }) => /artifact|blob/i.test(name));
  expect(fetches.length).toBeGreaterThan(1);
  for (const step of fetches) {
    // The clients do not repeat a request after a 400.
    const refused = await disturb(step, () => ({ status: 400 }));
    if (refused.exitCode !== 0) expect(refused, step.name).toRefuse('github-failed');
  }
});

test('a cancel at any write leaves no clear plan and no lock', { timeout }, async ({ repo }) => {
  const { steps, disturb } = await rehearse(repo);
  for (const step of steps.filter(({ writes, name }) => writes && !name.includes('/statuses'))) {
    const result = await disturb(step, (job) => ({
      async hook() {
        void job.cancel();
        await job.waitFor('Cancelled.');
      },
    }));
    expect(result.signal, step.name).toBeNull();
    expect(repo.states.locks.size, step.name).toBe(0);
    if (result.exitCode !== 0) expect(result, step.name).toRefuse('cancelled');
  }

  const hung = await disturb(
    steps.find(({ writes }) => writes),
    (job) => ({ drop: true, hook: () => job.cancel() }),
  );
  expect(hung).toRefuse('cancelled');
  expect(hung.signal).toBeNull();
});
