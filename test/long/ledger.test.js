import { noCounts } from '../../src/changes/counts.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { ledgerUnitOf, recordOf } from '../../src/ledger/record.ts';
import { expect, permissions, test } from '../support/fixture.js';
import { chooseIn } from '../support/job.js';
import { journalled, journalOf } from '../support/traces.js';

const selecting = { 'working-directory': undefined };
const namesIn = ({ report }) => report.units.map(({ name }) => name);
const version = (repo, name, value) => ({
  [`${name}/main.tf`]: `${repo.backend(name)}resource "terraform_data" "a" { input = "${value}" }`,
});

test('code that was applied from a workstation and then reverted is planned, and the entries say who did what', async ({
  repo,
  github,
}) => {
  repo.commit();
  repo.switchTo('first');
  repo.write({ ...version(repo, 'app', 'v1'), ...version(repo, 'denied', 'v1') });
  const pull = repo.openPull();
  repo.merge(pull);
  const { run, sha256 } = await repo.plan({ ...selecting, reason: 'First deploy' });
  expect(await repo.apply()).toSucceed();
  const common = {
    ...{ seal: sha256, run: { id: run.id, attempt: 1 }, actor: 'alice', pulls: [pull.number] },
    ...{ totals: { add: 2, change: 0, destroy: 0 }, reason: 'First deploy' },
  };
  expect(github.deployments.map(({ payload }) => payload)).toMatchObject([
    { kind: 'pending', job: 'plan', ...common },
    { kind: 'start', job: 'apply', approvers: ['bob'], ...common },
    { kind: 'outcome', job: 'apply', approvers: ['bob'], ...common },
  ]);

  repo.write({ ...version(repo, 'app', 'v2'), 'denied/broken.tf': 'output "x" { value = var.none }' });
  expect(await repo.plan(selecting)).toRefuse('plan-failed');
  for (const args of [['init'], ['apply', '-auto-approve']]) await repo.engine(args, { cwd: 'app' });
  repo.write({ ...version(repo, 'app', 'v1'), 'denied/broken.tf': null });
  const { report } = await repo.plan(selecting);
  expect(report.units).toMatchObject([
    { name: 'app', status: 'changes', reasons: [expect.stringContaining('pending')] },
    { name: 'denied', status: 'no-changes' },
  ]);
  expect(await repo.apply()).toSucceed();
  expect(namesIn(await repo.plan(selecting))).toEqual([]);
});

test('a slow run that records "unchanged" after a later apply hides no revert', async ({ repo, github }) => {
  repo.write({ 'app/main.tf': repo.backend('app') });
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  github.inject({ route: 'POST /deployments', hook: () => (arrived.resolve(), released.promise) });
  const slow = repo.plan(selecting, { workspace: 'slow' });
  await arrived.promise;
  repo.write(version(repo, 'app', 'B'));
  await repo.plan(selecting);
  expect(await repo.apply()).toSucceed();
  released.resolve();
  expect(await slow).toSucceed();
  expect(github.deployments.at(-1).payload.kind).toBe('unchanged');

  repo.write({ 'app/main.tf': repo.backend('app') });
  expect((await repo.plan(selecting)).outputs['to-destroy']).toBe('1');
});

test('while an apply runs, another is refused and a plan waits for it', async ({ repo, github }) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  const [first, second] = [await repo.plan(), await repo.plan()];
  // Its start is recorded, and it has yet to take the state lock.
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  github.inject({
    route: 'POST /deployments',
    after: true,
    hook: () => (arrived.resolve(), released.promise),
  });
  const running = repo.apply({ sha256: first.sha256 });
  await arrived.promise;

  const job = { workspace: 'other', permissions: { ...permissions.plan, actions: 'read' } };
  const refused = await repo.apply({ sha256: second.sha256 }, { workspace: 'other' });
  expect(refused).toRefuse('state-locked');
  expect(refused.report.error.message).toContain(`run ${first.run.id}`);
  const impatient = await repo.plan({ 'lock-timeout': '0s' }, job);
  expect([impatient.outputs.changes, impatient.summary]).toEqual([
    'true',
    expect.stringContaining('may be stale'),
  ]);
  const waiting = repo.plan({}, job);
  await waiting.waitFor('Waiting for it to end');
  released.resolve();
  expect(await running).toSucceed();
  expect((await waiting).outputs.changes).toBe('false');
  expect(journalOf(repo)).toEqual(['app']);
});

test('of 300 units, one with over 1,000 entries is the only one planned, and later reads are short', async ({
  repo,
  github,
}) => {
  const names = Array.from({ length: 300 }, (_, index) => `unit-${index}`);
  repo.write(Object.assign({}, ...names.map((name) => version(repo, name, 'v1'))));
  const commit = repo.commit();
  const { all } = await chooseIn(repo.dir, { kind: 'all', reason: '' });
  const seed = (units) => {
    const listed = units.map((unit) => {
      const plan = { backend: unit.name, whole: true, state: {} };
      return ledgerUnitOf(
        { id: idOf(unit, 'production'), name: unit.name, counts: noCounts, plan },
        'unchanged',
      );
    });
    const payload = recordOf('unchanged', { ref: 'refs/heads/main', commit }, listed);
    const scope = { task: 'tfseal', environment: 'tfseal', sha: commit, ref: commit };
    github.deployments.push({
      id: github.nextId(),
      ...scope,
      payload,
      created_at: '2026-01-01T00:00:00Z',
      statuses: [],
    });
  };
  seed(all);
  for (let count = 0; count < 1100; count++) seed(all.slice(0, 1));

  repo.write(version(repo, all[0].name, 'v2'));
  // After its plans, a job reads the newest page again, to see whether it was overtaken.
  for (const pages of [13, 3]) {
    github.requests.length = 0;
    expect(namesIn(await repo.plan(selecting))).toEqual([all[0].name]);
    expect(github.requestsTo('GET /deployments')).toHaveLength(pages);
  }
});
