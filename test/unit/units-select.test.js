import fc from 'fast-check';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { areSkippable } from '../../src/select/skip.ts';
import {
  backend,
  call,
  directory,
  messagesOf,
  namesOf,
  repository,
  resource,
  since,
  units,
} from './monorepo.js';

describe('what a change selects', () => {
  test('a module of a module selects the unit, with the chain as its reason', async () => {
    const repo = repository({
      ...units('other'),
      'app/main.tf': backend('app') + call('../modules/a'),
      'modules/a/main.tf': call('../b'),
      'modules/b/main.tf': resource(1),
    });
    repo.commit({ 'modules/b/main.tf': resource(2) });
    const { selected, all } = await repo.choose(since(repo.first));
    expect(namesOf(all)).toEqual(['app', 'other']);
    expect(selected).toMatchObject([
      {
        reasons: ['modules/b/main.tf changed (app → modules/a → modules/b)'],
        reads: ['app', 'modules/a', 'modules/b'],
      },
    ]);
  });

  test('a file moved between units selects both, and docs select none', async () => {
    const repo = repository({ ...units('a', 'b', 'c'), 'a/moved.tf': resource(1) });
    expect(await repo.selectedBy({ 'docs/guide.md': 'text' })).toEqual([]);
    repo.git('mv', 'a/moved.tf', 'b/moved.tf');
    repo.commit();
    const choice = await repo.choose(since(repo.first));
    expect(namesOf(choice.selected)).toEqual(['a', 'b']);
    expect(choice.notes).toEqual([]);
  });

  test('a module shared by 300 units selects them all', async () => {
    const files = Array.from({ length: 300 }, (_, n) => [`u${n}/main.tf`, backend(n) + call('../shared')]);
    const repo = repository({ ...Object.fromEntries(files), 'shared/main.tf': '' });
    expect(await repo.selectedBy({ 'shared/main.tf': resource(1) })).toHaveLength(300);
  });

  test.for([
    ['file()', resource('file("${path.module}/../data/a.json")'), 'data/a.json', 'data/b.json'],
    [
      'a path from the working directory',
      resource('filemd5("../data/a.json")'),
      'data/a.json',
      'data/b.json',
    ],
    ['a dynamic path', resource('file("../data/x-${terraform_data.a.id}.json")'), 'data/x-1.json', 'more/a'],
    ['fileset()', resource('fileset("..", "data/**")'), 'data/d/e', 'more/a'],
    ['either branch', resource('file(var.big ? "../data/a" : "../data/b")'), 'data/b', 'data/c'],
    [
      'a local as a prefix',
      'locals {\n root = "${path.module}/.."\n}\n' + resource('file("${local.root}/data/a")'),
      'data/a',
      'data/b',
    ],
    [
      'a default, with what may replace it,',
      'variable "v" {\n default = "a"\n}\n' + resource('file(format("../data/%s", var.v))'),
      'data/b',
      'more/b',
    ],
    [
      'a directory below a local',
      'locals {\n root = "${path.module}/.."\n}\n' + resource('"${local.root}/src"'),
      'src/a.js',
      'data/b',
    ],
    ['a source directory', resource('"${path.module}/../lambda"'), 'lambda/src/index.js', 'lambda2/index.js'],
    ['a command', resource('"bash ${path.root}/../bin/run.sh --now"'), 'bin/run.sh', 'bin/other.sh'],
    [
      'a conditional source',
      'module "m" {\n source = var.new ? "../v2" : "../v1"\n}\n',
      'v1/main.tf',
      'v3/main.tf',
    ],
    ['a dynamic source', call('../modules/${var.kind}'), 'leaf/main.tf', 'more/main.tf'],
    ["a module's argument", call('../reader', 'name = "a"'), 'data/a', 'data/b'],
    ['a file that a template reads', resource('templatefile("../page.tftpl", {})'), 'data/inner', 'data/b'],
  ])('%s is followed, and no further', async ([, code, read, unread]) => {
    const repo = repository({
      'app/main.tf': backend('app') + code,
      'modules/x/main.tf': call('../../leaf'),
      'reader/main.tf': resource('file("${path.module}/../data/${var.name}")'),
      'page.tftpl': 'a ${file("../data/inner")}',
    });
    expect(await repo.selectedBy({ [read]: '# new' })).toEqual(['app']);
    expect(await repo.selectedBy({ [unread]: '# new' })).toEqual([]);
  });

  test('JSON and .tofu files are followed too', async () => {
    const repo = repository({
      'a/main.tf.json': JSON.stringify({
        terraform: { backend: { s3: {} } },
        module: { m: { source: '../m' } },
      }),
      'b/main.tofu': backend('b') + call('../m'),
    });
    expect(await repo.selectedBy({ 'm/main.tf': '' })).toEqual(['a', 'b']);
  });

  test('symbolic links are followed: files, chains, linked modules and loops', async () => {
    const repo = repository({
      ...units('file', 'loop'),
      'file/providers.tf': { link: '../common/alias.tf' },
      'common/alias.tf': { link: 'real.tf' },
      'common/real.tf': call('../from-link'),
      'module/main.tf': backend('module') + call('../current/vpc'),
      current: { link: 'versions/2' },
      'versions/2/vpc/main.tf': call('../subnet'),
      'loop/self': { link: 'self' },
      'loop/here': { link: '.' },
    });
    expect(await repo.selectedBy({ 'common/real.tf': '' })).toEqual(['file']);
    expect(await repo.selectedBy({ 'from-link/main.tf': '' })).toEqual(['file']);
    expect(await repo.selectedBy({ 'versions/2/subnet/main.tf': '' })).toEqual(['module']);
    expect(await repo.selectedBy({ current: { link: 'versions/3' } })).toEqual(['module']);
  });

  test('a parent does not own the files of a unit below it', async () => {
    const repo = repository(units('app', 'app/db'));
    expect(await repo.selectedBy({ 'app/db/schema.sql': '' })).toEqual(['app/db']);
    expect(await repo.selectedBy({ 'app/files/a.txt': '' })).toEqual(['app']);
  });

  test('var files, backend files, watch and ignore count per unit', async () => {
    const repo = repository({
      ...units('a', 'b'),
      ...Object.fromEntries(['vars/blue.tfvars', 'vars/green.tfvars', 'b.hcl'].map((path) => [path, '#'])),
      'tfseal.yml': `
ignore: "**/*.md"
units:
  - { path: a, workspaces: [blue, green], var-files: "../vars/\${workspace}.tfvars", ignore: "notes/**" }
  - { path: b, backend-config: [../b.hcl], watch: ["charts/**", ../VERSION] }`,
    });
    expect(await repo.selectedBy({ 'vars/green.tfvars': '' })).toEqual(['a@green']);
    for (const file of ['b.hcl', 'charts/x/values.yml', 'VERSION', 'b/notes/x']) {
      expect(await repo.selectedBy({ [file]: '' })).toEqual(['b']);
    }
    repo.write({ 'a/notes/x': '', 'b/README.md': '' });
    repo.git('add', '--all');
    const { selected, notes } = await repo.choose(since('HEAD'));
    expect(selected).toEqual([]);
    expect(notes[0].table.slice(1)).toEqual([
      ['a@blue', 'a/notes/x'],
      ['a@green', 'a/notes/x'],
      ['b', 'b/README.md'],
    ]);
  });

  test('a file that does not parse warns, and any change selects its unit', async () => {
    const repo = repository({ ...units('a', 'b'), 'a/broken.tf': 'module "x" {\n  source = = \n' });
    expect(await repo.selectedBy({ 'elsewhere/x': '' })).toEqual(['a']);
    expect(messagesOf(await repo.choose())).toMatch(/Could not read a\/broken.tf:\d/);
  });

  test('an edit of tfseal.yml selects the units whose settings changed', async () => {
    const config = (more) => ({
      'tfseal.yml': `exclude: d\nunits:\n  - { path: a, env: { A: 1, B: 2 } }\n${more}`,
    });
    const repo = repository({ ...units('.', 'a', 'b', 'd'), 'c/main.tf': '', ...config('') });
    expect(await repo.selectedBy(config('# a comment'))).toEqual([]);
    expect(await repo.selectedBy(config('  - { path: b, var-files: x.tfvars }\n  - path: c'))).toEqual([
      'b',
      'c',
    ]);
    expect(await repo.selectedBy({ 'tfseal.yml': 'units: [{ path: a, env: { B: 2, A: 1 } }]' })).toEqual([
      'd',
    ]);
    expect(await repo.selectedBy(config('tool: tofu'))).toEqual(['.', 'a', 'b']);
  });

  test('selection is exactly the units that read a changed file, on generated module graphs', async () => {
    const index = fc.nat(7);
    const node = fc.record({
      calls: fc.array(index, { maxLength: 3 }),
      files: fc.array(fc.tuple(index, fc.constantFrom('direct', 'local', 'branch', 'link')), {
        maxLength: 2,
      }),
    });
    const graph = fc.record({
      modules: fc.array(node, { minLength: 8, maxLength: 8 }),
      roots: fc.array(node, { minLength: 1, maxLength: 5 }),
      changed: fc.tuple(fc.constantFrom('module', 'data'), index),
    });
    const moduleAt = (n) => `modules/${'deep/'.repeat(n % 3)}m${n}`;
    const filesOf = (path, { calls, files }) => {
      const to = (target) => posix.relative(path, target);
      const reads = files.map(([n, how], at) => {
        const text = `"\${path.module}/${to(`data/${n}`)}"`;
        if (how === 'link') return { [`${path}/link${at}`]: { link: to(`data/${n}`) } };
        if (how === 'local')
          return {
            [`${path}/l${at}.tf`]: `locals {\n p${at} = ${text}\n}`,
            [`${path}/r${at}.tf`]: resource(`file(local.p${at})`),
          };
        return {
          [`${path}/r${at}.tf`]: resource(
            how === 'direct' ? `file(${text})` : `var.on ? "" : filemd5(${text})`,
          ),
        };
      });
      return Object.assign(
        { [`${path}/calls.tf`]: calls.map((n) => call(`./${to(moduleAt(n))}`)).join('') },
        ...reads,
      );
    };
    const repo = repository({});

    const property = fc.asyncProperty(graph, async ({ modules, roots, changed: [kind, target] }) => {
      const reads = ({ calls, files }, seen = new Set()) =>
        (kind === 'data' ? files.some(([n]) => n === target) : calls.includes(target)) ||
        calls.some((n) => !seen.has(n) && reads(modules[n], seen.add(n)));
      repo.write({ modules: null, roots: null, data: null });
      repo.commit(
        Object.assign(
          {},
          ...modules.map((module, n) => filesOf(moduleAt(n), module)),
          ...roots.map((root, n) => ({ ...units(`roots/${n}`), ...filesOf(`roots/${n}`, root) })),
        ),
      );
      repo.write({ [kind === 'data' ? `data/${target}` : `${moduleAt(target)}/new.txt`]: 'new' });
      repo.git('add', '--all');
      const { selected } = await repo.choose(since('HEAD'));
      expect(namesOf(selected)).toEqual(roots.flatMap((root, n) => (reads(root) ? [`roots/${n}`] : [])));
    });
    await fc.assert(property, { seed: 4, numRuns: 30 });
  });
});

