import { describe, expect, test } from 'vitest';
import { idOf } from '../../src/kinds/unit.ts';
import { directory, messagesOf, namesOf, remoteState, repository, since, units } from './monorepo.js';

const shared = 'terraform {\n  backend "s3" {\n    bucket = "states"\n  }\n}\n';
const dev = '{ path: app, name: app-dev, environment: dev, var-files: dev.tfvars, backend-config: dev.hcl }';
const prod =
  '{ path: app, name: app-prod, environment: prod, var-files: prod.tfvars, backend-config: prod.hcl }';
const staged = (path, environments = '[test, live]') =>
  `{ path: ${path}, environments: ${environments}, backend-config: 'key=\${path}/\${environment}' }`;
const config = (...entries) => ({ 'tfseal.yml': `units: [${entries.join(', ')}]` });
const named = {
  'app/main.tf': shared,
  ...{
    'app/dev.tfvars': '',
    'app/dev.hcl': 'key = "dev"',
    'app/prod.tfvars': '',
    'app/prod.hcl': 'key = "prod"',
  },
  ...config(dev, prod),
};
const choose = (files, inputs) => directory({ 'app/main.tf': shared, ...files }).choose(undefined, inputs);
const found = async (files, inputs) => namesOf((await choose(files, inputs)).selected);

describe('several units in one directory', () => {
  test('each name is a unit, and an entry with no name applies to all', async () => {
    const { all } = await choose({
      ...named,
      ...config(dev, '{ path: ./app/, var-files: all.tfvars }', prod),
    });
    expect(all).toMatchObject([
      {
        name: 'app-dev',
        environment: 'dev',
        varFiles: ['app/dev.tfvars', 'app/all.tfvars'],
        backendConfig: ['dev.hcl'],
      },
      {
        name: 'app-prod',
        environment: 'prod',
        varFiles: ['app/all.tfvars', 'app/prod.tfvars'],
        backendConfig: ['prod.hcl'],
      },
    ]);
  });

  test.for([
    [[staged('app')], ['app:test', 'app:live']],
    [
      [staged('"*"'), '{ path: app, name: web }'],
      ['web:test', 'web:live'],
    ],
    [
      [staged('app'), '{ path: "app:live", name: shop }'],
      ['app:test', 'shop'],
    ],
    [
      [staged('app'), '{ path: "app:live", workspaces: [eu, us] }'],
      ['app:test', 'app:live@eu', 'app:live@us'],
    ],
    [
      ['{ path: app, name: a, workspaces: x }', '{ path: app, name: b, environments: [Live, live] }'],
      ['a@x', 'b:live'],
    ],
    [['{ path: app, name: a }', '{ path: app, name: a }'], ['a']],
    [['{ path: "*", name: a }', '{ path: app, name: b }'], ['b']],
  ])('%j gives %j', async ([entries, names]) => {
    const choice = await choose(config(...entries));
    expect([namesOf(choice.all), choice.notes]).toEqual([names, []]);
  });

  test('an entry for one environment reaches only that unit, and a general one is replaced', async () => {
    const { all } = await choose(
      config(
        '{ path: "*", environment: other, var-files: a }',
        staged('app'),
        '{ path: "*:live", var-files: b }',
        '{ path: app, environment: Test, var-files: c }',
      ),
    );
    expect(all.map(({ environment, varFiles }) => [environment, varFiles])).toEqual([
      ['test', ['app/a', 'app/c']],
      ['live', ['app/a', 'app/b']],
    ]);
  });

  test.for([
    ['{ path: app, environments: [] }', /at least one environment/],
    ['{ path: app, environments: "test, live" }', /must be one name/],
    ['{ path: app, environments: [a], environment: a }', /cannot stand beside `environment`/],
    [`${staged('app')}, { path: app, environment: prod }`, /prod, which is not among its `environments`/],
    ['{ path: app, environments: [a, b], backend-config: key=x }', /app:a and app:b would share one state/],
  ])('%s is refused', async ([entry, message]) => {
    await expect(choose(config(entry), { environment: 'a' })).rejects.toThrow(message);
  });

  test('a Terragrunt dependency needs a state that the reader can choose', async () => {
    const choose = (setting) =>
      directory({
        'net/main.tf': '',
        'net/terragrunt.hcl':
          'remote_state {\n backend = "s3"\n config = { bucket = "b", key = get_env("STAGE", "a") }\n}',
        'app/main.tf': '',
        'app/terragrunt.hcl': 'dependency "net" { config_path = "../net" }\ninputs = dependency.net.outputs',
        'tfseal.yml': `units: [{ path: net, environments: [a, b], ${setting} }, { path: app, environment: b, env: { STAGE: b } }]`,
      }).choose();
    await expect(choose("backend-config: { key: '${environment}' }")).rejects.toThrow(
      'app has a `dependency` on net:b, whose state is chosen by `backend-config`.',
    );
    expect((await choose("env: { STAGE: '${environment}' }")).all).toContainEqual(
      expect.objectContaining({ name: 'app', dependsOn: ['net:b'] }),
    );
  });

  test('two environments for one unit are reported', async () => {
    expect(messagesOf(await choose(config(dev.replace('name: app-dev, ', ''), prod)))).toContain(
      'dev and prod',
    );
  });

  test('a misspelt environment in a path is reported', async () => {
    expect(messagesOf(await choose(config(staged('app'), '{ path: "app:liev" }')))).toContain('app:liev');
  });

  test('the filters and `working-directory` find them', async () => {
    const directories = { 'working-directory': ['app'] };
    expect(await found(named, { units: ['app'] })).toEqual(['app-dev', 'app-prod']);
    expect(await found(named, { environment: 'prod' })).toEqual(['app-prod']);
    expect(await found(named, directories)).toEqual(['app-dev', 'app-prod']);
    expect(await found(named, { ...directories, environment: 'DEV' })).toEqual(['app-dev']);
    expect(await found(named, { ...directories, units: ['app-prod'] })).toEqual(['app-prod']);
    expect(await found(named, { 'working-directory': ['app-prod'] })).toEqual(['app-prod']);
    expect(await found(config(staged('app')), { 'working-directory': ['app:live'] })).toEqual(['app:live']);
    await expect(found(named, { ...directories, environment: 'qa' })).rejects.toThrow(
      /app-dev \(dev\), app-prod/,
    );
  });

  test('`depends-on` means the same environment, and a remote state its owner', async () => {
    const files = {
      'net/main.tf': shared,
      ...units('tool'),
      'tool/up.tf': remoteState('s3', '{ bucket = "states", key = "net/live" }'),
      ...config(staged('net'), staged('app', '[test, qa]'), '{ path: app, depends-on: net }'),
    };
    const dependencies = async (inputs) =>
      Object.fromEntries(
        (await choose(files, inputs)).selected.map(({ name, dependsOn }) => [name, dependsOn]),
      );
    expect(await dependencies()).toMatchObject({
      'app:test': ['net:test'],
      'app:qa': ['net:test', 'net:live'],
      tool: ['net:live'],
    });
    expect(await dependencies({ 'working-directory': ['app'], environment: 'test' })).toEqual({
      'app:test': ['net:test'],
    });
  });

  test('a change selects the units whose files or settings it touches', async () => {
    const repo = repository(named);
    expect(await repo.selectedBy({ 'app/dev.tfvars': 'a = 1' })).toEqual(['app-dev']);
    expect(await repo.selectedBy({ 'app/prod.hcl': 'key = "new"' })).toEqual(['app-prod']);
    expect(await repo.selectedBy({ 'app/other.txt': '' })).toEqual(['app-dev', 'app-prod']);
    expect(await repo.selectedBy(config(dev, prod, '{ path: app, name: app-prod, env: { A: b } }'))).toEqual([
      'app-prod',
    ]);

    repo.commit({
      'app/x.auto.tfvars': '',
      ...config(dev, prod, '{ path: app, name: app-dev, var-files: x.auto.tfvars }'),
    });
    expect(await repo.selectedBy({ 'app/x.auto.tfvars': 'a = 1' })).toEqual(['app-dev', 'app-prod']);
  });

  test('a unit that loses its neighbour keeps its ID, and the neighbour is reported as removed', async () => {
    const repo = repository(named);
    const before = await repo.choose();
    repo.write(config(prod));
    const choice = await repo.choose(since('HEAD'));
    expect(choice.selected).toEqual([]);
    expect(idOf(choice.all[0])).toBe(idOf(before.all[1]));
    expect(messagesOf(choice)).toMatch(/^The unit app-dev was removed\.[^\n]*$/);

    repo.write(config(dev.replace('app-dev', 'sandbox'), prod));
    expect(messagesOf(await repo.choose(since('HEAD')))).toMatch(/^The unit app-dev is now sandbox\.[^\n]*$/);
    repo.commit(config(staged('app')));
    repo.write(config(staged('app', '[qa, live]')));
    expect(messagesOf(await repo.choose(since('HEAD')))).toMatch(/^The unit app:test was removed\.[^\n]*$/);
  });
});

