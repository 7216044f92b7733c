import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { openGate } from '../../src/gate/gate.ts';
import { denialOf } from '../../src/gate/verdict.ts';
import { git } from '../support/git.js';
import {
  addressesOf,
  change,
  directoryWith,
  exception,
  gateWith,
  jobIn,
  noBuckets,
  setEnv,
  write,
} from './gate-samples.js';
import { planOf, sample } from './plan-samples.js';

const exceptions = (...list) => ({ 'tfseal.exceptions.yml': stringify(list.map(exception)) });
const oldBucket = change('aws_s3_bucket.old', 'delete');

describe('protect', () => {
  test('by default, what holds data may not be destroyed or replaced', async () => {
    const held = [
      change('aws_db_instance.a', 'delete,create', { replace_paths: [['engine']] }),
      change('aws_fsx_lustre_file_system.a', 'create,delete'),
      change('module.m["x"].azurerm_storage_account.a', 'delete'),
      change('google_sql_database_instance.a', 'delete', {}, { deposed: 'abc' }),
      change('hcloud_volume.a', 'delete'),
      change('cloudflare_r2_bucket.a', 'delete'),
      change('kubernetes_manifest.a', 'delete', { before: { manifest: { kind: 'PersistentVolumeClaim' } } }),
    ];
    const harmless = [
      change('aws_s3_bucket_policy.a', 'delete'),
      change('aws_s3_bucket.a', 'update'),
      change('aws_s3_bucket.b', 'forget'),
      change('aws_s3_bucket.c', 'create,forget'),
      change('aws_s3_bucket.d', 'delete', {}, { mode: 'data' }),
    ];
    const findings = await (await gateWith({})).grade([...held, ...harmless]);
    expect(addressesOf(findings)).toEqual(held.map(({ address }) => address));
    expect(denialOf(findings)).toMatchObject({
      code: 'denied',
      message: expect.stringMatching(/app, aws_db_instance.a .*replaced because engine changed.*And 4 more/),
      remedy: expect.stringContaining('allow-destroy'),
    });
  });

  test('patterns add types, modules and instances, follow a move, and take types out', async () => {
    const gate = await gateWith({
      protect: ['local_*', 'module.db', 'x_y.z["a/b"]', 'x_y.old', '!aws_sqs_queue'],
    });
    const listed = [
      ...['local_file.a', 'module.db[0].x_y.a', 'x_y.z["a/b"]'].map((address) => change(address, 'delete')),
      change('x_y.new', 'delete,create', {}, { previous_address: 'x_y.old' }),
    ];
    const others = ['module.db2.x_y.a', 'x_y.z["a"]', 'aws_sqs_queue.a'].map((address) =>
      change(address, 'delete'),
    );
    expect(addressesOf(await gate.grade([...listed, ...others]))).toEqual(
      listed.map(({ address }) => address),
    );
  });

  test('a finding points at its block, in a local module too, or else at the module call', async () => {
    const gate = await gateWith(
      {},
      {
        'app/main.tf':
          '\nresource "aws_s3_bucket" "a" {}\nmodule "near" {\n source = "../m"\n}\nmodule "far" {\n source = "x/y/z"\n}',
        'm/db.tf': '\n\nresource "aws_s3_bucket" "a" {}',
      },
    );
    const addresses = [
      'aws_s3_bucket.a[0]',
      'module.near["a.b"].aws_s3_bucket.a',
      'module.far.aws_s3_bucket.a',
      'aws_s3_bucket.gone',
    ];
    const findings = await gate.grade(
      addresses.map((address) => change(address, 'delete')),
      { locate: { root: gate.root, dir: 'app' } },
    );
    expect(findings.map(({ file, line }) => file && `${file}:${line}`)).toEqual([
      'app/main.tf:2',
      'm/db.tf:3',
      'app/main.tf:6',
      undefined,
    ]);
  });

  test('a plan that failed is denied', async () => {
    expect(denialOf(await (await gateWith({})).grade(sample('terraform-errored'))).code).toBe('denied');
  });
});

