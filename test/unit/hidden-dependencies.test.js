import { realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { hclReader } from '../../src/hcl/parse.ts';
import { describeNeeds, needOf } from '../../src/kinds/needs.ts';
import { ConfigTexts } from '../../src/kinds/terragrunt/config-texts.ts';
import { fetchedBlocks } from '../../src/kinds/terragrunt/fetched-blocks.ts';
import { hiddenDependencies } from '../../src/kinds/terragrunt/hidden-dependencies.ts';
import { readLog } from '../../src/kinds/terragrunt/log.ts';
import { mockedIn } from '../../src/kinds/terragrunt/missing-outputs.ts';
import { directory } from './monorepo.js';

const real = new Map([['id', { value: 'x' }]]);
const block = (path, mocks = '{ other = "mock" }') => `dependency "up" {
  config_path  = ${path}
  mock_outputs = ${mocks}
  mock_outputs_merge_strategy_with_state = "shallow"
}\n`;
const net = 'dependency "net" { config_path = "../net" }\n';
const takes = (what) => `inputs = { v = dependency.up.outputs${what} }\n`;
const computed = 'run_cmd("where")';
const own = 'app/terragrunt.hcl';
const unitOf = (code) => ({ 'app/main.tf': '', [own]: code });

const entry = (message, prefix = '', level = 'debug') =>
  `tfseal-log:${JSON.stringify([level, prefix, message])}\n`;
const start = (target, file) => `Getting output of dependency ${target} for config ${file}`;

/** Plays a plan of `app` that fetched `up` and `net` for the blocks of `file`. */
async function observe(files, options = {}) {
  const { file = own, includes = [], passed = [], during, paths, targets = ['up', 'net'] } = options;
  const checkout = directory(files);
  const root = realpathSync(checkout.root);
  const [home, at] = [join(root, 'app'), (path) => join(root, path)];
  const unit = (await checkout.choose()).all.find(({ name }) => name === 'app');
  const lines = [
    ...['app', ...passed].map((path) => entry('Did not find any locals block', at(path))),
    ...includes.map((path) => entry(`Included config ${at(path)} has strategy no merge`, dirname(at(file)))),
    ...targets.map((name) => entry(start(at(`${name}/terragrunt.hcl`), at(file)), dirname(at(file)))),
  ];
  const log = readLog(lines.join(''), home);
  await sleep(15);
  const texts = new ConfigTexts(home, options.isFirst ? undefined : log, []);
  await sleep(15);
  for (const change of during ?? []) {
    checkout.write(change);
    texts.look();
  }
  const observed = { log, texts, own: [at(own)], isGivenWhole: options.isGivenWhole };
  const asked = [];
  const find = async () =>
    hiddenDependencies({
      fetched: fetchedBlocks(observed, await hclReader()),
      fed: new Map(['up', 'net'].map((name) => [name, [real]])),
      isUnlogged: targets.length < 2,
      failed: options.failed ?? false,
      links: unit.links,
      namesAt: (path) => [path],
      directoryOf: (path) => relative(root, path).replace('/terragrunt.hcl', ''),
      nameOf: (path) => relative(root, path),
      configPaths: async (open) => asked.push(open) && (paths ? { [at(file)]: paths } : {}),
    });
  unit.links.push(...(await find()));
  // Each link that is gained can cost another round of planning.
  expect(await find()).toEqual([]);
  const mockable = { up: [], net: [] };
  for (const link of unit.links)
    mockable[link.upstream] = [...new Set([...mockable[link.upstream], ...mockedIn(link, real)])];
  const reasons = describeNeeds(unit.links.flatMap((link) => needOf(link, real, false) ?? []));
  return { mockable, reasons: reasons.join(), isAsked: asked.length > 0, links: unit.links };
}
const mockable = async (...args) => (await observe(...args)).mockable;
const [none, inUp, inBoth] = [
  { up: [], net: [] },
  { up: ['other'], net: [] },
  { up: ['other'], net: ['other'] },
];
const anything = { up: ['*'], net: ['*'] };

test.each([
  [
    { up: '../net', net: '../up' },
    { up: [], net: ['other'] },
  ],
  [{ up: '../up', net: '../net' }, inUp],
  [{ up: null, net: '../net' }, inUp],
  [undefined, inBoth],
])('a computed path that Terragrunt evaluates as %j', async (paths, expected) => {
  const code = block(computed) + net.replace('"../net"', computed) + takes('.other');
  expect(await mockable(unitOf(code), { paths })).toEqual(expected);
});

test.each([
  ['written paths', block('"../up"', '{ id = "mock" }') + net + takes('')],
  ['a mock that is not read', block('"../up"') + net + takes('.id')],
  ['a path in a local', `locals { up = "../up" }\ndependency "up" { config_path = local.up }\n${net}`],
])('an ordinary unit with %s gains no link, and Terragrunt is not asked again', async (_name, code) => {
  const { mockable, isAsked, links } = await observe(unitOf(code));
  expect([mockable, isAsked, links.length]).toEqual([none, false, 2]);
});

test.each([computed, '"/opt/root.hcl"'])('the include %s may add mocks to a block', async (path) => {
  const files = {
    ...unitOf(
      `include { path = ${path} }\ndependency "up" { config_path = "../up" }\n${net}${takes('.other')}`,
    ),
    'lib/root.tpl': block('"../up"'),
  };
  expect(await mockable(files, { includes: ['lib/root.tpl'] })).toEqual(inUp);
  // The log has to name it, and it has to be there.
  expect((await observe(files)).reasons).toContain(`${own} was changed or removed`);
  expect(await mockable(files, { includes: ['lib/gone.hcl'] })).toEqual(anything);
});

test.each([
  ['terragrunt.autoinclude.hcl', own, block('"../up"') + net + takes('.other')],
  ['deps.txt', 'app/deps.txt', block('"../up"') + net + takes('.other')],
  [
    'deps.json',
    'app/deps.json',
    JSON.stringify({
      dependency: {
        up: { config_path: '../up', mock_outputs: { other: 1 }, mock_outputs_merge_with_state: true },
        net: { config_path: '../net' },
      },
      inputs: { v: '${dependency.up.outputs.other}' },
    }),
  ],
])('the blocks of %s count', async (name, file, text) => {
  expect(await mockable({ ...unitOf(''), [`app/${name}`]: text }, { file })).toEqual(inUp);
});

test.each([
  ['local.deps.inputs', none],
  ['local.deps.dependency.up.outputs.other', inUp],
  ['local.deps["dependency"]', inUp],
  ['lookup(local.deps, "dependency")', inUp],
])('a file between the unit and the blocks takes %s', async (taken, expected) => {
  const files = {
    ...unitOf(''),
    'lib/deps.hcl': block('"../up"') + net + takes('.id'),
    'far/between.txt': `locals { deps = read_terragrunt_config(${computed}) }\ninputs = ${taken}`,
  };
  const file = 'lib/deps.hcl';
  expect(await mockable(files, { file, passed: ['far'] })).toEqual(expected);
  expect(await mockable(files, { file, passed: ['far'], during: [{ 'far/between.txt': null }] })).toEqual(
    expected,
  );
  expect(await mockable(files, { file })).toEqual(none);
  expect(await mockable(files, { file, isGivenWhole: true })).toEqual(inUp);
});

test('a file counts with each text that it had while the command ran', async () => {
  const [plain, stale] = [`dependency "up" { config_path = "../up" }\n${net}`, block('"../up"') + net];
  const file = 'lib/deps.hcl';
  const after = (first, texts, more) =>
    observe(
      { ...unitOf(''), [file]: first },
      { file, during: texts.map((text) => ({ [file]: text })), ...more },
    );
  for (const [first, ...texts] of [[stale, plain], [plain, stale], [plain, stale, plain], [`${stale}{`]])
    expect((await after(first, texts)).reasons).toContain(`${file} was changed or removed`);
  for (const [first, ...texts] of [
    [stale, stale],
    [stale, null],
    [plain, `${plain}# later`],
  ])
    expect((await after(first, texts)).reasons).toBe('');
  expect((await after(plain, [], { isFirst: true })).reasons).toBe('');
  for (const text of [plain, null])
    expect((await after(plain, [text], { isFirst: true })).mockable).toEqual(anything);
});

test('outputs that the log does not account for may have taken any mock, unless the plan failed', async () => {
  const { mockable: unlogged, reasons } = await observe(unitOf(''), { targets: [] });
  expect([unlogged, reasons]).toEqual([anything, expect.stringContaining('debug log did not name')]);
  expect(await mockable(unitOf(''), { targets: [], failed: true })).toEqual(none);
});

test.each([
  ['/opt/terragrunt/root.hcl', true],
  ['../written-by-a-hook.hcl', true],
  ['../root.hcl', undefined],
])('the include %s leaves blocks unseen: %s', async (path, partial) => {
  const files = { ...unitOf(`include { path = "${path}" }`), 'root.hcl': '' };
  expect((await directory(files).choose()).all[0].partial).toBe(partial);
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

test("a fetch is another upstream's only between the start and the end of that one", () => {
  const end = (target) => `Retrieved output from ${target} as json: {}`;
  const readers = (...messages) =>
    readLog(messages.map((message) => entry(message)).join('noise'), '/').readers.map(
      ({ file, targets }) => `${file}: ${targets}`,
    );
  const chain = [start('mid', 'app'), start('net', 'app'), start('up', 'mid'), end('up'), end('net')];
  expect(readers(...chain, end('mid'), start('up', 'lib'))).toEqual(['app: mid,net', 'lib: up']);
  // A fetch that failed has no end.
  expect(readers(start('mid', 'app'), start('up', 'lib'), start('mid', 'app'), end('mid'))).toContain(
    'lib: up',
  );
});

test('of the log, only warnings and errors are ever shown', () => {
  const problems = (text) => readLog(text, '/').problems;
  const secret = entry('run_cmd output: [hunter2]');
  const stray = 'with local.token as "hunter2"\n';
  expect(problems(`hook${secret}${stray}${entry('two\nlines', '', 'error')}${secret.slice(0, -3)}`)).toBe(
    'ERROR two\nlines\n',
  );
  expect(problems('DEBU[0000] run_cmd output: [hunter2]\n')).toBe('');
  expect(problems('No version is set for terragrunt\n')).toBe('No version is set for terragrunt\n');
});
