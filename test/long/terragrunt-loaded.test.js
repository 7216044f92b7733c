import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/fixture.js';
import { statuses } from '../support/units.js';

const computed = (path) => `run_cmd("--terragrunt-quiet", "echo", "${path}")`;
const loads = (path) => `inputs = read_terragrunt_config(${path}).inputs\n`;
const takes = (key) => `inputs = { v = dependency.up.outputs.${key} }\n`;
/** The real upstream has `id`, and no other output. */
const merging = (keys) => `dependency "up" {
  config_path  = "\${get_original_terragrunt_dir()}/../up"
  mock_outputs = { ${keys.map((key) => `${key} = "mock"`).join(', ')} }
  mock_outputs_merge_strategy_with_state = "shallow"
}\n`;
const stale = merging(['other']) + takes('other');

const files = (repo, code, configs) =>
  Object.fromEntries(
    Object.entries(configs).flatMap(([name, config]) => [
      [`${name}/main.tf`, repo.backend(name.replace('/', '-')) + code],
      [`${name}/terragrunt.hcl`, config],
    ]),
  );

/** Deploys `upstreams`, and plans `units`. Both are Terragrunt configs by directory. */
async function plan(repo, upstreams, units, job) {
  repo.write({
    ...files(repo, 'output "id" { value = "real" }', upstreams),
    ...files(repo, 'variable "v" {}\nresource "terraform_data" "x" { input = var.v }', units),
  });
  for (const cwd of Object.keys(upstreams)) {
    await repo.engine(['init'], { cwd });
    await repo.engine(['apply', '-auto-approve'], { cwd });
  }
  return repo.plan({ 'working-directory': Object.keys(units) }, job);
}

test('a merged mock is seen in a loaded file that the code does not name', async ({ repo }) => {
  mkdirSync(dirname(repo.workspace), { recursive: true });
  writeFileSync(join(dirname(repo.workspace), 'above.hcl'), stale);
  repo.editByHand('outside.hcl', stale);
  repo.write({
    'tfseal.yml': 'units: [{ path: live/hooked, hooks: { before-plan: cp ../env.tpl ../env.hcl } }]',
    'env.hcl': 'inputs = { v = "top" }',
    'live/env.tpl': stale.replace('/../up', '/../../up'),
    'lib/stale.hcl': stale,
  });
  symlinkSync(repo.world, join(repo.dir, 'elsewhere'));
  repo.git('add', 'elsewhere');
  const units = {
    computed: loads(computed('../lib/stale.hcl')),
    outside: loads(`"${repo.world}/outside.hcl"`),
    linked: loads('"../elsewhere/outside.hcl"'),
    above: loads('find_in_parent_folders("above.hcl", "../env.hcl")'),
    'live/hooked': loads('find_in_parent_folders("env.hcl")'),
  };
  const { report } = await plan(repo, { up: '' }, units);
  expect(report.units.map(({ status }) => status)).toEqual(Array(5).fill('provisional'));
  for (const { reasons } of report.units) expect(reasons.join()).toContain('does not have other yet');
});

test('a merged mock is seen in the files as the plan itself read them', async ({ repo }) => {
  const sound = merging(['id']) + takes('id');
  const hook = (name, verb, from) =>
    `${name}_hook "swap" {
      commands = ["${verb}"]
      execute  = ["cp", "\${get_terragrunt_dir()}/${from}", "\${get_terragrunt_dir()}/deps.hcl"]
    }\n`;
  const swapping = (...hooks) => `terraform {\n${hooks.join('')}}\n${loads('"deps.hcl"')}`;
  const staged = (name) => ({ [`${name}/deps.hcl`]: sound, [`${name}/sound.tpl`]: sound });
  repo.write({
    'tfseal.yml': 'units: [{ path: edited, hooks: { before-plan: cp ../lib/plan.tpl terragrunt.hcl } }]',
    'lib/plan.tpl': stale,
    'lib/other.tpl': sound,
    ...staged('swapped'),
    ...staged('restored'),
  });
  const units = {
    edited: sound,
    swapped: swapping(hook('after', 'init', '../lib/plan.tpl')),
    restored: swapping(hook('after', 'init', '../lib/plan.tpl'), hook('before', 'plan', 'sound.tpl')),
    commanded: loads(computed('../lib/${get_terraform_command() == "plan" ? "plan" : "other"}.tpl')),
  };
  const planned = await plan(repo, { up: '' }, units);
  expect(statuses(planned)).toEqual(
    Object.fromEntries(Object.keys(units).map((name) => [name, 'provisional'])),
  );
  for (const { name, reasons } of planned.report.units)
    expect(reasons.join()).toContain(name === 'restored' ? 'restored/deps.hcl' : 'does not have other yet');
});

