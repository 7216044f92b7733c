import { expect, test } from '../support/fixture.js';

const database = 'resource "terraform_data" "db" {}\n';
const warningsOf = ({ report }) =>
  report.notes.flatMap(({ level, message }) => (level === 'warning' ? message : []));

test('a push that turns `protect` off and destroys the object tells its approver, after `collect` too', async ({
  repo,
  github,
}) => {
  const [named, base] = [{ 'working-directory': 'app' }, repo.backend('app')];
  repo.write({
    'app/main.tf': base + database,
    'app/tfseal.yml': 'gate: { protect: terraform_data.db }',
    'other/main.tf': `${repo.backend('other')}resource "terraform_data" "queue" {}\n`,
    'tfseal.yml': 'gate: { protect: [terraform_data.db, terraform_data.queue, terraform_data.bd] }',
  });
  expect(warningsOf(await repo.plan(named)).slice(-2)).toEqual([
    expect.stringContaining('does not use app/tfseal.yml'),
    expect.stringMatching(/^`terraform_data.bd` in `gate.protect` matches no/),
  ]);
  expect(await repo.apply()).toSucceed();

  repo.switchTo('loosen');
  repo.write({ 'app/main.tf': base, 'app/tfseal.yml': null, 'tfseal.yml': 'gate: { protect: "!*" }' });
  repo.commit();
  const pr = repo.openPull();
  repo.merge(pr);
  repo.switchTo('main');
  const found = await repo.action('discover', { environment: 'production', units: 'app' });
  const { run, outputs } = found;
  const [{ leg, units, environment }] = JSON.parse(outputs.matrix).include;
  await repo.action('plan', { leg, units, environment, recipients: repo.recipient }, { run });
  const collected = await repo.action('collect', { matrix: outputs.matrix }, { run });
  expect(collected).toSucceed();
  expect(warningsOf(collected)).toEqual([expect.stringMatching(/^The rules have changed .* `gate.protect`/)]);
  for (const page of [collected.summary, github.commentsOn(pr.number).at(-1).body])
    expect(page).toMatch(
      /The rules have changed[^]*Before[^]*terraform.{1,2}data\.db[^]*Destroys and replacements/,
    );

  // The push of this run changed no rule, but the unit's base is still the old one.
  repo.write({ 'README.md': 'Later.' });
  expect(warningsOf(await repo.plan(named))[0]).toMatch(/^The rules have changed/);
});

test('a pull request whose policy does not load is not allowed', async ({ repo }) => {
  repo.write({ 'main.tf': repo.backend('app') + database });
  repo.commit();
  repo.switchTo('policy');
  repo.write({ 'tfseal.yml': 'gate: { policy: policy }', 'policy/a.rego': 'package main\ndeny contains {' });
  repo.commit();
  const plan = await repo.plan({}, { pr: repo.openPull() });
  expect(plan).toRefuse('denied');
  expect(plan.report.gate.allowed).toBe(false);
});
