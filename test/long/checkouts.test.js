import { execFileSync } from 'node:child_process';
import { vi } from 'vitest';
import { describe, expect, test } from '../support/fixture.js';
import { unit } from '../support/units.js';
import {
  call,
  directory,
  messagesOf,
  namesOf,
  repository,
  resource,
  since,
  units,
} from '../unit/monorepo.js';

describe('a submodule', () => {
  /** A repository whose submodule has two units and two modules, after `changes` in it were pinned. */
  function pinned(changes) {
    vi.stubEnv('GIT_ALLOW_PROTOCOL', 'file');
    const inner = repository({ ...units('x', 'y'), 'modules/m/main.tf': '', 'modules/n/main.tf': '' });
    const repo = repository({
      ...units('a', 'b', 'c'),
      'a/r.tf': call('../lib/modules/m'),
      'b/r.tf': call('../lib/modules/n'),
    });
    repo.git('submodule', '--quiet', 'add', `file://${inner.root}`, 'lib');
    const base = repo.commit({ 'tfseal.yml': 'units: [{ path: c, depends-on: lib/x }]' });
    inner.commit(changes);
    repo.git('submodule', '--quiet', 'update', '--remote');
    repo.commit();
    return { repo, base };
  }

  test('that moves selects the units that read what changed in it, also in a shallow clone', async () => {
    const { repo, base } = pinned({ 'modules/m/new.tf': '', 'x/new.tf': '', 'README.md': '' });
    const clone = repo.clone('--depth=1', '--recurse-submodules', '--shallow-submodules');
    expect(namesOf((await clone.choose(since(base))).selected)).toEqual(['a', 'lib/x']);

    clone.write({ 'lib/y/made.auto.tfvars': '', 'lib/x/stray.txt': '' });
    expect(namesOf((await clone.choose(since('HEAD'))).selected)).toEqual(['lib/y']);
  });

  test('whose old commit is gone selects all that read from it', async () => {
    const { repo } = pinned({ 'README.md': '' });
    repo.git('update-index', '--cacheinfo', `160000,${'1'.repeat(40)},lib`);
    repo.git('commit', '--quiet', '--message', 'Pin a lost commit');
    repo.commit();
    expect(namesOf((await repo.choose(since('HEAD~1'))).selected)).toEqual(['a', 'b', 'lib/x', 'lib/y']);
  });

  test('that loses a unit, or is removed, is reported', async () => {
    const { repo, base } = pinned({ y: null });
    expect(messagesOf(await repo.choose(since(base)))).toContain('The unit lib/y was removed.');
    repo.git('rm', '--quiet', 'lib');
    repo.write({ 'tfseal.yml': null });
    expect(messagesOf(await repo.choose(since('HEAD')))).toContain('The submodule lib was removed.');
  });

  test('that is not checked out is said so, and stops a unit that needs it', async () => {
    const { repo, base } = pinned({ 'x/new.tf': '' });
    const clone = repo.clone();
    const messages = messagesOf(await clone.choose(since(base), { units: ['c'] }));
    expect(messages).toMatch(/^The submodule lib changed, but is not checked out[^\n]*$/);
    await expect(clone.choose(since(base))).rejects.toMatchObject({
      message: 'a reads lib, which is not checked out.',
      remedy: expect.stringContaining('submodules: recursive'),
    });
    await expect(clone.choose(undefined, { 'working-directory': ['lib/x'] })).rejects.toThrow(
      'is not checked out',
    );
    await expect(clone.choose(undefined, { units: ['lib/x'] })).rejects.toThrow('Not checked out: lib.');
    clone.write({ 'c/each.tf': resource('fileset("../lib", "*.yml")') });
    await expect(clone.choose(undefined, { units: ['c'] })).rejects.toThrow('c reads lib, which is not');
  });
});

describe('a sparse checkout', () => {
  const files = {
    ...units('envs/a', 'envs/b', 'envs/c', 'envs/gone'),
    'envs/a/README.md': '',
    'envs/c/r.tf': call('../../modules/m'),
    'modules/m/main.tf': '',
    'vars/b.tfvars': '',
    'tfseal.yml':
      'units: [{ path: envs/b, name: bee, var-files: ../../vars/b.tfvars }, { path: envs/a, depends-on: bee }]',
  };

  test.for([
    ['--cone', 'envs/a'],
    ['--sparse-index', 'envs/a'],
    ['--no-cone', '/envs/a/*.tf', '/tfseal.yml'],
  ])('with %s tells a unit that is left out from one that was removed', async (patterns) => {
    const repo = repository(files);
    repo.commit({ 'envs/b/main.tf': `${files['envs/b/main.tf']}# edited`, 'envs/gone': null });
    repo.git('sparse-checkout', 'set', ...patterns);
    const { all, selected, notes } = await repo.choose(since(repo.first));
    expect([namesOf(all), selected]).toEqual([['envs/a'], []]);
    expect(notes).toEqual([
      {
        level: 'warning',
        message: expect.stringMatching(/^The unit envs\/gone was removed/),
        way: expect.objectContaining({ kind: 'destroy-removed', unit: 'envs/gone' }),
      },
      {
        level: 'warning',
        message: expect.stringMatching(/^Changed, but not checked out, and so not planned: envs\/b\./),
      },
      { level: 'notice', message: expect.stringMatching(/^Not checked out.*: envs\/c, modules\/m\.$/) },
    ]);
  });

  test('refuses a unit whose module, var file or own code is left out', async () => {
    const repo = repository({ ...files, 'envs/a/data.tf': '' });
    repo.git('sparse-checkout', 'set', '--no-cone', '/envs', '!data.tf', '/tfseal.yml');
    const lacking = { 'envs/a': 'envs/a/data.tf', bee: 'vars/b.tfvars', 'envs/c': 'modules/m/main.tf' };
    for (const [name, file] of Object.entries(lacking))
      await expect(repo.choose(undefined, { units: [name] })).rejects.toThrow(
        `${name} reads ${file}, which is not checked out.`,
      );
    await expect(repo.choose(undefined, { 'working-directory': ['envs/c'] })).rejects.toThrow(
      'not checked out',
    );
    expect(messagesOf(await repo.choose(since('HEAD')))).toContain('a change to it may be missed');

    const drift = await repo.choose(undefined, {}, { keepGoing: true });
    expect([namesOf(drift.selected), drift.broken.length]).toEqual([['envs/gone'], 3]);

    repo.git('sparse-checkout', 'set', '--no-cone', '/envs');
    await expect(repo.choose()).rejects.toThrow('tfseal.yml is not checked out');
  });
});

test("a git that refuses the checkout's owner is quoted, and the gate is not blamed", async ({ repo }) => {
  repo.write(unit(repo, 'app'));
  repo.switchTo('feature');
  repo.commit();
  // As a git that is too old to take `safe.directory` from its command line.
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const tools = directory({
    git: `#!/bin/sh\n[ "$1" = -c ] && shift 2\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec ${real} "$@"\n`,
  });
  execFileSync('chmod', ['+x', `${tools.root}/git`]);
  const path = tools.root;
  const results = [
    await repo.plan({ 'working-directory': 'app' }, { path, pr: repo.openPull() }),
    await repo.cli(['units', '--json'], { path }),
  ];
  for (const result of results) {
    expect(result).toRefuse('invalid-input');
    expect((result.report ?? result.json).error.message).toContain('dubious ownership');
  }
});