describe('secrets', () => {
  const secret = { after: { password: 'hunter2hunter2' }, after_sensitive: { password: true } };
  const read = {
    address: 'data.x_y.a',
    mode: 'data',
    values: secret.after,
    sensitive_values: secret.after_sensitive,
  };
  const plan = planOf({
    resource_changes: [
      ...['random_password', 'random_bytes', 'tls_private_key', 'local_sensitive_file'].map((type) =>
        change(`${type}.a`, 'create'),
      ),
      change('x_y.stored', 'update', secret),
      change('x_y.write_only', 'create', {
        after: { password_wo: null },
        after_sensitive: { password_wo: true },
      }),
      change('ephemeral.random_password.a', 'open', {}, { mode: 'ephemeral' }),
      change('random_password.leaving', 'delete'),
    ],
    output_changes: { token: { actions: ['create'], after: 'abcdefgh', after_sensitive: true } },
    prior_state: { values: { root_module: { resources: [read] } } },
  });
  const refused = [
    ...['random_password.a', 'random_bytes.a', 'tls_private_key.a', 'local_sensitive_file.a'],
    ...['x_y.stored', 'data.x_y.a', 'output.token'],
  ];

  test('`refuse` denies what would be stored, and `store` denies nothing', async () => {
    expect(addressesOf(await (await gateWith({ secrets: 'refuse' })).grade(plan))).toEqual(refused);
    expect(await (await gateWith({})).grade(plan)).toEqual([]);
  });

  test('the pin means `refuse`, and a config that says otherwise is an error', async () => {
    setEnv({ TFSEAL_STRICT_PIN: '1' });
    expect(addressesOf(await (await gateWith({})).grade(plan))).toEqual(refused);
    await expect(gateWith({ secrets: 'store' })).rejects.toThrow('TFSEAL_STRICT_PIN pins');
    setEnv({ TFSEAL_STRICT_PIN: 'yes please' });
    await expect(gateWith({})).rejects.toThrow('neither 1 nor 0');
  });

  test('`ssm` is refused by name', async () => {
    await expect(gateWith({ secrets: 'ssm' })).rejects.toThrow('`gate.secrets: ssm` is not supported');
  });
});

describe('exceptions', () => {
  test('one lifts its own unit and address only, and says who, why and until when', async () => {
    const gate = await gateWith({}, exceptions({}));
    const findings = await gate.grade([oldBucket, change('aws_s3_bucket.older', 'delete')]);
    expect(findings.map(({ severity }) => severity)).toEqual(['warn', 'deny']);
    expect(findings[0].message).toMatch(/bob approved until 2999-01-31: Copied to the new bucket/);
    expect(addressesOf(await gate.grade([oldBucket], { unit: 'other' }))).toHaveLength(1);
  });

  test('one is good through its last day, and then the denial says that it expired', async () => {
    const gradeWith = async (...list) => (await gateWith({}, exceptions(...list))).grade([oldBucket]);
    const today = new Date(Date.now() + 60_000).toISOString().slice(0, 10);
    expect(await gradeWith({ expires: '2020-01-01' }, { expires: today })).toMatchObject([
      { severity: 'warn' },
    ]);
    expect(await gradeWith({ expires: '2020-01-01T10:00:00+02:00' })).toMatchObject([
      { severity: 'deny', message: expect.stringContaining('expired on 2020-01-01') },
    ]);
  });

  test.each([
    [{ rule: 'secrets' }, /:1: .*No exception can allow/],
    [{ rule: 'deny_region' }, /No exception can allow/],
    [{ reason: ' ' }, /reason: must not be empty/],
    [{ 'approved-by': undefined }, /approved-by.*is missing/],
    [{ expires: undefined }, /expires: is missing/],
    [{ expires: '01/02/2999' }, /:6: .*must be a date/],
    [{ expires: '2999-02-30' }, /must be a date/],
  ])('%o is an error', async (fields, message) => {
    await expect(gateWith({}, exceptions(fields))).rejects.toThrow(message);
  });

  test('allow-destroy needs a reason, and lifts nothing but `protect`', async () => {
    const waiver = { addresses: ['*'], reason: 'Closing the sandbox', by: 'alice' };
    const gate = await gateWith({ secrets: 'refuse' }, {}, { waiver });
    expect(await gate.grade([oldBucket, change('random_password.a', 'create')])).toMatchObject([
      { severity: 'warn', message: expect.stringMatching(/alice.*Closing the sandbox/) },
      { severity: 'deny', layer: 'secrets' },
    ]);
    await expect(gateWith({}, {}, { waiver: { ...waiver, reason: '' } })).rejects.toThrow(
      'without a `reason`',
    );
  });
});

test.for(['*', '**', '.'])('an exception for the unit %s covers the root unit', async (unit) => {
  const gate = await gateWith({}, exceptions({ unit }));
  expect(await gate.grade([oldBucket], { unit: '.' })).toMatchObject([{ severity: 'warn' }]);
});

