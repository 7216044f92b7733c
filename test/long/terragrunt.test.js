import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { describe, expect, test, tools } from '../support/fixture.js';
import { statuses } from '../support/units.js';

const include = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';

const stack = (repo, cidr = '10.0.0.0/16') => ({
  'root.hcl': `
    remote_state {
      backend  = "http"
      generate = { path = "backend.tf", if_exists = "overwrite" }
      config   = { address = "${repo.states.address('tg')}-\${basename(path_relative_to_include())}" }
    }
    terraform {
      before_hook "noise" {
        commands = ["plan", "apply"]
        execute  = ["echo", "{ a hook speaks"]
      }
    }`,
  'modules/thing/main.tf': `
    variable "value" { type = string }
    resource "terraform_data" "this" { input = var.value }
    output "value" { value = var.value }`,
  'live/vpc/terragrunt.hcl': `${include}terraform { source = "../../modules/thing" }\ninputs = { value = "${cidr}" }`,
  'live/app/terragrunt.hcl': `${include}terraform { source = "../../modules/thing" }
    dependency "vpc" {
      config_path                             = "../vpc"
      mock_outputs                            = { value = "users-mock" }
      mock_outputs_allowed_terraform_commands = ["plan"]
    }
    inputs = { value = "in \${dependency.vpc.outputs.value}" }`,
});

describe.each(['terraform', 'tofu'])('Terragrunt over %s', (tool) => {
  test('a dependent waits for its upstream, and gets neither a mock nor an old output', async ({ repo }) => {
    repo.write(stack(repo));
    const plan = () => repo.plan({ tool, 'working-directory': undefined });

    const first = await plan();
    expect(first).toSucceed();
    expect(statuses(first)).toEqual({ 'live/vpc': 'changes', 'live/app': 'provisional' });
    const applied = await repo.apply();
    expect(applied).toSucceed();
    expect(applied.outputs).toMatchObject({ applied: '["live/vpc"]', remaining: '["live/app"]' });

    expect(statuses(await plan())).toEqual({ 'live/app': 'changes' });
    const vpc = repo.states.state('tg-vpc');
    repo.states.setState('tg-vpc', { ...vpc, outputs: { value: { value: 'moved', type: 'string' } } });
    const refused = await repo.apply();
    expect(refused).toRefuse('reality-moved');
    expect(refused.report.error.message).toContain('live/vpc: output value');
    repo.states.setState('tg-vpc', vpc);
    expect(await repo.apply({}, { workspace: `${repo.world}/elsewhere` })).toSucceed();
    expect(repo.states.state('tg-app').outputs.value.value).toBe('in 10.0.0.0/16');
  });
});

const single = (repo, source, files) => ({
  'root.hcl': stack(repo)['root.hcl'],
  'live/app/terragrunt.hcl': `${include}terraform { source = "${source}" }`,
  ...files,
});
const planApp = (repo, job) => repo.plan({ 'working-directory': 'live/app' }, job);

const archiving = (repo) => `
    data "archive_file" "app" {
      type        = "zip"
      output_path = "\${path.module}/build/app.zip"
      source {
        filename = "built.txt"
        content  = file("${repo.world}/input.txt")
      }
    }
    resource "terraform_data" "upload" {
      input = data.archive_file.app.output_path
      provisioner "local-exec" { command = "cp \${self.input} .terraform.lock.hcl ${repo.world}" }
    }`;
const archived = (repo) =>
  Buffer.from(unzipSync(readFileSync(join(repo.world, 'app.zip')))['built.txt']).toString();

test('an archive and a lock file made in the cache travel to another checkout path', async ({ repo }) => {
  repo.write(single(repo, '../../modules//app', { 'modules/app/main.tf': archiving(repo) }));
  repo.editByHand('input.txt', 'reviewed');
  const plan = await planApp(repo);
  expect(plan).toSucceed();
  const lockFile = readFileSync(join(plan.workspace, 'live/app/.terraform.lock.hcl'), 'utf8');

  repo.editByHand('input.txt', 'later');
  expect(await repo.apply({}, { workspace: 'elsewhere' })).toRefuse('wrong-context');
  repo.editByHand('input.txt', 'reviewed');
  expect(await repo.apply({}, { workspace: 'elsewhere' })).toSucceed();
  expect(archived(repo)).toBe('reviewed');
  expect(repo.read('.terraform.lock.hcl')).toBe(lockFile);
});