describe('units on a cycle', () => {
  const reads = (name, other) => ({
    ...units(name),
    [`${name}/up.tf`]: `${remoteState('s3', `{ bucket = "states", key = "${other}" }`)}output "o" { value = data.terraform_remote_state.up.outputs.o }`,
  });

  test('roots that read each other are listed, and follow each other', async () => {
    const repo = repository({
      ...reads('a', 'b'),
      ...reads('b', 'c'),
      ...reads('c', 'a'),
      ...reads('d', 'a'),
    });
    repo.write({ 'b/new.tf': '' });
    const { all, selected, followers, notes } = await repo.choose(since('HEAD'));
    expect(all.map(({ name, dependsOn }) => [name, dependsOn])).toEqual([
      ['a', []],
      ['b', []],
      ['c', []],
      ['d', ['a']],
    ]);
    expect([namesOf(selected), namesOf(followers), notes]).toEqual([['b'], ['a', 'c', 'd'], []]);
  });

  test('`depends-on` orders them', async () => {
    const { all } = await directory({
      ...reads('a', 'b'),
      ...reads('b', 'a'),
      ...config('{ path: a, depends-on: b }'),
    }).choose();
    expect(all.map(({ name, dependsOn }) => [name, dependsOn])).toEqual([
      ['b', []],
      ['a', ['b']],
    ]);
  });

  test('a declared cycle stops only a run that plans one of its units', async () => {
    const repo = repository({
      ...units('a', 'b', 'c'),
      'b/terragrunt.hcl': 'dependencies {\n  paths = ["../a"]\n}\n',
      ...config('{ path: a, depends-on: b }', '{ path: c, depends-on: a }'),
    });
    for (const inputs of [{ units: ['c'] }, { 'working-directory': ['c'] }]) {
      const choice = await repo.choose(undefined, inputs);
      expect([namesOf(choice.selected), messagesOf(choice)]).toEqual([
        ['c'],
        expect.stringContaining('a → b → a'),
      ]);
    }
    expect(await repo.selectedBy({ 'c/new.tf': '' })).toEqual(['c']);
    await expect(repo.selectedBy({ 'a/new.tf': '' })).rejects.toThrow('a → b → a');
  });
});
