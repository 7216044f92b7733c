import { runWorkflow } from '../support/act.js';
import { expect, test } from '../support/fixture.js';

const unit = (repo, name) => `${repo.backend(name)}resource "terraform_data" "${name}" {}\n`;

test('drift opens issues, and drift-apply applies the one that is closed with the label', async ({
  repo,
  github,
}) => {
  repo.write({
    'app/main.tf': unit(repo, 'app'),
    'db/main.tf': unit(repo, 'db'),
    'tfseal.yml': 'units: [{ path: app, environment: production }]\n',
  });
  const vars = { DRIFT_TEAM: '@acme/platform' };
  const check = await runWorkflow(repo, 'test/workflows/released/drift.yml', {
    event: 'schedule',
    vars,
    approve: [],
  });
  expect(check.jobs.drift, check.log).toMatchObject({
    result: 'success',
    outputs: { drifted: '["app","db"]' },
  });
  const [issue] = github.issues;
  expect(issue).toMatchObject({ title: '[Drift] app', body: expect.stringContaining('@acme/platform') });

  const title = '[Drift] db';
  github.editIssue(issue.number, { title, labels: ['drift', 'terraform/apply'], state: 'closed' }, 'alice');
  const revert = await runWorkflow(repo, 'test/workflows/released/drift-apply.yml', { issue, approve: [] });
  expect(revert.jobs.revert, revert.log).toMatchObject({
    result: 'success',
    outputs: { applied: '["app"]', approver: 'alice' },
  });
  expect((check.log + revert.log).match(/::warning.*/g)).toEqual([
    expect.stringContaining('GitHub notifies nobody in @acme/platform'),
  ]);
  expect(repo.states.resources('app')).toHaveLength(1);
  expect(repo.states.resources('db')).toEqual([]);
  expect(github.commentsOn(issue.number)).toMatchObject([
    { body: expect.stringMatching(/Applied.*closing the issue/s) },
  ]);
});

test('the legs of a matrix check their own units through the root action', async ({ repo, github }) => {
  repo.write({ 'app/main.tf': unit(repo, 'app'), 'db/main.tf': unit(repo, 'db') });
  const { exitCode, log } = await runWorkflow(repo, 'test/workflows/drift-matrix.yml', { event: 'schedule' });
  expect(exitCode, log).toBe(0);
  expect(github.issues.map(({ title, state }) => `${title} ${state}`).sort()).toEqual([
    '[Drift] app open',
    '[Drift] db open',
  ]);
});
