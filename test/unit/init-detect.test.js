import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { selectRequest } from '../../src/config/to-request.ts';
import { parseInitOptions } from '../../src/setup/init/options.ts';
import { inspect } from '../../src/setup/init/project.ts';
import { stepIn } from '../support/job.js';
import { backend, repository, units } from './monorepo.js';

const pinned = { '.terraform-version': '1.15.5\n', '.terragrunt-version': '1.0.6\n' };
const partial = 'terraform {\n  backend "s3" {}\n}\nvariable "size" {}\nvariable "region" {}\n';
const state = (name) => `bucket = "states"\nkey    = "${name}"\nuse_lockfile = true\n`;

async function recognise(files, inputs) {
  const repo = repository(files);
  const { job, settings } = await stepIn(repo.root, inputs);
  const project = await inspect(job, selectRequest(settings), parseInitOptions({}));
  return { repo, project, notes: project.notes.join('\n') };
}

/** What each unit gets from the file that `init` would write, with its placeholders filled in. */
async function settingsIn(files, inputs) {
  const { repo, project, notes } = await recognise({ ...pinned, ...files }, inputs);
  repo.write({ 'tfseal.yml': stringify(project.draft) });
  const rows = (await repo.choose()).all.map(({ name, environment, varFiles, backendConfig }) => [
    name,
    [environment, ...varFiles, ...backendConfig].join(' ').replaceAll('${environment}', environment),
  ]);
  return { units: Object.fromEntries(rows), order: project.environments, notes };
}

describe('environments in paths', () => {
  test.each([
    [{ 'envs/production': 'production', 'envs/nonproduction': 'nonproduction' }, 'nonproduction production'],
    [{ 'live/prod/a': 'prod', 'live/non-prod/a': 'non-prod', dns: 'prod' }, 'non-prod prod'],
    [
      { 'envs/Staging': 'Staging', 'envs/blue': 'blue', 'envs/live': 'live', 'envs/global': 'live' },
      'Staging blue live',
    ],
    [
      { 'envs/prod-eu': 'prod-eu', 'envs/pre-prod-eu': 'pre-prod-eu', 'envs/qa2': 'qa2' },
      'qa2 pre-prod-eu prod-eu',
    ],
    [{ 'app-prod': 'prod', 'app-dev': 'dev', 'dev-tools': 'prod' }, 'dev prod'],
    [{ 'prod/a': 'prod', 'canary/a': 'canary', 'tools/ci': 'prod' }, 'canary prod'],
    [{ 'a (old)/dev/x': 'dev', dns: 'production' }, 'dev production'],
    [{ 'integration/dev': 'dev', 'integration/prod': 'prod', 'api/prod': 'prod' }, 'dev prod'],
    [{ 'prod/qa/api': 'prod', 'prod/api': 'prod', 'dev/qa/api': 'dev', 'dev/api': 'dev' }, 'dev prod'],
    [{ 'qa/api-dev': 'dev', 'qa/api-prod': 'prod' }, 'dev prod'],
    [{ 'envs/prod-eu/test': 'prod-eu', 'envs/dev/test': 'dev' }, 'dev prod-eu'],
    [{ 'qa/a': 'qa', 'qa/prod/a': 'prod', 'qa/z': 'qa' }, 'qa prod'],
    [{ network: '', 'latest/app': '' }, 'production'],
  ])('%j', async (expected, order) => {
    const found = await settingsIn(units(...Object.keys(expected)));
    expect(found.units).toEqual(expected);
    expect(found.order.join(' ')).toBe(order);
  });
});

test('a config file that sets no environment is told of those that the paths suggest', async () => {
  const { project, notes } = await recognise({
    ...pinned,
    ...units('dev', 'prod'),
    'tfseal.yml': 'tool: terraform',
  });
  expect(project.environments).toEqual(['production']);
  expect(notes).toContain('all are deployed together, although their files suggest dev, prod');
});

