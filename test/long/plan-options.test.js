import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, tools } from '../support/fixture.js';

const stateOf = (...names) => ({
  version: 4,
  serial: 1,
  lineage: 'l',
  outputs: {},
  resources: names.map((name) => ({
    mode: 'managed',
    type: 'terraform_data',
    name,
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: [{ schema_version: 0, attributes: { id: name } }],
  })),
});
const resources = (...names) => names.map((name) => `resource "terraform_data" "${name}" {}\n`).join('');

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test('a syntax error is the headline of the failure', async ({ repo }) => {
    repo.write({ 'main.tf': 'locals {' });
    const planned = await repo.plan({ tool });
    expect(planned).toRefuse('plan-failed');
    expect(planned.report.error.message).toBe(
      `\`${tool} init\` failed in (root): Unclosed configuration block.`,
    );
  });

  test('variables reach a new workspace, past the wrapper of the set-up action', async ({ repo }) => {
    const path = repo.newDirectory('wrapper');
    writeFileSync(join(path, tool), '#!/bin/sh\nexit 9\n', { mode: 0o755 });
    symlinkSync(join(tools.bin, tool), join(path, `${tool}-bin`));
    repo.write({
      'shared.tfvars': 'a = "from the root"\r\nc = "overridden"\r\n',
      'app/own.tfvars': 'b = "from the unit"',
      'app/main.tf': `terraform {
          backend "local" { workspace_dir = "${repo.world}" }
        }
        ${[...'abcd'].map((name) => `variable "${name}" {}`).join('\n')}
        variable "e" { type = list(number) }
        output "all" { value = [terraform.workspace, var.a, var.b, var.c, var.d, var.e] }`,
    });
    const inputs = {
      tool,
      'working-directory': 'app',
      workspace: 'staging',
      'var-file': ['shared.tfvars', 'own.tfvars'],
      variables: ['c=x=y z', 'e=[1, 2]'],
      'plan-args': "-var 'd=two words'",
    };
    expect(await repo.plan(inputs, { path })).toSucceed();
    const apply = await repo.apply({}, { path });
    expect(apply).toSucceed();
    expect(JSON.parse(apply.outputs.outputs)).toEqual({
      'app@staging': { all: ['staging', 'from the root', 'from the unit', 'x=y z', 'two words', [1, 2]] },
    });
    expect(existsSync(join(repo.world, 'staging', 'terraform.tfstate'))).toBe(true);
  });
});

test('a targeted, unrefreshed and unlocked replacement says so, and touches nothing else', async ({
  repo,
}) => {
  repo.write({ 'main.tf': repo.backend('app') + resources('a', 'b') });
  repo.states.setState('app', stateOf('a'));
  const address = 'terraform_data.a';
  const plan = await repo.plan({ target: address, replace: address, refresh: false, lock: false });
  expect(plan.outputs).toMatchObject({ 'to-add': '1', 'to-destroy': '1' });
  expect(plan.summary).toMatch(/replacement was requested[^]*is targeted[^]*not refreshed/);
  expect(repo.states.requests.map(({ method }) => method)).not.toContain('LOCK');

  const apply = await repo.apply();
  expect(apply).toSucceed();
  expect(apply.summary).not.toMatch(/Will be|Needs a careful look|expires/);
  expect(repo.states.resources('app')).toEqual([address]);
  expect(repo.states.state('app').resources[0].instances[0].attributes.id).not.toBe('a');

  expect((await repo.plan({ destroy: true })).outputs).toMatchObject({ 'to-add': '0', 'to-destroy': '1' });
  expect(await repo.apply()).toSucceed();
  expect(repo.states.resources('app')).toEqual([]);
});

test('a refresh-only plan updates the state and no object', async ({ repo }) => {
  repo.write({
    'main.tf': `${repo.backend('app')}resource "local_file" "f" {
      filename = "${repo.world}/f.txt"
      content  = "planned"
    }`,
  });
  await repo.engine(['init']);
  await repo.engine(['apply', '-auto-approve']);
  repo.editByHand('f.txt', 'by hand');
  expect((await repo.plan({ 'refresh-only': true })).outputs.changes).toBe('true');
  expect(await repo.apply()).toSucceed();
  expect(repo.states.resources('app')).toEqual([]);
  expect(repo.read('f.txt')).toBe('by hand');
});

test('an import, a move, an output and a forget are each a change', async ({ repo }) => {
  const code = {
    import: `${resources('a')}import {\n to = terraform_data.a\n id = "a"\n}`,
    move: `${resources('b')}moved {\n from = terraform_data.a\n to = terraform_data.b\n}`,
    output: 'output "o" { value = 1 }',
    forget: 'removed {\n from = terraform_data.a\n lifecycle { destroy = false }\n}',
  };
  for (const [name, text] of Object.entries(code))
    repo.write({ [`${name}/main.tf`]: repo.backend(name) + text });
  for (const name of ['move', 'forget']) repo.states.setState(name, stateOf('a'));
  const plan = await repo.plan({ 'working-directory': Object.keys(code) });
  expect(plan.outputs).toMatchObject({ changes: 'true', 'to-add': '0', 'to-change': '0', 'to-destroy': '0' });
  expect(plan.report.units.map(({ name, status, counts }) => [status, counts[name]])).toEqual(
    Array(4).fill(['changes', 1]),
  );
  expect(await repo.apply()).toSucceed();
  expect(Object.keys(code).map((name) => repo.states.resources(name))).toEqual([
    ['terraform_data.a'],
    ['terraform_data.b'],
    [],
    [],
  ]);
});
