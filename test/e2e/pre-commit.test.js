import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../../scripts/setup/layout.js';
import { expect, test } from '../support/fixture.js';

const backend = 'terraform {\n  backend "s3" {}\n}\n';
const caller = `${backend}module "it" {\n  source = "../../modules/it"\n  name   = file("name.txt")\n}\n`;
const errorsOf = ({ json }) => json.findings.filter(({ level }) => level === 'error');

test('check validates with no backend, and leaves .terraform and the lock file alone', async ({ repo }) => {
  repo.write({
    'envs/app/main.tf': `${caller}resource "null_resource" "it" {}\n`,
    'envs/app/early.tf':
      'variable "kind" {\n  const = true\n}\nmodule "early" {\n  source = "../../modules/${var.kind}"\n  name   = ""\n}\n',
    'envs/app/own.tfvars': 'kind = "it"\n',
    'tfseal.yml': "units: [{ path: envs/app, var-files: [own.tfvars, '${env.UNSET}.tfvars'] }]",
    'envs/app/name.txt': 'app',
    'envs/app/.terraform.lock.hcl': '# mine\n',
    'modules/it/main.tf': 'variable "name" {}\n',
  });
  const unit = join(repo.dir, 'envs/app');
  mkdirSync(join(unit, '.terraform'));
  writeFileSync(join(unit, '.terraform/terraform.tfstate'), 'not even JSON');

  const result = await repo.cli(['check'], { env: { TF_CLI_ARGS_init: '-backend=false' } });
  expect(result).toSucceed();
  expect(result.stdout).toMatch(/ok +validate +envs\/app\n/);
  expect(readFileSync(join(unit, '.terraform.lock.hcl'), 'utf8')).toBe('# mine\n');
  expect(readdirSync(join(unit, '.terraform'))).toEqual(['terraform.tfstate']);
  expect(readdirSync(join(repo.dir, 'modules/it'))).toEqual(['main.tf']);
});

test('one run shows a staged state, a bad format and the caller that a module broke', async ({ repo }) => {
  repo.write({
    'envs/app/main.tf': caller,
    'envs/app/name.txt': 'app',
    'envs/app/untouched.tf': 'locals {\na=1\n}\n',
    'modules/it/main.tf': 'variable   "renamed" {}\n',
    'modules/old.tfstate': '{}',
  });
  const result = await repo.cli(['check', 'it/main.tf', 'old.tfstate', '--json'], { cwd: 'modules' });
  expect(result).toRefuse('check-failed');
  expect(errorsOf(result)).toMatchObject([
    { area: 'state', message: expect.stringContaining('modules/old.tfstate') },
    { area: 'fmt', message: expect.stringContaining('modules/it'), detail: 'main.tf' },
    { area: 'validate', message: expect.stringContaining('envs/app') },
  ]);
  expect(await repo.cli(['check', 'missing.tf', '--json'])).toRefuse('invalid-input');
});

test('a module of the accounts layout is validated with its shared files', async ({ repo }) => {
  repo.write({
    'tfseal.yml': 'layout: accounts\ntool: tofu\n',
    'variables.tf': 'variable "region" {}\n',
    'accounts/acme/dev/app/main.tf': 'output "region" {\n  value = var.region\n}\n',
  });
  const { json } = await repo.cli(['check', 'variables.tf', '--only', 'validate', '--json']);
  expect(json).toEqual({ ok: true, findings: [{ area: 'validate', level: 'ok', message: 'acme/dev/app' }] });
  expect(readdirSync(join(repo.dir, 'accounts/acme/dev'))).toEqual(['app']);
});

test('the Checkov hook fails a commit as pre-commit would run it', async ({ repo }) => {
  const hooks = parse(readFileSync(join(root, '.pre-commit-hooks.yaml'), 'utf8'));
  const [script, ...args] = hooks.find(({ id }) => id === 'tfseal-checkov').entry.split(' ');
  repo.write({ 'app/main.tf': 'resource "aws_ebs_volume" "it" {\n  size = 1\n}\n' });
  const result = await repo.engine([...args, 'app/main.tf'], { tool: join(root, script), check: false });
  expect(result).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('CKV_AWS_3 aws_ebs_volume.it'),
  });
});

test('a syntax error is not called a matter of format, and its line is not quoted', async ({ repo }) => {
  repo.write({ 'main.tf': 'resource "a" {\n', 'prod.tfvars': 'password = "hunter2" = {\n' });
  const result = await repo.cli(['check', '--only', 'fmt', '--json']);
  expect(result.json.findings).toMatchObject([
    {
      message: 'The code of (root) does not parse.',
      detail: expect.stringMatching(/^main.tf:1: .*\nprod.tfvars:1: /),
    },
  ]);
  expect(result.output).not.toContain('hunter2');
});

test('check names a unit that is in no stage', async ({ repo }) => {
  repo.write({ 'app/main.tf': repo.backend('app'), 'tfseal.yml': 'promotion: [dev]\n' });
  const result = await repo.cli(['check', 'tfseal.yml', '--json']);
  expect(result).toRefuse('check-failed');
  expect(result.json.findings[0]).toMatchObject({
    area: 'promotion',
    message: expect.stringContaining('app'),
  });
});

test('check warns of a review rule that matches no unit', async ({ repo }) => {
  repo.write({
    'app/main.tf': repo.backend('app'),
    'tfseal.yml': 'reviews:\n  - units: app\n  - units: ap\n',
  });
  const result = await repo.cli(['check', 'tfseal.yml', '--only', 'validate']);
  expect(result).toSucceed();
  expect(result.output).toContain('Rule 2 of `reviews` in tfseal.yml has `units: ap`, which matches no unit');
  expect(result.output).not.toContain('Rule 1');
});