test('a merged mock is seen outside the checkout, whatever hands it on', async ({ repo }) => {
  repo.editByHand('stale.hcl', stale);
  repo.write({ 'lib/block.tpl': merging(['other']) });
  repo.editByHand(
    'taker.txt',
    'inputs = { v = read_terragrunt_config("${get_original_terragrunt_dir()}/../lib/block.tpl").dependency.up.outputs.other }',
  );
  const units = {
    roled: `locals { role = { init = "r", plan = "r" }[get_terraform_command()] }
      ${loads(`"${repo.world}/stale.hcl"`)}`,
    handed: loads(`"${repo.world}/taker.txt"`),
  };
  const planned = await plan(repo, { up: '' }, units);
  expect(statuses(planned)).toEqual({ roled: 'provisional', handed: 'provisional' });
  for (const { reasons } of planned.report.units) expect(reasons.join()).toContain('does not have other yet');
});

test('what the code does not name holds no unit back that takes no mock', async ({ repo }) => {
  repo.write({
    'lib/sound.hcl': merging(['id', 'unread']).replace(/"\$.*"/, '"../up"') + takes('id'),
    'lib/plain.hcl': '',
  });
  const upstreams = {
    up: '',
    mid: merging(['id', 'unread']) + takes('id'),
    loading: 'locals { deps = read_terragrunt_config("../lib/sound.hcl") }',
  };
  const open = `locals { plain = read_terragrunt_config(${computed('../lib/plain.hcl')}) }\n`;
  const after = (name) => `${open}dependency "up" { config_path = "../${name}" }\n${takes('id')}`;
  const units = {
    sound: loads(computed('../lib/sound.hcl')),
    written: open + loads('"../lib/sound.hcl"'),
    chained: after('mid'),
    below: after('loading'),
    optional: `locals {
        override = try(read_terragrunt_config("override.hcl"), {})
        role     = { init = "r", plan = "r", output = "r" }[get_terraform_command()]
      }
      dependency "up" { config_path = "../up" }\n${takes('id')}`,
  };
  const planned = await plan(repo, upstreams, units, { env: { TERRAGRUNT_LOG_DISABLE: 'true' } });
  expect(Object.values(statuses(planned))).toEqual(Array(5).fill('changes'));
  expect(await repo.leaks('Getting output of')).toEqual([]);
});

test('the debug log of a plan that fails is not published, but its errors are', async ({ repo }) => {
  repo.editByHand('token', 'hunter2-in-a-local');
  // Terragrunt prints the diagnostics of a loaded file, with its values, only when it debugs.
  repo.write({
    'lib/odd.hcl': `locals { token = file("${repo.world}/token") }\ninputs = { v = local.token + 1 }`,
  });
  const hooked = `locals { odd = try(read_terragrunt_config("../lib/odd.hcl"), {}) }
    dependency "up" { config_path = "../up" }
    terraform {
      before_hook "check" {
        commands = ["plan"]
        execute  = ["sh", "-c", "printf 'no %s today' plans >&2; exit 1"]
      }
    }\n${takes('id')}`;
  const planned = await plan(repo, { up: '' }, { hooked });
  expect(planned).toRefuse('plan-failed');
  expect(planned.log).toContain('no plans today');
  for (const text of ['hunter2-in-a-local', 'Retrieved output', 'tfseal-log'])
    expect(await repo.leaks(text)).toEqual([]);
});

test("a mock is not sealed where a hook's text hides the real outputs from Terragrunt", async ({ repo }) => {
  const up = `terraform {
    before_hook "talk" {
      commands = ["output"]
      execute  = ["echo", "{}"]
    }
  }`;
  const app = `dependency "up" {\nconfig_path = "../up"\nmock_outputs = { id = "mock" }\n}\n${takes('id')}`;
  const planned = await plan(repo, { up }, { app });
  expect(planned).toRefuse('plan-failed');
  expect(planned.log).toContain('up/terragrunt.hcl printed `{}`');
});

test('a config error is an error for drift, and no doubt about mocks', async ({ repo }) => {
  repo.write({ 'lib/stale.hcl': stale, 'lib/plain.hcl': '' });
  const broken = `locals { plain = read_terragrunt_config(${computed('../lib/plain.hcl')}) }
    dependency "up" { config_path = "../up" }
    inputs = { v = [dependency.up.outputs.id, file("gone.txt")] }`;
  expect(await plan(repo, { up: '' }, { broken })).toRefuse('plan-failed');
  const drift = await repo.action('drift', { 'working-directory': 'broken' }, { event: 'schedule' });
  expect(statuses(drift)).toEqual({ broken: 'error' });
});
