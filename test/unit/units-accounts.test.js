import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../src/kinds/accounts/assemble.ts';
import { expand } from '../../src/kinds/placeholders.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { backend, call, directory, messagesOf, namesOf, remoteState, repository, since } from './monorepo.js';
import { chooseIn } from '../support/job.js';

const config = (key = '${unit}') =>
  `layout: accounts\nunits:\n  - path: accounts/**\n    backend-config: { key: '${key}' }\n`;
/** Paths count from accounts/, or with a leading slash from the root. */
const inAccounts = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path[0] === '/' ? path.slice(1) : `accounts/${path}`, text]),
  );
const tree = (files) =>
  inAccounts({
    '/tfseal.yml': config(),
    '/backend.tf': backend('any'),
    'a/dev/010-vpc/main.tf': '',
    ...files,
  });
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const ref = (source, more = '') => `source: ${source}\n${more}`;
const unitOf = async (repo, name) => (await repo.choose()).all.find((unit) => unit.name === name);
const chainsOf = ({ all }) => all.map((unit) => unit.ref?.chain.join(' ') ?? unit.name);
const all = { kind: 'all', reason: 'asked for' };

describe('discovery', () => {
  test('modules are named without accounts/, and follow all lower numbers of their environment', async () => {
    const repo = directory(
      tree({
        ...empty(
          'a/dev/100-app/main.tf',
          'a/dev/20-db/main.tf',
          'a/dev/20-dns/main.tf',
          'a/dev/tools/main.tf',
        ),
        ...empty('b/dev/300-app/main.tf', 'a/modules/x/main.tf', 'a/dev/docs/README.md', 'a/providers.tf'),
        '/bootstrap/main.tf': backend('bootstrap'),
      }),
    );
    const choice = await repo.choose();
    expect(choice.all.map(({ name, environment, dependsOn }) => [name, environment, dependsOn])).toEqual([
      ['bootstrap', undefined, []],
      ['a/dev/010-vpc', 'a/dev', []],
      ['a/dev/20-db', 'a/dev', ['a/dev/010-vpc']],
      ['a/dev/20-dns', 'a/dev', ['a/dev/010-vpc']],
      ['a/dev/100-app', 'a/dev', ['a/dev/010-vpc', 'a/dev/20-db', 'a/dev/20-dns']],
      ['a/dev/tools', 'a/dev', []],
      ['b/dev/300-app', 'b/dev', []],
    ]);
    expect(choice.notes).toEqual([]);
    expect(expand('${account} ${environment} ${module} ${unit}', choice.all[1], {})).toBe(
      'a dev 010-vpc a/dev/010-vpc',
    );
  });

  test('refs at all three levels yield modules, the nearest wins, and skipped modules keep their code', async () => {
    const choice = await directory(
      tree({
        ...empty(
          'a/dev/020-db/main.tf',
          'a/dev/030-app/main.tf',
          'a/pre/020-db/main.tf',
          'x/lab/vpc/main.tf',
        ),
        'a/pre/.tf-ref': ref('a/dev', 'skip_modules: [020-db, 030-app]\nmode: off'),
        'b/.tf-ref': ref('a', 'mode: sync'),
        'b/dev/010-vpc/.tf-ref': ref('accounts/x/lab/vpc/'),
      }),
    ).choose();
    expect(chainsOf(choice)).toEqual([
      ...['a/dev/010-vpc', 'a/dev/020-db', 'a/dev/030-app', 'a/pre/010-vpc a/dev/010-vpc', 'a/pre/020-db'],
      ...['b/dev/010-vpc x/lab/vpc', 'b/dev/020-db a/dev/020-db', 'b/dev/030-app a/dev/030-app'],
      ...['b/pre/010-vpc a/pre/010-vpc a/dev/010-vpc', 'b/pre/020-db a/pre/020-db', 'x/lab/vpc'],
    ]);
    expect([3, 5, 8].map((index) => choice.all[index].ref)).toMatchObject([
      { mode: 'disabled', file: 'accounts/a/pre/.tf-ref' },
      { mode: 'issue', file: 'accounts/b/dev/010-vpc/.tf-ref' },
      { mode: 'sync', file: 'accounts/b/.tf-ref' },
    ]);
  });

  test('code that a ref overrides, and var files without code, are warned about', async () => {
    const choice = await directory(
      tree({
        'a/pre/.tf-ref': ref('a/dev'),
        ...empty('a/pre/010-vpc/main.tf', 'a/dev/old/terraform.tfvars'),
      }),
    ).choose();
    expect(namesOf(choice.all)).toEqual(['a/dev/010-vpc', 'a/pre/010-vpc']);
    expect(messagesOf(choice)).toMatch(
      /No unit is in accounts\/a\/dev\/old:.*\nThe code in accounts\/a\/pre\/010-vpc is/,
    );
  });

  test('a module without a directory can be named, configured by name, and have an excluded source', async () => {
    const repo = directory(
      tree({
        'a/pre/.tf-ref': ref('a/dev'),
        '/tfseal.yml': `${config()}  - { path: a/pre/010-vpc, drift: false }\nexclude: accounts/a/dev\n`,
      }),
    );
    expect(await repo.choose()).toMatchObject({ all: [{ name: 'a/pre/010-vpc', drift: false }], notes: [] });
    for (const named of ['a/pre/010-vpc', 'accounts/a/pre/010-vpc'])
      expect(namesOf((await repo.choose(all, { 'working-directory': [named] })).selected)).toEqual([
        'a/pre/010-vpc',
      ]);
    await expect(repo.choose(all, { 'working-directory': ['.'] })).rejects.toThrow(
      'no unit of the accounts layout',
    );
  });

  test("a remote state is matched to the target's own upstream", async () => {
    const reader = remoteState('s3', '{ bucket = "states", key = "a/${var.stage}/010-vpc" }');
    const repo = directory(
      tree({
        'a/dev/app/main.tf': reader,
        'a/dev/environment.tfvars': 'stage = "dev"\n',
        'a/pre/environment.tfvars': 'stage = "pre"\n',
        'a/pre/.tf-ref': ref('a/dev'),
      }),
    );
    expect((await unitOf(repo, 'a/pre/app')).links).toMatchObject([{ upstream: 'a/pre/010-vpc' }]);
  });

  test.for([
    ['a key in the shared backend', 'layout: accounts\n', {}],
    ['a key without the environment', config('${account}/${module}'), {}],
    ['a named unit', 'layout: accounts\n', { 'working-directory': ['a/pre/010-vpc'] }],
    ['an excluded source', 'layout: accounts\nexclude: [accounts/a/dev/**]\n', {}],
    ['a filtered run', 'layout: accounts\n', { environment: 'a/pre' }],
  ])('two units with one state are refused: %s', async ([, text, inputs]) => {
    const repo = directory(tree({ '/tfseal.yml': text, 'a/pre/.tf-ref': ref('a/dev') }));
    await expect(repo.choose(all, inputs)).rejects.toThrow(
      /010-vpc and a\/\w+\/010-vpc would share one state/,
    );
  });

  test('the same key in a bucket that each job gives is no shared state', async () => {
    const repo = directory(tree({ '/tfseal.yml': config('${module}'), 'a/pre/.tf-ref': ref('a/dev') }));
    const { selected } = await repo.choose(all, { environment: 'a/pre', 'backend-config': ['bucket=pre'] });
    expect(namesOf(selected)).toEqual(['a/pre/010-vpc']);
  });
});

