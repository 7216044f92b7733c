import { readFileSync } from 'node:fs';
import { runWorkflow } from '../support/act.js';
import { expect, test } from '../support/fixture.js';

const app = (repo) => ({ 'infra/main.tf': `${repo.backend('app')}resource "terraform_data" "app" {}\n` });
const manual = (inputs) => ({ event: 'workflow_dispatch', inputs });

/** Runs an example, which must end with exactly these job results. */
async function run(repo, name, options, expected) {
  const { jobs, log } = await runWorkflow(repo, `test/workflows/released/${name}.yml`, options);
  const results = Object.fromEntries(Object.entries(jobs).map(([id, { result }]) => [id, result]));
  expect(results, log).toEqual(expected);
  expect(log).not.toContain('::warning');
  return jobs;
}

test('deploy: a push only plans, an approved run applies, and destroy undoes it', async ({ repo }) => {
  const both = { plan: 'success', apply: 'success' };
  repo.write(app(repo));
  await run(repo, 'deploy', {}, { plan: 'success' });
  expect(repo.states.resources('app')).toEqual([]);

  const { apply } = await run(repo, 'deploy', manual({ apply: true }), both);
  expect(apply.outputs).toMatchObject({ applied: '["infra"]', approver: 'bob' });
  expect(repo.states.resources('app')).toHaveLength(1);

  await run(repo, 'destroy', manual({ directory: 'infra' }), both);
  expect(repo.states.resources('app')).toEqual([]);
});

test('deploy: an environment without reviewers applies nothing', async ({ repo, github }) => {
  repo.write(app(repo));
  github.setEnvironment('production', { reviewers: [] });
  const options = { ...manual({ apply: true }), approve: [] };
  const { apply } = await run(repo, 'deploy', options, { plan: 'success', apply: 'failure' });
  expect(apply.outputs['failure-reason']).toBe('not-approved');
  expect(repo.states.resources('app')).toEqual([]);
});

test('pull-request: the plan is a comment, and nothing is stored', async ({ repo, github }) => {
  repo.write({ 'README.md': 'Infrastructure\n' });
  repo.commit();
  repo.switchTo('app');
  repo.write(app(repo));
  await repo.engine(['fmt', 'infra']);
  repo.git('add', 'infra');
  const pr = repo.openPull();
  await run(repo, 'pull-request', { pr }, { plan: 'success' });
  expect(github.commentsOn(pr.number)).toMatchObject([
    { body: expect.stringContaining('terraform_data.app') },
  ]);
  expect(github.artifacts).toEqual([]);
});

test('dispatch: the hash of one run is applied by another', async ({ repo }) => {
  const workflow = readFileSync(new URL('released/dispatch.yml', import.meta.url), 'utf8');
  repo.write({ ...app(repo), '.github/workflows/dispatch.yml': workflow });
  const { plan } = await run(repo, 'dispatch', { approve: [] }, { plan: 'success' });
  const { sha256 } = plan.outputs;
  expect(plan.log).toContain(`gh workflow run dispatch.yml --repo acme/infra --ref main -f sha256=${sha256}`);

  const { apply } = await run(repo, 'dispatch', { ...manual({ sha256 }), approve: [] }, { apply: 'success' });
  expect(apply.outputs.approver).toBe('alice');
  expect(repo.states.resources('app')).toHaveLength(1);
});

test('merge: a labelled pull request is applied once it is merged', async ({ repo, github }) => {
  repo.write({ 'README.md': 'Infrastructure\n' });
  repo.commit();
  repo.switchTo('app');
  repo.write(app(repo));
  const pr = repo.openPull({ labels: ['terraform/apply'] });
  await run(repo, 'merge', { pr, approve: [] }, { preview: 'success' });
  expect(repo.states.resources('app')).toEqual([]);

  repo.merge(pr);
  await run(repo, 'merge', { approve: [] }, { deploy: 'success' });
  expect(repo.states.resources('app')).toHaveLength(1);
  expect(github.commentsOn(pr.number)).toHaveLength(2);
  expect(github.artifacts).toHaveLength(1);
});
