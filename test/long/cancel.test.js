import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runWorkflow } from '../support/act.js';
import { password, passwordIn, printPassword } from '../support/engines.js';
import { expect, test } from '../support/fixture.js';
import { accountsRoot, statusesOf } from '../support/refs.js';
import { createRepo } from '../support/repo.js';
import { appliesIn, clearFilesOf, journalled, journalOf, ledgerOf } from '../support/traces.js';

// Most of each test is a wait for the step's time to run out, so they run side by side.
function sideBySide(name, body) {
  test.concurrent(name, async () => {
    const repo = await createRepo();
    try {
      await body(repo, repo.github);
    } finally {
      await repo.close();
    }
  });
}

async function until(isSo, job) {
  while (!isSo()) {
    const ended = await Promise.race([job, sleep(50)]);
    if (ended && !isSo()) throw new Error(`The job ended too soon:\n${ended.log}`);
  }
}

/** Makes requests wait as a slow cloud call would: until the post step waits too, or has ended. */
function slowCalls(server, rule) {
  const { promise, resolve } = Promise.withResolvers();
  const fault = server.inject({ times: Infinity, hook: () => promise, ...rule });
  return { fault, duringPost: (post) => post.waitFor('Waiting for the engine').then(resolve, resolve) };
}

const scratchOf = ({ temp }) => readdirSync(temp).filter((name) => name.startsWith('tfseal-clear-'));

function expectTidyEnd(repo, result) {
  expect(result).toRefuse('cancelled');
  expect([result.signal, result.post.signal]).toEqual([null, null]);
  expect(result.summary).toContain('cancelled');
  expect(repo.states.locks.size).toBe(0);
  expect([...clearFilesOf(result), ...scratchOf(result)]).toEqual([]);
}

sideBySide(
  'the post step waits for each engine, then records and reports how it ended',
  async (repo, github) => {
    repo.switchTo('change');
    repo.write({
      'a/main.tf': [
        repo.backend('a'),
        password,
        journalled(repo, 'broken', { command: `${printPassword}; echo the quota is used up; exit 7` }),
        journalled(repo, 'slow', { command: 'exec sleep 120', body: 'depends_on = [random_password.db]' }),
      ].join(''),
      'b/main.tf': `${repo.backend('b')}resource "terraform_data" "b" { input = "one" }
      output "id" { value = terraform_data.b.id }`,
      'c/main.tf': repo.backend('c') + journalled(repo, 'later'),
      'tfseal.yml': 'units: [{ path: b, carry: [made.txt] }, { path: c, depends-on: [b] }]',
    });
    const pull = repo.openPull();
    repo.merge(pull);
    const made = (text) => (workspace) => writeFileSync(join(workspace, 'b/made.txt'), text);
    expect(await repo.plan({ 'working-directory': undefined }, { prepare: made('planned') })).toSucceed();

    const seen = {};
    const { duringPost } = slowCalls(repo.states, { route: 'POST' });
    const beforePost = ({ state, workspace }) => {
      seen.mode = statSync(state.unfinished).mode & 0o777;
      seen.holdsKey = readFileSync(state.unfinished, 'utf8').includes(repo.key);
      seen.made = readFileSync(join(workspace, 'b/made.txt'), 'utf8');
      seen.ledger = ledgerOf(github);
      seen.locks = repo.states.locks.size;
    };
    const job = repo.apply({ concurrency: 3 }, { beforePost, duringPost, prepare: made('local') });
    await job.waitFor('terraform_data.broken: create failed');
    await until(() => journalOf(repo).includes('slow') && repo.states.requestsTo('POST /b').length > 0, job);
    const apply = await job.cancel();

    expect(seen).toEqual({
      mode: 0o600,
      holdsKey: false,
      made: 'planned',
      ledger: ['start: started started started'],
      locks: 2,
    });
    expectTidyEnd(repo, apply);
    const { post } = apply;
    expect(post).toRefuse('cancelled');
    expect(statusesOf(post.report)).toEqual({ a: 'failed', b: 'applied', c: 'not-started' });
    expect(ledgerOf(github)).toEqual([
      'start: started started started',
      'outcome: failed applied not-started',
    ]);
    expect(appliesIn(github).map(({ statuses }) => statuses[0].state)).toEqual(['inactive', 'failure']);
    expect(repo.states.resources('a')).toContain('terraform_data.slow');
    expect(repo.states.resources('b')).toEqual(['terraform_data.b']);
    expect(journalOf(repo)).not.toContain('later');
    expect(github.commentsOn(pull.number)).toHaveLength(1);
    for (const text of [post.log, post.summary, github.commentsOn(pull.number)[0].body]) {
      expect(text).toContain('the quota is used up');
      expect(text).toContain('saved the state');
    }
    expect(repo.leaks(passwordIn(repo.states.state('a')))).toEqual([]);
    expect(readFileSync(join(apply.workspace, 'b/made.txt'), 'utf8')).toBe('local');
  },
);

