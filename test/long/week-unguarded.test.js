import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.js';
import { app, appModule, deployed, object } from './week/code.js';
import { cost, expectStatus, summariesOf, Team } from './week/team.js';

const [staging, production] = ['staging/app', 'production/app'];

test('a stage that is approved by hash ends the run, and its by-hash run goes on', async ({ repo }) => {
  const team = new Team(repo);
  repo.write({ ...appModule('1'), ...app(repo, staging, 'usual'), ...app(repo, production, 'usual') });
  await team.adopt(['--approval', 'staging=dispatch', '--reviewer', 'bob'], ['--reviewer', 'bob']);
  const planned = await team.actions.on();
  expectStatus(planned, 'success');
  expect(planned.jobs.map(({ id }) => id)).toEqual(['staging/discover', 'staging/plan', 'staging/collect']);

  const run = await team.paste(summariesOf(planned));
  expect(
    [staging, production].map((name) => deployed(repo, name)?.release),
    run.log,
  ).toEqual(['1', undefined]);
  await team.approve(run, 'production');
  expectStatus(run, 'success');
  expect(deployed(repo, production).release).toBe('1');
  expect.soft(team.takeCost()).toEqual(cost({ approvals: ['production'], manualRuns: 1 }));
});

test('two people on GitHub Free plan on the pull request, review and apply on merge', async ({
  repo,
  github,
}) => {
  github.plan = 'free';
  const team = new Team(repo);
  const main = (...names) => ({ 'main.tf': [repo.backend('app'), ...names.map(object)].join('\n') });
  repo.write(main());
  repo.commit();
  await team.adopt(['--approval', 'merge', '--reviewer', 'alice', '--reviewer', 'bob']);
  repo.commit('Deploy with tfseal');
  const workflows = join(repo.dir, '.github/workflows');
  expect(readdirSync(workflows)).toEqual(['tfseal.yml']);
  expect(
    readFileSync(join(workflows, 'tfseal.yml'), 'utf8').trimEnd().split('\n').length,
  ).toBeLessThanOrEqual(90);

  const first = await team.propose('Add a queue', main('queue'));
  expect.soft(team.commentsOn(first)).toEqual([expect.stringContaining('terraform_data.queue')]);
  expect(github.statusOf(first).state).toBe('pending');
  const refresh = await team.review(first, 'bob');
  expect(
    refresh.jobs.map(({ id, result }) => [id, result]),
    refresh.log,
  ).toEqual([['review', 'success']]);
  expect(github.statusOf(first).state).toBe('success');
  expect(repo.states.resources('app')).toEqual([]);
  const merged = await team.merge(first);
  expectStatus(merged, 'success');
  expect(summariesOf(merged)).toContain('Approved by `bob`, under the review rules.');
  expect(repo.states.resources('app')).toEqual(['terraform_data.queue']);
  expect.soft(team.takeCost()).toEqual(cost());

  const second = await team.propose('Add a cache', main('queue', 'cache'), { user: 'bob' });
  // Nothing keeps an unreviewed pull request from being merged on this plan.
  expectStatus(await team.merge(second), 'failure');
  expect(repo.states.resources('app')).toEqual(['terraform_data.queue']);
  expectStatus(await team.paste(team.commentsOn(second).at(-1), 'alice'), 'success');
  expect(repo.states.resources('app')).toHaveLength(2);
  expect.soft(team.takeCost()).toEqual(cost({ manualRuns: 1, refusals: ['not-approved'] }));
  const { json: history } = await team.tfseal('history', '--json');
  expect(history.entries.map(({ approvers }) => approvers)).toEqual([['alice'], ['bob']]);
});
