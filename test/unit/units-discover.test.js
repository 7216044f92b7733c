import { describe, expect, test } from 'vitest';
import {
  backend,
  call,
  directory,
  messagesOf,
  namesOf,
  remoteState,
  repository,
  resource,
  since,
  units,
} from './monorepo.js';

const found = async (files, inputs) => namesOf((await directory(files).choose(undefined, inputs)).selected);
const block = (type, body) => `terraform {\n  backend "${type}" {\n${body}\n  }\n}\n`;

describe('discovery', () => {
  test('units have a backend or an entry; modules, templates and excluded code are none', async () => {
    const repo = repository({
      ...units('a', 'examples/x', 'templates/{{name}}', 'a/.terraform/modules/x', 'build/x'),
      'cloud/main.tf': 'terraform {\n cloud {\n }\n}\n',
      'comment/main.tf': '# terraform { backend "s3" {} }\n',
      'broken/main.tf': 'terraform {\n backend "s3" {\n key = = \n',
      'envs/dev/main.tf': call('../shared'),
      'envs/shared/main.tf': '',
      'modules/m/main.tf': '',
      'template/backend.tf.tpl': backend('x'),
      '.gitignore': 'build/\n',
      'tfseal.yml': 'exclude: "**/examples/**"\nunits: [{ path: "envs/*" }, { path: gone }]',
    });
    const choice = await repo.choose();
    expect(namesOf(choice.all)).toEqual(['a', 'broken', 'cloud', 'envs/dev']);
    expect(messagesOf(choice)).toContain('lists the unit gone');
  });

  test('each workspace is a unit, and a glob takes its names from var files', async () => {
    const files = {
      ...units('a', 'b'),
      'a/vars/prod-eu.tfvars': '',
      'a/vars/dev.tfvars': '',
      'b/prod-us.tfvars': '',
      'b/x.auto.tfvars': '',
      'tfseal.yml': `units:
  - { path: a, workspaces: "prod-*", var-files: "vars/\${workspace}.tfvars" }
  - { path: b, workspaces: ["*"] }
  - { path: "*@prod-*", environment: production, matrix: { role: 7 } }`,
    };
    expect((await directory(files).choose()).all).toMatchObject([
      { name: 'a@prod-eu', workspace: 'prod-eu', environment: 'production', matrix: { role: '7' } },
      { name: 'b@prod-us' },
    ]);
    expect(await found(files, { 'working-directory': ['a'] })).toEqual(['a@prod-eu']);
    expect(await found(files, { 'working-directory': ['a'], workspace: 'x' })).toEqual(['a@x']);
  });

  test('`units` and `environment` filter the selection', async () => {
    const config = 'units: [{ path: a, environment: Staging }, { path: b, environment: production }]';
    const files = { ...units('a', 'b', 'c'), 'tfseal.yml': config };
    expect(await found(files, { environment: 'staging' })).toEqual(['a', 'c']);
    expect(await found(files, { units: ['*', '!a'] })).toEqual(['b', 'c']);
  });

  const many = `[${Array.from({ length: 5001 }, (_, n) => `w${n}`).join()}]`;
  test.for([
    ['a filter', '[]', { units: ['aa'] }, /No unit matches `units` \(aa\). The units are a, b/],
    ['a name used twice', '[{ path: "*", name: x }]', {}, /a and b are both named x/],
    ['an unknown dependency', '[{ path: a, depends-on: c }]', {}, /a depends on `c`, which matches no unit/],
    ['a cycle', '[{ path: a, depends-on: b }, { path: b, depends-on: a }]', {}, /a → b → a/],
    ['a workspace glob', '[{ path: a, workspaces: "x*" }]', {}, /`x\*` of a match nothing/],
    ['too many units', `[{ path: a, workspaces: ${many} }]`, {}, /5002 units; the limit is 5000/],
    ['a missing directory', '[]', { 'working-directory': ['c'] }, /c does not exist/],
  ])('%s is refused with its cause', async ([, entries, inputs, message]) => {
    await expect(
      found({ ...units('a', 'b'), 'tfseal.yml': `units: ${entries}` }, inputs),
    ).rejects.toMatchObject({
      message: expect.stringMatching(message),
      remedy: expect.any(String),
    });
  });

  test('finding no unit lists what was seen', async () => {
    await expect(found({ 'm/main.tf': '', 'live/terragrunt.stack.hcl': '' })).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringMatching(/live\/terragrunt.stack.hcl.*no backend.*: m\./),
      remedy: expect.stringContaining('terragrunt stack generate'),
    });
  });
});

