import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runWorkflow } from '../support/act.js';
import { expect, test } from '../support/fixture.js';
import { reader, unit, valueOf } from '../support/units.js';

const resultsOf = (jobs) => Object.fromEntries(Object.entries(jobs).map(([id, { result }]) => [id, result]));

test('monorepo: each environment is a leg from discover to apply, and a reader of another leg waits', async ({
  repo,
  github,
}) => {
  github.setEnvironment('staging', { reviewers: ['bob'] });
  repo.write({
    ...unit(repo, 'staging/app'),
    ...unit(repo, 'production/app'),
    ...reader(repo, 'production/mirror', 'staging/app'),
    'tfseal.yml': `units:
      - { path: staging/*, environment: staging }
      - { path: production/*, environment: production }`,
  });
  const approve = ['staging', 'production'];
  const { jobs, log } = await runWorkflow(repo, 'test/workflows/released/monorepo.yml', { approve });
  const success = 'success';
  expect(resultsOf(jobs), log).toEqual({
    discover: success,
    plan: success,
    collect: success,
    apply: success,
  });
  expect(jobs.discover.outputs.count).toBe('2');
  expect([valueOf(repo, 'staging/app'), valueOf(repo, 'production/app')]).toEqual(['one', 'one']);
  expect(repo.states.resources('production/mirror')).toEqual([]);
  expect(jobs.apply.log).toMatch(/production\/mirror.*remaining/);
});

test('monorepo, through the root action: a failed leg fails collect, and nothing is applied', async ({
  repo,
}) => {
  const example = readFileSync(new URL('released/monorepo.yml', import.meta.url), 'utf8');
  const file = join(repo.newDirectory('workflow'), 'monorepo.yml');
  writeFileSync(
    file,
    example
      .replace('tfseal/discover@v1', 'tfseal@v1\n        with: { command: discover }')
      .replace('tfseal/collect@v1\n        with:', 'tfseal@v1\n        with:\n          command: collect'),
  );
  repo.write(unit(repo, 'app', 'var.undeclared'));
  const { jobs, log } = await runWorkflow(repo, file);
  expect(resultsOf(jobs), log).toEqual({ discover: 'success', plan: 'failure', collect: 'failure' });
  expect(jobs.collect.outputs['failure-reason']).toBe('plan-failed');
});

test('terragrunt: a merge is planned, and applied after review', async ({ repo }) => {
  repo.write({ ...unit(repo, 'live/app', 'var.value', 'variable "value" {}') });
  repo.write({ 'live/app/terragrunt.hcl': 'inputs = { value = "from Terragrunt" }\n' });
  const { jobs, log } = await runWorkflow(repo, 'test/workflows/released/terragrunt.yml');
  expect(resultsOf(jobs), log).toEqual({ plan: 'success', apply: 'success' });
  expect(valueOf(repo, 'live/app')).toBe('from Terragrunt');
});
