import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.js';

const secret = 'hunter2-long-secret';
const env = { TF_VAR_token: secret };
const drift = (repo, inputs, job) => repo.action('drift', inputs, { event: 'schedule', env, ...job });
const statuses = ({ units }) => Object.fromEntries(units.map(({ name, status }) => [name, status]));
const issuesOf = (github) => github.issues.map(({ title, state }) => `${title}: ${state}`);
const simple = (repo, name, rest = '') => `${repo.backend(name)}resource "terraform_data" "a" {}\n${rest}`;

async function deploy(repo, cwd) {
  await repo.engine(['init'], { cwd, env });
  await repo.engine(['apply', '-auto-approve'], { cwd, env });
}

async function deployFirewall(repo) {
  repo.write({
    'app/main.tf': `${repo.backend('app')}
variable "token" { sensitive = true }
resource "local_file" "firewall" {
  filename = "${repo.world}/firewall.txt"
  content  = "allow 443"
}
resource "terraform_data" "agent" { input = [var.token, local_file.firewall.id] }
`,
  });
  await deploy(repo, 'app');
}

test('drifted, the same, an error, clean, drifted again: one issue tells it all', async ({
  repo,
  github,
}) => {
  await deployFirewall(repo);
  repo.editByHand('firewall.txt', 'allow all');
  const before = repo.states.requests.length;
  const writes = () =>
    github.requests.filter(({ method, route }) => method !== 'GET' && /issues/.test(route));

  const first = await drift(repo, { notify: 'acme/platform' });
  expect(first).toSucceed();
  expect(first.outputs).toMatchObject({ drift: 'true', drifted: '["app"]', errored: '[]' });
  expect(first.report.units[0].drift.objects).toMatchObject([
    { address: 'local_file.firewall', cause: 'outside' },
    { address: 'terraform_data.agent', cause: 'follows' },
  ]);
  expect(first.summary).toMatch(/\| `?app`? \| .*drift.* \| 1 changed outside .*\[#1\]/);
  const [issue] = github.issues;
  expect(issue).toMatchObject({ title: '[Drift] app', labels: ['drift'], state: 'open' });
  expect(issue.body).toMatch(/\*\*Revert.*\*\*Codify.*\*\*Stop.*allow 443.* @acme\/platform\n$/s);
  expect(repo.states.requests.slice(before).filter(({ method }) => method !== 'GET')).toEqual([]);
  expect([github.artifacts, github.deployments, repo.read('firewall.txt')]).toEqual([[], [], 'allow all']);

  expect(await drift(repo, { 'fail-on-drift': true })).toRefuse('needs-review');
  expect(writes()).toHaveLength(1);

  const outage = repo.states.inject({ route: 'GET', status: 403, times: Infinity });
  const failed = await drift(repo);
  outage.remove();
  expect(failed).toRefuse('plan-failed');
  expect(failed.outputs).toMatchObject({ drift: 'false', drifted: '[]', errored: '["app"]' });
  expect(issuesOf(github)).toEqual(['[Drift] app: open', '[Drift Error] app: open']);
  expect(github.issues[1].labels).toEqual(['drift-error']);

  repo.editByHand('firewall.txt', 'allow 443');
  expect((await drift(repo)).outputs.drift).toBe('false');
  expect(issuesOf(github)).toEqual(['[Drift] app: closed', '[Drift Error] app: closed']);

  repo.editByHand('firewall.txt', 'allow all');
  await drift(repo);
  expect(issuesOf(github)).toEqual(['[Drift] app: open', '[Drift Error] app: closed']);
  expect(github.comments).toEqual([]);
  expect(repo.leaks(secret)).toEqual([]);
});

test('an open issue is told of a new object, and is closed when its unit is removed', async ({
  repo,
  github,
}) => {
  repo.write({
    'app/main.tf': simple(repo, 'app'),
    'idle/main.tf': '',
    'tfseal.yml': 'units: [{ path: idle, drift: false }]\n',
  });
  await drift(repo);
  repo.write({ 'app/main.tf': simple(repo, 'app', 'resource "terraform_data" "b" {}') });
  const prepare = (dir) => {
    mkdirSync(join(dir, 'generated'));
    writeFileSync(join(dir, 'generated', 'main.tf'), simple(repo, 'generated'));
  };
  await drift(repo, { notify: 'acme/platform' }, { prepare });
  expect(github.commentsOn(1)).toMatchObject([
    { body: expect.stringMatching(/changes `terraform_data.b`\..*@acme\/platform/s) },
  ]);

  repo.write({ 'app/main.tf': null });
  expect(await drift(repo)).toSucceed();
  expect(github.issues).toMatchObject([
    { state: 'closed', body: expect.stringContaining('no longer in the repository') },
    { state: 'open', title: '[Drift] generated' },
  ]);
});

test('the CLI tells drift, errors and mocks apart, raises no false alarm, and ignores a lock', async ({
  repo,
}) => {
  const remote = (name) => `data "terraform_remote_state" "up" {
  backend = "http"
  config  = { address = "${repo.states.address(name)}" }
}\n`;
  const up = (value) => simple(repo, 'up', `output "id" { value = "${value}" }`);
  repo.editByHand('reading.txt', 'one');
  repo.write({
    'up/main.tf': up('old'),
    'down/main.tf': `${repo.backend('down')}${remote('up')}
resource "terraform_data" "a" { input = data.terraform_remote_state.up.outputs.id }`,
    'reads/main.tf': `${repo.backend('reads')}
data "local_file" "volatile" { filename = "${repo.world}/reading.txt" }
output "reading" { value = data.local_file.volatile.content }
check "health" {
  data "local_file" "probe" { filename = "${repo.world}/reading.txt" }
  assert {
    condition     = data.local_file.probe.content != ""
    error_message = "Empty."
  }
}`,
    'off/main.tf': simple(repo, 'off'),
    'tfseal.yml': 'checks: [fmt]\nunits: [{ path: off, drift: false }]\n',
  });
  for (const name of ['up', 'down', 'reads']) await deploy(repo, name);
  repo.editByHand('reading.txt', 'two');
  repo.write({ 'up/main.tf': up('new') });
  repo.states.locks.set('up', { ID: 'held', Who: 'an apply' });

  const found = await repo.cli(['drift', '--json']);
  expect(statuses(found.json), found.output).toEqual({
    up: 'drift',
    down: 'clean',
    reads: 'clean',
    off: 'skipped',
  });
  expect(found.json.units.find(({ name }) => name === 'up').drift.objects).toMatchObject([{ cause: 'code' }]);
  expect(found.exitCode).toBe(2);
  expect((await repo.cli(['drift', 'down'])).exitCode).toBe(0);

  repo.write({
    'broken/main.tf': simple(repo, 'broken', 'output "x" { value = var.missing }'),
    'tg/base/terragrunt.hcl': '',
    'tg/base/main.tf': simple(repo, 'base', 'output "id" { value = "real" }'),
    'tg/top/terragrunt.hcl': `dependency "base" {
  config_path  = "../base"
  mock_outputs = { id = "mock" }
}
inputs = { id = dependency.base.outputs.id }`,
    'tg/top/main.tf': `${repo.backend('top')}variable "id" {}\nresource "terraform_data" "a" { input = var.id }`,
  });
  const mixed = await repo.cli(['drift', 'broken', 'tg/base', 'tg/top']);
  expect(mixed.stdout).toMatch(/broken +error/);
  expect(mixed.stdout).toMatch(/tg\/base +drift +2 from unapplied code/);
  expect(mixed.stdout).toMatch(/tg\/top +skipped +waits for tg\/base/);
  expect(mixed.exitCode).toBe(1);
});

test('a missing workspace is an error, and is not created', async ({ repo }) => {
  repo.write({
    'main.tf': `terraform {\n  backend "local" { workspace_dir = "${repo.world}/spaces" }\n}\nresource "terraform_data" "a" {}`,
  });
  const result = await repo.cli(['drift', '.', '--workspace', 'blue', '--json']);
  expect(result).toRefuse('plan-failed');
  expect(existsSync(`${repo.world}/spaces/blue`)).toBe(false);

  await repo.engine(['init']);
  await repo.engine(['workspace', 'new', 'blue']);
  expect((await repo.cli(['drift', '.', '--workspace', 'blue'])).exitCode).toBe(2);
});

test('an apply in progress, another branch and a missing permission write no issue', async ({
  repo,
  github,
}) => {
  const gate = `${repo.world}/go`;
  repo.write({
    'app/main.tf': `${repo.backend('app')}resource "terraform_data" "a" {
  provisioner "local-exec" { command = "until [ -e ${gate} ]; do sleep 0.1; done" }
}`,
  });
  await repo.plan({ 'working-directory': 'app' });
  const applying = repo.apply();
  await applying.waitFor(': applying');
  const during = await drift(repo, {}, { workspace: 'other' });
  repo.editByHand('go', '');
  expect(await applying).toSucceed();
  expect(during.report.units).toMatchObject([{ status: 'skipped', reasons: ['an apply is running'] }]);

  repo.switchTo('idea');
  repo.write({ 'db/main.tf': simple(repo, 'db') });
  const branch = await drift(repo, { units: 'db' }, { event: 'workflow_dispatch' });
  expect(branch.outputs.drifted).toBe('["db"]');
  expect(branch.summary).toContain('not the default branch');

  const denied = await drift(repo, { units: 'db' }, { permissions: { contents: 'read' } });
  expect(denied).toRefuse('github-failed');
  expect(denied.summary).toMatch(/Drift in 1 unit.*issues: write/s);
  expect(github.issues).toEqual([]);
});

test('a closed issue applies only the plan that it shows, and only once', async ({ repo, github }) => {
  const permissions = { contents: 'read', issues: 'write', deployments: 'write' };
  const inputs = { 'working-directory': undefined, environment: undefined };
  const close = () => {
    github.editIssue(1, { labels: ['drift', 'terraform/apply'], state: 'closed' }, 'alice');
    return repo.trigger({ issue: 1 });
  };
  const plan = (run) => repo.plan(inputs, { run, permissions, env });
  const apply = (run) => repo.apply({ approval: 'issue', environment: undefined }, { run, permissions, env });
  await deployFirewall(repo);
  repo.editByHand('firewall.txt', 'allow all');
  await drift(repo);

  repo.write({ 'app/more.tf': 'resource "terraform_data" "unseen" {}' });
  const stale = close();
  await plan(stale);
  expect(await apply(stale)).toRefuse('needs-review');
  expect(repo.read('firewall.txt')).toBe('allow all');
  expect(github.commentsOn(1)).toMatchObject([{ body: expect.stringMatching(/Apply refused.*unseen/s) }]);

  await drift(repo);
  expect(github.issue(1)).toMatchObject({ state: 'open', labels: ['drift'] });
  const run = close();
  await plan(run);
  expect(await apply(run)).toSucceed();
  expect(repo.read('firewall.txt')).toBe('allow 443');
  expect(github.commentsOn(1)).toHaveLength(2);

  repo.editByHand('firewall.txt', 'allow all');
  const rerun = await plan(run);
  expect(rerun.outputs.changes).toBe('false');
  expect(rerun.summary).toContain('already resolved');
  expect(repo.leaks(secret)).toEqual([]);
});
