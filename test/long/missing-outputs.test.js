import { expect, test } from '../support/fixture.js';

const upstream = (repo, name) => ({
  [`${name}/main.tf`]: `${repo.backend(name)}output "ids" { value = { a = "real" } }`,
  [`${name}/terragrunt.hcl`]: '',
});
const dependent = (repo, name, settings, output) => ({
  [`${name}/main.tf`]: `${repo.backend(name)}variable "v" {}\nresource "terraform_data" "x" { input = var.v }`,
  [`${name}/terragrunt.hcl`]: `dependency "up" {\n${settings.join('\n')}\n}\ninputs = { v = dependency.up.outputs.${output} }`,
});
const deploy = async (repo, cwd) => {
  await repo.engine(['init'], { cwd });
  await repo.engine(['apply', '-auto-approve'], { cwd });
};
const byName = ({ report }) => Object.fromEntries(report.units.map((unit) => [unit.name, unit]));

test('a mock that is merged with real outputs is never sealed', async ({ repo }) => {
  const merging = (mocks, strategy) => [
    'config_path = "../up"',
    `mock_outputs = ${mocks}`,
    `mock_outputs_merge_strategy_with_state = "${strategy}"`,
  ];
  repo.write({
    'tfseal.yml': 'dependents: continue',
    ...upstream(repo, 'up'),
    ...dependent(repo, 'deep', merging('{ ids = { b = "mock" } }', 'deep_map_only'), 'ids.b'),
    ...dependent(repo, 'file', merging('jsondecode(file("mocks.json"))', 'shallow'), 'other'),
    'file/mocks.json': '{ "other": "mock" }',
  });
  await deploy(repo, 'up');
  const planned = await repo.plan({ 'working-directory': undefined });
  const { deep, file } = byName(planned);
  expect([deep, file]).toMatchObject(Array(2).fill({ status: 'provisional', continues: false }));
  expect(deep.reasons.join()).toMatch(/ids\.b.*remove it from `mock_outputs`/);
});

test('a merged mock is seen where only Terragrunt can tell which block it is in', async ({ repo }) => {
  const computed = (path) => `run_cmd("--terragrunt-quiet", "echo", "${path}")`;
  const block = (label, path, key) => `dependency "${label}" {
    config_path  = ${computed(path)}
    mock_outputs = { ${key} = "mock" }
    mock_outputs_merge_strategy_with_state = "shallow"
  }\n`;
  const unit = (name, code) => ({ ...dependent(repo, name, [], ''), [`${name}/terragrunt.hcl`]: code });
  const takes = (output) => `inputs = { v = dependency.${output} }`;
  repo.write({
    ...upstream(repo, 'up'),
    ...upstream(repo, 'net'),
    'net/more.tf': 'output "zone" { value = "real" }',
    'shared.hcl': block('up', '../up', 'other') + takes('up.outputs.other'),
    ...unit('included', `include { path = ${computed('../shared.hcl')} }`),
    ...unit(
      'twice',
      `dependency "up" { config_path = "../up" }\n${block('again', '../up', 'other')}${takes('again.outputs.other')}`,
    ),
    ...unit('sound', block('a', '../up', 'ids') + block('b', '../net', 'zone') + takes('b.outputs.zone')),
    ...upstream(repo, 'mid'),
    'mid/terragrunt.hcl': `dependency "up" { config_path = "../up" }\n${takes('up.outputs.ids')}`,
    // This one cannot be rendered, and need not be: Terragrunt asks for `up` only on behalf of `mid`.
    ...unit(
      'chained',
      `dependency "mid" { config_path = "../mid" }\n${takes('mid.outputs.ids')}
      locals { role = { init = "r", plan = "r", output = "r" }[get_terraform_command()] }`,
    ),
  });
  for (const name of ['up', 'net', 'mid']) await deploy(repo, name);
  const planned = await repo.plan({ 'working-directory': ['included', 'twice', 'sound', 'chained'] });
  const { included, twice, sound, chained } = byName(planned);
  expect(chained.status).toBe('changes');
  expect([included, twice, sound].map(({ status }) => status)).toEqual([
    'provisional',
    'provisional',
    'changes',
  ]);
  for (const { reasons } of [included, twice]) expect(reasons.join()).toContain('does not have other yet');
});

test('drift waits only for a missing output, also of a hidden dependency', async ({ repo, github }) => {
  const reader = (name, input) => ({
    [`${name}/main.tf`]: `${repo.backend(name)}data "terraform_remote_state" "up" {
  backend = "http"
  config  = { address = "${repo.states.address('up')}" }
}
resource "terraform_data" "a" { input = ${input} }`,
  });
  const hidden = ['config_path = run_cmd("--terragrunt-quiet", "echo", "../new")'];
  repo.write({
    'tfseal.yml': 'units: [{ path: up, drift: false }, { path: new, drift: false }]',
    ...upstream(repo, 'up'),
    ...upstream(repo, 'new'),
    ...reader('broken', '[try(data.terraform_remote_state.up.outputs.optional, null), file("gone.txt")]'),
    ...reader('early', 'data.terraform_remote_state.up.outputs.later'),
    ...dependent(repo, 'mocked', [...hidden, 'mock_outputs = { id = "mock" }'], 'id'),
    ...dependent(repo, 'unmocked', hidden, 'id'),
  });
  await deploy(repo, 'up');
  const { broken, early, mocked, unmocked } = byName(await repo.action('drift', {}, { event: 'schedule' }));
  expect(broken).toMatchObject({ status: 'error', error: { code: 'plan-failed' } });
  for (const unit of [early, mocked, unmocked]) expect(unit.reasons.join()).toMatch(/^waits for/);
  expect(github.issues.filter(({ title }) => !title.includes('broken'))).toEqual([]);
});
