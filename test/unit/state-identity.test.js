import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { engineFailure } from '../../src/engine/failure.ts';
import { identityOf } from '../../src/engine/state-location.ts';
import { sharedState } from '../../src/plan/shared-state.ts';
import { directory } from './monorepo.js';

/** Capitals are environment variables, and `workspace` is the selected one. The rest are settings. */
function identify(type, { workspace = 'default', ...given }, dir = '/repo/app') {
  const isVariable = ([name]) => /^[A-Z]/.test(name);
  const env = Object.fromEntries(Object.entries(given).filter(isVariable));
  const config = Object.fromEntries(Object.entries(given).filter((entry) => !isVariable(entry)));
  return identityOf({ type, config }, { env, workspace, dir, root: '/repo' });
}

const url = 'postgres://plan:pw@db.test/infra';
const address = 'https://states.test/app';

/** For each backend: its usual settings, changes that give another state, and changes that do not. */
const backends = {
  s3: [
    { bucket: 'b', key: 'k', region: 'eu-west-1' },
    [
      ...[{ bucket: 'c' }, { key: 'l' }, { workspace: 'w' }, { workspace: 'w', workspace_key_prefix: '' }],
      ...[
        { endpoints: { s3: 'http://a.test' } },
        { endpoint: 'b.test' },
        { AWS_S3_ENDPOINT: 'http://c.test' },
      ],
      ...[{ AWS_ENDPOINT_URL_S3: 'http://d.test' }, { AWS_ENDPOINT_URL: 'http://d.test:9000' }],
      ...[{ region: 'us-gov-west-1' }, { region: null, AWS_REGION: 'cn-north-1' }],
    ],
    [
      ...[{ profile: 'apply', assume_role: { role_arn: 'r' }, access_key: 'x' }, { AWS_PROFILE: 'p' }],
      ...[{ region: 'us-east-1' }, { endpoints: { s3: null, sts: 'http://sts.test' } }],
      { AWS_ENDPOINT_URL_S3: 'https://bucket.vpce-1.s3.eu-west-1.vpce.amazonaws.com/' },
      { AWS_ENDPOINT_URL: 'http://d.test', AWS_IGNORE_CONFIGURED_ENDPOINT_URLS: 'true' },
    ],
  ],
  pg: [
    { PG_CONN_STR: url },
    [
      ...[{ PG_CONN_STR: `${url}2` }, { conn_str: 'host=other dbname=infra' }, { PGPORT: '6432' }],
      ...[{ PG_CONN_STR: `${url}?host=/run/pg` }, { PG_CONN_STR: 'postgres://[::2]:5432/infra' }],
      ...[{ PG_CONN_STR: 'postgres://ann@db.test' }, { PG_CONN_STR: 'postgres://db.test', PGUSER: 'bob' }],
      ...[{ schema_name: 's' }, { PG_SCHEMA_NAME: 't' }, { table_name: 't' }, { PG_TABLE_NAME: 'u' }],
      { workspace: 'w' },
    ],
    [
      { PG_CONN_STR: 'postgresql://apply:p@ss%2F@DB.test:5432/in%66ra?sslmode=verify-full&password=x' },
      { PG_CONN_STR: "user=apply password='a \\' host=b' host = db.test dbname='infra' sslmode=require" },
      { PG_CONN_STR: '', PGHOST: 'db.test', PGDATABASE: 'infra', PGUSER: 'apply', PGPASSWORD: 'x' },
      { conn_str: url, PG_CONN_STR: 'postgres://other/other', PGHOST: 'other' },
      { schema_name: 'terraform_remote_state', table_name: 'states', index_name: 'i' },
    ],
  ],
  http: [
    { TF_HTTP_ADDRESS: address },
    [`${address}2`, `${address}?env_key=a`, `${address}?env_key=b&token=t`].map((url) => ({ address: url })),
    [
      ...[{ address }, { TF_HTTP_ADDRESS: 'https://ci:p@ss@states.test/app' }, { TF_HTTP_PASSWORD: 'x' }],
      ...[`${address}?private_token=t`, `${address}?sv=1&se=2&sp=rw&sig=x`].map((url) => ({ address: url })),
      { lock_address: `${address}/lock`, username: 'apply' },
    ],
  ],
  azurerm: [
    { storage_account_name: 'a', container_name: 'c', key: 'k' },
    [
      ...[{ storage_account_name: 'b' }, { container_name: 'd' }, { key: 'l' }, { workspace: 'w' }],
      ...[
        { environment: 'china' },
        { ARM_ENVIRONMENT: 'usgovernment' },
        { ARM_METADATA_HOSTNAME: 'stack.test' },
      ],
    ],
    [{ ARM_ENVIRONMENT: 'public', ARM_CLIENT_ID: 'x', ARM_SUBSCRIPTION_ID: 's', resource_group_name: 'g' }],
  ],
  gcs: [
    { bucket: 'b', prefix: 'p' },
    [
      { bucket: 'c' },
      { prefix: null },
      { workspace: 'w' },
      { GOOGLE_STORAGE_CUSTOM_ENDPOINT: 'http://g.test' },
    ],
    [
      {
        impersonate_service_account: 'x',
        storage_custom_endpoint: 'https://s-1.p.googleapis.com/storage/v1/',
      },
    ],
  ],
  consul: [
    { path: 'p' },
    [
      ...[{ path: 'q' }, { workspace: 'w' }, { address: 'a.test' }, { CONSUL_HTTP_ADDR: 'b.test' }],
      ...[{ datacenter: 'east' }, { CONSUL_NAMESPACE: 'n' }, { CONSUL_PARTITION: 'n' }],
    ],
    [{ CONSUL_HTTP_ADDR: 'https://127.0.0.1:8500', CONSUL_HTTP_TOKEN: 't' }],
  ],
  kubernetes: [
    { secret_suffix: 's', config_context: 'east' },
    [
      ...[{ secret_suffix: 't' }, { workspace: 'w' }, { namespace: 'n' }, { KUBE_NAMESPACE: 'm' }],
      ...[{ config_context: 'west' }, { config_context: null, KUBE_CTX: 'north' }, { KUBE_CTX_CLUSTER: 'c' }],
      ...[{ KUBE_HOST: 'https://k.test' }, { in_cluster_config: true }],
    ],
    [{ KUBE_CTX: 'west', KUBE_TOKEN: 't', KUBE_CTX_AUTH_INFO: 'admin', KUBE_NAMESPACE: 'default' }],
  ],
  cloud: [
    { TF_CLOUD_ORGANIZATION: 'o', workspaces: { tags: ['t'] }, workspace: 'app' },
    [
      { TF_CLOUD_ORGANIZATION: 'p' },
      { organization: 'q' },
      { TF_CLOUD_HOSTNAME: 't.test' },
      { workspace: 'w' },
    ],
    [{ TF_CLOUD_HOSTNAME: 'app.terraform.io', TF_CLOUD_PROJECT: 'p', token: 't' }],
  ],
  remote: [
    { organization: 'o', workspaces: [{ prefix: 'app-' }], workspace: 'v' },
    [{ organization: 'p' }, { hostname: 't.test' }, { workspace: 'w' }, { workspaces: { name: 'n' } }],
    [{ TF_CLOUD_HOSTNAME: 't.test', token: 't' }],
  ],
  oci: [
    { bucket: 'b', namespace: 'n', region: 'r' },
    [
      { bucket: 'c' },
      { namespace: 'm' },
      { region: 's' },
      { key: 'k' },
      { OCI_key: 'l' },
      { workspace: 'w' },
    ],
    [{ key: 'terraform.tfstate', auth: 'SecurityToken', config_file_profile: 'apply' }],
  ],
  oss: [
    { bucket: 'b' },
    [{ bucket: 'c' }, { prefix: 'p' }, { key: 'k' }, { workspace: 'w' }, { OSS_ENDPOINT: 'oss.test' }],
    [{ endpoint: 'oss-cn-beijing-internal.aliyuncs.com', profile: 'apply' }],
  ],
  cos: [
    { bucket: 'b' },
    [{ bucket: 'c' }, { prefix: 'p' }, { key: 'k' }, { workspace: 'w' }],
    [{ accelerate: true }],
  ],
  local: [
    {},
    [{ path: 'a' }, { workspace: 'w' }, { workspace: 'w', workspace_dir: 'd' }],
    [{ path: './terraform.tfstate' }],
  ],
  inmem: [{}, [{ workspace: 'w' }], [{ lock_id: 'l' }]],
  unheard_of: [
    { url: address },
    [{ url: `${address}2` }, { repo: 'r' }, { workspace: 'w' }],
    [{ password: 'x' }],
  ],
};

