import { describe, expect, test, vi } from 'vitest';
import { movedObjects, onlyWhatIsRead } from '../../src/changes/reality.ts';
import { selectRequest } from '../../src/config/to-request.ts';
import { openCheckout } from '../../src/kinds/code/checkout.ts';
import { codeOf } from '../../src/kinds/code/trace.ts';
import { formerIdOf, idOf } from '../../src/kinds/unit.ts';
import { secretsOfPlan } from '../../src/secrets/collect.ts';
import { textOf } from '../../src/secrets/parts.ts';
import { secretsOfParsedState } from '../../src/secrets/state.ts';
import { discover } from '../../src/select/discover.ts';
import { examineBackends } from '../../src/setup/backends.ts';
import { stepIn } from '../support/job.js';
import { directory, messagesOf, remoteState } from './monorepo.js';
import { planOf } from './plan-samples.js';

const block = (type, ...lines) =>
  `terraform {\n  ${type === 'cloud' ? type : `backend "${type}"`} {\n${lines.join('\n')}\n  }\n}\n`;
const tfeOutputs = (...lines) => `data "tfe_outputs" "up" {\n${lines.join('\n')}\n}\n`;

/** The readers are the keys of `reads`. */
async function linked(owners, reads, more = {}) {
  const roots = Object.entries({ ...owners, ...reads }).map(([name, code]) => [
    `${name}/main.tf`,
    name in reads ? block('local') + code : code,
  ]);
  const choice = await directory({ ...Object.fromEntries(roots), ...more }).choose();
  const readers = choice.all.filter(({ name }) => name in reads);
  return {
    choice,
    upstreams: Object.fromEntries(readers.map(({ name, dependsOn }) => [name, dependsOn.join()])),
  };
}

test('a read is linked to the unit that keeps that state, and not to its near twin', async () => {
  vi.stubEnv('PG_CONN_STR', 'postgres://writer:pw@db.test/infra');
  vi.stubEnv('TF_CLOUD_ORGANIZATION', 'acme');
  const s3 = (...lines) => block('s3', 'bucket = "b"', 'key = "k"', ...lines);
  const owners = {
    pg: block('pg'),
    'pg-table': block('pg', 'table_name = "t"'),
    'pg-port': block('pg', 'conn_str = "postgres://db.test:6432/infra"'),
    oci: block('oci', 'bucket = "b"', 'namespace = "n"'),
    oss: block('oss', 'bucket = "b"'),
    cos: block('cos', 'bucket = "b"', 'prefix = "p"'),
    s3: s3(),
    's3-minio': s3('endpoints = { s3 = "https://minio.test" }'),
    's3-bare': s3('workspace_key_prefix = ""'),
    east: block('kubernetes', 'secret_suffix = "s"', 'config_context = "east"'),
    west: block('kubernetes', 'secret_suffix = "s"', 'config_context = "west"'),
    cloud: block('cloud', 'workspaces { name = "net" }'),
    'cloud-other': block('cloud', 'organization = "other"', 'workspaces { name = "net" }'),
    http: block('http', 'address = "https://states.test/app?token=one"'),
  };
  const reads = {
    pg: remoteState('pg', '{ conn_str = "postgres://reader:${var.pw}@db.test:5432/infra?sslmode=require" }'),
    'pg-table': remoteState('pg', '{ conn_str = "host=db.test dbname=infra user=r", table_name = "t" }'),
    oci: remoteState('oci', '{ bucket = "b", namespace = "n", key = "terraform.tfstate" }'),
    oss: remoteState('oss', '{ bucket = "b", prefix = "env:", key = "terraform.tfstate" }'),
    cos: remoteState('cos', '{ bucket = "b", key = "p/terraform.tfstate" }'),
    s3: remoteState('s3', '{ bucket = "b", key = "k" }'),
    's3-minio': remoteState('s3', '{ bucket = "b", key = "k", endpoint = "minio.test" }'),
    's3-bare@live': remoteState('s3', '{ bucket = "b", key = "live/k" }'),
    west: remoteState('kubernetes', '{ secret_suffix = "s", config_context = "west", config_path = "x" }'),
    cloud: tfeOutputs('organization = "acme"', 'workspace = "net"'),
    http: remoteState('http', '{ address = "https://reader:pw@states.test/app?token=${var.token}" }'),
  };
  const readerOf = (name) => `reads-${name.replace('@', '-')}`;
  const { upstreams, choice } = await linked(
    owners,
    Object.fromEntries(Object.entries(reads).map(([name, code]) => [readerOf(name), code])),
    { 'tfseal.yml': 'units: [{ path: s3-bare, workspaces: [live] }]\n' },
  );
  expect(upstreams).toEqual(Object.fromEntries(Object.keys(reads).map((name) => [readerOf(name), name])));
  expect(messagesOf(choice)).toBe('');
});