describe('remote state', () => {
  const cloud = 'terraform {\n cloud {\n organization = "o"\n workspaces {\n name = "net"\n }\n }\n}\n';
  test.for([
    ['local', block('local', ''), '{ path = "${path.module}/../net/terraform.tfstate" }'],
    ['s3', backend('net'), '{ bucket = var.unknown, key = "net" }'],
    ['gcs', block('gcs', 'bucket = "b"\nprefix = "net/"'), '{ bucket = "b", prefix = "net" }'],
    [
      'azurerm',
      block('azurerm', 'container_name = "c"\nkey = "net"'),
      '{ container_name = "c", key = "net" }',
    ],
    ['http', block('http', 'address = "http://127.0.0.1/net"'), '{ address = "http://127.0.0.1/net" }'],
    ['consul', block('consul', 'path = "net"'), '{ path = "net" }'],
    ['remote', cloud, '{ organization = "o", workspaces = { name = "net" } }'],
  ])('a %s state is matched to its unit, which comes first', async ([type, upstream, config]) => {
    const reader = backend('app') + remoteState(type, config);
    const files = {
      'app/main.tf': reader,
      'net/main.tf': upstream,
      'other/main.tf': upstream.replaceAll('net', 'x'),
    };
    expect((await directory(files).choose()).all).toMatchObject([
      { name: 'net' },
      { dependsOn: ['net'] },
      { name: 'other' },
    ]);
  });

  const linked = {
    'tfseal.yml': `units:
  - { path: net, workspaces: [dev, prod], backend-config: [../bucket.hcl, "key=\${path}.tfstate"] }`,
    'bucket.hcl': 'bucket = "states"',
    'net/main.tf': block('s3', ''),
    'app/main.tf':
      backend('app') + call('../reader', 'stage = var.stage') + 'variable "stage" {\n default = "dev"\n}\n',
    'app/terraform.tfvars': 'stage = "prod"',
    'reader/data.tf': remoteState(
      's3',
      '{ bucket = "states", key = local.key }',
      'workspace = var.stage\ndefaults = { id = 1 }',
    ),
    'reader/locals.tf': 'locals {\n key = "net.tfstate"\n}\n',
    'reader/main.tf': resource('data.terraform_remote_state.up.outputs.id'),
    'web/main.tf':
      backend('web') +
      remoteState('s3', '{ key = "app" }') +
      resource('data.terraform_remote_state.up.outputs'),
    'foreign/main.tf': backend('foreign') + remoteState('s3', '{ bucket = "theirs", key = "app" }'),
  };

  test('a link goes through modules, locals, tfvars, workspaces and backend-config, and makes followers', async () => {
    const repo = repository(linked);
    repo.write({ 'net/new.tf': '' });
    const { selected, followers } = await repo.choose(since('HEAD'));
    expect(namesOf(selected).sort()).toEqual(['net@dev', 'net@prod']);
    expect(followers.map(({ links }) => links)).toEqual([
      [
        {
          kind: 'remote-state',
          label: 'up',
          file: 'reader/data.tf',
          upstream: 'net@prod',
          outputs: ['id'],
          mocked: ['id'],
        },
      ],
      [{ kind: 'remote-state', label: 'up', file: 'web/main.tf', upstream: 'app', mocked: [] }],
    ]);
  });

  test('a named unit finds upstreams that are not named, and one without links looks no further', async () => {
    const repo = directory(linked);
    const choice = await repo.choose(undefined, { 'working-directory': ['web'], environment: 'x' });
    expect(choice.selected).toMatchObject([{ name: 'web', environment: 'x', dependsOn: ['app'] }]);
    expect(namesOf(choice.all)).toEqual(['net@prod', 'app', 'web']);
    const unsound = { ...units('a', 'b'), 'tfseal.yml': 'units: [{ path: b, workspaces: "x*" }]' };
    expect(await found(unsound, { 'working-directory': ['a'] })).toEqual(['a']);
  });

  test('a state that the code leaves open is not guessed', async () => {
    const reader = backend('app') + remoteState('s3', '{ key = var.unknown }');
    const choice = await directory({ ...units('net'), 'app/main.tf': reader }).choose();
    expect(choice.all[0].dependsOn).toEqual([]);
    expect(messagesOf(choice)).toMatch(/"up" in app\/main.tf.*depends-on/);
  });
});

