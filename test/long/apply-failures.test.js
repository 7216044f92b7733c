import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { password, passwordIn, printPassword } from '../support/engines.js';
import { describe, expect, test, tools } from '../support/fixture.js';
import { appliesIn, clearFilesOf, journalled, journalOf, ledgerOf } from '../support/traces.js';

const statusesOf = (items, key) => Object.fromEntries(items.map((item) => [item[key], item.status]));

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test('a partial apply reports each resource, starts no other unit, and hides a new secret', async ({
    repo,
    github,
  }) => {
    repo.write({
      'a/main.tf': [
        repo.backend('a'),
        password,
        journalled(repo, 'broken', { command: `${printPassword}; exit 7` }),
        journalled(repo, 'later', { body: 'depends_on = [terraform_data.broken]' }),
      ].join(''),
      'b/main.tf': repo.backend('b') + journalled(repo, 'other'),
    });
    await repo.plan({ tool, 'working-directory': ['a', 'b'] });
    const apply = await repo.apply({ concurrency: 1 });

    expect(apply).toRefuse('apply-failed');
    expect(statusesOf(apply.report.units, 'name')).toEqual({ a: 'failed', b: 'not-started' });
    expect(statusesOf(apply.report.units[0].resources, 'address')).toEqual({
      'random_password.db': 'applied',
      'terraform_data.broken': 'failed',
      'terraform_data.later': 'not-started',
    });
    expect(apply.summary).toContain('exit status 7');
    expect(journalOf(repo)).toEqual(['broken']);
    expect(ledgerOf(github)).toEqual(['start: started started', 'outcome: failed not-started']);
    expect(appliesIn(github).map(({ statuses }) => statuses[0].state)).toEqual(['inactive', 'failure']);
    expect(apply.rawLog).toContain('(local-exec): generated');
    expect(repo.leaks(passwordIn(repo.states.state('a')))).toEqual([]);
    expect(clearFilesOf(apply)).toEqual([]);
  });
});

describe('terraform', () => {
  const tool = 'terraform';

  test('a held lock is named by holder and ID, and is left alone', async ({ repo }) => {
    repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
    await repo.plan({ tool });
    const lock = { ID: '0b1c2d3e-lock', Who: 'alice@laptop', Created: '2026-01-02T03:04:05Z' };
    repo.states.locks.set('app', lock);
    const apply = await repo.apply({ 'lock-timeout': '0s' });

    expect(apply).toRefuse('state-locked');
    expect(apply.report.error.message).toMatch(/alice@laptop.*0b1c2d3e-lock/);
    expect(apply.report.error.remedy).toContain(`${tool} force-unlock 0b1c2d3e-lock`);
    expect(repo.states.locks.get('app')).toEqual(lock);
    expect(journalOf(repo)).toEqual([]);
  });

  test('a cancel during a slow provisioner saves the state and releases the lock', async ({
    repo,
    github,
  }) => {
    const slow = { command: 'exec sleep 120', body: 'depends_on = [terraform_data.quick]' };
    repo.write({
      'main.tf': repo.backend('app') + journalled(repo, 'quick') + journalled(repo, 'slow', slow),
    });
    await repo.plan({ tool });
    const job = repo.apply();
    await job.waitFor('applying');
    while (!journalOf(repo).includes('slow')) await sleep(50);
    const apply = await job.cancel();

    expect(apply).toRefuse('cancelled');
    expect(apply.signal).toBeNull();
    expect(statusesOf(apply.report.units[0].resources, 'address')).toEqual({
      'terraform_data.quick': 'applied',
      'terraform_data.slow': 'failed',
    });
    expect(repo.states.resources('app')).toEqual(['terraform_data.quick', 'terraform_data.slow']);
    expect(repo.states.locks.size).toBe(0);
    expect(ledgerOf(github)).toEqual(['start: started', 'outcome: failed']);
    expect(clearFilesOf(apply)).toEqual([]);
  });
});

test('an engine that exits 0 on a cancel is not believed, and what the state lacks is named', async ({
  repo,
  github,
}) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  await repo.plan();
  const path = repo.newDirectory('bin');
  const done = {
    type: 'apply_complete',
    '@message': '',
    hook: { resource: { addr: 'terraform_data.app' }, action: 'create' },
  };
  const script = `#!/bin/sh
    [ "$1" = apply ] || exec ${tools.bin}/terraform "$@"
    trap 'exit 0' INT
    printf '%s\\n' '${JSON.stringify({ ...done, type: 'apply_start' })}' '${JSON.stringify(done)}'
    while sleep 0.1; do :; done`;
  writeFileSync(join(path, 'terraform'), script, { mode: 0o755 });
  const job = repo.apply({}, { path });
  await job.waitFor('create done');
  const apply = await job.cancel();

  expect(apply).toRefuse('cancelled');
  expect(apply.report.error.detail).toBe('terraform_data.app is not in the state');
  expect(ledgerOf(github)).toEqual(['start: started', 'outcome: failed']);
});

describe('when the backend refuses the new state', () => {
  async function loseState(repo, inputs, prepare) {
    repo.write({
      'main.tf': repo.backend('app') + password + journalled(repo, 'app', { command: printPassword }),
    });
    await repo.plan(inputs);
    prepare?.();
    const fault = repo.states.inject({ route: 'POST', status: 403, times: Infinity });
    const apply = await repo.apply(inputs);
    fault.remove();
    expect(apply).toRefuse('apply-failed');
    expect(apply.summary).toMatch(/HTTP error: 403/);
    expect(repo.states.resources('app')).toEqual([]);
    expect(clearFilesOf(apply)).toEqual([]);
    return apply;
  }

  async function followSteps(repo, { report }, { tool, key = repo.key }) {
    const words = (program) =>
      report.nextSteps.find(({ command }) => command?.startsWith(`${program} `)).command.split(' ');
    expect(await repo.cli(words('tfseal').slice(1), { env: { TFSEAL_KEY: key } })).toSucceed();
    await repo.engine(['init'], { tool });
    await repo.engine(words(tool).slice(1), { tool });
    expect(repo.states.resources('app')).toEqual(['random_password.db', 'terraform_data.app']);
    expect(repo.leaks(passwordIn(repo.states.state('app')))).toEqual([]);
  }

  test('it is uploaded encrypted, and the steps in the report recover it', async ({ repo, github }) => {
    const inputs = { tool: 'terraform' };
    const apply = await loseState(repo, inputs);
    const name = /gh run download \d+ --repo acme\/infra --name (\S+)/.exec(apply.summary)[1];
    const files = github.filesOf(github.artifacts.find((artifact) => artifact.name === name));
    for (const [file, bytes] of Object.entries(files)) writeFileSync(join(repo.dir, file), bytes);
    expect(readFileSync(join(repo.dir, 'errored.tfstate.age'), 'latin1')).toMatch(/^age-encryption/);
    await followSteps(repo, apply, inputs);
  });

  test('and the upload fails too, the log holds it, under the passphrase', async ({ repo, github }) => {
    const inputs = { tool: 'tofu', key: 'a passphrase of enough length' };
    const apply = await loseState(repo, inputs, () =>
      github.inject({ route: 'POST /CreateArtifact', status: 400 }),
    );
    const [block] = /-----BEGIN AGE[^]+END AGE ENCRYPTED FILE-----/.exec(apply.log);
    writeFileSync(join(repo.dir, 'errored.tfstate.age'), block);
    await followSteps(repo, apply, inputs);
  });
});
