import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runtime } from '../support/job.js';
import { directory, repository } from './monorepo.js';
import { findGit } from '../../src/git/git.ts';

/** Puts a script in the place of git. */
function standIn(script) {
  const { root } = directory({ git: `#!/bin/sh\n${script}\n` });
  chmodSync(join(root, 'git'), 0o755);
  vi.stubEnv('PATH', `${root}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  return root;
}

test('no repository and no commit are answers', async () => {
  const { root, git } = directory();
  expect(await findGit(root, runtime())).toBeUndefined();
  git('init', '--quiet');
  const found = await findGit(join(root, 'not', 'there'), runtime());
  expect([found.top, await found.head()]).toEqual([root, undefined]);
});

test('a damaged index is a refusal in the words of git, and never an empty list', async () => {
  const { root } = repository({ 'run.sh': '' });
  writeFileSync(join(root, '.git/index'), 'damaged');
  const git = await findGit(root, runtime());
  for (const ask of [() => git.tracked(), () => git.changesSince('HEAD'), () => git.untracked()])
    await expect(ask()).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining('index'),
    });
});

test('a path outside the repository does not hide those inside', async () => {
  const repo = repository({ 'app/run.sh': '', 'lib/a': '', 'lib/b': '' });
  repo.write({ 'lib/new': '' });
  const git = await findGit(join(repo.root, 'app'), runtime());
  const paths = ['.', '../lib', '../../elsewhere'];
  expect([...(await git.tracked(paths)).keys()]).toEqual(['run.sh', '../lib/a', '../lib/b']);
  expect(await git.untracked(paths)).toEqual(['../lib/new']);
});

test('more paths than a command line holds are all asked about', async () => {
  const { root } = repository({ first: '', last: '' });
  const paths = [
    'first',
    ...Array.from({ length: 15_000 }, (_, index) => `${'x'.repeat(200)}${index}`),
    'last',
  ];
  expect([...(await (await findGit(root, runtime())).tracked(paths)).keys()]).toEqual(['first', 'last']);
});

test('git does not get the key', async () => {
  const bin = standIn('env > "$(dirname "$0")/seen"');
  for (const name of ['TFSEAL_KEY', 'INPUT_KEY']) vi.stubEnv(name, 'AGE-SECRET-KEY-1');
  await findGit(bin, runtime());
  expect(readFileSync(join(bin, 'seen'), 'utf8')).toMatch(/GIT_TERMINAL_PROMPT/);
  expect(readFileSync(join(bin, 'seen'), 'utf8')).not.toMatch(/AGE-SECRET/);
});

test('a git that hangs ends with a cancel', async () => {
  const host = runtime();
  const finding = findGit(standIn('exec sleep 600'), host);
  host.cancellation.request();
  await expect(finding).rejects.toMatchObject({ code: 'cancelled' });
});

test('git needs no temporary directory, and a ref that it cannot resolve is no commit', async () => {
  const { root } = repository({ a: '' });
  const git = await findGit(root, { cancellation: runtime().cancellation });
  expect(git.top).toBe(root);
  expect([await git.commitOf('HEAD@{9}'), await git.commitOf('@{u}')]).toEqual([undefined, undefined]);
});

test('git stays in the process group that has the terminal', async () => {
  const bin = standIn('ps -o pgid= -p $$ -p $PPID > "$(dirname "$0")/seen"');
  await findGit(bin, runtime());
  const groups = readFileSync(join(bin, 'seen'), 'utf8')
    .trim()
    .split(/ *\n */);
  expect(groups).toEqual([groups[0], groups[0]]);
});