describe('bad refs', () => {
  const hops = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, at) => [`h/e${at}/.tf-ref`, ref(at ? `h/e${at - 1}` : 'a/dev')]),
    );

  test.for([
    [
      { 'a/pre/.tf-ref': `# note\n${ref('a/dve')}` },
      'a/pre/.tf-ref:2: the source accounts/a/dve does not exist',
    ],
    [{ 'b/.tf-ref': ref('c') }, 'b/.tf-ref:1: the source accounts/c does not exist'],
    [
      { 'a/pre/x/.tf-ref': ref('a/dev/y'), 'a/dev/y/a.md': '' },
      'x/.tf-ref:1: the source accounts/a/dev/y holds no',
    ],
    [
      { 'a/pre/.tf-ref': ref('a/dev'), 'a/pre/own/main.tf': '' },
      'the source accounts/a/dev/own does not exist',
    ],
    [{ 'a/pre/.tf-ref': 'mode: sync\n' }, 'a/pre/.tf-ref:1: source: is missing'],
    [{ 'a/pre/.tf-ref': ref('a/../../modules') }, '.tf-ref:1: the source ../modules leaves accounts/'],
    [{ 'a/pre/.tf-ref': ref('/etc') }, '.tf-ref:1: the source /etc leaves accounts/'],
    [
      { 'a/pre/.tf-ref': ref('a/out'), 'a/out': { link: '../..' } },
      'the source accounts/a/out does not exist',
    ],
    [{ 'a/pre/.tf-ref': ref('a/dev/010-vpc') }, '.tf-ref:1: the source a/dev/010-vpc has more segments'],
    [
      { 'a/pre/.tf-ref': ref('a/dev', 'mode: auto') },
      '.tf-ref:2: mode: must be one of issue, sync, disabled, off',
    ],
    [{ 'a/pre/.tf-ref': ref('a/dev', 'skip-modules: x') }, '.tf-ref:2: unknown key "skip-modules"'],
    [
      { 'a/pre/.tf-ref': ref('a/dev', 'skip_modules: x, y') },
      ".tf-ref:2: skip_modules[0]: must be one module's",
    ],
    [{ 'b/.tf-ref': ref('012345678901') }, 'b/.tf-ref:1: source: must be text'],
    [
      { 'a/x/.tf-ref': ref('a/y'), 'a/y/.tf-ref': ref('a/x') },
      'y/.tf-ref:1: the refs form a loop: a/x → a/y → a/x',
    ],
    [hops(11), 'h/e0/.tf-ref:1: the chain has more than 10 hops'],
    [{ 'b/.tf-ref': '#'.repeat(2 ** 20 + 1) }, 'the limit is 1 MB'],
  ])('%#: the error names the file and the line', async ([files, message]) => {
    await expect(directory(tree(files)).choose()).rejects.toThrow(message);
  });

  test('ten hops are followed', async () => {
    expect((await unitOf(directory(tree(hops(10))), 'h/e9/010-vpc')).ref.chain).toHaveLength(11);
  });

  test('with keepGoing, each broken target is listed and the others go on', async () => {
    const { root } = directory(
      tree({
        '/tfseal.yml': `${config()}  - { path: a/pre/010-vpc, depends-on: a/pre/005-x }\n`,
        'a/pre/.tf-ref': ref('a/dev'),
        'a/pre/005-x/.tf-ref': ref('a/dev/gone'),
        'a/pro/.tf-ref': 'source: [',
      }),
    );
    const { selected, broken } = await chooseIn(root, all, {}, { keepGoing: true });
    expect(namesOf(selected)).toEqual(['a/dev/010-vpc', 'a/pre/010-vpc']);
    expect(broken.map(({ unit, error }) => [unit.name, unit.environment, error.code])).toEqual([
      ['a/pro', 'a/pro', 'invalid-input'],
      ['a/pre/005-x', 'a/pre', 'invalid-input'],
    ]);
  });
});