test.each(Object.entries(backends))('%s has one ID for each state', async (type, [usual, others, same]) => {
  const all = (changes) => Promise.all(changes.map((change) => identify(type, { ...usual, ...change })));
  const [first, ...rest] = await all([{}, ...others]);
  expect(new Set([first, ...rest].map(({ id }) => id)).size).toBe(others.length + 1);
  expect(rest.filter(({ place }) => place && place === first.place)).toEqual([]);
  expect(await all(same)).toMatchObject(same.map(() => ({ id: first.id, place: first.place })));
});

test('one state has one place, however it is spelt', async () => {
  const pairs = [
    [
      ['s3', { key: 'env:/w/k' }],
      ['s3', { key: 'k', workspace: 'w' }],
    ],
    [
      ['s3', { key: 'w/k' }],
      ['s3', { key: 'k', workspace: 'w', workspace_key_prefix: '' }],
    ],
    [
      ['s3', { endpoint: 'a.test' }],
      ['s3', { AWS_ENDPOINT_URL: 'https://A.test:443/' }],
    ],
    [
      ['gcs', { prefix: '/p/' }],
      ['gcs', { prefix: 'p' }],
    ],
    [
      ['cloud', { workspaces: { name: 'a-b' } }],
      ['remote', { workspaces: { prefix: 'a-' }, workspace: 'b' }],
    ],
    [
      ['local', { path: '../s' }],
      ['local', { path: 's' }, '/repo'],
    ],
    [
      ['http', { address: 'https://o.test/p/one/n/n/b/b/o/s' }],
      ['http', { address: 'https://o.test/p/two/n/n/b/b/o/s' }],
    ],
  ];
  for (const [a, b] of pairs)
    expect((await identify(...a)).place).toBe((await identify(...b)).place ?? 'none');
});

