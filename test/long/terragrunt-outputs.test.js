import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/fixture.js';
import { statuses, unit, valueOf } from '../support/units.js';

const onlyApp = { 'working-directory': 'app' };
const bare = 'terraform {\n  backend "http" {}\n}';

const remoteState = (repo, name) => `remote_state {
  backend = "http"
  config  = { address = "${repo.states.address(name)}" }
}`;

const app = (repo, config) => ({
  ...unit(repo, 'app', 'var.parent', 'variable "parent" { default = "none" }'),
  'app/terragrunt.hcl': config,
});

const readsBoth = (a, b, more = '') => `dependency "a" {
  config_path = "${a}"
  ${more}
}
dependency "b" { config_path = "${b}" }
inputs = { parent = "\${dependency.a.outputs.value}/\${dependency.b.outputs.value}" }`;

function setOutputs(repo, name, values) {
  const outputs = Object.entries(values).map(([key, value]) => [key, { value, type: 'string' }]);
  const state = { version: 4, terraform_version: '1.14.7', serial: 1, lineage: name, resources: [] };
  repo.states.setState(name, { ...state, outputs: Object.fromEntries(outputs) });
}

/** `b` answers last, so that it would hide `a` if the two were taken for one. */
function deployBoth(repo) {
  for (const name of ['a', 'b']) setOutputs(repo, name, { value: name });
  repo.states.inject({ route: 'GET /b', times: Infinity, hook: () => sleep(400) });
}

async function expectHeldToA(repo, named, job = {}) {
  expect(statuses(await repo.plan(onlyApp, job))).toEqual({ app: 'changes' });
  setOutputs(repo, 'a', { value: 'moved' });
  const refused = await repo.apply({}, job);
  expect(refused).toRefuse('reality-moved');
  expect(refused.report.error.message).toContain(`(${named}: output value)`);
  setOutputs(repo, 'a', { value: 'a' });
  expect(await repo.apply({}, { ...job, workspace: join(repo.world, 'elsewhere') })).toSucceed();
  expect(valueOf(repo, 'app')).toBe('a/b');
}

test.for([
  ['all outputs', 'dependency.net.outputs', true],
  ['that output', '{ parent = try(dependency.net.outputs.parent, "none") }', true],
  ['another output', '{ parent = dependency.net.outputs.value }', false],
])('an output that appears after the plan, for a unit that reads %s', async ([, inputs, stops], { repo }) => {
  repo.write({
    ...unit(repo, 'net'),
    'net/terragrunt.hcl': '',
    ...app(repo, `dependency "net" { config_path = "../net" }\ninputs = ${inputs}`),
  });
  setOutputs(repo, 'net', { value: 'old' });
  expect(statuses(await repo.plan(onlyApp))).toEqual({ app: 'changes' });
  setOutputs(repo, 'net', { value: 'old', parent: 'new' });
  const applied = await repo.apply();
  if (!stops) return expect(applied).toSucceed();
  expect(applied).toRefuse('reality-moved');
  expect(applied.report.error.message).toContain('(net: output parent)');
});

test.for(['${get_repo_root()}/.terragrunt-cache', '${get_terragrunt_dir()}/.cache'])(
  'dependencies are told apart when download_dir is %s',
  async (directory, { repo }) => {
    const setting = `download_dir = "${directory}"\n`;
    repo.write({
      ...unit(repo, 'a'),
      ...unit(repo, 'b'),
      'a/terragrunt.hcl': setting,
      'b/terragrunt.hcl': setting,
      ...app(repo, setting + readsBoth('../a', '../b')),
    });
    deployBoth(repo);
    await expectHeldToA(repo, 'a');
  },
);

test('a dependency outside the checkout is compared, whatever TERRAGRUNT_DOWNLOAD says', async ({ repo }) => {
  const outside = join(repo.world, 'outside');
  mkdirSync(outside);
  writeFileSync(join(outside, 'main.tf'), bare);
  writeFileSync(join(outside, 'terragrunt.hcl'), remoteState(repo, 'a'));
  repo.write({
    'b/main.tf': bare,
    'b/terragrunt.hcl': remoteState(repo, 'b'),
    ...app(repo, readsBoth(outside, '../b')),
  });
  deployBoth(repo);
  await expectHeldToA(repo, outside, { env: { TERRAGRUNT_DOWNLOAD: join(repo.world, 'downloads') } });
});

test.for([
  ['the output that it mocks', 'value', 'changes'],
  ['other outputs only', 'other', 'provisional'],
])(
  'a dependency outside the checkout, with its cache elsewhere, has %s',
  async ([, name, status], { repo }) => {
    const outside = join(repo.world, 'outside');
    mkdirSync(outside);
    writeFileSync(join(outside, 'main.tf'), unit(repo, 'a')['a/main.tf']);
    writeFileSync(join(outside, 'terragrunt.hcl'), `download_dir = "${join(repo.world, 'downloads')}"`);
    const mocks = 'mock_outputs = { value = "mock" }\nmock_outputs_merge_strategy_with_state = "shallow"';
    repo.write({
      ...unit(repo, 'b'),
      'b/terragrunt.hcl': '',
      ...app(repo, readsBoth(outside, '../b', mocks)),
    });
    deployBoth(repo);
    setOutputs(repo, 'a', { [name]: 'a' });
    expect(statuses(await repo.plan(onlyApp))).toEqual({ app: status });
    if (status === 'provisional') return;
    setOutputs(repo, 'a', { value: 'moved' });
    expect(await repo.apply()).toRefuse('reality-moved');
    setOutputs(repo, 'a', { value: 'a' });
    expect(await repo.apply()).toSucceed();
    expect(valueOf(repo, 'app')).toBe('a/b');
  },
);

const twoConfigs = (repo, more) => ({
  'net/main.tf': bare,
  'net/a.hcl': remoteState(repo, 'a'),
  'net/b.hcl': remoteState(repo, 'b'),
  ...app(repo, readsBoth('../net/a.hcl', '../net/b.hcl', more)),
});

test('two configs in one directory are both compared', async ({ repo }) => {
  repo.write(twoConfigs(repo));
  deployBoth(repo);
  await expectHeldToA(repo, 'net');
});

test.for([
  ['their values', { value: 'a' }, { value: 'b' }],
  ['an output', { value: 'a', active: 'yes' }, { value: 'a' }],
])('two configs in one directory may not trade %s', async ([, a, b], { repo }) => {
  const files = twoConfigs(repo);
  const inputs = 'inputs = { parent = jsonencode([dependency.a.outputs, dependency.b.outputs]) }';
  repo.write({ ...files, 'app/terragrunt.hcl': files['app/terragrunt.hcl'].replace(/inputs.*/, inputs) });
  setOutputs(repo, 'a', a);
  setOutputs(repo, 'b', b);
  expect(statuses(await repo.plan(onlyApp))).toEqual({ app: 'changes' });
  setOutputs(repo, 'a', b);
  setOutputs(repo, 'b', a);
  expect(await repo.apply()).toRefuse('reality-moved');
});

test('the outputs of one config do not hide that another in its directory is mocked', async ({ repo }) => {
  repo.write(twoConfigs(repo, 'mock_outputs = { value = "mock" }'));
  deployBoth(repo);
  setOutputs(repo, 'a', {});
  expect(statuses(await repo.plan(onlyApp))).toEqual({ app: 'provisional' });
});
