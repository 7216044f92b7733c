import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../../scripts/setup/layout.js';
import { expect, permissions, test, tools } from '../support/fixture.js';
import { accountsRoot, issuesOf, statusesOf } from '../support/refs.js';

const data = (input) => `resource "terraform_data" "a" { input = ${input} }\n`;
const sync = (repo, job) => repo.action('drift', { scope: 'refs', recipients: repo.recipient }, job);
const automatic = 'source: a/dev\nmode: sync\n';

function programs(repo, scripts) {
  const directory = repo.newDirectory('bin');
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(directory, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return directory;
}

test('failed targets stay pending while their siblings advance, and an idle sync starts no engine', async ({
  repo,
  github,
}) => {
  repo.write({
    ...accountsRoot(repo),
    'accounts/a/dev/1-net/main.tf': `resource "terraform_data" "a" {
      provisioner "local-exec" { command = "case $PWD in *+bad+*) test -e ${repo.world}/mended;; esac" }
    }`,
    'accounts/a/dev/2-app/main.tf': data(1),
    'accounts/a/bad/.tf-ref': automatic,
    'accounts/a/good/1-net/.tf-ref': 'source: a/dev/1-net\nmode: sync\n',
    'accounts/a/half/1-net/.tf-ref': 'source: a/dev/1-net\nmode: always\n',
    'accounts/a/half/2-app/.tf-ref': 'source: a/dev/2-app\nmode: sync\n',
    'accounts/a/lost/.tf-ref': 'source: a/nowhere\n',
    'accounts/a/off/.tf-ref': 'source: a/dev\nmode: off\n',
  });
  const first = await sync(repo);
  expect(first).toRefuse('invalid-input');
  expect(statusesOf(first.report)).toEqual({
    'a/bad/1-net': 'failed',
    'a/bad/2-app': 'remaining',
    'a/good/1-net': 'applied',
    'a/half/1-net': 'failed',
    'a/half/2-app': 'remaining',
    'a/lost': 'failed',
  });
  expect(first.summary.split('\n')[0]).toContain('1 applied, 3 failed, 2 pending: nobody reviewed');
  expect(repo.states.resources('a.bad.2-app')).toEqual([]);
  expect(issuesOf(github)).toEqual({
    '[Ref Sync] a/bad/1-net': 'open ref-sync ref-sync-auto',
    '[Ref Sync] a/good/1-net': 'closed ref-sync ref-sync-auto terraform/apply',
    '[Ref Sync Error] a/bad/1-net': 'open ref-sync-error',
    '[Ref Sync Error] a/half/1-net': 'open ref-sync-error',
    '[Ref Sync Error] a/lost': 'open ref-sync-error',
  });
  expect(github.issues.find(({ title }) => title.endsWith('a/lost')).body).toMatch(/tf-ref:1/);

  repo.editByHand('mended', '');
  repo.write({
    'accounts/a/half/1-net/.tf-ref': 'source: a/dev/1-net\nmode: disabled\n',
    'accounts/a/lost/.tf-ref': 'source: a/dev\nmode: off\n',
  });
  const second = await sync(repo);
  expect(second).toSucceed();
  expect(statusesOf(second.report)).toEqual({
    'a/bad/1-net': 'applied',
    'a/bad/2-app': 'applied',
    'a/half/2-app': 'applied',
  });
  expect(github.issues.filter(({ state }) => state === 'open')).toEqual([]);
  expect(repo.states.state('a.off.1-net')).toBeUndefined();
  expect(repo.states.state('a.dev.1-net')).toBeUndefined();

  repo.write({ 'README.md': 'Nothing that a target reads.' });
  const started = `touch ${repo.world}/started; exit 1`;
  const written = JSON.stringify([github.deployments, github.issues]);
  const idle = await sync(repo, { path: programs(repo, { terraform: started, tofu: started }) });
  expect(idle).toSucceed();
  expect(idle.summary).toContain('Nothing to sync');
  expect(existsSync(join(repo.world, 'started'))).toBe(false);
  expect(JSON.stringify([github.deployments, github.issues])).toBe(written);
});

test('sync mode applies nothing off its branch, over a hand change, or past the gate', async ({
  repo,
  github,
}) => {
  const code = (content) => ({
    'accounts/a/dev/app/main.tf': `resource "local_file" "rules" {
      filename = "${repo.world}/rules"
      content  = "${content}"
    }`,
  });
  repo.write({ ...accountsRoot(repo), ...code('one'), 'accounts/a/pre/.tf-ref': automatic });
  expect(await sync(repo)).toSucceed();
  const [issue] = github.issues;
  const closing = await repo.plan(
    { 'working-directory': undefined, environment: undefined },
    { issue, permissions: permissions.drift },
  );
  expect(closing.report.units).toEqual([]);
  expect(closing.summary).toContain('ref-sync-auto');

  repo.switchTo('feature');
  repo.write(code('unmerged'));
  const recorded = github.deployments.length;
  for (const job of [{}, { pr: repo.openPull() }]) {
    const aside = await sync(repo, job);
    expect(statusesOf(aside.report)).toEqual({ 'a/pre/app': 'changes' });
    expect(aside.summary).toContain('Nothing is applied or recorded');
  }
  expect([repo.read('rules'), github.deployments.length, issue.state]).toEqual(['one', recorded, 'closed']);

  repo.switchTo('main');
  repo.editByHand('rules', 'partner rule');
  repo.write(code('two'));
  expect(await sync(repo)).toSucceed();
  expect(repo.read('rules')).toBe('partner rule');
  expect(issue).toMatchObject({
    state: 'open',
    labels: ['ref-sync'],
    body: expect.stringContaining('by hand'),
  });

  repo.editByHand('rules', 'one');
  repo.write({ 'tfseal.yml': `${accountsRoot(repo)['tfseal.yml']}gate: { protect: [local_file] }\n` });
  expect(await sync(repo)).toRefuse('denied');
  expect(repo.read('rules')).toBe('one');
  expect(issuesOf(github)['[Ref Sync Error] a/pre/app']).toBe('open ref-sync-error');
});

test('a target that needs no change is recorded, and is not planned again', async ({ repo, github }) => {
  repo.write({
    ...accountsRoot(repo),
    'accounts/a/dev/app/main.tf': 'variable "size" {}\n',
    'accounts/a/pre/.tf-ref': 'source: a/dev\n',
  });
  const job = { env: { TF_VAR_size: 'large' } };
  expect(statusesOf((await sync(repo, job)).report)).toEqual({ 'a/pre/app': 'no-changes' });
  expect((await sync(repo, job)).report).toMatchObject({ ok: true, units: [] });
  expect(github.issues).toEqual([]);
});

test('a broken ref is one error of a drift check', async ({ repo, github }) => {
  repo.write({
    ...accountsRoot(repo),
    'accounts/a/dev/app/main.tf': data(1),
    'accounts/a/pre/.tf-ref': 'source: a/x\n',
  });
  const check = await repo.action('drift');
  expect(statusesOf(check.report)).toEqual({ 'a/dev/app': 'drift', 'a/pre': 'error' });
  expect(Object.keys(issuesOf(github))).toEqual(['[Drift] a/dev/app', '[Drift Error] a/pre']);
});

const stateFile = '.github/ref-sync-state.yaml';
const markMerged = (repo) => repo.git('update-ref', 'refs/remotes/origin/HEAD', 'HEAD');
const stateOf = (repo) => parse(readFileSync(join(repo.dir, stateFile), 'utf8'));

test('tfseal sync asks outside sync mode, and keeps what is pending in its file', async ({ repo }) => {
  const shared = accountsRoot(repo);
  repo.write({
    ...shared,
    'tfseal.yml': `${shared['tfseal.yml']}    watch: ['.github/**']\n`,
    'accounts/a/dev/app/main.tf': data(1),
    'accounts/a/pre/.tf-ref': automatic,
    'accounts/a/pro/.tf-ref': 'source: a/dev\n',
  });
  const commit = repo.commit();
  const pre = ['sync', '--json', '--no-state', '--environment', 'a/pre'];
  expect(await repo.cli(pre)).toRefuse('not-approved');
  markMerged(repo);
  writeFileSync(join(repo.dir, 'accounts/a/dev/app/main.tf'), data(2));
  expect(await repo.cli(pre)).toRefuse('not-approved');
  expect(repo.states.resources('a.pre.app')).toEqual([]);
  repo.git('checkout', '--', '.');

  const unasked = await repo.cli(['sync', '--json']);
  expect(unasked.exitCode, unasked.output).toBe(1);
  expect(statusesOf(unasked.json)).toEqual({ 'a/pre/app': 'applied', 'a/pro/app': 'changes' });
  expect(stateOf(repo)).toEqual({
    global_sha: commit,
    targets: { 'a/pre/app': commit },
    pending_targets: ['a/pro/app'],
  });
  expect(repo.states.resources('a.pro.app')).toEqual([]);

  const command = [tools.node, join(root, 'dist', 'cli.js'), 'sync'];
  const args =
    process.platform === 'linux' ? ['-qec', command.join(' '), '/dev/null'] : ['-q', '/dev/null', ...command];
  const confirmed = await repo.engine(args, { tool: 'script', input: 'yes\n', check: false });
  expect(confirmed).toSucceed();
  expect(confirmed.output).not.toContain('a/pre/app: planning');
  expect(repo.states.resources('a.pro.app')).toHaveLength(1);

  repo.git('add', stateFile);
  repo.commit();
  expect(await repo.cli(['sync', '--json'])).toMatchObject({ exitCode: 0, json: { units: [] } });
  expect(repo.git('status', '--porcelain')).toBe('');

  repo.write({ [stateFile]: 'targets:\n  a/pre/app: main\n' });
  const damaged = await repo.cli(['sync', '--json']);
  expect(damaged).toRefuse('invalid-input');
  expect(damaged.json.error.message).toContain(`${stateFile}:2`);
});

test('--fetch-vars gives each target the variables of its own environment, and --no-state keeps no file', async ({
  repo,
}) => {
  repo.write({
    ...accountsRoot(repo),
    'accounts/a/dev/app/main.tf':
      'variable "size" { default = "none" }\noutput "size" { value = var.size }\n',
    ...Object.fromEntries(['one', 'three', 'two'].map((name) => [`accounts/a/${name}/.tf-ref`, automatic])),
  });
  const gh = `case "$*" in
    *environments/a%2Fone/*) echo '{"name":"TF_VAR_SIZE","value":"large"}';;
    *environments/a%2Ftwo/*) echo '{"name":"OTHER","value":"x"}';;
    *) echo 'gh: Not Found (HTTP 404)' >&2; exit 1;;
  esac`;
  repo.commit();
  markMerged(repo);
  const result = await repo.cli(['sync', '--fetch-vars', '--no-state', '--json'], {
    path: programs(repo, { gh }),
  });
  expect(result).toRefuse('github-failed');
  const sizeOf = (name) => repo.states.state(`a.${name}.app`)?.outputs.size.value;
  expect(['one', 'two', 'three'].map(sizeOf)).toEqual(['large', 'none', undefined]);
  expect(existsSync(join(repo.dir, stateFile))).toBe(false);
});