test('a read that cannot be placed gets a note', async () => {
  const reads = {
    config: remoteState('s3', 'var.config'),
    type: remoteState('${var.type}', '{ key = "k" }'),
    workspace: tfeOutputs('workspace = var.name'),
    owner: remoteState('http', '{ address = "https://states.test/app" }'),
  };
  const foreign = remoteState('gcs', '{ bucket = "theirs" }');
  const { upstreams, choice } = await linked({ http: block('http') }, { ...reads, foreign });
  expect(Object.values(upstreams).join('')).toBe('');
  expect(
    messagesOf(choice)
      .match(/\w+(?=\/main\.tf)/g)
      .sort(),
  ).toEqual(Object.keys(reads).sort());
  expect(messagesOf(choice)).toContain('tfe_outputs "up" in workspace/main.tf');
});

test('doctor tells near twins apart, and sees one state in two spellings', async () => {
  const s3 = (line) => block('s3', 'bucket = "b"', 'key = "k"', 'use_lockfile = true', line);
  const pg = (user, line = '') => block('pg', `conn_str = "postgres://${user}@db.test/infra"`, line);
  const kubernetes = (name) =>
    block('kubernetes', 'secret_suffix = "s"', 'namespace = "n"', `config_context = "${name}"`);
  const roots = {
    ...{ a: s3('endpoints = { s3 = "https://a.test" }'), b: s3('endpoints = { s3 = "https://b.test" }') },
    ...{ c: kubernetes('east'), d: kubernetes('west'), e: pg('ann', 'table_name = "t"') },
    ...{ f: pg('ann'), g: pg('bob', 'table_name = "states"') },
  };
  const { root } = directory(
    Object.fromEntries(Object.entries(roots).map(([name, code]) => [`${name}/main.tf`, code])),
  );
  const { settings, job } = await stepIn(root);
  const request = selectRequest(settings);
  const { found } = discover(codeOf(await openCheckout(root, job)), request);
  expect(examineBackends(found, request)).toMatchObject([
    { message: expect.stringContaining('shared by f, g,') },
  ]);
});

describe('tfe_outputs', () => {
  const attributes = (vpc, zone = 'a') => ({
    values: { vpc, zone, database: 'hunter2-hunter2' },
    nonsensitive_values: { vpc, zone },
  });
  const planWith = (values) => {
    const object = { address: 'data.tfe_outputs.up', mode: 'data', type: 'tfe_outputs', name: 'up' };
    const resources = [{ ...object, values, sensitive_values: { values: true } }];
    return planOf({ prior_state: { values: { root_module: { resources } } } });
  };

  test('hides its sensitive outputs, and only those', () => {
    const typed = Object.entries(attributes('vpc-12345')).map(([name, value]) => [
      name,
      { value, type: ['object', {}] },
    ]);
    const state = {
      resources: [{ type: 'tfe_outputs', instances: [{ attributes: Object.fromEntries(typed) }] }],
    };
    expect(secretsOfParsedState(state).map(textOf)).toEqual(['hunter2-hunter2']);
    expect(secretsOfPlan(planWith(attributes('vpc-12345'))).map(textOf)).toEqual(['hunter2-hunter2']);
  });

  test('stops an apply when an output that the unit reads has changed', async () => {
    const uses =
      'locals {\n a = data.tfe_outputs.up.values.database\n b = data.tfe_outputs.up.nonsensitive_values["vpc"]\n}\n';
    const { choice } = await linked(
      { net: block('remote', 'organization = "acme"', 'workspaces { name = "net" }') },
      { app: tfeOutputs('workspace = "net"') + uses },
    );
    const { links } = choice.all.find(({ name }) => name === 'app');
    expect(links).toMatchObject([{ upstream: 'net', outputs: ['database', 'vpc'] }]);
    const movedTo = (now) =>
      movedObjects(planWith(attributes('vpc-1')), planWith(now), []).flatMap((moved) =>
        onlyWhatIsRead(moved, links),
      );
    expect(movedTo(attributes('vpc-2'))).toMatchObject([{ attributes: ['outputs.vpc'] }]);
    expect(movedTo(attributes('vpc-1', 'b'))).toEqual([]);
  });
});

