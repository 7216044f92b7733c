import * as fs from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { departures, pairUp } from '../../src/changes/equivalence.ts';
import { parsePlan } from '../../src/changes/plan.ts';
import { Throwaway } from '../../src/plan/provisional/copy.ts';
import { anyShape } from '../../src/plan/provisional/shape.ts';
import { Inventor } from '../../src/plan/provisional/values.ts';
import { reachableUnits } from '../../src/seal/addressee.ts';
import { runtime } from '../support/job.js';

describe('the throwaway copy', () => {
  function setUp() {
    const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'tfseal-copy-')));
    onTestFinished(() => fs.rmSync(top, { recursive: true }));
    const at = (...parts) => join(top, ...parts);
    for (const name of ['repo/app', 'repo/shared', 'repo/other', 'scratch', 'outside'])
      fs.mkdirSync(at(name), { recursive: true });
    fs.writeFileSync(at('repo/shared/file'), 'original');
    return at;
  }

  test('no link leads a write back into the checkout, and what is not read is not copied', () => {
    const at = setUp();
    const links = {
      relative: '../shared',
      absolute: at('repo/shared'),
      above: at(),
      dangling: at('repo/new'),
      loop: '.',
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, at('repo/app', name));
    const copy = new Throwaway(at('repo'), at('scratch'));
    copy.add('app');
    expect(fs.readFileSync(join(copy.root, 'app/absolute/file'), 'utf8')).toBe('original');
    for (const path of ['relative/file', 'absolute/file', 'above/repo/shared/file', 'dangling'])
      fs.writeFileSync(join(copy.root, 'app', path), 'mock');
    expect(fs.readFileSync(at('repo/shared/file'), 'utf8')).toBe('original');
    expect([at('repo/new'), join(copy.root, 'other')].filter(fs.existsSync)).toEqual([]);
  });

  test('is refused inside the checkout, also through a link, and takes no mock outside itself', () => {
    const at = setUp();
    fs.symlinkSync(at('repo/other'), at('link'));
    expect(() => new Throwaway(at('repo'), at('link'))).toThrow('inside the checkout');
    fs.symlinkSync(at('outside'), at('repo/app/module'));
    const copy = new Throwaway(at('repo'), at('scratch'));
    copy.add('app');
    expect(() => copy.assertInside(join(copy.root, 'app/module'))).toThrow('outside the temporary copy');
  });

  test('is a repository of its own, at the same commit', async () => {
    const at = setUp();
    const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();
    git(at('repo'), 'init', '-q');
    git(
      at('repo'),
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '-qm',
      'one',
      '--allow-empty',
    );
    git(at('repo'), 'add', 'app');
    git(at('repo'), 'update-index', '--split-index');
    const copy = new Throwaway(at('repo'), at('scratch'));
    await copy.addRepository('app', runtime());
    expect(git(copy.root, 'ls-files')).toBe(git(at('repo'), 'ls-files'));
    expect(git(copy.root, 'rev-parse', '--show-toplevel', 'HEAD')).toBe(
      `${copy.root}\n${git(at('repo'), 'rev-parse', 'HEAD')}`,
    );
  });
});

describe('made-up values', () => {
  const slot = (name, more) => ({ place: ['net', name], names: [name], shape: anyShape(), ...more });
  const complete = (...args) => new Inventor(new Map()).complete(...args);

  test.each([
    ['vpc_id', /^vpc-[0-9a-f]{17}$/],
    ['vpc_security_group_id', /^sg-[0-9a-f]{17}$/],
    ['task_role_arn', /^arn:aws:iam::\d{12}:role\/mock-face/],
    ['kms_key_arn', /^arn:aws:kms:us-east-1:\d{12}:key\/[0-9a-f-]{36}$/],
    ['key_vault_id', /^\/subscriptions\/.+\/Microsoft.KeyVault\/vaults\/mock-face/],
    ['vpc_cidr_block', /^10\.\d+\.0\.0\/16$/],
  ])('%s looks real', (name, form) => expect(complete(null, true, slot(name))).toMatch(form));

  test("a partly known value keeps its shape, and takes the user's mock only where it is unknown", () => {
    const given = { name: 'ignored', zone: 'given' };
    const value = complete(
      { name: 'a', ids: [null, null] },
      { zone: true, ids: [true, true] },
      slot('net', { given }),
    );
    expect(value).toMatchObject({ name: 'a', zone: 'given' });
    expect(new Set(value.ids).size).toBe(2);
  });

  test('an unknown value has the shape that it has today', () => {
    const value = complete(null, true, slot('net', { before: { a: ['x', 'y'], port: 5 } }));
    expect(value).toEqual({ a: Array(2).fill(expect.stringContaining('face')), port: 5 });
  });
});

describe('a true plan against a provisional one', () => {
  const planOf = (key, change) =>
    parsePlan(
      JSON.stringify({
        format_version: '1.2',
        terraform_version: '1.15.5',
        resource_changes: [
          {
            address: `x.y["${key}"]`,
            mode: 'managed',
            type: 'x',
            name: 'y',
            change: { actions: ['create'], before: null, ...change },
          },
        ],
      }),
    );
  const replacements = new Map();
  pairUp({ ids: ['mock-a', 'mock-b'] }, { ids: ['z', 'c'] }, replacements);
  const compare = (reviewed, real) => departures(planOf('mock-a', reviewed), planOf('z', real), replacements);

  test('real values may stand in addresses, keys and text, and reorder a set', () => {
    const reviewed = { after: { set: ['m', 'mock-a', 'mock-b'], tags: { 'mock-b': 'in mock-a' } } };
    expect(compare(reviewed, { after: { set: ['c', 'm', 'z'], tags: { c: 'in z' } } })).toEqual([]);
  });

  test.each([
    ['another value', { after: { a: 'mock-a' } }, { after: { a: 'c' } }, 'differs in a'],
    [
      'another order',
      { after: { a: ['p', 'q', 'mock-a'] } },
      { after: { a: ['q', 'p', 'z'] } },
      'differs in a.0, a.1',
    ],
    ['a new key', { after: {} }, { after: { a: 1 } }, 'differs in a'],
    [
      'a value that is now unknown',
      { after: { a: null } },
      { after: {}, after_unknown: { a: true } },
      'differs in a',
    ],
    ['a hand change', { before: { a: 1 } }, { before: { a: 2 } }, 'changed since the review in a'],
    ['another action', {}, { actions: ['delete'] }, 'reviewed as create, and now delete'],
    [
      'another secret',
      { after: { a: { k: '1' } }, after_sensitive: { a: true } },
      { after: { a: { k: '2' } } },
      'differs in a',
    ],
  ])('%s is a difference', (_, reviewed, real, text) =>
    expect(compare(reviewed, real)).toEqual([`x.y["z"]: ${text}`]),
  );
});

test('no unit goes ahead of a provisional one, and none continues past an upstream of another job', () => {
  const unit = (name, status, ...dependsOn) => ({ name, status, dependsOn });
  const [net, db, app, far] = [
    unit('net', 'changes'),
    unit('db', 'provisional', 'net'),
    unit('app', 'changes', 'db'),
    unit('far', 'changes', 'app'),
  ];
  const all = [net, db, app, far];
  expect(reachableUnits(all, all)).toEqual(all);
  expect(reachableUnits([net, app, far], all)).toEqual([net]);
  expect(reachableUnits([db, app, far], all)).toEqual([]);
});