describe('variables', () => {
  const levels = (...names) =>
    empty(
      ...names.flatMap((name) =>
        [['account', 'environment', 'terraform'][name.split('/').length - 1], 'x.auto'].map(
          (file) => `${name}/${file}.tfvars`,
        ),
      ),
    );
  const files = {
    ...empty('/globals.tfvars', '/x.auto.tfvars', '/b.auto.tfvars.json', 'a/dev/010-vpc/other.tfvars'),
    ...levels('a', 'a/dev', 'a/dev/010-vpc', 'a/pre', 'a/pre/010-vpc', 'b', 'b/pro', 'b/pro/010-vpc'),
    'a/pre/.tf-ref': ref('a/dev'),
    'b/pro/.tf-ref': ref('a/pre'),
  };
  const root = 'globals b.auto x.auto';
  const dev = 'a/dev/x.auto a/dev/010-vpc/terraform a/dev/010-vpc/x.auto';
  const pre = 'a/pre/x.auto a/pre/010-vpc/terraform a/pre/010-vpc/x.auto';
  const pro = 'b/pro/environment b/pro/x.auto b/pro/010-vpc/terraform b/pro/010-vpc/x.auto';

  test.for([
    ['a/dev', 'globals b.auto a/account a/dev/environment a/dev/010-vpc/terraform a/dev/010-vpc/x.auto'],
    ['a/pre', `${root} ${dev} a/account a/x.auto a/pre/environment ${pre}`],
    ['b/pro', `${root} ${dev} a/x.auto ${pre} b/account b/x.auto ${pro}`],
  ])('the order for %s', async ([environment, order]) => {
    const { varFiles } = await unitOf(directory(tree(files)), `${environment}/010-vpc`);
    expect(varFiles.join(' ').replace(/accounts\/|\.tfvars(\.json)?/g, '')).toBe(order);
  });

  test('a unit keeps its ID when a var file is added', async () => {
    const repo = directory(tree({}));
    const before = await unitOf(repo, 'a/dev/010-vpc');
    repo.write(inAccounts(empty('a/account.tfvars')));
    const after = await unitOf(repo, 'a/dev/010-vpc');
    expect(after.varFiles).toEqual(['accounts/a/account.tfvars']);
    expect(idOf(after)).toBe(idOf(before));
  });
});