describe('with a base commit', () => {
  const commit = (root) => {
    git(root, 'add', '-A');
    git(root, 'commit', '-qm', 'Change', '--allow-empty');
    return git(root, 'rev-parse', 'HEAD');
  };
  const repositoryWith = (files) => {
    const root = directoryWith(files);
    git(root, 'init', '-q');
    return root;
  };
  const gradeIn = async (root, base) => {
    const gate = await openGate(await jobIn(root), { base });
    const findings = await gate.grade({ unit: 'app', plan: planOf({ resource_changes: [oldBucket] }) });
    return {
      ...gate,
      findings,
      denied: findings.filter(({ severity }) => severity === 'deny').map(({ rule }) => rule),
    };
  };

  test('a proposed policy that does not load is denied, and an edit to `redact` is pointed out', async () => {
    const root = repositoryWith({ 'tfseal.yml': 'gate: { policy: policy }', 'policy/a.rego': noBuckets });
    const base = commit(root);
    write(root, { 'tfseal.yml': 'gate: { policy: policy }\nredact: public' });
    expect((await gradeIn(root, base)).notes[0].message).toContain('edits `redact`');
    write(root, { 'policy/b.rego': 'package main\ndeny contains {' });
    await expect(gradeIn(root, base)).rejects.toMatchObject({
      code: 'denied',
      message: expect.stringMatching(/proposes.*b\.rego/s),
    });
  });

  test('a change cannot loosen its own gate, in a shallow clone and through a link too', async () => {
    const origin = repositoryWith({
      'tfseal.yml': 'gate: { policy: policy }',
      'shared/a.rego': noBuckets,
      'policy/README': '',
    });
    symlinkSync('../shared', join(origin, 'policy/linked'));
    const base = commit(origin);
    const before = await gradeIn(origin, base);
    expect(before.notes).toEqual([]);
    write(origin, {
      'tfseal.yml': 'gate: { protect: "!*" }',
      'shared/a.rego': 'package main',
      ...exceptions({}),
    });
    commit(origin);
    const clone = directoryWith();
    git(clone, 'clone', '-q', '--depth=1', `file://${origin}`, '.');

    const after = await gradeIn(clone, base);
    expect(after.denied).toEqual(['protect', 'deny']);
    expect(after.policySha256).toBe(before.policySha256);
    expect(after.notes[0].message).toContain('edits the `gate` settings, the policy and the exceptions');
    const merged = await gradeIn(clone, undefined);
    expect(merged.denied).toEqual([]);
    expect(merged.policySha256).not.toBe(before.policySha256);
    await expect(gradeIn(clone, 'f'.repeat(40))).rejects.toMatchObject({ code: 'denied' });
  });

  test('a policy that the workflow checks out is used, unless the change supplies it', async () => {
    const root = repositoryWith({ 'tfseal.yml': 'gate: { policy: central/policy, protect: "!*" }' });
    const base = commit(root);
    write(root, { 'central/policy/a.rego': noBuckets });
    expect((await gradeIn(root, base)).denied).toEqual(['deny']);
    commit(root);
    expect((await gradeIn(root, base)).denied).toEqual(['no-rules']);
    rmSync(join(root, 'central'), { recursive: true });
    write(root, { 'mine/policy/a.rego': noBuckets });
    symlinkSync('mine', join(root, 'central'));
    commit(root);
    expect((await gradeIn(root, base)).denied).toEqual(['no-rules']);
  });

  test('a policy in a submodule is read at the commit that the base pins', async () => {
    const central = repositoryWith({ 'rules/a.rego': noBuckets });
    commit(central);
    const root = repositoryWith({ 'tfseal.yml': 'gate: { policy: central/rules, protect: "!*" }' });
    git(root, 'submodule', '--quiet', 'add', central, 'central');
    const base = commit(root);
    commit(write(join(root, 'central'), { 'rules/a.rego': 'package main\ndeny contains "x" if false' }));
    commit(root);
    expect((await gradeIn(root, base)).denied).toEqual(['deny']);
  });

  test('broken exceptions on the base lift nothing, and do not stop their repair', async () => {
    const root = repositoryWith(exceptions({ expires: 'soon' }));
    const base = commit(root);
    commit(write(root, exceptions({})));
    const { denied, notes } = await gradeIn(root, base);
    expect(denied).toEqual(['protect']);
    expect(notes.at(-1).message).toContain('No exception applies');
  });
});