describe('Terragrunt', () => {
  const include = 'include "root" {\n path = find_in_parent_folders()\n}\n';
  const live = {
    'live/terragrunt.hcl': `locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))
}
generate "provider" {
  contents = ""
}
remote_state {
  backend = "s3"
  config = { bucket = local.env.locals.bucket, key = "\${path_relative_to_include()}/state" }
}`,
    'live/env.hcl': 'locals {\n bucket = "fallback"\n}',
    'live/dev/env.hcl': 'locals {\n bucket = "dev"\n tags = yamldecode(file("tags.yml"))\n}',
    'live/dev/net/terragrunt.hcl': `${include}terraform {\n source = "../../../modules//net"\n}`,
    'live/dev/app/terragrunt.hcl': `${include}include "app" {\n path = "\${get_repo_root()}/common/app.hcl"\n}
inputs = { id = dependency.net.outputs.id }`,
    'common/app.hcl': `terraform {
  source = "git::https://example.com/modules.git//app?ref=v1"
  extra_arguments "vars" {
    optional_var_files = ["\${get_terragrunt_dir()}/../app.tfvars"]
  }
}
dependency "net" {
  config_path = "../net"
  mock_outputs = { id = "mock", spare = 1 }
}`,
    'modules/net/main.tf': block('s3', '') + call('../subnet'),
    'modules/subnet/main.tf': '',
    'a/main.tf': backend('a') + remoteState('s3', '{ bucket = "dev", key = "dev/net/state" }'),
  };
  const [net, app] = ['live/dev/net', 'live/dev/app'];

  test('root files and sources are no units; dependencies and remote_state give the order', async () => {
    const link = { kind: 'terragrunt', label: 'net', file: 'common/app.hcl', upstream: net, outputs: ['id'] };
    const repo = directory(live);
    expect((await repo.choose()).all).toMatchObject([
      { name: net, kind: 'terragrunt' },
      { name: 'a', dependsOn: [net] },
      { name: app, links: [{ ...link, mocked: ['id', 'spare'] }] },
    ]);
    expect((await repo.choose(undefined, { 'working-directory': [app] })).all).toMatchObject([
      { kind: 'terragrunt', links: [link] },
    ]);
  });

  test('includes, reads and sources select their units', async () => {
    const repo = repository(live);
    expect(await repo.selectedBy({ 'modules/subnet/new.tf': '' })).toEqual([net]);
    expect(await repo.selectedBy({ 'live/dev/app.tfvars': '' })).toEqual([app]);
    expect(await repo.selectedBy({ 'common/app.hcl': '' })).toEqual([app]);
    expect(await repo.selectedBy({ 'live/dev/tags.yml': '' })).toEqual([net, app]);
    expect(await repo.selectedBy({ 'live/dev/env.hcl': null })).toEqual([net, app]);
    expect(await repo.selectedBy({ 'live/env.hcl': '', 'modules/other/main.tf': '' })).toEqual([]);
  });

  test('a stack warns until it is generated, and its templates are no units', async () => {
    const template = 'terraform {\n source = "git::https://example.com/m.git"\n}';
    const repo = repository({
      ...units('a'),
      '.gitignore': '.terragrunt-stack/\n',
      'live/terragrunt.stack.hcl': 'unit "db" {\n source = "../catalog/db"\n path = "db"\n}',
      'catalog/db/terragrunt.hcl': template,
    });
    const choice = await repo.choose();
    expect([namesOf(choice.all), messagesOf(choice)]).toEqual([
      ['a'],
      expect.stringContaining('stack generate'),
    ]);
    repo.write({ 'live/.terragrunt-stack/db/terragrunt.hcl': template });
    expect(await repo.selectedBy({ 'catalog/db/new.tf': '' })).toEqual(['live/.terragrunt-stack/db']);
  });
});

describe('a first try', () => {
  test('a glob that matches no unit is a notice, whatever the filters leave', async () => {
    const repo = directory({
      ...units('envs/a', 'envs/b', 'old/c'),
      'tfseal.yml':
        'exclude: old\nunits: [{ path: env/* }, { path: envs/* }, { path: "envs/*@blue" }, { path: old/* }, { path: "*/b", environment: b }]',
    });
    for (const inputs of [{}, { environment: 'a', units: ['envs/a'] }]) {
      expect((await repo.choose(undefined, inputs)).notes).toEqual([
        {
          level: 'notice',
          message: expect.stringContaining('`env/*` of `units` in tfseal.yml matches no unit'),
        },
      ]);
    }
  });

  test('a mistyped workspace in a glob is a notice', async () => {
    const entries = ['envs/*@prod', 'envs/*@prdo', 'envs/a@pr*', 'envs/a@qa*'];
    const repo = directory({
      ...units('envs/a', 'envs/b'),
      'tfseal.yml': JSON.stringify({
        units: [{ path: 'envs/*', workspaces: ['dev', 'prod'] }, ...entries.map((path) => ({ path }))],
      }),
    });
    const { notes } = await repo.choose();
    expect(notes.map(({ message }) => /`(.*?)`.*matches no unit/.exec(message)[1])).toEqual([
      'envs/*@prdo',
      'envs/a@qa*',
    ]);
  });

  test('a root module with no backend is told how to be planned', async () => {
    const repo = directory({ 'main.tf': resource(1), 'tfseal.yml': 'units: [{ path: env/* }]' });
    await expect(repo.choose()).rejects.toMatchObject({
      message: expect.stringMatching(/: \(root\)\. .*match nothing: env\/\*/),
      remedy: expect.stringMatching(/^Name the root module, as in `tfseal plan \.`.*`backend`/),
    });
  });

  test('a file in place of a directory is called a file', async () => {
    const choice = directory(units('envs/a')).choose(undefined, { 'working-directory': ['envs/a/main.tf'] });
    await expect(choice).rejects.toMatchObject({
      message: 'envs/a/main.tf is a file, not a directory.',
      remedy: expect.stringContaining('`envs/a`'),
    });
  });
});