describe('selection', () => {
  const files = tree({
    'a/dev/010-vpc/main.tf': call('../../../../modules/net'),
    ...empty('/modules/net/main.tf', '/providers.tf', 'a/dev/020-db/main.tf', 'a/dev/020-db/variables.tf'),
    ...empty('a/dev/environment.tfvars', 'a/pre/x.auto.tfvars', 'a/variables.tf'),
    'a/pre/.tf-ref': ref('a/dev'),
    'b/pro/.tf-ref': ref('a/pre'),
  });
  const everywhere = (module) => ['a/dev', 'a/pre', 'b/pro'].map((environment) => `${environment}/${module}`);
  const both = (...environments) => environments.flatMap((at) => [`${at}/010-vpc`, `${at}/020-db`]);

  test('an edit selects the units that read it, and not their siblings', async () => {
    const repo = repository(files);
    for (const [path, text, selected] of [
      ['a/dev/020-db/main.tf', '#', everywhere('020-db')],
      ['/modules/net/main.tf', '#', everywhere('010-vpc')],
      ['a/pre/020-db/terraform.tfvars', '', everywhere('020-db').slice(1)],
      ['a/dev/environment.tfvars', '#', both('a/dev')],
      ['a/pre/x.auto.tfvars', null, both('a/pre', 'b/pro')],
      ['a/pre/.tf-ref', ref('a/dev', '#'), both('a/pre', 'b/pro')],
      ['a/variables.tf', null, ['a/dev/010-vpc', 'a/pre/010-vpc']],
      ['b/pro/outputs.tf', '', both('b/pro')],
      ['a/README.md', '', []],
    ])
      expect(await repo.selectedBy(inAccounts({ [path]: text })), path).toEqual(selected);
    expect((await unitOf(repo, 'b/pro/010-vpc')).reads).toEqual([
      ...['accounts/a/dev/010-vpc', 'accounts/a/pre/.tf-ref', 'accounts/a/pre/x.auto.tfvars'],
      ...['accounts/b/pro/.tf-ref', 'backend.tf', 'modules/net', 'providers.tf'],
    ]);
  });

  test('a shared providers.tf alone selects nothing on a pull request, and everything after it', async () => {
    const repo = repository(files);
    repo.write({ 'providers.tf': '#' });
    const proposed = await repo.choose(since('HEAD'));
    expect(proposed.selected).toEqual([]);
    expect(messagesOf(proposed)).toContain('only ignored files changed');
    expect((await repo.choose(since('HEAD', { proposal: false }))).selected).toHaveLength(6);
  });

  test('the targets of a removed module are reported, and a module that turns into a ref is not', async () => {
    const repo = repository({ ...files, 'accounts/c/x/010-vpc/main.tf': '# own' });
    repo.write(inAccounts({ 'a/dev/020-db': null, 'c/x/010-vpc': null, 'c/x/.tf-ref': ref('a/dev') }));
    const choice = await repo.choose(since('HEAD'));
    expect(choice.notes.map(({ message }) => /unit (\S+) was removed/.exec(message)?.[1])).toEqual(
      everywhere('020-db'),
    );
    expect(namesOf(choice.selected)).toEqual(['c/x/010-vpc']);
  });

  test('a mistyped --changed-since is refused', async () => {
    await expect(repository(files).choose(since('mian', { proposal: false }))).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining('mian'),
    });
  });
});

test('the work directory holds the winning files, drops stale ones, and is seen by neither git nor discovery', async () => {
  const repo = repository(
    tree({
      ...{ '/providers.tf': '# root', 'b/providers.tf': '# b', 'a/dev/providers.tf': '# dev' },
      ...{ 'b/pro/main.tf': '# shared', 'a/dev/010-vpc/main.tf': '# source', 'a/dev/010-vpc/.gitignore': '' },
      ...empty('a/dev/010-vpc/old.tf', 'a/dev/010-vpc/terraform.tfvars', 'a/dev/010-vpc/terraform.tfstate'),
      ...{ 'a/dev/010-vpc/bin/run.sh': '', 'a/dev/010-vpc/net': { link: '../../../../modules' } },
      ...{ '/modules/main.tf': '', 'b/pro/.tf-ref': ref('a/dev') },
    }),
  );
  const build = async () => {
    const { assembly } = await unitOf(repo, 'b/pro/010-vpc');
    assemble(repo.root, assembly, 'plan-failed');
    return join(repo.root, assembly.directory);
  };
  const work = await build();
  writeFileSync(join(work, '.terraform.lock.hcl'), '');
  expect(repo.git('status', '--porcelain')).toBe('');
  repo.write(inAccounts({ 'a/dev/010-vpc/old.tf': null }));
  expect(await build()).toBe(join(repo.root, 'accounts/a/dev/.tfseal-b+pro+010-vpc'));

  expect(readdirSync(work).filter((name) => name[0] !== '.')).toEqual([
    'backend.tf',
    'bin',
    'main.tf',
    'net',
    'providers.tf',
  ]);
  expect(['providers.tf', 'main.tf'].map((name) => readFileSync(join(work, name), 'utf8'))).toEqual([
    '# b',
    '# source',
  ]);
  expect(statSync(join(work, 'net/main.tf')).isFile()).toBe(true);
  expect(existsSync(join(work, '.terraform.lock.hcl'))).toBe(true);
  expect(namesOf((await repo.choose()).all)).toEqual(['a/dev/010-vpc', 'b/pro/010-vpc']);
});