describe('removed units', () => {
  test('a deleted unit is reported first, with how to destroy it, even if it was the last', async () => {
    const repo = repository({ ...units('a', 'b'), 'module/main.tf': resource(1) });
    repo.commit({ a: null, module: null });
    const { selected, notes } = await repo.choose(since(repo.first));
    expect(selected).toEqual([]);
    expect(notes).toMatchObject([
      { level: 'warning', message: expect.stringMatching(/^The unit a was removed.*`destroy`/) },
    ]);
    repo.commit({ b: null });
    expect((await repo.choose(since(repo.first))).notes).toHaveLength(2);
  });

  test('a moved unit is selected, with how to move its state', async () => {
    const repo = repository(units('old', 'other'));
    repo.git('mv', 'old', 'new');
    const choice = await repo.choose(since('HEAD'));
    expect(namesOf(choice.selected)).toEqual(['new']);
    expect(messagesOf(choice)).toMatch(/^The unit old is now new\..*-migrate-state/);
  });

  test('a new unit with a name and workspaces replaces nothing', async () => {
    const repo = repository(units('a'));
    repo.write({ ...units('b'), 'tfseal.yml': 'units: [{ path: b, name: web, workspaces: x }]' });
    const choice = await repo.choose(since('HEAD'));
    expect([namesOf(choice.selected), choice.notes]).toEqual([['web@x'], []]);
  });

  test('a workspace taken out of the config, and a deleted Terragrunt unit, are reported', async () => {
    const config = (list) => ({ 'tfseal.yml': `units: [{ path: a, workspaces: [${list}] }]` });
    const repo = repository({
      ...units('a'),
      ...config('x, y'),
      'tg/terragrunt.hcl': 'terraform {\n source = "../m"\n}',
    });
    repo.write({ ...config('x'), tg: null });
    const choice = await repo.choose(since('HEAD'));
    expect(choice.selected).toEqual([]);
    expect(messagesOf(choice)).toMatch(/^The unit tg was removed.*\nThe unit a@y was removed[^\n]*$/);
  });
});

