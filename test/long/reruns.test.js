import { expect, test } from '../support/fixture.js';
import { appliesIn } from '../support/traces.js';

test('re-runs after a merge keep the reviewed comment, and cannot use the approval again', async ({
  repo,
  github,
}) => {
  repo.write({ 'README.md': 'Infrastructure\n' });
  repo.commit();
  repo.switchTo('firewall');
  repo.write({
    'main.tf': `${repo.backend('app')}resource "local_file" "firewall" {
  filename = "${repo.world}/firewall.txt"
  content  = "allow 443"
}`,
  });
  const pr = repo.openPull();
  const preview = await repo.plan({ recipients: undefined }, { pr });
  const { body } = github.commentsOn(pr.number)[0];
  repo.merge(pr);
  await repo.plan({ recipients: undefined }, { run: preview.run, attempt: 2 });
  const route = `GET /pulls/${pr.number}`;
  const outage = github.inject({ route, status: 410, times: Infinity });
  const blind = await repo.plan({ recipients: undefined }, { run: preview.run, attempt: 3 });
  expect(blind.summary).toContain('The comment was left as it is');
  outage.remove();
  expect(github.commentsOn(pr.number)[0].body).toBe(body);
  expect(github.commentsOn(pr.number)).toHaveLength(1);

  const { run } = await repo.plan();
  expect(await repo.apply({ approval: 'merge' })).toSucceed();
  repo.editByHand('firewall.txt', 'partner rule');
  await repo.plan({}, { run, attempt: 2 });
  github.inject({ route: /GetSignedArtifactURL/, status: 404, times: Infinity });
  expect(await repo.apply({ approval: 'merge' }, { attempt: 2 })).toRefuse('already-applied');
  expect(repo.read('firewall.txt')).toBe('partner rule');
  const versions = github.requestsTo('/deployments').map(({ headers }) => headers['x-github-api-version']);
  expect(new Set(versions)).toEqual(new Set(['2022-11-28']));
});

test("a plan of another commit than the run's leaves the ledger alone", async ({ repo, github }) => {
  repo.write({ 'main.tf': repo.backend('app') });
  repo.commit();
  const earlier = repo.git('rev-parse', 'HEAD');
  repo.write({ 'app.tf': 'resource "terraform_data" "a" {}' });
  const plan = await repo.plan({}, { event: 'workflow_dispatch', checkout: earlier, depth: 0 });
  expect(plan.outputs.changes).toBe('false');
  expect(appliesIn(github)).toEqual([]);
});

test('the help needs no temporary directory', async ({ repo }) => {
  expect(await repo.cli(['--help'], { env: { TMPDIR: `${repo.world}/missing` } })).toSucceed();
});
