import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.js';
import { statuses, unit, valueOf } from '../support/units.js';

const config = `promotion: [dev, production]
units:
  - { path: dev/*, environment: dev }
  - { path: production/*, environment: production }
`;
const legsOf = ({ outputs }) => JSON.parse(outputs.matrix).include;

/** The jobs of a reusable stage, whose IDs are the same in every stage. `collect` and the legs get no list of units. */
function stage(repo, environment, job) {
  return {
    discover: (inputs, more) => repo.action('discover', { environment, ...inputs }, { ...job, ...more }),
    plan: ({ leg }, inputs) =>
      repo.action('plan', { leg, environment, recipients: repo.recipient, ...inputs }, job),
    collect: (more) => repo.action('collect', { environment }, { ...job, ...more }),
  };
}

test('production is behind dev, and a manual run goes out of turn for one address', async ({
  repo,
  github,
}) => {
  const two = 'resource "terraform_data" "other" { for_each = toset(["x, y", "z"]) }';
  repo.write({
    ...{ 'tfseal.yml': config, 'dev/app/main.tf': 'resource "broken" {{' },
    ...{ ...unit(repo, 'production/app', '"one"', two), ...unit(repo, 'production/db') },
  });
  const pushed = { run: repo.trigger({}) };
  const [dev, held] = [
    await stage(repo, 'dev', pushed).discover(),
    await stage(repo, 'production', pushed).discover(),
  ];
  expect([dev.outputs.behind, held.outputs.behind]).toEqual(['false', 'true']);
  expect(held.summary).toMatch(/production has to wait.*not reached dev/);
  expect(statuses(await stage(repo, 'dev', pushed).collect())).toEqual({ 'dev/app': 'failed' });
  expect(await stage(repo, 'qa', pushed).collect()).toRefuse('invalid-input');

  const run = repo.trigger({ event: 'workflow_dispatch', inputs: { environment: 'production' } });
  const manual = stage(repo, 'production', { run });
  const target = 'terraform_data.other["x, y"], terraform_data.this';
  const found = await manual.discover({ target, units: 'production/app' });
  expect(found.summary).not.toContain('has to wait');
  expect(await manual.plan(legsOf(found)[0], { target, reason: 'An outage' })).toSucceed();
  const whole = await manual.collect();
  expect(whole.outputs['to-add']).toBe('2');
  expect(whole.summary).toMatch(/not reached an earlier stage yet: dev \(dev\/app\)/);
  expect(github.deployments.at(-1).payload).toMatchObject({
    kind: 'pending',
    event: 'workflow_dispatch',
    reason: 'An outage',
  });

  // The selection of the first attempt must not stand in for one that failed.
  expect(
    await manual.discover(
      { target, units: 'production/app' },
      { attempt: 2, prepare: (dir) => rmSync(join(dir, 'production/app'), { recursive: true }) },
    ),
  ).toRefuse('invalid-input');
  const again = await manual.collect({ attempt: 2 });
  expect(again).toRefuse('invalid-input');
  expect(again.report.error.message).toContain('No unit matches');
});

test('an old run is superseded in the plan job, and leaves the ledger and the comment alone', async ({
  repo,
  github,
}) => {
  repo.write({ 'README.md': '' });
  repo.commit();
  repo.switchTo('topic');
  repo.write(unit(repo, 'app'));
  repo.commit();
  const pull = repo.openPull();
  repo.merge(pull);
  const old = stage(repo, 'production', { run: repo.trigger({}) });
  const [leg] = legsOf(await old.discover());
  expect(await old.plan(leg)).toSucceed();
  const single = { 'working-directory': 'app' };
  const { run } = await repo.plan(single);

  repo.write(unit(repo, 'app', '"two"'));
  await repo.plan(single);
  expect(await repo.apply()).toSucceed();
  const world = () => JSON.stringify([github.deployments, github.commentsOn(pull.number)]);
  const before = world();
  expect(github.commentsOn(pull.number)).toHaveLength(1);

  expect(await old.collect()).toRefuse('superseded');
  repo.states.requests.length = 0;
  expect(await repo.plan(single, { run, attempt: 2 })).toRefuse('superseded');
  expect(await old.discover({}, { attempt: 2 })).toRefuse('superseded');
  expect(repo.states.requests).toEqual([]);
  expect(world()).toBe(before);
  expect(valueOf(repo, 'app')).toBe('two');

  github.requests.length = 0;
  const forDrift = await old.discover({ all: true, seal: false }, { attempt: 3 });
  expect(legsOf(forDrift)).toMatchObject([{ units: 'app' }]);
  expect(github.requestsTo('GET /deployments')).toEqual([]);
});

test('`units` plans an unchanged unit on a manual run, and a revert gets its unit and version', async ({
  repo,
  github,
}) => {
  const pinned = 'terraform { required_version = ">= 1.10" }';
  repo.write({ ...unit(repo, 'a', '"one"', pinned), ...unit(repo, 'b') });
  const everything = { 'working-directory': undefined };
  await repo.plan(everything);
  expect(await repo.apply()).toSucceed();
  repo.states.setState('a', { ...repo.states.state('a'), serial: 99, resources: [] });

  const manual = { event: 'workflow_dispatch' };
  expect((await repo.plan(everything, manual)).summary).toContain('To plan anyway');
  const named = await repo.plan({ ...everything, units: 'a, b' }, manual);
  expect(statuses(named)).toEqual({ a: 'changes', b: 'no-changes' });

  await repo.action('drift', { environment: 'production', units: 'a' }, { event: 'schedule' });
  const [issue] = github.issues;
  github.editIssue(issue.number, { state: 'closed', labels: ['terraform/apply'] }, 'alice');
  const permissions = { contents: 'read', deployments: 'read', issues: 'read' };
  const found = await repo.action(
    'discover',
    { environment: 'production' },
    { event: 'issues', issue, permissions },
  );
  expect(legsOf(found)).toMatchObject([{ units: 'a', 'engine-version': '>=1.10.0' }]);
});