describe('the ID of a unit', () => {
  const terragrunt = (type, config) =>
    `terraform {\n source = "git::https://git.test/app"\n}\nlocals {\n stage = get_env("STAGE", "dev")\n}\ninputs = { run = get_env("RUN", "") }\nremote_state {\n backend = "${type}"\n config = ${config}\n}\n`;
  const files = {
    'pg/main.tf': block('pg'),
    'pg-in-code/main.tf': block('pg', 'conn_str = "postgres://db.test:5432/infra"'),
    'http/main.tf': block('http'),
    's3/main.tf': block('s3', 'bucket = "b"', 'key = "k"'),
    'own-env/main.tf': block('pg'),
    'placeholder/main.tf': block('gcs', 'bucket = "b"'),
    'tg-key/terragrunt.hcl': terragrunt('gcs', '{ bucket = "b", prefix = local.stage }'),
    'tg-fixed/terragrunt.hcl': terragrunt('gcs', '{ bucket = "b", prefix = "fixed" }'),
    'tg-pg/terragrunt.hcl': terragrunt('pg', '{ schema_name = "tg" }'),
    'tfseal.yml': `units:
  - { path: own-env, env: { PG_CONN_STR: 'postgres://u:\${env.PW}@own.test/\${env.DB}' } }
  - { path: placeholder, backend-config: { prefix: '\${env.STAGE}' } }
`,
  };
  const first = {
    ...{
      PG_CONN_STR: 'postgres://plan:one@db.test/staging',
      TF_HTTP_ADDRESS: 'https://a:b@s.test/staging?token=1',
    },
    ...{
      STAGE: 'staging',
      DB: 'staging',
      PW: 'one',
      RUN: '1',
      AWS_REGION: 'eu-west-1',
      AWS_ENDPOINT_URL: undefined,
    },
  };

  test('changes with the place that the environment gives, and with nothing else', async () => {
    const repo = directory(files);
    const unitsWith = async (env) => {
      for (const [name, value] of Object.entries({ ...first, ...env })) vi.stubEnv(name, value);
      return (await repo.choose()).all;
    };
    const before = await unitsWith({});
    const movedBy = async (env) =>
      (await unitsWith(env)).flatMap((unit, at) => (idOf(unit) === idOf(before[at]) ? [] : unit.name)).sort();

    const kept = before.filter((unit) => idOf(unit) === formerIdOf(unit)).map(({ name }) => name);
    expect(kept.sort()).toEqual(['pg-in-code', 's3', 'tg-fixed']);
    expect(JSON.stringify(before.map(({ placedBy }) => placedBy))).not.toMatch(/one|plan\b|token/);
    const otherwise = {
      PG_CONN_STR: 'user=ci host=db.test dbname=staging',
      TF_HTTP_ADDRESS: 'https://s.test/staging',
    };
    expect(await movedBy({ ...otherwise, PW: undefined, RUN: '2', AWS_REGION: undefined })).toEqual([]);
    expect(await movedBy({ PG_CONN_STR: 'postgres://db.test/live' })).toEqual(['pg', 'tg-pg']);
    expect(await movedBy({ STAGE: 'live', DB: 'live' })).toEqual(['own-env', 'placeholder', 'tg-key']);
    expect(await movedBy({ TF_HTTP_ADDRESS: undefined, AWS_ENDPOINT_URL: 'http://localhost:1' })).toEqual([
      'http',
      's3',
    ]);
  });

  test.each([
    ['kubernetes', (place) => `secret_suffix=${place}`],
    ['pg', (place, secret) => `conn_str=postgres://${secret}:${secret}@db.test/${place}`],
    ['pg', (place, secret) => `conn_str=dbname=${place} password=${secret}`],
    ['http', (place, secret) => `address=https://ci:${secret}@states.test/${place}`],
    ['http', (place, secret) => `address=https://states.test/${place}?jwt=${secret}`],
  ])('takes the place and no credential from the `backend-config` of %s', async (type, lineOf) => {
    const repo = directory({ 'app/main.tf': block(type) });
    const idsWith = async (...parts) => {
      const [unit] = (await repo.choose(undefined, { 'backend-config': [lineOf(...parts)] })).all;
      return [idOf(unit), formerIdOf(unit)];
    };
    const east = await idsWith('east', 'first');
    expect(await idsWith('east', 'rotated')).toEqual(east);
    expect((await idsWith('west', 'first'))[0]).not.toBe(east[0]);
  });

  test('in the accounts layout follows the database, which other jobs may have another of', async () => {
    const repo = directory({
      'tfseal.yml': 'layout: accounts\n',
      'backend.tf': block('pg'),
      'accounts/a/dev/app/main.tf': 'output "a" { value = 1 }\n',
      'accounts/a/pro/app/main.tf': 'output "a" { value = 1 }\n',
    });
    const idAt = async (database) => {
      vi.stubEnv('PG_CONN_STR', `postgres://db.test/${database}`);
      return idOf((await repo.choose(undefined, { units: ['accounts/a/dev/app'] })).selected[0]);
    };
    expect(await idAt('east')).not.toBe(await idAt('west'));
    await expect(repo.choose()).rejects.toThrow('would share one state');
  });
});
