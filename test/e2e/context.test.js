import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, tools } from '../support/fixture.js';
import { appliesIn } from '../support/traces.js';

test('a plan is refused anywhere but where it was made, and can still be applied there', async ({
  repo,
  github,
}) => {
  github.setEnvironment('staging', { reviewers: ['bob'] });
  const earlier = repo.git('rev-parse', 'HEAD');
  repo.write({
    'run.sh': 'echo reviewed',
    'main.tf': `
      terraform {
        backend "local" { workspace_dir = "${repo.world}" }
      }
      resource "terraform_data" "a" { input = abspath(path.module) }`,
  });
  const path = tools.olderBin;
  expect(await repo.plan({ 'backend-config': `path=${repo.world}/state` }, { path })).toSucceed();

  const elsewhere = [
    [{}, { path: tools.oldestBin }, /1\.14\.9.*1\.14\.7/],
    [{}, { workspace: 'other' }, /the checkout at .*infra.*other/],
    [{}, { checkout: earlier }, new RegExp(`the checkout is at ${earlier}`)],
    [{}, { env: { TF_WORKSPACE: 'blue' } }, /workspace default.*blue/],
    [{}, { prepare: (dir) => writeFileSync(join(dir, 'run.sh'), 'echo other') }, /run\.sh/],
    [{ 'backend-config': `path=${repo.world}/other` }, {}, /another backend/],
    [{ environment: 'staging' }, {}, /no unit for the environment staging/],
  ];
  for (const [inputs, job, cause] of elsewhere) {
    const refused = await repo.apply(inputs, { path, ...job });
    expect.soft(refused).toRefuse('wrong-context');
    expect.soft(refused.report.error?.message).toMatch(cause);
  }
  expect(repo.read('state')).toBeUndefined();
  expect(appliesIn(github)).toEqual([]);

  expect(await repo.apply({}, { path })).toSucceed();
  expect(repo.read('state')).toContain('terraform_data');
});

test.for(['terraform', 'tofu'])(
  '%s applies no unit when the state of a later one was first written after the plan',
  async (tool, { repo, github }) => {
    const unit = (name) => `${repo.backend(name)}resource "terraform_data" "a" {}`;
    repo.write({
      'tfseal.yml': 'units: [{ path: last, depends-on: first }]',
      'first/main.tf': unit('first'),
      'last/main.tf': unit('last'),
    });
    expect(await repo.plan({ tool, 'working-directory': ['first', 'last'] })).toSucceed();
    await repo.engine(['init'], { tool, cwd: 'last' });
    await repo.engine(['apply', '-auto-approve'], { tool, cwd: 'last' });

    const refused = await repo.apply();
    expect(refused).toRefuse('stale');
    expect(refused.report.error.message).toContain('last');
    expect(repo.states.resources('first')).toEqual([]);
    expect(appliesIn(github)).toEqual([]);
  },
);

test('a state that was written again, or replaced, makes the plan stale', async ({ repo }) => {
  const state = { version: 4, serial: 7, lineage: 'original', outputs: {}, resources: [] };
  repo.states.setState('app', state);
  repo.write({ 'main.tf': `${repo.backend('app')}resource "terraform_data" "a" {}` });
  expect(await repo.plan()).toSucceed();
  for (const [change, cause] of [
    [{ serial: 8 }, 'from 7 to 8'],
    [{ lineage: 'restored' }, 'another lineage'],
  ]) {
    repo.states.setState('app', { ...state, ...change });
    const refused = await repo.apply();
    expect(refused).toRefuse('stale');
    expect(refused.report.error.message).toContain(cause);
  }
});
