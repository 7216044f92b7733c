import { expect, test } from '../support/fixture.js';
import { git } from '../support/git.js';

const config = (repo, more = '') => `layout: accounts
units:
  - path: accounts/**
    backend-config: { address: '${repo.states.address('')}\${account}.\${environment}.\${module}' }
${more}`;
const backend = 'terraform {\n  backend "http" {}\n}\n';
const discovered = { 'working-directory': undefined };
const outputOf = (repo, state) => repo.states.state(state).outputs.seen.value;

test('a pro → pre → dev chain gives each target its own state, with the variables in order', async ({
  repo,
}) => {
  const order = [
    ...['globals', 'root.auto'],
    ...['a/dev/x.auto', 'a/dev/010-app/terraform', 'a/dev/010-app/x.auto'],
    ...['a/x.auto', 'a/pre/x.auto', 'a/pre/010-app/terraform', 'a/pre/010-app/x.auto'],
    ...['b/account', 'b/x.auto', 'b/pro/environment', 'b/pro/x.auto'],
    ...['b/pro/010-app/terraform', 'b/pro/010-app/a.auto', 'b/pro/010-app/x.auto'],
  ];
  const names = order.map((_, index) => `v${index}`);
  // Each file sets its own variable and all later ones, so a variable ends with the name of its file only in this order.
  const varFile = (file, from) => [
    `${file.includes('/') ? 'accounts/' : ''}${file}.tfvars`,
    names
      .slice(from)
      .map((name) => `${name} = "${file}"\n`)
      .join(''),
  ];
  repo.write({
    ...Object.fromEntries(order.map(varFile)),
    ...Object.fromEntries(
      ['a/account', 'a/dev/environment', 'a/pre/environment'].map((file) => varFile(file, 0)),
    ),
    'tfseal.yml': config(repo),
    'backend.tf': backend,
    'variables.tf': names.map((name) => `variable "${name}" {}\n`).join(''),
    'modules/echo/main.tf': 'variable "in" {}\noutput "out" { value = var.in }\n',
    'accounts/a/dev/010-app/main.tf': `
      module "echo" {
        source = "../../../../modules/echo"
        in     = [${names.map((name) => `var.${name}`).join(', ')}]
      }
      output "seen" { value = module.echo.out }`,
    'accounts/a/pre/.tf-ref': 'source: a/dev\n',
    'accounts/b/pro/010-app/.tf-ref': 'source: a/pre/010-app\n',
  });

  const plan = await repo.plan({ ...discovered, environment: undefined });
  expect(plan).toSucceed();
  expect(git(plan.workspace, 'status', '--porcelain')).toBe('');
  for (const environment of ['b/pro', 'a/pre']) {
    repo.github.setEnvironment(environment, { reviewers: ['bob'] });
    expect(await repo.apply({ environment })).toSucceed();
  }
  expect(outputOf(repo, 'b.pro.010-app')).toEqual(order);
  expect(outputOf(repo, 'a.pre.010-app').slice(0, 9)).toEqual([
    ...Array(7).fill('a/pre/environment').fill('a/pre/x.auto', 6),
    ...order.slice(7, 9),
  ]);
  expect(repo.states.state('a.dev.010-app')).toBeUndefined();
});

test('modules without a directory are applied in order on a fresh clone, with the files of their plan', async ({
  repo,
}) => {
  const step = (command) => `
    resource "terraform_data" "step" {
      provisioner "local-exec" { command = "${command} >> ${repo.world}/steps" }
    }`;
  repo.write({
    'tfseal.yml': config(
      repo,
      `    carry: built.txt\n    hooks: { before-plan: 'echo "$TFSEAL_UNIT" > built.txt' }\n`,
    ),
    'backend.tf': backend,
    'accounts/a/dev/9-first/main.tf': `${step('./slow.sh')}\nresource "random_id" "locked" { byte_length = 1 }`,
    'accounts/a/dev/9-first/slow.sh': '#!/bin/sh\nsleep 0.5\ncat built.txt\n',
    'accounts/a/dev/10-second/main.tf': step('cat built.txt'),
    'accounts/b/.tf-ref': 'source: a\n',
  });
  repo.github.setEnvironment('b/dev', { reviewers: ['bob'] });

  expect(await repo.plan({ ...discovered, environment: 'b/dev', tool: 'tofu' })).toSucceed();
  const applied = await repo.apply({ environment: 'b/dev' }, { workspace: 'elsewhere' });
  expect(applied).toSucceed();
  expect(repo.read('steps')).toBe('b/dev/9-first\nb/dev/10-second\n');
  expect(git(applied.workspace, 'status', '--porcelain')).toBe('');
});

test('the CLI plans, applies and runs a target by its name, and refuses a broken ref', async ({ repo }) => {
  repo.write({
    'tfseal.yml': config(repo),
    'backend.tf': backend,
    'accounts/a/dev/app/main.tf': 'variable "stage" {}\noutput "seen" { value = var.stage }\n',
    'accounts/a/pre/environment.tfvars': 'stage = "pre"\n',
    'accounts/a/pre/.tf-ref': 'source: a/dev\n',
  });
  repo.commit();
  const plan = await repo.cli(['plan', 'a/pre/app', '--json']);
  expect(plan).toSucceed();
  expect(await repo.cli(['apply', '--environment', 'a/pre', '--sha256', plan.json.sha256])).toSucceed();
  expect((await repo.cli(['run', 'a/pre/app', '--', 'output', '-raw', 'seen'])).stdout).toBe('pre');
  expect(repo.git('status', '--porcelain')).toBe('');

  repo.write({ 'accounts/a/pre/.tf-ref': 'source: a/dev\nmode: always\n' });
  const units = await repo.cli(['units', '--json']);
  expect(units).toRefuse('invalid-input');
  expect(units.json.error.message).toContain('accounts/a/pre/.tf-ref:2');
});