/** A repository with a module that writes the word that was last published. */
function gitSource(repo, module, after = '') {
  const source = repo.newDirectory('source');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=alice', '-c', 'user.email=alice@example.com', ...args], {
      cwd: source,
    });
  const publish = (word) => {
    writeFileSync(join(source, 'run.sh'), `echo ${word} > ${repo.world}/ran${after}`);
    git('add', '.');
    git('commit', '--quiet', '--no-gpg-sign', '--message', word);
  };
  git('init', '--quiet', '--initial-branch=main');
  writeFileSync(join(source, 'main.tf'), module);
  publish('reviewed');
  repo.write(single(repo, `git::file://${source}?ref=main`));
  return { git, publish };
}

test('with a download_dir outside the checkout, a source is compared and an archive travels', async ({
  repo,
}) => {
  const { git, publish } = gitSource(repo, archiving(repo));
  const config = join(repo.dir, 'live/app/terragrunt.hcl');
  repo.write({
    'live/app/terragrunt.hcl': `${readFileSync(config, 'utf8')}\ndownload_dir = "\${get_env("RUNNER_TEMP")}/cache"`,
  });
  repo.editByHand('input.txt', 'reviewed');
  expect(await planApp(repo)).toSucceed();

  publish('unreviewed');
  const refused = await repo.apply();
  expect(refused).toRefuse('wrong-context');
  expect(refused.report.error.message).toContain('the Terragrunt source');
  expect(repo.read('app.zip')).toBeUndefined();

  git('reset', '--quiet', '--hard', 'HEAD^');
  expect(await repo.apply({}, { workspace: 'elsewhere' })).toSucceed();
  expect(archived(repo)).toBe('reviewed');
});

test('a git source that moved on is refused, and a cancel saves the state', async ({ repo }) => {
  const slow =
    'resource "terraform_data" "slow" {\n provisioner "local-exec" { command = "exec sh run.sh" }\n}';
  const { git, publish } = gitSource(repo, slow, '; exec sleep 120');
  expect(await planApp(repo)).toSucceed();

  publish('unreviewed');
  expect(await repo.apply()).toRefuse('wrong-context');
  expect(repo.read('ran')).toBeUndefined();

  git('reset', '--quiet', '--hard', 'HEAD^');
  const job = repo.apply();
  await job.waitFor('applying');
  while (!repo.read('ran')) await sleep(50);
  expect(await job.cancel()).toRefuse('cancelled');
  expect(repo.read('ran')).toBe('reviewed\n');
  const listed = await repo.cli(['run', 'live/app', '--', 'state', 'list']);
  expect(listed).toMatchObject({ exitCode: 0, stdout: 'terraform_data.slow\n' });
});

test('a missing terragrunt is named', async ({ repo }) => {
  repo.write(stack(repo));
  const bin = repo.newDirectory('bin');
  symlinkSync(join(tools.bin, 'terraform'), join(bin, 'terraform'));
  symlinkSync(execFileSync('which', ['git'], { encoding: 'utf8' }).trim(), join(bin, 'git'));
  const result = await repo.plan({ 'working-directory': 'live/vpc' }, { env: { PATH: bin } });
  expect(result).toRefuse('tool-missing');
  expect(result.report.error.remedy).toContain('Terragrunt');
});

test("a dependency's backend password is not printed when it cannot be initialised", async ({ repo }) => {
  repo.write({
    'net/main.tf': 'terraform {\n  backend "http" {}\n}',
    'net/terragrunt.hcl': `remote_state {
      backend = "http"
      config  = { address = "${repo.states.address('net')}", username = "u", password = join("-", ["open", "sesame"]) }
      disable_dependency_optimization = true
    }`,
    'app/main.tf': `${repo.backend('app')}variable "parent" {}`,
    'app/terragrunt.hcl': `dependency "net" { config_path = "../net" }
      inputs = { parent = dependency.net.outputs.value }`,
  });
  repo.states.inject({ route: 'GET /net', status: 403, times: Infinity });
  const planned = await repo.plan({ 'working-directory': 'app' });
  expect(planned).toRefuse('plan-failed');
  expect(planned.log).toContain('-backend-config=password=');
  expect(await repo.leaks('open-sesame')).toEqual([]);
});
