import MarkdownIt from 'markdown-it';
import { expect, test } from '../support/fixture.js';

const preview = { recipients: undefined };
const render = (text) => new MarkdownIt({ html: true }).render(text);

function propose(repo, code, options) {
  repo.write({ 'main.tf': repo.backend('app') });
  repo.commit();
  repo.switchTo('change');
  edit(repo, code);
  return repo.openPull(options);
}
const edit = (repo, code) => repo.write({ 'main.tf': repo.backend('app') + code });
const resource = (name) => `resource "terraform_data" "${name}" {}`;

test('one comment follows a pull request through a failure, a revert and an older run', async ({
  repo,
  github,
}) => {
  const pr = propose(repo, resource('first'));
  for (let index = 0; index < 105; index++) github.addComment(pr.number, `Remark ${index}`, 'alice');
  const ours = () => github.commentsOn(pr.number).slice(105);

  const first = await repo.plan(preview, { pr });
  expect(first).toSucceed();
  expect(first.outputs).toMatchObject({ sha256: '', changes: 'true' });
  expect(github.artifacts).toEqual([]);
  expect(ours()[0].body).toMatch(/This is a preview[^]*terraform_data\.first/);

  edit(
    repo,
    `resource "terraform_data" "guarded" {
      lifecycle {
        precondition {
          condition     = terraform.workspace == "other"
          error_message = "Wrong workspace."
        }
      }
    }`,
  );
  const failed = await repo.plan({}, { pr });
  expect(failed).toRefuse('plan-failed');
  expect(failed.outputs.sha256).toBeFalsy();
  expect(github.artifacts).toEqual([]);
  expect(ours()[0].body).toMatch(/Plan failed[^]*Wrong workspace/);

  edit(repo, '# reverted\n');
  expect(await repo.plan({ ...preview, 'comment-pr': 'on-diff' }, { pr })).toSucceed();
  expect(ours()[0].body).toMatch(/No changes[^]*Since the last plan[^]*Gone: `terraform_data\.first`/);

  const late = await repo.plan(preview, { run: first.run, attempt: 2, checkout: first.run.sha });
  expect(late.summary).toContain('terraform_data.first');
  expect(ours().map(({ body }) => body)).toEqual([expect.stringContaining('No changes')]);
});

test('a copied marker is ignored, and runs after the merge leave the reviewed comment alone', async ({
  repo,
  github,
}) => {
  const pr = propose(repo, resource('a'));
  await repo.plan(preview, { pr });
  const [{ body: reviewed }] = github.comments.splice(0);
  const copy = `${reviewed.split('\n')[0]}\nNothing to see.`;
  github.addComment(pr.number, copy, 'alice');
  await repo.plan(preview, { pr });
  const bodies = () => github.commentsOn(pr.number).map(({ body }) => body);
  const before = bodies();
  expect(before).toEqual([copy, expect.stringContaining('terraform_data.a')]);

  repo.merge(pr);
  const { sha256 } = await repo.plan();
  expect(bodies()).toEqual([...before, expect.stringContaining(sha256)]);
  expect(await repo.apply()).toSucceed();
  expect(bodies()).toEqual([...before, expect.stringContaining('Applied')]);
});

test('`on-diff` and `never` stay silent, and `pr-number` names the pull request', async ({
  repo,
  github,
}) => {
  const pr = propose(repo, '# nothing\n');
  expect(await repo.plan({ ...preview, 'comment-pr': 'on-diff' }, { pr })).toSucceed();
  edit(repo, resource('a'));
  expect(await repo.plan({ ...preview, 'comment-pr': 'never' }, { pr })).toSucceed();
  expect(github.comments).toEqual([]);

  const inputs = { ...preview, seal: false, 'comment-pr': 'on-diff', 'pr-number': pr.number };
  expect(await repo.plan(inputs, { event: 'workflow_dispatch' })).toSucceed();
  expect(github.commentsOn(pr.number)).toHaveLength(1);
  expect(github.artifacts).toEqual([]);
});

test('a 429, and a 502 after the comment was stored, leave one comment', async ({ repo, github }) => {
  const pr = propose(repo, resource('a'));
  const faults = [
    github.inject({ route: 'GET /comments', status: 429, headers: { 'retry-after': '1' } }),
    github.inject({ route: 'POST /comments', status: 502, after: true }),
  ];
  const plan = await repo.plan(preview, { pr });
  expect(plan).toSucceed();
  expect(faults.map(({ hits }) => hits)).toEqual([1, 1]);
  expect(plan.annotations).toEqual([]);
  expect(github.comments).toHaveLength(1);
});

test.for([
  ['a fork', { fork: true }, 'alice'],
  ['Dependabot', { user: 'dependabot[bot]' }, 'dependabot[bot]'],
])('a pull request from %s gets a summary and a notice', async ([who, from, actor], { repo, github }) => {
  const pr = propose(repo, resource('a'), from);
  const permissions = { contents: 'read', 'pull-requests': 'read' };
  const plan = await repo.plan(preview, { pr, actor, permissions });
  expect(plan).toSucceed();
  expect(plan.summary).toContain('terraform_data.a');
  expect(plan.annotations).toMatchObject([{ level: 'notice', message: expect.stringContaining(who) }]);
  expect(github.comments).toEqual([]);
});

test("a fork's code does not run under pull_request_target", async ({ repo }) => {
  const pr = propose(repo, resource('a'), { fork: true });
  expect(await repo.plan({}, { pr, event: 'pull_request_target' })).toRefuse('invalid-input');
  expect(repo.states.requests).toEqual([]);
});

test('500 resources with hostile text make one well-formed comment with every destroy', async ({
  repo,
  github,
}) => {
  const pr = propose(
    repo,
    `resource "terraform_data" "a" {
      for_each = toset(["a|b @alice"])
      input    = "\`\`\`\\n</details>\\n- listed\\n"
    }
    resource "terraform_data" "many" {
      count = 449
      input = "${'日本語🙂'.repeat(20)}"
    }`,
  );
  const instances = Array.from({ length: 50 }, (_, index) => ({
    index_key: `old|${index}`,
    schema_version: 0,
    attributes: { id: `id-${index}` },
  }));
  const provider = 'provider["terraform.io/builtin/terraform"]';
  const resources = [{ mode: 'managed', type: 'terraform_data', name: 'old', provider, instances }];
  repo.states.setState('app', { version: 4, serial: 1, lineage: 'l', outputs: {}, resources });

  expect(await repo.plan(preview, { pr })).toSucceed();
  const [{ body }, ...others] = github.comments;
  expect(others).toEqual([]);
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toContain('450 to add, 0 to change, 50 to destroy');
  for (const { index_key: key } of instances) expect(body).toContain(`["${key.replace('|', '\\|')}"]`);
  expect(body).toContain('- listed');
  const html = render(body);
  expect(html.match(/<details\b/g)).toHaveLength(html.match(/<\/details>/g).length);
  expect(html.replace(/<code[^]*?<\/code>/g, '')).not.toContain('@alice');
});
