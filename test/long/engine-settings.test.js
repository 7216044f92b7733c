import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.js';

const partial = 'terraform {\n  backend "http" {}\n}\n';
const echo = (name) =>
  `variable "${name}" { default = "default" }\noutput "${name}" { value = var.${name} }\n`;
const outputsOf = (repo, name) =>
  Object.fromEntries(
    Object.entries(repo.states.state(name)?.outputs ?? {}).map(([key, { value }]) => [key, value]),
  );

test('a second state that only the environment chooses is planned, and each is applied once', async ({
  repo,
}) => {
  repo.write({
    'flags/main.tf': partial + echo('size'),
    'space/main.tf': `terraform {\n  backend "local" { workspace_dir = "${repo.world}/spaces" }\n}\n${echo('size')}`,
    'conf/east.tfvars': 'size = "small"',
    'conf/west.tfvars': 'size = "large"',
    'tfseal.yml': `units:
      - { path: flags, env: { TF_WORKSPACE: '' } }
      - { path: space, env: { TF_CLI_ARGS_init: '-backend-config=' }, var-files: '../conf/\${workspace}.tfvars' }`,
  });
  const plan = (side) =>
    repo.plan(
      { 'working-directory': undefined },
      {
        depth: 0,
        env: {
          TF_WORKSPACE: side,
          TF_CLI_ARGS_init: `-backend-config "address=${repo.states.address(side)}"`,
          TF_CLI_ARGS_plan: '-var-file=../conf/east.tfvars',
        },
      },
    );
  const planned = async (side) => (await plan(side)).report.units.map(({ name }) => name);
  for (const side of ['east', 'west']) {
    expect(await planned(side)).toEqual(['flags', 'space']);
    // The job that applies has none of those variables, or only a credential of its own.
    const env = side === 'west' ? { TF_CLI_ARGS_init: '-backend-config=password=of-the-writer' } : {};
    expect(await repo.apply({}, { env })).toSucceed();
    expect(outputsOf(repo, side)).toEqual({ size: 'small' });
  }
  expect(JSON.parse(repo.read('spaces/west/terraform.tfstate')).outputs.size.value).toBe('large');
  expect(await planned('east')).toEqual([]);
});

test('TF_DATA_DIR chooses the state, also where units share one', async ({ repo }) => {
  const shared = join(repo.world, 'data');
  repo.write({
    'app/main.tf': partial + echo('size'),
    'one/main.tf': repo.backend('one') + echo('size'),
    'two/main.tf': repo.backend('two') + echo('size'),
    'tfseal.yml': 'units: [{ path: app, env: { TF_DATA_DIR: .live } }]',
    '.gitignore': '.live\n.terraform\n.tfseal\n',
  });
  repo.commit();
  for (const [name, env] of Object.entries({ sandbox: {}, live: { TF_DATA_DIR: '.live' } }))
    await repo.engine(['init', `-backend-config=address=${repo.states.address(name)}`], { cwd: 'app', env });
  const sandbox = () => readFileSync(join(repo.dir, 'app/.terraform/terraform.tfstate'), 'utf8');
  const [before, env] = [sandbox(), { TF_DATA_DIR: shared, TF_VAR_size: 'big', TFSEAL_KEY: repo.key }];

  const { json } = await repo.cli(['plan', '--json'], { env });
  expect(await repo.cli(['apply', '--sha256', json.sha256], { env })).toSucceed();
  for (const name of ['live', 'one', 'two']) expect(outputsOf(repo, name)).toEqual({ size: 'big' });
  expect([repo.states.state('sandbox'), sandbox()]).toEqual([undefined, before]);
});

