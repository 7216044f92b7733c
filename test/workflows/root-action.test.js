import { runWorkflow } from '../support/act.js';
import { expect, test } from '../support/fixture.js';

test('the root action runs the command that it is given, and refuses an unknown one', async ({ repo }) => {
  repo.write({ 'infra/main.tf': `${repo.backend('app')}resource "terraform_data" "app" {}\n` });
  const { exitCode, log } = await runWorkflow(repo, 'test/workflows/root-action.yml', {
    env: { WORLD: repo.world },
  });
  expect(exitCode, log).toBe(0);
  expect(JSON.parse(repo.read('steps.json'))).toMatchObject({
    unknown: { outcome: 'failure', outputs: { 'failure-reason': 'invalid-input' } },
    plan: { outputs: { changes: 'true', 'to-add': '1', 'failure-reason': '' } },
    apply: { outputs: { applied: '["infra"]', 'failure-reason': '' } },
    review: { outputs: { 'failure-reason': 'invalid-input' } },
  });
  expect(log).toContain('The event push names no pull request');
  expect(log).toContain('Set command to one of plan, apply');
  expect(repo.states.resources('app')).toHaveLength(1);
});