sideBySide('under Terragrunt, it rescues a state that the backend refuses late', async (repo, github) => {
  const inputs = { tool: 'tofu', key: 'a passphrase of enough length' };
  repo.write({
    'app/terragrunt.hcl': 'terraform { source = "../module" }',
    'module/main.tf': repo.backend('app') + password + journalled(repo, 'app', { command: printPassword }),
  });
  expect(await repo.plan({ ...inputs, 'working-directory': 'app' })).toSucceed();
  const { fault, duringPost } = slowCalls(repo.states, { route: 'POST', status: 403 });
  const job = repo.apply(inputs, { duringPost });
  await until(() => fault.hits > 0, job);
  const apply = await job.cancel();

  expectTidyEnd(repo, apply);
  expect(ledgerOf(github)).toEqual(['start: started', 'outcome: failed']);
  expect(apply.post.log).toContain('(local-exec): generated');
  const artifact = github.artifacts.find(({ name }) => name.startsWith('tfseal-errored-'));
  expect(apply.post.summary).toContain(artifact.name);
  writeFileSync(join(repo.dir, 'state.age'), github.filesOf(artifact)['errored.tfstate.age']);
  const env = { TFSEAL_KEY: inputs.key };
  expect(await repo.cli(['decrypt', 'state.age', '--out', 'state'], { env })).toSucceed();
  expect(repo.leaks(passwordIn(JSON.parse(readFileSync(join(repo.dir, 'state'), 'utf8'))))).toEqual([]);
});

sideBySide('it finishes the apply of a ref sync', async (repo, github) => {
  repo.write({
    ...accountsRoot(repo),
    'accounts/a/dev/1-net/main.tf': password + journalled(repo, 'net', { command: printPassword }),
    'accounts/a/live/.tf-ref': 'source: a/dev\nmode: sync\n',
  });
  const { fault, duringPost } = slowCalls(repo.states, { route: 'POST' });
  const job = repo.action('drift', { scope: 'refs', recipients: repo.recipient }, { duringPost });
  await until(() => fault.hits > 0, job);
  const sync = await job.cancel();

  expectTidyEnd(repo, sync);
  expect(statusesOf(sync.post.report)).toEqual({ 'a/live/1-net': 'applied' });
  expect(ledgerOf(github)).toEqual(['start: started', 'outcome: applied']);
  expect(sync.post.log).toContain('(local-exec): generated');
  expect(repo.leaks(passwordIn(repo.states.state('a.live.1-net')))).toEqual([]);
});

sideBySide("it waits for a plan's engine to release the lock", async (repo) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  const { fault, duringPost } = slowCalls(repo.states, { route: 'UNLOCK' });
  const job = repo.plan({}, { duringPost });
  await until(() => fault.hits > 0, job);
  const plan = await job.cancel();

  expectTidyEnd(repo, plan);
  expect(plan.post.log).toMatch(/Waiting for the engine[^]*The engine has stopped/);
});

sideBySide('it runs through the root action', async (repo, github) => {
  repo.write({
    'main.tf': repo.backend('app') + journalled(repo, 'app'),
    'tfseal.yml': `units: [{ path: ., hooks: { before-apply: 'echo $PPID > ${repo.world}/step' } }]`,
  });
  async function hook() {
    process.kill(Number(repo.read('step')), 'SIGINT');
    await until(() => repo.read('step-over') !== undefined, running);
    await sleep(1000);
  }
  repo.states.inject({ route: 'POST', hook });
  const running = runWorkflow(repo, 'test/workflows/cancelled.yml', { env: { WORLD: repo.world } });
  const { log } = await running;

  expect(log).toContain('The engine is still stopping');
  expect(ledgerOf(github), log).toEqual(['start: started', 'outcome: applied']);
  expect(repo.states.locks.size).toBe(0);
});

