import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from '../support/fixture.js';
import { appliesIn } from '../support/traces.js';

const token = /face[0-9a-f]{8}/;
const everything = { 'working-directory': undefined };
const statuses = ({ report }) => Object.fromEntries(report.units.map(({ name, status }) => [name, status]));
const unitOf = ({ report }, wanted) => report.units.find(({ name }) => name === wanted);

const reads = (repo, name, more = '') => `
  data "terraform_remote_state" "${name}" {
    backend = "http"
    config  = { address = "${repo.states.address(name)}" }
    ${more}
  }`;
const layer = (value) => `
  resource "terraform_data" "this" { input = { parent = ${value}, size = var.size } }
  variable "size" { default = "small" }
  output "id" { value = terraform_data.this.id }
  output "path" { value = "\${${value}}/x" }`;

const stacks = {
  'remote state': (repo) => ({
    'net/main.tf': repo.backend('net') + layer('"top"'),
    'db/main.tf': `${repo.backend('db')}module "net" { source = "../modules/lookup" }${layer('module.net.id')}`,
    'modules/lookup/main.tf': `${reads(repo, 'net')}\noutput "id" { value = data.terraform_remote_state.net.outputs.id }`,
    'app/main.tf': `${repo.backend('app')}${reads(repo, 'db')}
      locals { db = data.terraform_remote_state.db.outputs }
      ${layer('"${local.db.path}/${local.db.id}"')}`,
  }),
  Terragrunt: (repo) => {
    const unit = (rest) => `include "root" { path = find_in_parent_folders("root.hcl") }
      terraform { source = "\${get_repo_root()}/modules/layer" }
      ${rest}`;
    return {
      'root.hcl': `remote_state {
        backend  = "http"
        generate = { path = "backend.tf", if_exists = "overwrite" }
        config   = { address = "${repo.states.address('')}\${get_path_from_repo_root()}" }
      }`,
      'modules/layer/main.tf': `variable "parent" { type = string }${layer('var.parent')}`,
      'net/terragrunt.hcl': unit('inputs = { parent = "top" }'),
      'db/terragrunt.hcl': unit(`dependency "net" {
          config_path                             = "../net"
          mock_outputs                            = { id = "users-mock" }
          mock_outputs_allowed_terraform_commands = ["plan"]
        }
        inputs = { parent = dependency.net.outputs.id }`),
      'app/terragrunt.hcl': unit(`dependency "db" { config_path = "../db" }
        inputs = { parent = "\${dependency.db.outputs.path}/\${dependency.db.outputs.id}" }`),
    };
  },
};

function expectBuilt({ states }) {
  const [net, db, app] = ['net', 'db', 'app'].map((name) => states.state(name));
  expect(app.outputs.path.value).toBe(`${net.outputs.id.value}/x/${db.outputs.id.value}/x`);
  expect(JSON.stringify([net, db, app])).not.toMatch(/face[0-9a-f]{8}|users-mock/);
}

describe.each([
  ['remote state', 'tofu'],
  ['Terragrunt', 'terraform'],
])('a greenfield stack, three deep, over %s', (kind, tool) => {
  test('is built with one approval under continue', async ({ repo, github }) => {
    repo.write({ ...stacks[kind](repo), 'tfseal.yml': 'dependents: continue' });
    const planned = await repo.plan({ ...everything, tool }, { env: { TF_VAR_size: 'large' } });
    expect(planned).toSucceed();
    expect(statuses(planned)).toEqual({ net: 'changes', db: 'provisional', app: 'provisional' });
    expect(unitOf(planned, 'app').counts.add).toBe(1);
    expect(planned.summary).toMatch(token);
    expect(planned.summary).toContain('2 units need outputs that do not exist yet. Each is planned again');
    expect(readdirSync(join(planned.workspace, 'app'))).toHaveLength(1);

    const applied = await repo.apply();
    expect(applied).toSucceed();
    expect(applied.outputs).toMatchObject({ applied: '["net","db","app"]', remaining: '[]' });
    expect(applied.report.approval.promise).toBe('equivalent');
    expectBuilt(repo);
    expect(repo.states.state('app').resources.at(-1).instances[0].attributes.input.value.size).toBe('large');
    expect(appliesIn(github)[0].payload.units.map(({ status }) => status)).toEqual(Array(3).fill('started'));
  });
});