test('a Kubernetes state is in the server that its kubeconfig names', async () => {
  const file = (name, server) =>
    JSON.stringify({
      'current-context': name,
      contexts: [{ name, context: { cluster: name, user: name } }],
      clusters: [{ name, cluster: { server } }],
    });
  const { root } = directory({
    plan: file('viewer', 'https://east.test'),
    apply: file('admin', 'https://east.test:443'),
    west: file('viewer', 'https://west.test'),
  });
  const idWith = async (given) => (await identify('kubernetes', { secret_suffix: 's', ...given }, root)).id;
  const east = await idWith({ KUBE_CONFIG_PATH: 'plan' });
  expect(await idWith({ config_path: '~/apply', HOME: root })).toBe(east);
  expect(await idWith({ config_paths: ['west', 'apply'], KUBE_CTX: 'admin' })).toBe(east);
  expect(await idWith({ KUBE_CONFIG_PATH: 'west', host: 'east.test' })).toBe(east);
  expect(await idWith({ KUBE_CONFIG_PATHS: 'west:plan' })).not.toBe(east);
});

describe('the ID of release 1.0', () => {
  const keys = `address bucket container_name hostname key namespace organization path prefix schema_name
    secret_suffix storage_account_name workspace_key_prefix workspaces`.split(/\s+/);
  const released = (type, { workspace = 'default', ...config }) =>
    createHash('sha256')
      .update(JSON.stringify([type, workspace, keys.map((key) => config[key] ?? null)]))
      .digest('hex')
      .slice(0, 16);

  test.each(['s3', 'azurerm', 'gcs', 'consul', 'remote', 'oss', 'cos', 'inmem'])(
    'stays for %s',
    async (type) => {
      const [usual] = backends[type];
      const { id, formerId } = await identify(type, usual);
      expect([id, formerId]).toEqual([released(type, usual), undefined]);
    },
  );

  test('stays for an http address with a password, from the environment too', async () => {
    const { id } = await identify('http', { TF_HTTP_ADDRESS: address.replace('//', '//ci:pw@') });
    expect(id).toBe(released('http', { address }));
  });

  test.each(['pg', 'kubernetes', 'cloud', 'oci'])('is kept beside the new one for %s', async (type) => {
    const [usual] = backends[type];
    const { id, formerId } = await identify(type, usual);
    expect(formerId).toBe(released(type, usual));
    expect(id).not.toBe(formerId);
  });

  test('is dropped where it is a digest of a token', async () => {
    const config = { address: `${address}?token=t0ken` };
    expect(Object.values(await identify('http', config))).not.toContain(released('http', config));
  });
});