test.for(['terraform', 'tofu'])(
  '%s gets at each command what that needs, in both jobs',
  async (tool, { repo }) => {
    const early = `variable "flavour" {\n  type = string\n  ${tool === 'tofu' ? '' : 'const = true'}\n}
    module "m" { source = "../modules/\${var.flavour}" }
    output "flavour" { value = module.m.flavour }\n`;
    const exclusive = `mkdir ${repo.world}/busy && sleep 0.2 && rmdir ${repo.world}/busy`;
    repo.write({
      ...Object.fromEntries(
        ['file', 'input', 'flag'].flatMap((name) => [
          [`modules/${name}/main.tf`, `output "flavour" { value = "${name}" }`],
          [
            `${name}/main.tf`,
            repo.backend(name).replaceAll(`${name}"`, tool === 'tofu' ? `\${var.${name}}"` : '$&') +
              early.replaceAll('var.flavour', `var.${name}`).replace('"flavour"', `"${name}"`),
          ],
        ]),
      ),
      'file/own.tfvars': 'file = "file"',
      'input/terraform.tfvars': 'input = "overridden"',
      'serial/main.tf': `${repo.backend('serial')}
      resource "null_resource" "r" {
        count = 3
        provisioner "local-exec" { command = "${exclusive}" }
      }
      variable "ticket" { ephemeral = true }`,
      'tfseal.yml': `checks: [validate]
units:
  - { path: file, var-files: own.tfvars }
  - { path: flag, env: { TF_CLI_ARGS_plan: '-var flag=flag' } }
  - { path: serial, env: { TF_CLI_ARGS_plan: '-var ticket=\${env.TICKET}' } }`,
    });
    const env = {
      TF_CLI_ARGS_init: '-upgrade',
      TF_CLI_ARGS: '-no-color -lock-timeout=1m',
      TICKET: 'short-lived',
    };
    expect(
      await repo.plan({ tool, 'working-directory': undefined, variables: 'input=input' }, { env }),
    ).toSucceed();
    const TF_CLI_ARGS_apply = '-parallelism=1 -auto-approve -target=null_resource.r[0] -var input=late';
    const applied = await repo.apply({ tool }, { env: { ...env, TICKET: 'fresh', TF_CLI_ARGS_apply } });
    expect(applied).toSucceed();
    expect(applied.log).toContain('leaving out -target');
    for (const name of ['file', 'input', 'flag']) expect(outputsOf(repo, name)).toEqual({ flavour: name });
    expect(repo.states.state('serial').resources[0].instances).toHaveLength(3);
  },
);

test("an upgrade that Terragrunt's config asks for is planned, and not repeated at apply", async ({
  repo,
}) => {
  const unit = (name, settings) => ({
    [`${name}/main.tf`]: `${repo.backend(name)}resource "null_resource" "r" {}\n${echo('size')}`,
    [`${name}/terragrunt.hcl`]: `terraform {\n  extra_arguments "up" {\n    commands = ["init"]\n    ${settings}\n  }\n}\n`,
  });
  repo.write({
    ...unit('flag', 'arguments = ["-upgrade"]'),
    ...unit('env', 'env_vars = { TF_CLI_ARGS_init = "-upgrade" }'),
  });
  const env = { TF_CLI_ARGS_plan: '-var size=big' };
  expect(await repo.plan({ 'working-directory': undefined }, { env })).toSucceed();
  expect(await repo.apply()).toSucceed();
  for (const name of ['flag', 'env']) expect(outputsOf(repo, name)).toEqual({ size: 'big' });
});

test('a continued unit is planned again with the flags of the job that planned it', async ({ repo }) => {
  repo.write({
    'up/main.tf': `${repo.backend('up')}resource "terraform_data" "a" {}\noutput "id" { value = terraform_data.a.id }`,
    'up/terragrunt.hcl': '',
    // With no provider, Terragrunt adds an `init` of its own to each command.
    ...Object.fromEntries(
      ['up', 'down'].flatMap((name) => [
        [`${name}/early.tf`, 'variable "early" { const = true }\nmodule "m" { source = "./${var.early}" }'],
        [`${name}/part/main.tf`, ''],
      ]),
    ),
    'down/main.tf': `${partial}${echo('size')}${echo('id')}`,
    'down/terragrunt.hcl': `dependency "up" { config_path = "../up" }\ninputs = { id = dependency.up.outputs.id }`,
    'down/big.tfvars': 'size = "big"',
    'tfseal.yml': `dependents: continue
units: [{ path: down, backend-config: { address: '${repo.states.address('down')}' } }, { path: up, env: { TF_CLI_ARGS_plan: '' } }]`,
  });
  const both = { TF_CLI_ARGS: '-var early=part', TF_CLI_ARGS_init: '-reconfigure' };
  const env = { ...both, TF_CLI_ARGS_plan: '-var-file=big.tfvars' };
  expect(await repo.plan({ 'working-directory': undefined }, { env })).toSucceed();
  expect(await repo.apply({}, { env: { ...both, TF_CLI_ARGS_plan: '-destroy' } })).toSucceed();
  expect(outputsOf(repo, 'down')).toEqual({ size: 'big', id: outputsOf(repo, 'up').id });
});

test('a plan that Terragrunt limits to a target is not taken for a whole one', async ({ repo }) => {
  repo.write({
    'main.tf': `${repo.backend('app')}resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}`,
    'terragrunt.hcl': `terraform {\n  extra_arguments "one" {\n    commands = ["plan"]\n    arguments = ["-target", "terraform_data.a"]\n  }\n}\n`,
  });
  const { outputs } = await repo.plan();
  const { units } = JSON.parse(readFileSync(join(outputs['seal-path'], 'manifest.json'), 'utf8'));
  expect([outputs['to-add'], units[0].plan.whole]).toEqual(['1', false]);
});