// terragrunt.test.js does the same over Terragrunt.
test('a greenfield stack is built in three reviewed runs under stop', async ({ repo }) => {
  repo.write(stacks['remote state'](repo));
  for (const [name, ...remaining] of [['net', 'db', 'app'], ['db', 'app'], ['app']]) {
    expect(await repo.plan({ ...everything, tool: 'tofu' })).toSucceed();
    const applied = await repo.apply();
    expect(applied).toSucceed();
    expect(applied.outputs).toMatchObject({ applied: `["${name}"]`, remaining: JSON.stringify(remaining) });
    expect(applied.report.approval.promise).toBe('exact');
    expect(applied.summary.includes('Not applied: ')).toBe(remaining.length > 0);
  }
  expectBuilt(repo);
});

const policy = `package main
  deny contains {"msg": msg, "address": change.address} if {
    some change in input.resource_changes
    change.change.after.input.source == "0.0.0.0/0"
    msg := sprintf("port %v is open to the world", [change.change.after.input.port])
  }`;

test('a dependent of an unapplied unit is denied on its own violations, and nothing is created', async ({
  repo,
  github,
}) => {
  repo.write({
    'tfseal.yml': 'gate: { policy: policy }',
    'policy/main.rego': policy,
    'net/main.tf': repo.backend('net') + layer('"top"'),
    'app/main.tf': `${repo.backend('app')}${reads(repo, 'net')}
      resource "terraform_data" "rule" {
        for_each = toset(["22", "3389"])
        input    = { network = data.terraform_remote_state.net.outputs.id, source = "0.0.0.0/0", port = each.key }
      }`,
  });
  const planned = await repo.plan(everything);
  expect(planned).toRefuse('denied');
  expect(planned.report.gate.findings).toMatchObject([
    { unit: 'app', message: 'port 22 is open to the world', file: 'app/main.tf' },
    { unit: 'app', message: 'port 3389 is open to the world', file: 'app/main.tf' },
  ]);
  expect([repo.states.resources('net'), repo.states.resources('app'), github.artifacts]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a true plan that differs needs review, and one that breaks policy is denied', async ({ repo }) => {
  repo.write({
    'tfseal.yml': 'dependents: continue\ngate: { policy: policy }',
    'policy/main.rego': policy,
    'net/main.tf': `${repo.backend('net')}
      resource "terraform_data" "this" { input = { zones = ["a", "b"], source = "0.0.0.0/0" } }
      output "zones" { value = terraform_data.this.output.zones }
      output "source" { value = terraform_data.this.output.source }`,
    'app/main.tf': `${repo.backend('app')}${reads(repo, 'net')}
      resource "terraform_data" "node" { for_each = toset(data.terraform_remote_state.net.outputs.zones) }`,
  });
  await repo.plan(everything);
  const applied = await repo.apply();
  expect(applied).toRefuse('needs-review');
  expect(applied.report.error.detail).toBe('terraform_data.node["b"]: not reviewed, and now create');
  expect(statuses(applied)).toEqual({ net: 'applied', app: 'not-started' });
  expect(repo.states.resources('app')).toEqual([]);

  repo.write({
    'net/more.tf': `resource "terraform_data" "more" { input = "0.0.0.0/0" }
      output "range" { value = terraform_data.more.output }`,
    'app/main.tf': `${repo.backend('app')}${reads(repo, 'net')}
      resource "terraform_data" "rule" { input = { source = data.terraform_remote_state.net.outputs.range, port = 22 } }`,
  });
  expect(await repo.plan(everything)).toSucceed();
  expect(await repo.apply()).toRefuse('denied');
  expect(repo.states.resources('app')).toEqual([]);
});

test('a changing output makes its reader provisional, with the planned value and no secret', async ({
  repo,
}) => {
  const net = (cidr) => `${repo.backend('net')}
    output "cidr" { value = "${cidr}" }
    output "login" {
      value     = "hush-${cidr.length}-9c41d7"
      sensitive = true
    }`;
  repo.write({
    'tfseal.yml': 'dependents: continue',
    'net/main.tf': net('10.0.0.0/8'),
    'app/main.tf': `terraform {\n  backend "local" { path = "../state/app.tfstate" }\n}${reads(repo, 'net')}
      resource "terraform_data" "this" {
        triggers_replace = [data.terraform_remote_state.net.outputs.cidr, data.terraform_remote_state.net.outputs.login]
      }`,
  });
  const run = async () => {
    const planned = await repo.cli(['plan', '--json']);
    const applied = await repo.cli(['apply', '--json', '--sha256', planned.json.sha256]);
    expect(applied).toSucceed();
    expect(planned.output + applied.output).not.toContain('hush-');
    return planned.json.units[1];
  };
  await run();
  repo.write({ 'net/main.tf': net('10.1.0.0/16') });
  expect(await run()).toMatchObject({
    status: 'provisional',
    counts: { add: 1, destroy: 1 },
  });
  expect(readFileSync(join(repo.dir, 'state/app.tfstate'), 'utf8')).toContain('10.1.0.0/16');
  expect(existsSync(join(repo.dir, 'app/zzz_tfseal_override.tf.json'))).toBe(false);
});

test('mocks fit a list variable, a map index, a validation rule and for_each, or the denial names the output', async ({
  repo,
}) => {
  const outputs = ['subnets', 'zones', 'network', 'teams', 'code'];
  const of = (name) => `data.terraform_remote_state.net.outputs.${name}`;
  repo.write({
    'net/main.tf': `${repo.backend('net')}resource "terraform_data" "this" { input = {} }
      ${outputs.map((name) => `output "${name}" { value = terraform_data.this.output }`).join('\n')}`,
    'modules/app/main.tf': `
      variable "subnet_ids" { type = list(string) }
      variable "network" {
        validation {
          condition     = can(regex("^vpc-[0-9a-f]{17}$", var.network))
          error_message = "Not a VPC."
        }
      }
      resource "terraform_data" "this" { input = [var.subnet_ids[1], var.network] }`,
    'app/main.tf': `${repo.backend('app')}${reads(repo, 'net')}
      module "app" {
        source     = "../modules/app"
        subnet_ids = ${of('subnets')}
        network    = ${of('network')}
      }
      resource "terraform_data" "team" {
        for_each = ${of('teams')}
        input    = [${of('zones')}["eu"], parseint(${of('code')}, 2)]
      }`,
  });
  const refused = await repo.plan(everything);
  expect(refused).toRefuse('denied');
  expect(refused.report.error.message).toContain('code of net');

  repo.write({ 'tfseal.yml': 'units: [{ path: app, mocks: { net: { code: "101" } } }]' });
  const planned = await repo.plan(everything);
  expect(planned).toSucceed();
  expect(unitOf(planned, 'app').counts.add).toBe(2);
  expect(planned.log).toMatch(/"subnet-[0-9a-f]{17}",\s+\+ "vpc-[0-9a-f]{17}"/);
});

test("a hook's file travels to the true plan, and a file that was made from a mock does not", async ({
  repo,
}) => {
  repo.write({
    'tfseal.yml': `dependents: continue\nunits: [{ path: app, hooks: { before-plan: "echo built > ../note.txt" } }]`,
    'net/main.tf': repo.backend('net') + layer('"top"'),
    'app/main.tf': `${repo.backend('app')}${reads(repo, 'net')}
      data "archive_file" "code" {
        type                    = "zip"
        output_path             = "code.zip"
        source_content_filename = "id"
        source_content          = data.terraform_remote_state.net.outputs.id
      }
      resource "terraform_data" "this" {
        input = [data.archive_file.code.output_path, file("../note.txt")]
        provisioner "local-exec" { command = "cp code.zip ${repo.world}" }
      }`,
  });
  const planned = await repo.plan(everything);
  expect(existsSync(join(planned.workspace, 'note.txt'))).toBe(false);
  expect(await repo.apply()).toSucceed();
  const { id } = unzipSync(readFileSync(join(repo.world, 'code.zip')));
  expect(Buffer.from(id).toString()).toBe(repo.states.state('net').outputs.id.value);
});

test('a unit of the accounts layout continues, in the work directory of its ref', async ({ repo }) => {
  repo.write({
    'tfseal.yml': `layout: accounts
dependents: continue
units: [{ path: "**", backend-config: "address=${repo.states.address('')}\${module}-\${environment}" }]`,
    'backend.tf': 'terraform {\n  backend "http" {}\n}',
    'accounts/a/dev/010-net/main.tf': layer('"top"'),
    'accounts/a/dev/020-app/.tf-ref': 'source: a/base/020-app',
    'accounts/a/base/020-app/main.tf':
      reads(repo, 'net').replace(repo.states.address('net'), repo.states.address('010-net-dev')) +
      layer('data.terraform_remote_state.net.outputs.id'),
  });
  const environment = 'a/dev';
  const planned = await repo.cli(['plan', '--json', '--environment', environment]);
  expect(planned).toSucceed();
  expect(planned.json.units.map(({ status }) => status)).toEqual(['changes', 'provisional']);
  expect(await repo.cli(['apply', '--sha256', planned.json.sha256])).toSucceed();
  expect(repo.states.state('020-app-dev').outputs.path.value).toBe(
    `${repo.states.state('010-net-dev').outputs.id.value}/x`,
  );
});

test('links that only planning shows hold their units back, with those that depend on them', async ({
  repo,
}) => {
  const net = (id) => `${repo.backend('net')}output "id" { value = "${id}" }`;
  repo.write({
    'tfseal.yml': 'units: [{ path: last, depends-on: app }]',
    'net/main.tf': net('first'),
    'net/terragrunt.hcl': '',
    'app/main.tf': `${repo.backend('app')}variable "parent" {}${layer('var.parent')}`,
    'app/terragrunt.hcl': `dependency "up" {
        config_path  = run_cmd("--terragrunt-quiet", "printf", "../%s", "net")
        mock_outputs = { id = "users-mock" }
      }
      inputs = { parent = dependency.up.outputs.id }`,
    'last/main.tf': repo.backend('last') + layer('"last"'),
  });
  const planned = await repo.plan(everything);
  expect(statuses(planned)).toEqual({ net: 'changes', app: 'provisional', last: 'changes' });
  expect(statuses(await repo.apply())).toEqual({ net: 'applied', app: 'remaining', last: 'remaining' });

  const hidden = reads(repo, 'net').replace(
    /address = ".*"/,
    `address = base64decode("${btoa(repo.states.address('net'))}")`,
  );
  repo.write({
    ...{ 'tfseal.yml': null, 'app/main.tf': null, 'app/terragrunt.hcl': null, 'net/terragrunt.hcl': null },
    'net/main.tf': net('second'),
    'last/main.tf': repo.backend('last') + hidden + layer('data.terraform_remote_state.net.outputs.id'),
    'other/main.tf': repo.backend('other'),
  });
  const again = await repo.plan(everything);
  expect(statuses(again)).toMatchObject({ net: 'changes', last: 'provisional' });
  expect(again.summary).toContain('a remote state that the code does not name');
});

test('a chain that reveals one link a round is planned to its end', async ({ repo }) => {
  const names = Array.from({ length: 8 }, (_, index) => `u${index}`);
  const hidden = reads(repo, 'base').replace(
    /"(http:.*)"/,
    (_, address) => `base64decode("${btoa(address)}")`,
  );
  const next = (up) => `jsondecode(data.terraform_remote_state.${up}.outputs.value).n + 1`;
  repo.write({
    'tfseal.yml': 'units: [{ path: "u*", depends-on: base }]',
    'base/main.tf': `${repo.backend('base')}output "region" { value = "north" }`,
  });
  await repo.engine(['init'], { cwd: 'base' });
  await repo.engine(['apply', '-auto-approve'], { cwd: 'base' });
  for (const [index, name] of names.entries()) {
    const up = names[index - 1];
    const output = `output "value" { value = jsonencode({ n = ${up ? next(up) : 0} }) }`;
    repo.write({
      [`${name}/main.tf`]: [repo.backend(name), hidden, up && reads(repo, up), output].join('\n'),
    });
  }
  expect(await repo.plan(everything)).toSucceed();
});
