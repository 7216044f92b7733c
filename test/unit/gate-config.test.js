import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { strayConfigNotes } from '../../src/config/strays.ts';
import { openGate } from '../../src/gate/gate.ts';
import { verdictOf } from '../../src/gate/verdict.ts';
import { ruleNotesOf } from '../../src/plan/rule-notes.ts';
import { failedOutcome, fold } from '../../src/report/fold/fold.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { git } from '../support/git.js';
import { change, directoryWith, exception, gateWith, jobIn, write } from './gate-samples.js';
import { planOf } from './plan-samples.js';

const unit = (name, rest) => ({ name, path: name, kind: 'plain', varFiles: [], ...rest });
const jobWith = (files, inputs) => jobIn(directoryWith(files), inputs);

describe('config files', () => {
  test.each([
    ['tfseal.yml', 'tfseal.yaml'],
    ['tfseal.yml', '.tfseal.yml'],
    ['.tfseal.yml'],
    ['.tfseal.yaml'],
    ['TFSeal.yml'],
    ['tf-seal.yml'],
    ['tfsael.yml'],
    ['tfseal.config.yml'],
    ['tfseal.yml.txt'],
  ])('case %#, %s at the root, is an error unless `config` names a file', async (...names) => {
    const root = directoryWith(Object.fromEntries(names.map((name) => [name, 'tool: tofu'])));
    for (const name of names)
      await expect(jobIn(root)).rejects.toMatchObject({
        code: 'invalid-input',
        message: expect.stringContaining(name),
      });
    expect((await jobIn(root, { config: names.at(-1) })).tool).toBe('tofu');
  });

  test('other files are left alone', async () => {
    const others = [
      '.tfsec.yml',
      'tfseal.exceptions.yml',
      'tfseal.prod.yml',
      'tfseal-dev.yml',
      'tfseal.json',
    ];
    const files = Object.fromEntries(others.map((name) => [name, '']));
    expect((await jobWith({ ...files, 'tfseal.yaml': 'tool: tofu' })).tool).toBe('tofu');
  });

  test('one in or above a unit is a warning, unless the run uses it', async () => {
    const files = { 'envs/app/tfseal.yml': '', 'envs/.tfseal.yaml': '', 'other/tfseal.yml': '' };
    const told = async (inputs) =>
      (await strayConfigNotes(await jobWith(files, inputs), [unit('envs/app')]))[0];
    expect((await told({})).message).toContain('not use envs/app/tfseal.yml, envs/.tfseal.yaml, so');
    expect((await told({ config: './envs/app/tfseal.yml' })).message).toContain(
      'not use envs/.tfseal.yaml, so',
    );
  });
});