describe('the merge base', () => {
  function pullRequest(...subjects) {
    const repo = repository(units('a', 'b'));
    repo.git('switch', '--quiet', '--create', 'topic');
    const head = subjects.map((subject, n) => repo.commit({ 'a/file': `${n}` }, subject)).at(-1);
    repo.git('switch', '--quiet', 'main');
    const base = repo.commit({ 'b/file': '' }, 'feat: b');
    repo.git('switch', '--quiet', '--create', 'merged');
    repo.git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
    return { repo, base, head };
  }

  test('a depth-1 clone of a branch is deepened, and later commits of the base do not count', async () => {
    const { repo, base } = pullRequest('one', 'two', 'three');
    for (const name of [base, 'origin/main']) {
      const choice = await repo.clone('--depth=1', '--branch=topic').choose(since(name));
      expect([namesOf(choice.selected), choice.notes]).toEqual([['a'], []]);
    }
  });

  test('skipped commits skip the plan and name what they touch', async () => {
    const { repo, base, head } = pullRequest('docs: one', 'CI(x)!: two');
    const clone = repo.clone('--depth=1');
    const choice = await clone.choose(since(base, { head, skippable: true }));
    expect(choice).toMatchObject({ selected: [], skipped: expect.stringContaining('docs, ci') });
    expect(choice.notes[0].table[1]).toEqual(['a', 'a/file changed']);
    expect(namesOf((await clone.choose(since(base, { head }))).selected)).toEqual(['a']);
    clone.write({ 'tfseal.yml': 'skip-commit-types: ""' });
    expect((await clone.choose(since(base, { head, skippable: true }))).skipped).toBeUndefined();
  });

  test('a commit beyond the depth of the clone keeps the plan from being skipped', async () => {
    const { repo, base, head } = pullRequest('feat: one', 'docs: two', 'docs: three', 'docs: four');
    const choice = await repo.clone('--depth=1').choose(since(base, { head, skippable: true }));
    expect([namesOf(choice.selected), choice.skipped]).toEqual([['a'], undefined]);
  });

  test.for([
    ['0'.repeat(40), 'the branch is new'],
    ['1'.repeat(40), '1111111 is not in the repository'],
    ['--output=x', 'is not in the repository'],
  ])('the base %s plans everything and says why', async ([base, why]) => {
    const choice = await repository(units('a', 'b')).clone('--depth=1').choose(since(base));
    expect(choice.selected.map(({ reasons }) => reasons[0])).toEqual(
      Array(2).fill(expect.stringContaining(why)),
    );
    expect(messagesOf(choice)).toContain(why);
  });

  test('outside git everything is planned', async () => {
    const choice = await directory(units('a')).choose(since('main'));
    expect(choice.selected[0].reasons[0]).toContain('no git repository');
  });
});