test('units share a state if they have one place, unless it proves to hold two lineages', () => {
  const unit = (name, place, lineage = '') => ({ name, plan: { place, state: { lineage, serial: 1 } } });
  expect(sharedState([unit('a', 'p', 'x'), unit('b', 'q', 'x'), unit('c', 'p')])).toMatchObject({
    code: 'invalid-input',
    message: expect.stringContaining('One state is shared by a, c,'),
  });
  expect(
    sharedState([unit('a', 'p', 'x'), unit('b', 'p', 'y'), unit('c'), unit('d'), { name: 'e' }]),
  ).toBeUndefined();
});

describe('a held lock', () => {
  const failureOf = (error, path = '') =>
    engineFailure(
      { unit: { name: 'app' }, binary: { tool: 'tofu' } },
      'plan',
      `Error: Error acquiring the state lock\n\nError message: ${error}\nLock Info:\n  ID:        printed-id\n  Path:      ${path}\n  Who:       ann@host\n  Created:   noon\n  Info:      \n\nTry again.`,
      'plan-failed',
    );

  test.each([
    ['api error PreconditionFailed', 'states/app'],
    ['HTTP remote state already locked:\nID=printed-id'],
    ['the state is already locked by another tofu client'],
  ])('is named by its holder after "%s"', (error, path) => {
    const { code, message, remedy } = failureOf(error, path);
    expect([code, message]).toEqual(['state-locked', expect.stringContaining('by ann@host since noon')]);
    expect(remedy).toContain('`tfseal run app -- force-unlock printed-id`');
    expect(remedy).toContain('`tofu force-unlock printed-id`');
  });

  test.each([
    ['Workspace is already locked: default'],
    ['Already locked for workspace creation: default'],
    ['HTTP remote state already locked, failed to unmarshal body'],
    ['HTTP remote state already locked: ID='],
    ['HTTP remote state already locked:\nID=true-id', 'true-id'],
    ['workspace already locked (lock ID:\n"acme/app")', 'acme/app'],
  ])('is not put down to the run that asked after "%s"', (error, id) => {
    const { code, message, remedy, detail } = failureOf(error);
    expect(code).toBe('state-locked');
    expect([message, remedy, detail].join()).not.toMatch(/printed-id|ann@host/);
    expect(/force-unlock ([^`]*)/.exec(remedy)?.[1]).toBe(id);
    expect(detail).toContain(error);
  });

  test('is not the cause if the lock could not be asked for', () => {
    expect(failureOf('pq: permission denied for table states').code).toBe('plan-failed');
  });
});
