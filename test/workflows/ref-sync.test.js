import { runWorkflow } from '../support/act.js';
import { expect, test } from '../support/fixture.js';
import { accountsRoot, issuesOf } from '../support/refs.js';

test('ref-sync applies a target in sync mode, and drift-apply one whose issue is closed', async ({
  repo,
  github,
}) => {
  repo.write({
    ...accountsRoot(repo),
    'accounts/a/dev/app/main.tf': 'resource "terraform_data" "a" {}\n',
    'accounts/a/pre/.tf-ref': 'source: a/dev\nmode: sync\n',
    'accounts/a/pro/.tf-ref': 'source: a/dev\n',
  });
  const sync = await runWorkflow(repo, 'test/workflows/released/ref-sync.yml', { approve: [] });
  expect(sync.jobs.sync, sync.log).toMatchObject({
    result: 'success',
    outputs: { applied: '["a/pre/app"]', drifted: '["a/pro/app"]' },
  });
  expect(sync.log).not.toContain('::warning');
  expect(issuesOf(github)).toEqual({
    '[Ref Sync] a/pre/app': 'closed ref-sync ref-sync-auto terraform/apply',
    '[Ref Sync] a/pro/app': 'open ref-sync',
  });
  expect(repo.states.resources('a.pre.app')).toHaveLength(1);
  expect(repo.states.resources('a.pro.app')).toEqual([]);

  const issue = github.issues.find(({ state }) => state === 'open');
  github.editIssue(issue.number, { labels: ['ref-sync', 'terraform/apply'], state: 'closed' }, 'alice');
  const apply = await runWorkflow(repo, 'test/workflows/released/drift-apply.yml', { issue, approve: [] });
  expect(apply.jobs.revert, apply.log).toMatchObject({
    result: 'success',
    outputs: { applied: '["a/pro/app"]' },
  });

  const idle = await repo.action('drift', { scope: 'refs' }, { event: 'schedule' });
  expect(idle).toSucceed();
  expect(idle.report.units).toEqual([]);
});