sideBySide(
  'what a hanging hook printed is shown with its name, also if it will not stop',
  async (repo, github) => {
    const waits = (what) => `'echo waiting for ${what}; touch ${repo.world}/${what}; sleep 20'`;
    repo.write({
      'a/main.tf': repo.backend('a') + journalled(repo, 'a'),
      'b/main.tf': repo.backend('b') + journalled(repo, 'b'),
      'tfseal.yml': `units:
      - { path: a, hooks: { before-apply: ${waits('backup')} } }
      - { path: b, hooks: { after-apply: ${waits('health').replace("'", `'trap "" INT; `)} } }`,
    });
    await repo.plan({ 'working-directory': undefined });
    const job = repo.apply({ concurrency: 2 });
    await until(() => ['backup', 'health'].every((name) => repo.read(name) !== undefined), job);
    const apply = await job.cancel();

    expectTidyEnd(repo, apply);
    expect(apply.log).toMatch(/a: before-apply hook\nwaiting for backup/);
    expect(apply.log).toMatch(/b: after-apply hook\nwaiting for health/);
    expect(apply.summary).toMatch(/before-apply hook of a[^]*waiting for backup/);
    expect(ledgerOf(github)).toEqual(['start: started started', 'outcome: failed failed']);
  },
);

sideBySide('an outcome whose reply never came is not recorded twice', async (repo, github) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  await repo.plan();
  const { fault, duringPost } = slowCalls(github, {
    route: 'POST /deployments',
    nth: 2,
    times: 1,
    after: true,
  });
  const job = repo.apply({}, { duringPost });
  await until(() => fault.hits > 0, job);
  const apply = await job.cancel();

  expect(apply.post).toSucceed();
  expect(apply.post.summary).toContain('pplied');
  expect(ledgerOf(github)).toEqual(['start: started', 'outcome: applied']);
});

const hangs = {
  plan: (repo) => [{ route: 'PUT' }, (job) => repo.plan({}, job)],
  drift: (repo) => [{}, (job) => repo.action('drift', {}, job)],
  discover: (repo) => [
    { route: 'PUT' },
    (job) => repo.action('discover', { environment: 'production' }, job),
  ],
  async collect(repo) {
    const { run, outputs } = await repo.action('discover', { environment: 'production' });
    return [{}, (job) => repo.action('collect', { matrix: outputs.matrix }, { run, ...job })];
  },
};
for (const [name, prepare] of Object.entries(hangs)) {
  sideBySide(
    `a cancel during a request that hangs leaves ${name} a code and a summary`,
    async (repo, github) => {
      repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
      const [rule, begin] = await prepare(repo);
      const { fault, duringPost } = slowCalls(github, { ...rule, drop: true });
      const job = begin({ duringPost });
      await until(() => fault.hits > 0, job);
      expectTidyEnd(repo, await job.cancel());
    },
  );
}

sideBySide('a plan whose upload ends after the cancel gives no hash', async (repo, github) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  const job = repo.plan();
  github.inject({ route: 'PUT', hook: () => (void job.cancel(), job.waitFor('Cancelled.')) });
  const plan = await job;
  expectTidyEnd(repo, plan);
  expect(plan.sha256 ?? '').toBe('');
});

sideBySide('an uncaught exception stops the engine in order, and is reported', async (repo, github) => {
  const slow = journalled(repo, 'slow', { command: 'exec sleep 120' });
  repo.write({ 'main.tf': repo.backend('app') + slow });
  await repo.plan();
  const bug = join(repo.newDirectory('bug'), 'bug.cjs');
  writeFileSync(bug, "process.on('SIGUSR2', () => { throw new Error('a bug in a library'); });");
  const job = repo.apply({}, { nodeFlags: ['--require', bug] });
  await until(() => journalOf(repo).length > 0, job);
  (await job.child()).kill('SIGUSR2');
  const apply = await job;

  expect(apply).toRefuse('internal-error');
  expect(apply.summary).toContain('a bug in a library');
  expect([repo.states.resources('app'), repo.states.locks.size]).toEqual([['terraform_data.slow'], 0]);
  expect(ledgerOf(github)).toEqual(['start: started', 'outcome: failed']);
});

sideBySide(
  'outputs that cannot be written fail the step, and the summary says what was applied',
  async (repo) => {
    repo.write({ 'app/main.tf': repo.backend('app') + journalled(repo, 'app') });
    await repo.plan({ 'working-directory': 'app' });
    const apply = await repo.apply({}, { env: { GITHUB_OUTPUT: repo.world } });

    expect(apply.exitCode).toBe(1);
    expect(apply.annotations).toMatchObject([{ level: 'error', title: 'tfseal: internal-error' }]);
    expect(apply.summary).toContain('These units were applied: app');
  },
);