test.for([
  [['docs: a', ' CI (deps) ! : b'], ['Docs , ci'], true],
  [['docs: a', 'fix: b'], ['docs', 'ci'], false],
  [['docs a'], ['docs'], false],
  [['docsify: a'], ['docs'], false],
  [['Revert "docs: a"'], ['docs'], false],
  [[], ['docs'], false],
  [['docs: a'], [], false],
])('%j with the types %j is skippable: %s', ([subjects, types, expected]) => {
  expect(areSkippable(subjects, types)).toBe(expected);
});

test('what a run leaves untracked selects nothing, until it is added to git', async () => {
  const repo = repository(units('a', 'b'));
  const left = [
    '.terraform/terraform.tfstate',
    '.terraform/modules/m/main.tf',
    '.terragrunt-cache/x/main.tf',
    '.tfseal-work/main.tf',
    '.terraform.lock.hcl',
    'terraform.tfstate.backup',
  ];
  repo.write({ ...Object.fromEntries(left.map((name) => [`a/${name}`, ''])), 'b/new.tf': '' });
  expect(namesOf((await repo.choose(since('HEAD'))).selected)).toEqual(['b']);
  repo.git('add', 'a/.terraform.lock.hcl');
  expect(namesOf((await repo.choose(since('HEAD'))).selected)).toEqual(['a', 'b']);
});
