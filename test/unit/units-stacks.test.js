import { describe, expect, test } from 'vitest';
import { directory, messagesOf, namesOf, repository, since, units } from './monorepo.js';

const block = (type, name, source, more = '') =>
  `${type} "${name}" {\n  source = "${source}"\n  path = "${name}"\n${more}\n}\n`;
const code = (name) => `terraform { source = "git::https://example.com/${name}.git" }\n`;

const [net, flat] = ['live/.terragrunt-stack/net', 'live/flat'];
const service = 'live/.terragrunt-stack/service';
const app = `${service}/.terragrunt-stack/app`;
const blocks = {
  net: block('unit', 'net', '${local.units}/net', 'values = { size = 1, text = file("net.txt") }'),
  flat: block('unit', 'flat', '../catalog//units/flat', 'no_dot_terragrunt_stack = true'),
  service: block('stack', 'service', '../catalog/stacks/service'),
};
const stackOf = (...parts) => `locals { units = "\${get_repo_root()}/catalog/units" }\n${parts.join('')}`;
const sources = {
  ...units('other'),
  'live/terragrunt.stack.hcl': stackOf(...Object.values(blocks)),
  'live/net.txt': '',
  'catalog/stacks/service/terragrunt.stack.hcl': block('unit', 'app', '../../../catalog/units/app'),
  ...Object.fromEntries(
    ['net', 'flat', 'app', 'unused'].map((name) => [`catalog/units/${name}/terragrunt.hcl`, code(name)]),
  ),
};
const generated = {
  [`${net}/terragrunt.hcl`]: code('net'),
  [`${net}/terragrunt.values.hcl`]: 'size = 1\ntext = ""',
  [`${flat}/terragrunt.hcl`]: code('flat'),
  [`${service}/terragrunt.stack.hcl`]: sources['catalog/stacks/service/terragrunt.stack.hcl'],
  [`${app}/terragrunt.hcl`]: code('app'),
};
const ignoring = { ...sources, ...generated, '.gitignore': '.terragrunt-stack/\nlive/flat/\n' };
const selected = async (repo) => namesOf((await repo.choose(since('HEAD'))).selected).sort();

describe('a generated unit', () => {
  test('is selected by its stack files, its catalog source and what its block reads, and by nothing else', async () => {
    const repo = repository(ignoring);
    const edited = async (path) => (await repo.selectedBy({ [path]: `${sources[path] ?? ''}#` })).sort();
    const quiet = await repo.choose(since('HEAD'));
    expect([namesOf(quiet.all).sort(), quiet.selected, quiet.notes]).toEqual([
      [net, app, flat, 'other'],
      [],
      [],
    ]);
    expect(await edited('live/terragrunt.stack.hcl')).toEqual([net, app, flat]);
    expect(await edited('catalog/stacks/service/terragrunt.stack.hcl')).toEqual([app]);
    expect(await edited('catalog/units/app/terragrunt.hcl')).toEqual([app]);
    expect(await edited('catalog/units/flat/new.tf')).toEqual([flat]);
    expect(await edited('live/net.txt')).toEqual([net]);
    expect(await edited('catalog/units/unused/terragrunt.hcl')).toEqual([]);
  });

  test('is quiet while untracked, unless a step adds variables, and a committed one counts as code', async () => {
    const repo = repository(sources);
    repo.write(generated);
    expect(await selected(repo)).toEqual([]);
    repo.write({ [`${app}/made.auto.tfvars`]: '' });
    expect(await selected(repo)).toEqual([app]);
    repo.commit();
    expect(await repo.selectedBy({ [`${flat}/terragrunt.hcl`]: code('edited') })).toEqual([flat]);
  });

  test('has the dependencies of its autoinclude, also on a whole stack', async () => {
    const dependency = (name, path, more = '') =>
      `dependency "${name}" {\n config_path = "${path}"\n${more}\n}\n`;
    const { all } = await directory({
      ...sources,
      ...generated,
      [`${flat}/terragrunt.hcl`]: code('flat') + dependency('net', '../old', 'enabled = false'),
      [`${flat}/terragrunt.autoinclude.hcl`]: `${dependency('net', '../.terragrunt-stack/net')}
        ${dependency('service', '../.terragrunt-stack/service')}
        inputs = { id = dependency.net.outputs.id }`,
    }).choose();
    expect(all.find(({ name }) => name === flat).links).toMatchObject([
      { upstream: net, outputs: ['id'] },
      { upstream: app, outputs: undefined },
    ]);
  });

  test('is reported when its block or its stack goes, and what is left of it is not planned', async () => {
    const repo = repository(ignoring);
    const removed = (choice) =>
      messagesOf(choice)
        .match(/(?<=The unit )\S+(?= was removed)/g)
        ?.sort();
    repo.write({ 'live/terragrunt.stack.hcl': stackOf(blocks.net, blocks.flat), 'catalog/units/app': null });
    const choice = await repo.choose(since('HEAD'));
    expect(namesOf(choice.all).sort()).toEqual([net, flat, 'other']);
    expect(removed(choice)).toEqual([app]);
    expect(messagesOf(choice)).toContain(`No stack file declares ${app} any more`);
    repo.write({ live: null, catalog: null });
    expect(removed(await repo.choose(since('HEAD')))).toEqual([net, app, flat]);
  });
});

