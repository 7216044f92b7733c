import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fetchesIn } from '../../src/kinds/terragrunt/log.ts';
import { hiddenDependencies } from '../../src/kinds/terragrunt/hidden-dependencies.ts';
import { loadedBlocks } from '../../src/kinds/terragrunt/loaded-blocks.ts';
import { mockedIn } from '../../src/kinds/terragrunt/missing-outputs.ts';
import { directory } from './monorepo.js';
import { runtime } from '../support/job.js';

const real = new Map([['id', { value: 'x' }]]);
const merged = (key) => ({ paths: [[key]], merged: true, deep: false });
const block = (path, mocks = '{ other = "mock" }') => `dependency "up" {
  config_path  = ${path}
  mock_outputs = ${mocks}
  mock_outputs_merge_strategy_with_state = "shallow"
}\n`;
const unitOf = (code) => ({ 'app/main.tf': '', 'app/terragrunt.hcl': code });

/** What may be mocked for `app`, by upstream, once Terragrunt has asked for the outputs of `up` and `net`. */
async function mockable(files, rendered, loaded = []) {
  const unit = (await directory(files).choose()).all.find(({ name }) => name === 'app');
  const shown = { own: rendered ?? [], loaded, isDoubted: !rendered };
  const find = () => hiddenDependencies(unit, ['up', 'net'], shown, (path) => [path]);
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

test.each(['run_cmd("where")', '"/opt/root.hcl"'])(
  'the include %s may add mocks to a block',
  async (path) => {
    const code = `include { path = ${path} }\ndependency "up" { config_path = "../up" }`;
    const rendered = [{ label: 'up', directory: 'up', mocks: merged('other') }];
    expect(await mockable(unitOf(code), rendered)).toEqual({ up: ['other'], net: [] });
  },
);

test.each([
  ['/opt/terragrunt/root.hcl', []],
  ['../written-by-a-hook.hcl', []],
  ['../root.hcl', undefined],
])('the include %s leaves these blocks in doubt: %j', async (path, unplaced) => {
  const files = { ...unitOf(`include { path = "${path}" }`), 'root.hcl': '' };
  expect((await directory(files).choose()).all[0].unplaced).toEqual(unplaced);
});

test.each([
  ['run_cmd("where")', true],
  ['get_env("SHARED", "../root.hcl")', true],
  ['"/opt/terragrunt/shared.hcl"', true],
  ['"../optional.hcl"', undefined],
  ['find_in_parent_folders("optional.hcl")', undefined],
  ['"../outer.hcl"', true],
  ['merge({ a = "../root.hcl" }, yamldecode(file("more.yaml"))).a', true],
  ['find_in_parent_folders("root.hcl")', undefined],
])('loading %s leaves files unseen: %s', async (path, partial) => {
  const loading = (what) => `locals { shared = read_terragrunt_config(${what}) }`;
  const files = { ...unitOf(loading(path)), 'root.hcl': '', 'outer.hcl': loading('run_cmd("where")') };
  expect((await directory(files).choose()).all[0].partial).toBe(partial);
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

test('a loaded file counts against what it read, and is doubted unless all of it is seen', async () => {
  const { root } = directory({
    ...unitOf(block('"../up"')),
    'lib/placed.hcl': block('"../up"') + 'dependency "net" { config_path = "../net" }',
    'lib/unplaced.hcl': block('run_cmd("where")'),
    'lib/including.hcl': 'include { path = "placed.hcl" }',
    'lib/staged.hcl': 'include { path = get_env("FILE") }',
    'lib/lacking.hcl': `include { path = run_cmd("where") }\n${block('"../up"')}`,
    'lib/empty.hcl': '',
    'lib/plain.json': JSON.stringify({
      dependency: {
        up: { config_path: '../up', mock_outputs: { a: 1 }, mock_outputs_merge_with_state: true },
      },
    }),
    'lib/switched.hcl': `locals { flags = read_terragrunt_config(run_cmd("where"), { locals = { on = false } }) }
      ${block('"../up"').replace('{', '{\nenabled = local.flags.locals.on')}`,
  });
  const against = async (file, directories = ['up', 'net'], checkout = root) => {
    const readers = directories.map((directory) => ({ file: join(root, file), directory }));
    const loader = {
      unit: { path: 'app' },
      env: { FILE: 'placed.hcl' },
      job: { ...runtime(), root: checkout },
    };
    return (await loadedBlocks(loader, ['up', 'net'], readers))?.map(({ directory }) => directory);
  };
  expect(await against('app/terragrunt.hcl')).toEqual([]);
  for (const name of ['placed', 'including', 'staged', 'switched'])
    expect(await against(`lib/${name}.hcl`)).toEqual(['up']);
  expect(await against('lib/plain.json')).toEqual(['up']);
  expect(await against('lib/unplaced.hcl')).toEqual(['up', 'net']);
  expect(await against('lib/placed.hcl', undefined, join(root, 'app'))).toEqual(['up', 'net']);
  for (const name of ['lacking', 'empty', 'gone']) expect(await against(`lib/${name}.hcl`)).toBeUndefined();
  expect(await against('lib/placed.hcl', ['up'])).toBeUndefined();
});

test('shared files decide what an unseen file may merge and read', async () => {
  const { root, write } = directory({ ...unitOf(block('"../up"')), 'root.hcl': '' });
  const loader = { unit: { path: 'app' }, env: {}, job: { ...runtime(), root } };
  const readers = [{ file: join(root, 'lib/deps.hcl'), directory: 'up' }];
  expect(await loadedBlocks(loader, ['up'], [])).toEqual([]);
  write({ 'lib/deps.hcl': `${block('"../up"')}inputs = { v = dependency.up.outputs.id }` });
  expect(await loadedBlocks(loader, ['up'], [])).toBeUndefined();
  expect(await loadedBlocks(loader, ['up'], readers)).toMatchObject([{ outputs: ['id'] }]);
  write({ 'lib/more.hcl': 'inputs = { v = local.deps.dependency.up.outputs.other }' });
  expect(await loadedBlocks(loader, ['up'], readers)).toMatchObject([{ outputs: undefined }]);
});

test('a block that is linked already counts again if more of it may be read', async () => {
  const files = {
    ...unitOf('locals { shared = read_terragrunt_config("shared.hcl") }'),
    'app/shared.hcl': block('"../up"'),
  };
  const loaded = { label: 'up', file: 'app/shared.hcl', directory: 'up', mocks: merged('other') };
  expect(await mockable(files, [])).toEqual({ up: [], net: [] });
  expect(await mockable(files, [], [loaded])).toEqual({ up: ['other'], net: [] });
});

test("a fetch is another upstream's only between the start and the end of that one", () => {
  const start = (target, file) => `Getting output of dependency ${target} for config ${file}`;
  const end = (target) => `Retrieved output from ${target} as json: {}`;
  const nested = (...messages) =>
    fetchesIn(messages.map((msg) => JSON.stringify({ msg })).join('\nnoise\n')).map(
      ({ isNested }) => isNested,
    );
  const chain = [start('mid', 'app'), start('net', 'app'), start('up', 'mid'), end('up'), end('net')];
  expect(nested(...chain, end('mid'), start('up', 'lib'))).toEqual([false, false, true, false]);
  // A fetch that failed has no end.
  expect(nested(start('mid', 'app'), start('up', 'lib'), start('mid', 'app'), end('mid'))).not.toContain(
    true,
  );
});