describe('a var file and a backend for each environment', () => {
  test.each([
    ['app', 'app/NAME.tfvars', 'NAME.s3.tfbackend'],
    ['app', 'app/env/NAME.tfvars', 'env/backend-NAME.hcl'],
    ['.', 'environments/NAME/terraform.tfvars', 'environments/NAME/backend.tfvars'],
    ['app', 'app/vars/terraform.NAME.tfvars', 'backend/NAME.conf'],
    ['infra', 'config/NAME.tfvars', '../config/NAME.backend.hcl'],
  ])('%s with %s and %s', async (root, variables, settings) => {
    const names = ['dev', 'blue', 'prod-eu'];
    const at = (pattern, name) => pattern.replace('NAME', name);
    const files = names.flatMap((name) => [
      [at(variables, name), '\uFEFFsize = 1\r\n'],
      [`${root}/${at(settings, name)}`, state(name)],
    ]);
    const found = await settingsIn({ [`${root}/main.tf`]: partial, ...Object.fromEntries(files) });
    expect(found.units).toEqual(
      Object.fromEntries(
        names.map((name) => [`${root}:${name}`, `${name} ${at(variables, name)} ${at(settings, name)}`]),
      ),
    );
    expect([found.order, found.notes]).toEqual([names, '']);
  });

  test('shared files come first, and ignored, automatic and unknown ones are left out', async () => {
    const found = await settingsIn({
      '.gitignore': 'test.tfvars\n',
      'app/main.tf': partial,
      ...{ 'app/common.tfvars': 'size = 1', 'app/secrets.tfvars': 'size = 2', 'app/qa.auto.tfvars': '' },
      ...{ 'app/dev.tfvars': 'size = 3', 'app/test.tfvars': 'size = 4', 'app/backend.hcl': 'bucket = "b"' },
      'app/prod.tfvars.json': '{"size": 5}',
    });
    expect(found.units).toEqual({
      'app:dev': 'dev app/common.tfvars app/dev.tfvars backend.hcl key=app/dev/terraform.tfstate',
      'app:prod': 'prod app/common.tfvars app/prod.tfvars.json backend.hcl key=app/prod/terraform.tfstate',
    });
    expect(found.notes).toMatch(/no backend file for dev, prod.*a guess.*\n.*secrets\.tfvars/);
  });

  test('a whole backend means workspaces', async () => {
    const found = await settingsIn({ 'a/main.tf': backend('a'), 'a/dev.tfvars': '', 'a/prod.tfvars': '' });
    expect(found.units).toEqual({ 'a@dev': 'dev a/dev.tfvars', 'a@prod': 'prod a/prod.tfvars' });
    expect(found.notes).toContain('a workspace for each');
  });

  test("an environment's own directory takes its files, and so does --environment", async () => {
    const root = (at) => ({
      [`${at}/main.tf`]: partial,
      [`${at}/backend.hcl`]: state(at),
      [`${at}/dev.tfvars`]: '',
    });
    expect((await settingsIn({ ...root('envs/dev'), ...root('envs/prod') })).units).toEqual({
      'envs/dev': 'dev envs/dev/dev.tfvars backend.hcl',
      'envs/prod': 'prod backend.hcl',
    });
    const one = await settingsIn({ ...root('app'), 'app/prod.tfvars': '' }, { environment: 'prod' });
    expect([one.units, one.order]).toEqual([{ app: ' app/prod.tfvars backend.hcl' }, ['prod']]);
  });

  test('files that are choices within an environment are named, and not guessed at', async () => {
    const files = ['dev/eu', 'prod/eu', 'prod/us'].map((name) => [`app/${name}.tfvars`, 'region = "x"']);
    const found = await settingsIn({ 'app/main.tf': partial, ...Object.fromEntries(files) });
    expect(found.units).toEqual({ app: '' });
    expect(found.notes).toContain('prod/us.tfvars, and their names do not tell');
  });
});

test.each([
  ['a stale file', { '.tool-versions': 'terraform 1.6.0' }, ['1.9.8', '= 1.9.8'], '1.9.8', false],
  ['one older unit', pinned, ['1.9.8', '>= 1.5'], '1.15.5', true],
  ['a range', {}, ['~> 1.9.0', '~> 1.9.0'], '>=1.9.0 <1.10.0', false],
])('the engine version with %s', async (_name, files, constraints, version, hasSeveralVersions) => {
  const roots = constraints.map((constraint, index) => [
    `u${index}/main.tf`,
    `${backend(index)}terraform {\n  required_version = "${constraint}"\n}\n`,
  ]);
  const { project } = await recognise({ ...files, ...Object.fromEntries(roots) });
  expect(project).toMatchObject({ engine: { version }, hasSeveralVersions });
});

test.each([false, true])('an ignored stack is found, generated: %s', async (isGenerated) => {
  const unit = 'remote_state {\n  backend = "s3"\n  config = { key = get_terragrunt_dir() }\n}\n';
  const stack = 'unit "app" {\n  source = "../../catalog/units/app"\n  path = "app"\n}\n';
  const files = ['dev', 'prod'].flatMap((name) => [
    [`live/${name}/terragrunt.stack.hcl`, stack],
    ...(isGenerated ? [[`live/${name}/.terragrunt-stack/app/terragrunt.hcl`, unit]] : []),
  ]);
  const { project } = await recognise({
    ...pinned,
    '.gitignore': '.terragrunt-stack\n',
    'catalog/units/app/terragrunt.hcl': unit,
    'catalog/stacks/spare/terragrunt.stack.hcl': stack.replace('../../catalog', '../..'),
    ...Object.fromEntries(files),
  });
  expect(project).toMatchObject({
    stacks: ['live/dev', 'live/prod'],
    draft: { promotion: ['dev', 'prod'], units: [{ path: 'live/dev/**' }, { path: 'live/prod/**' }] },
    terragrunt: { version: '1.0.6' },
    clouds: [{ name: 'AWS' }],
  });
});
