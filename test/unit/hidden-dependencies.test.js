import { expect, test } from 'vitest';
import { hiddenDependencies } from '../../src/flows/hidden-dependencies.ts';
import { mockedIn } from '../../src/flows/missing-outputs.ts';
import { directory } from './monorepo.js';

const real = new Map([['id', { value: 'x' }]]);
const merged = (key) => ({ paths: [[key]], merged: true, deep: false });
const block = (path, mocks = '{ other = "mock" }') => `dependency "up" {
  config_path  = ${path}
  mock_outputs = ${mocks}
  mock_outputs_merge_strategy_with_state = "shallow"
}\n`;
const unitOf = (code) => ({ 'app/main.tf': '', 'app/terragrunt.hcl': code });

/** What may be mocked for `app`, by upstream, once Terragrunt has asked for the outputs of `up` and `net`. */
async function mockable(files, rendered) {
  const unit = (await directory(files).choose()).all.find(({ name }) => name === 'app');
  const find = () => hiddenDependencies(unit, ['up', 'net'], rendered, (path) => [path]);
  unit.links.push(...find());
  // Each link that is gained can cost another round of planning.
  expect(find()).toEqual([]);
  const paths = {};
  for (const link of unit.links)
    paths[link.upstream] = [...(paths[link.upstream] ?? []), ...mockedIn(link, real)];
  return paths;
}

test('a rendered block gives its mocks to its own upstream, whatever it is called', async () => {
  const rendered = [{ label: 'up', directory: 'net', mocks: merged('other') }];
  expect(await mockable(unitOf(block('run_cmd("where")')), rendered)).toEqual({ up: [], net: ['other'] });
});

test('an include that cannot be found may add mocks to a block that can', async () => {
  const code = 'include { path = run_cmd("where") }\ndependency "up" { config_path = "../up" }';
  const rendered = [{ label: 'up', directory: 'up', mocks: merged('other') }];
  expect(await mockable(unitOf(code), rendered)).toEqual({ up: ['other'], net: [] });
});

test.each([
  ['/opt/terragrunt/root.hcl', []],
  ['../written-by-a-hook.hcl', []],
  ['../root.hcl', undefined],
])('the include %s leaves these blocks in doubt: %j', async (path, unplaced) => {
  const files = { ...unitOf(`include { path = "${path}" }`), 'root.hcl': '' };
  expect((await directory(files).choose()).all[0].unplaced).toEqual(unplaced);
});

test('a mock for an output that the code is known not to read stays harmless', async () => {
  const code = `${block('"../up"')}inputs = { v = dependency.up.outputs.id }`;
  const rendered = [{ label: 'up', directory: 'up', mocks: merged('other') }];
  expect(await mockable(unitOf(code), rendered)).toEqual({ up: [], net: [] });
});

test('a block with an unknown path in a loaded file may be that of any upstream', async () => {
  const files = {
    ...unitOf('locals { shared = read_terragrunt_config("shared.hcl") }'),
    'app/shared.hcl': block('run_cmd("where")'),
  };
  expect(await mockable(files, [])).toEqual({ up: ['other'], net: ['other'] });
});

test('where Terragrunt cannot render the unit, anything may be mocked', async () => {
  const files = unitOf('include { path = run_cmd("where") }');
  expect(await mockable(files, undefined)).toEqual({ up: ['*'], net: ['*'] });
});