test.each([
  [
    { 'live/.terragrunt-stack': null },
    'live/terragrunt.stack.hcl has not generated unit "net", stack "service"',
  ],
  [{ [flat]: null }, 'live/terragrunt.stack.hcl has not generated unit "flat"'],
  [
    { [`${service}/.terragrunt-stack`]: null },
    `${service}/terragrunt.stack.hcl has not generated unit "app"`,
  ],
  [{ 'catalog/units/app/new.tf': '' }, `from old code: ${app}/new.tf`],
  [{ 'catalog/stacks/service/terragrunt.stack.hcl': '' }, `from old code: ${service}/terragrunt.stack.hcl`],
  [
    { [`${net}/terragrunt.values.hcl`]: 'size = 2\ntext = ""' },
    `from old code: ${net}/terragrunt.values.hcl`,
  ],
  [
    { [`${app}/old.tf`]: '', [`${app}/.terragrunt-stack-manifest`]: '/app/old.tf' },
    `old code: ${app}/old.tf`,
  ],
])('a stack that is incomplete or stale warns beside other units: %j', async (change, warning) => {
  const repo = directory({ ...sources, ...generated });
  repo.write(change);
  const choice = await repo.choose();
  expect(choice.notes).toEqual([{ level: 'warning', message: expect.stringContaining(warning) }]);
  expect(namesOf(choice.all).filter((name) => name.startsWith('catalog'))).toEqual([]);
});

test('a plan of stale files warns when the unit is named, and is no base for the fresh ones', async () => {
  const repo = directory({ ...sources, ...generated });
  const named = () => repo.choose(undefined, { 'working-directory': [app] });
  const [fresh] = (await named()).selected;
  repo.write({ 'catalog/units/app/terragrunt.hcl': code('newer') });
  const choice = await named();
  expect(messagesOf(choice)).toContain('out of date');
  expect(choice.selected[0].given?.digest).not.toBe(fresh.given?.digest);
});

test('values from a variable that only the generating step has count as given, unless they may be secret', async () => {
  const digestOf = async (variable, value) => {
    const { all } = await directory({
      'terragrunt.stack.hcl': block('unit', 'a', 'git::x', `values = { side = get_env("${variable}") }`),
      '.terragrunt-stack/a/terragrunt.hcl': code('a'),
      '.terragrunt-stack/a/terragrunt.values.hcl': `side = "${value}"`,
    }).choose();
    return all[0].given?.digest;
  };
  expect(await digestOf('NO_SUCH', 'east')).not.toBe(await digestOf('NO_SUCH', 'west'));
  expect(await digestOf('NO_SUCH_TOKEN', 'east')).toBeUndefined();
});