describe('entries of protect', () => {
  const configOf = (entry) => ({ 'tfseal.yml': `tool: tofu\ngate:\n  protect: ${JSON.stringify(entry)}` });

  test.each([
    'a, b',
    'a b',
    '!',
    'x_y.a[prod]',
    'x_y.a[0',
    'x_y.a.id',
    'x_y.',
    'app:x_y.a',
    'x_{a,b}',
    '^x_.+',
    'data.x_y.a',
  ])('%s is an error at its line', (entry) =>
    expect(jobWith(configOf(entry))).rejects.toThrow(/^tfseal\.yml:3: gate\.protect/),
  );

  test('whatever can match is accepted', async () => {
    const entries = [
      '!*',
      'x_*',
      'module.a["b, c"].module.d[0].x_y.ä',
      'x_y.a["pr*',
      '*["prod"]',
      'x_y.a[*]',
      'module.data.x_y.a',
    ];
    expect((await jobWith(configOf(entries))).config.gate.protect).toEqual(entries);
  });

  const code = {
    'app/main.tf': 'resource "x_y" "main" {}',
    'db/main.tf': 'module "near" {\n source = "../m/"\n}\nmodule "far" {\n source = "x/y/z"\n}',
    'm/main.tf': 'resource "x_store" "inner" {}',
  };
  async function idleOf(protect, all) {
    const gate = await gateWith({ protect }, code);
    await gate.grade([change('x_y.main["prod"]', 'no-op')]);
    return (await gate.closingNotes(all)).map(({ message }) =>
      message.match(/(?<=`)[^` ]+(?=`)/g).toSpliced(1, 1),
    );
  }

  test('one that matches nothing is named, and one for a unit that is not planned is not', async () => {
    const sound = [
      'x_y.main',
      'x_*',
      'module.near.x_store.inner',
      'module.far.x_db.a',
      'x_db',
      '!aws_sqs_queue',
    ];
    const idle = ['x_y.mian', 'x_y.main["prdo"]', 'x_store.inner', 'module.naer', 'x_stroe'];
    for (const all of [[unit('app'), unit('db')], [unit('app')]])
      expect(await idleOf([...sound, ...idle], all)).toEqual([
        ['x_y.mian', 'x_y.main'],
        ['x_y.main["prdo"]', 'x_y.main["prod"]'],
        ['x_store.inner', 'module.near.x_store.inner'],
        ['module.naer', 'module.near'],
        ['x_stroe', 'x_store'],
      ]);
  });

  test("another workspace may have the instance, and a unit's code may be elsewhere", async () => {
    const all = [unit('app', { workspace: 'prod' }), unit('live/cache', { kind: 'terragrunt' })];
    expect(await idleOf(['x_y.main["test"]', 'x_cache.a', 'x_y.main2', 'x_y.mian'], all)).toEqual([
      ['x_y.mian', 'x_y.main'],
    ]);
  });
});

describe('rules that change', () => {
  function history(first, second) {
    const root = directoryWith(first);
    git(root, 'init', '-q');
    git(root, 'add', '.');
    git(root, 'commit', '-qm', 'Base');
    const base = git(root, 'rev-parse', 'HEAD').trim();
    git(write(root, second), 'add', '.');
    return { root, base };
  }

  test("the approver is told what changed since each unit's base, or that it cannot be told", async () => {
    const { root, base } = history(
      {
        'tfseal.yml': 'checks: [fmt]\ngate: { policy: policy, protect: x_y.a }',
        'policy/a.rego': 'package main\ndeny contains "no" if true',
        'policy/b.rego': 'package main',
      },
      {
        'tfseal.yml': 'gate:\n  protect: [x_y.a, "!*"]\n  policy: [policy]',
        'policy/a.rego': 'package main\ndeny contains "no" if false',
        'policy/b.rego': '# Only a comment.\npackage main',
        'tfseal.exceptions.yml': stringify([exception({})]),
      },
    );
    const choice = { selected: [unit('app'), unit('new')], followers: [], bases: new Map([['app', base]]) };
    const [changed, unknown] = await ruleNotesOf(choice, await jobIn(root), { previous: 'f'.repeat(40) });
    expect(changed.message).toContain(`since ${base.slice(0, 7)}, the commit before the changes to app:`);
    expect(changed.table.slice(1)).toEqual([
      ['`gate.protect`', '(nothing)', '!*'],
      ['`checks`', 'fmt', '(nothing)'],
      ['policy/a.rego', 'deny contains "no" if true', 'deny contains "no" if false'],
      ['tfseal.exceptions.yml', '(nothing)', expect.stringContaining('aws_s3_bucket.old')],
    ]);
    expect(unknown.message).toMatch(/cannot tell .* the commit before the changes to new/);
  });

  test('a checkout below the workspace is compared too, and a file that the workflow places is no change', async () => {
    const { root, base } = history({ 'main.tf': '' }, { 'tfseal.yml': 'gate: { protect: "!*" }' });
    const workspace = directoryWith();
    cpSync(root, join(workspace, 'infra'), { recursive: true });
    write(root, { 'central/tfseal.yml': 'checks: [fmt]' });
    git(root, 'rm', '-qf', 'tfseal.yml');
    const choice = { selected: [unit('app')], followers: [] };
    const told = async (directory, config) =>
      ruleNotesOf(choice, await jobIn(directory, { config }), { previous: base });
    expect((await told(workspace, 'infra/tfseal.yml'))[0].table[1]).toEqual([
      '`gate.protect`',
      '(nothing)',
      '!*',
    ]);
    expect([await told(workspace), await told(root, 'central/tfseal.yml')]).toEqual([[], []]);
  });

  test('a pull request is told to merge its exception first, and may correct a malformed entry', async () => {
    const { root, base } = history(
      { 'tfseal.yml': 'gate:\n  protect: a, b' },
      { 'tfseal.yml': '', 'tfseal.exceptions.yml': stringify([exception({})]) },
    );
    const gate = await openGate(await jobIn(root), { base });
    const remedyFor = async (address) => {
      const plan = planOf({ resource_changes: [change(address, 'delete')] });
      return gate.denialOf(await gate.grade({ unit: 'app', plan })).remedy;
    };
    expect(await remedyFor('aws_s3_bucket.old')).toMatch(
      /^This pull request adds .* Merge that exception first/,
    );
    expect(await remedyFor('aws_s3_bucket.other')).toMatch(/add an exception .* Merge the exception first/);
  });
});

test('a denial never stands beside `allowed: true`', () => {
  const failure = { code: 'denied', message: 'No.', remedy: '' };
  const events = [
    { kind: 'graded', verdict: verdictOf([]) },
    { kind: 'failed', failure },
  ];
  for (const command of ['plan', 'apply', 'drift', 'sync'])
    expect(fold(emptyOutcome(command), events).gate.allowed).toBe(false);
  const error = { ...failure, code: 'tool-missing' };
  expect(failedOutcome('sync', error).gate.allowed).toBe(false);
  const attempt = {
    kind: 'attempt',
    unit: unit('app', { reasons: [] }),
    status: 'failed',
    reasons: [],
    events: [],
    error,
  };
  expect(fold(emptyOutcome('sync'), [{ kind: 'synced', units: [attempt] }]).gate.allowed).toBe(false);
});
