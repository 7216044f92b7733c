import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { password, passwordIn, printPassword } from '../support/engines.js';
import { expect, test, tools } from '../support/fixture.js';
import { accountsRoot } from '../support/refs.js';
import { reader, statuses, unit, valueOf } from '../support/units.js';

function programs(repo, scripts) {
  const directory = repo.newDirectory('bin');
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(directory, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return directory;
}

/** Chooses as tfenv does: by its variable, or the nearest file from where the engine is to work. */
const manager = (repo, chatter) =>
  programs(repo, {
    terraform: `case $1 in -chdir=*) at=\${1#-chdir=};; *) at=$PWD;; esac
      while [ -n "$at" ] && [ ! -f "$at/.terraform-version" ]; do at=\${at%/*}; done
      version=\${TFENV_TERRAFORM_VERSION:-$(cat "$at/.terraform-version" 2>/dev/null)}
      ${chatter}
      case $version in
        1.5.7) exec ${tools.floorTerraformBin}/terraform "$@";;
        1.14.9) exec ${tools.olderBin}/terraform "$@";;
      esac
      echo "No version is set." >&2; exit 1`,
    terragrunt: `version=1.0.6\n${chatter}\nexec ${tools.bin}/terragrunt "$@"`,
  });

const legsOf = ({ outputs }) => JSON.parse(outputs.matrix).include;

test('behind a manager that talks at every call, each unit of any kind runs with its own version', async ({
  repo,
}) => {
  const elsewhere = `download_dir = "${repo.newDirectory('cache')}"\n`;
  const root = accountsRoot(repo);
  const secret = `${password}resource "terraform_data" "told" {
    provisioner "local-exec" { command = "${printPassword}" }
  }`;
  repo.write({
    'tfseal.yml': root['tfseal.yml'],
    'accounts/backend.tf': root['backend.tf'],
    'accounts/a/dev/.terraform-version': '1.14.9',
    'accounts/a/dev/net/main.tf': 'resource "terraform_data" "a" {}',
    'accounts/a/pro/.terraform-version': '1.5.7',
    'accounts/a/pro/.tf-ref': 'source: a/dev\n',
    ...unit(repo, 'old', '"one"', secret),
    'old/.terraform-version': '1.5.7\n',
    ...reader(repo, 'reads', 'outside'),
    'reads/.terraform-version': '1.14.9\n',
    ...unit(repo, 'up'),
    'up/.terraform-version': '1.14.9',
    'up/terragrunt.hcl': elsewhere,
    ...unit(repo, 'fed', 'var.up', 'variable "up" {}\nterraform { required_version = "~> 1.5.0" }'),
    'fed/.terraform-version': '1.5.7',
    'fed/terragrunt.hcl': `${elsewhere}dependency "up" { config_path = "../up" }
      inputs = { up = dependency.up.outputs.value }`,
  });
  const outputs = { value: { value: 'from upstream', type: 'string' } };
  for (const name of ['outside', 'up'])
    repo.states.setState(name, { version: 4, serial: 1, lineage: name, outputs, resources: [] });
  const path = manager(repo, 'echo "Using $version"; echo "A newer manager is out" >&2');

  const units = ['old', 'reads', 'fed', 'a/pro/net'];
  const plan = await repo.plan({ 'working-directory': undefined, environment: 'a/pro', units }, { path });
  expect(plan).toSucceed();
  expect(statuses(plan)).toEqual(Object.fromEntries(units.map((name) => [name, 'changes'])));
  expect(plan.summary).toContain('from upstream');
  expect(await repo.apply({ environment: 'a/pro', approval: 'none' }, { path })).toSucceed();
  const states = ['old', 'reads', 'fed', 'a.pro.net'].map((name) => repo.states.state(name));
  expect(states.map((state) => state.terraform_version)).toEqual(['1.5.7', '1.14.9', '1.5.7', '1.5.7']);
  expect(valueOf(repo, 'fed')).toBe('from upstream');
  expect(repo.leaks(passwordIn(states[0]))).toEqual([]);
  expect(repo.github.artifacts.filter(({ name }) => name.includes('withheld'))).toEqual([]);
});

test('a matrix gives each leg its version, and a line on the first call of a machine does no harm', async ({
  repo,
}) => {
  repo.write({
    '.terraform-version': '1.14.9\n',
    ...unit(repo, 'new'),
    ...unit(repo, 'old', '"one"', 'terraform { required_version = "~> 1.5.0" }'),
  });
  const found = await repo.action('discover', { environment: 'production' });
  const { run } = found;
  expect(legsOf(found).map((leg) => leg['engine-version'])).toEqual(['1.14.9', '>=1.5.0 <1.6.0']);

  const path = manager(repo, 'mkdir "$RUNNER_TEMP/installed" 2>/dev/null && echo "Installing $version"');
  const plan = ({ leg, units, environment }, job) =>
    repo.action('plan', { leg, units, environment, recipients: repo.recipient }, { run, ...job });
  const [recent, old] = legsOf(found);
  const unmet = await plan(old, { path });
  expect(unmet).toRefuse('plan-failed');
  expect(unmet.report.error.message).toBe('old requires Terraform `~> 1.5.0`, and this job runs 1.14.9.');

  expect(await plan(recent, { path })).toSucceed();
  expect(await plan(old, { path: tools.floorTerraformBin, attempt: 2 })).toSucceed();
  const collected = await repo.action('collect', { matrix: found.outputs.matrix }, { run, attempt: 2 });
  expect(legsOf(collected)).toMatchObject([
    { units: 'new', 'engine-version': '1.14.9' },
    { units: 'old', 'engine-version': '1.5.7' },
  ]);
  const applied = await repo.apply(
    { sha256: collected.outputs.sha256, units: 'new' },
    { run, attempt: 2, path },
  );
  expect(applied).toSucceed();
  expect(statuses(applied).new).toBe('applied');
});

test('a program below its floor is named before any hook or unit runs', async ({ repo, github }) => {
  const root = accountsRoot(repo);
  repo.write({
    'tfseal.yml': `${root['tfseal.yml']}  - { path: '**', hooks: { before-plan: touch ${repo.world}/hooked } }\n`,
    'accounts/backend.tf': root['backend.tf'],
    'accounts/a/dev/net/main.tf': 'resource "terraform_data" "a" {}',
    'accounts/a/pro/.tf-ref': 'source: a/dev\nmode: sync\n',
    ...unit(repo, 'app'),
    'app/terragrunt.hcl': '',
  });
  const usage = 'echo "Usage: terraform [-version] [-help] <command> [args]"; exit 1';
  const terraform = programs(repo, {
    terraform: `[ "$*" != version ] || exec echo Terraform v0.11.15\n${usage}`,
  });
  const terragrunt = programs(repo, {
    terragrunt: `[ "$*" != --version ] || exec echo terragrunt version v0.85.0\n${usage}`,
  });
  const refuses = (result, text) => {
    expect(result).toRefuse('tool-missing');
    expect(result.report.error.message).toContain(text);
  };
  const oldEngine = 'Terraform 0.11.15 is too old: tfseal needs 1.5 or later.';
  const oldWrapper = 'Terragrunt 0.85.0 is too old: tfseal needs 1.0 or later.';
  const app = { 'working-directory': 'app' };

  refuses(await repo.plan(app, { path: terraform }), oldEngine);
  refuses(await repo.action('drift', { units: 'app' }, { path: terragrunt }), oldWrapper);
  refuses(
    await repo.action('drift', { scope: 'refs', recipients: repo.recipient }, { path: terraform }),
    oldEngine,
  );
  expect((await repo.cli(['doctor'], { path: terragrunt })).output).toContain(oldWrapper);
  expect(existsSync(join(repo.world, 'hooked'))).toBe(false);

  expect(await repo.plan(app)).toSucceed();
  const recorded = github.deployments.length;
  refuses(await repo.apply({}, { path: terragrunt }), oldWrapper);
  expect(await repo.apply({}, { path: tools.olderBin })).toRefuse('wrong-context');
  expect([repo.states.resources('app'), github.deployments.length]).toEqual([[], recorded]);
});
