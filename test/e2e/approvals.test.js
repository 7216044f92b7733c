import { expect, test } from '../support/fixture.js';
import { appliesIn, journalled, journalOf } from '../support/traces.js';

const unit = (repo, name, body) => repo.backend(name) + journalled(repo, name, { body });
const dispatchWorkflow = {
  '.github/workflows/apply.yml': `on: { workflow_dispatch: { inputs: { hash: {} } } }
jobs:
  apply:
    steps:
      - uses: acme/tfseal/apply@v1
        with: { approval: dispatch, sha256: "\${{ inputs.hash }}" }
`,
};

test('environment: attempt 2 applies the seal of attempt 1', async ({ repo, github }) => {
  repo.write({
    'app/main.tf': unit(repo, 'app'),
    'trial/main.tf': unit(repo, 'trial'),
    'tfseal.yml': 'units: [{ path: app, environment: production }, { path: trial, environment: staging }]',
  });
  await repo.plan({ 'working-directory': ['app', 'trial'], environment: undefined });
  const apply = await repo.apply({}, { attempt: 2 });
  expect(apply).toSucceed();
  expect(apply.summary).toContain('bob');
  expect(apply.report.notes[0].message).toMatch(/other environments.*trial \(staging\)/);
  expect(journalOf(repo)).toEqual(['app']);
  expect(appliesIn(github).map(({ statuses }) => statuses[0].state)).toEqual(['inactive', 'success']);
});

test('none says so first, and `record: false` needs no ledger', async ({ repo, github }) => {
  repo.write({ 'main.tf': unit(repo, 'app') });
  await repo.plan({ record: false });
  const job = { approved: false, permissions: { contents: 'read' } };
  const apply = await repo.apply({ approval: 'none', record: false, 'comment-pr': 'never' }, job);
  expect(apply).toSucceed();
  expect(apply.summary.split('\n')[0]).toMatch(/review|approv/i);
  expect(apply.report.approval.promise).toBe('unreviewed');
  expect(apply.report.checks.find(({ name }) => name === 'Ledger').result).toBe('skipped');
  expect(github.requestsTo('/deployments')).toEqual([]);
  expect(journalOf(repo)).toEqual(['app']);
});

test('dispatch: the command in the summary applies the plan', async ({ repo }) => {
  repo.write({ ...dispatchWorkflow, 'main.tf': unit(repo, 'app') });
  const { summary } = await repo.plan();
  const [, hash] = /gh workflow run apply\.yml --repo acme\/infra --ref main -f hash=(\w+)/.exec(summary);

  const apply = await repo.apply(
    { approval: 'dispatch', sha256: hash },
    { event: 'workflow_dispatch', inputs: { hash }, actor: 'alice', approved: false },
  );
  expect(apply).toSucceed();
  expect(apply.report.approval).toMatchObject({ mode: 'dispatch', approver: 'alice', promise: 'exact' });
  expect(journalOf(repo)).toEqual(['app']);
});

test('merge: only what the comment showed is applied, once the label is there', async ({ repo, github }) => {
  repo.write({
    ...dispatchWorkflow,
    'a/main.tf': 'variable "size" {}\n',
    'b/main.tf': `variable "size" {}\n${unit(repo, 'b')}`,
  });
  repo.switchTo('feature');
  repo.write({ 'a/main.tf': `variable "size" {}\n${unit(repo, 'a', 'input = var.size')}` });
  const pr = repo.openPull();
  await repo.plan({ 'working-directory': 'a', variables: 'size=small', recipients: undefined }, { pr });
  const [{ body: reviewed }] = github.commentsOn(pr.number);
  repo.merge(pr, { squash: true });
  const merge = { approval: 'merge', label: 'terraform/apply' };
  const apply = (job) => repo.apply(merge, { approved: false, ...job });

  await repo.plan({ 'working-directory': 'a', variables: 'size=enormous' });
  expect(await apply()).toRefuse('not-approved');
  github.editIssue(pr.number, { labels: ['terraform/apply'] });
  const differing = await apply({ attempt: 2 });
  expect(differing).toRefuse('needs-review');
  expect(differing.report.error.detail).toBe(
    'a: terraform_data.a was not reviewed as it is now planned\na: the likely cause is that these changed since the review: the value of var.size',
  );
  expect(differing.summary).toContain('enormous');
  expect(differing.summary).toContain(`-f hash=${differing.report.sha256}`);
  expect(journalOf(repo)).toEqual([]);

  await repo.plan({ 'working-directory': ['a', 'b'], variables: 'size=small' });
  const equivalent = await apply();
  expect(equivalent).toSucceed();
  expect(equivalent.outputs).toMatchObject({ applied: '["a"]', remaining: '["b"]', approver: 'bob' });
  expect(equivalent.report.approval.promise).toBe('equivalent');
  expect(journalOf(repo)).toEqual(['a']);
  expect(github.commentsOn(pr.number)[0].body).toBe(reviewed);
});
