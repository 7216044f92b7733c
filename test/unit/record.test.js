import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { onTestFinished, vi } from 'vitest';
import { selectRequest } from '../../src/config/to-request.ts';
import { ask } from '../../src/github/client.ts';
import { readContext } from '../../src/github/context.ts';
import { deploymentLedger } from '../../src/github/deployments.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { assertBreakGlassOrder } from '../../src/ledger/break-glass.ts';
import { marksOf } from '../../src/ledger/marks.ts';
import { historyPage } from '../../src/report/record/history.ts';
import { pageAsMarkdown, pageAsText } from '../../src/report/record/page.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { uncommittedInputs } from '../../src/select/uncommitted.ts';
import { withTrueBase } from '../../src/actions/scope.ts';
import { clientFor } from '../support/client.js';
import { describe, expect, test } from '../support/fixture.js';
import { chooseIn, runtime, stepIn } from '../support/job.js';
import { backend, call, repository, resource, units } from './monorepo.js';
import { clientOf, entry, history, ref, status, store } from './record-samples.js';

const rowsOf = ({ units }) =>
  units.map(({ name, environment, status }) => [name, environment, status].filter(Boolean).join(' '));

describe('status', () => {
  test('tells each way in which a unit can stand', async ({ repo, github }) => {
    const cases = {
      applied: ['applied', [['applied', { pulls: [4] }]]],
      unchanged: ['applied', [['pending'], ['unchanged']]],
      waiting: ['pending', [['applied'], ['pending', { pulls: [5], seal: 's' }]]],
      failed: ['failed', [['applied'], ['failed']]],
      running: ['pending', [['started', 'running']]],
      killed: ['failed', [['started', 'ended']]],
      silent: ['unknown', [['started']]],
      targeted: ['pending', [['applied'], ['applied', {}, { whole: false }]]],
      destroyed: ['pending', [['applied'], ['applied', {}, { whole: false, destroy: true }]]],
      elsewhere: ['pending', [['applied'], ['applied', { ref: 'refs/heads/try' }]]],
      glass: ['pending', [['applied'], ['applied', { breakGlass: true }]]],
      never: ['unknown', []],
    };
    repo.write(units(...Object.keys(cases)));
    const commit = repo.commit();
    for (const [name, [, entries]] of Object.entries(cases)) {
      for (const [kind, more, own] of entries) {
        const run = typeof more === 'string' && repo.trigger();
        const job = run && github.startJob(run, { name: 'apply' });
        if (more === 'ended') job.end();
        store(
          repo,
          entry(
            kind,
            commit,
            { name, ...own },
            run ? { run: { id: run.id, attempt: 1 }, runner: job.env.RUNNER_NAME } : more,
          ),
        );
      }
    }
    const found = Object.fromEntries((await status(repo)).units.map((unit) => [unit.name, unit]));
    for (const [name, [expected]] of Object.entries(cases)) expect(found[name].status, name).toBe(expected);
    expect(found.applied).toMatchObject({ commit, pulls: [4] });
    expect(found.waiting).toMatchObject({ commit, pulls: [5] });
    expect(found.destroyed.commit).toBeUndefined();
    const past = historyPage(await history(repo, {}, { units: ['targeted', 'destroyed'] }), '');
    expect(pageAsText(past, new Redactor(), { color: false }).match(/applied( \(\w+\))?/g)).toEqual([
      'applied (destroy)',
      'applied',
      'applied (partial)',
      'applied',
    ]);
  });

  test('goes by the deploy branch, whatever is checked out', async ({ repo }) => {
    repo.write({
      ...units('a', 'b', 'd'),
      'c/main.tf': backend('c') + call('../modules/m'),
      'modules/m/main.tf': '',
    });
    const first = repo.commit();
    store(repo, entry('applied', first, ['a', 'b', 'c']));
    store(repo, entry('applied', '1'.repeat(40), 'd'));
    repo.switchTo('feature');
    repo.write({ 'a/more.tf': resource(1), 'b/main.tf': 'terraform {' });
    repo.commit();
    repo.git('checkout', '--quiet', 'main');
    repo.write({ 'modules/m/main.tf': resource(2) });
    repo.commit();
    expect(rowsOf(await status(repo))).toEqual(['a applied', 'b applied', 'c pending', 'd unknown']);
    repo.git('checkout', '--quiet', 'feature');
    repo.write({ 'b/main.tf': null });
    expect(rowsOf(await status(repo))).toEqual(['a applied', 'b unknown', 'c pending', 'd unknown']);
  });

  test('finds each state of a root that workflows give an environment and more', async ({ repo }) => {
    repo.write({ 'main.tf': backend('root') });
    const commit = repo.commit();
    const [root] = (await chooseIn(repo.dir)).all;
    const state = (id, backend = id) => ({ name: '.', id, backend });
    store(repo, entry('applied', commit, state(idOf(root, 'dev'))));
    store(repo, entry('applied', commit, state('old var files', 'live'), { environment: 'production' }));
    store(repo, entry('failed', commit, state('new var files', 'live'), { environment: 'production' }));
    expect(rowsOf(await status(repo, { environment: 'dev' }))).toEqual(['. dev applied']);
    expect(rowsOf(await status(repo, { environment: 'Production' }))).toEqual(['. production failed']);
    expect(rowsOf(await status(repo, { environment: 'qa' }))).toEqual(['. unknown']);
    expect((await status(repo)).units).toHaveLength(2);
  });

  test('takes a list of units on one line, and refuses a filter that matches nothing', async ({ repo }) => {
    const config = 'promotion: [dev, qa]\nunits: [{ path: "*", environment: dev }]';
    repo.write({ ...units('a', 'b', 'c'), 'tfseal.yml': config });
    store(repo, entry('applied', repo.commit(), ['a', 'b', 'c']));
    expect(rowsOf(await status(repo, { units: ['a, c'] }))).toEqual(['a dev applied', 'c dev applied']);
    expect((await history(repo, {}, { units: ['a, c'] })).entries).toHaveLength(2);
    expect(rowsOf(await status(repo, { environment: 'qa' }))).toEqual([]);
    await expect(status(repo, { units: ['a, d'] })).rejects.toThrow('No unit matches `units` (d)');
    for (const slip of [{ units: ['d'] }, { environment: 'deb' }]) {
      await expect(status(repo, slip)).rejects.toThrow('No unit matches');
      await expect(history(repo, {}, slip)).rejects.toThrow('No unit matches');
    }
  });

  test('follows a rename, names what was removed, and passes a broken unit', async ({ repo }) => {
    repo.write({ ...units('new', 'broken'), 'tfseal.yml': 'units: [{ path: broken, depends-on: nothing }]' });
    const commit = repo.commit();
    store(repo, entry('applied', commit, ['old', 'removed', 'destroyed', 'broken']));
    store(repo, entry('applied', commit, { name: 'destroyed', whole: false, destroy: true }));
    store(repo, entry('unchanged', commit, { name: 'new', backend: 'old' }));
    const found = await status(repo);
    expect(rowsOf(found)).toEqual(['broken applied', 'new applied']);
    expect(found.notes.map(({ message }) => message)).toEqual([
      expect.stringContaining('nothing'),
      expect.stringMatching(/may remain: removed\.$/),
    ]);
    store(repo, entry('applied', commit, { name: 'new', backend: 'old' }));
    expect((await history(repo, {}, { units: ['new'] })).entries.map(({ unit }) => unit)).toEqual([
      'new',
      'old',
    ]);
    await expect(history(repo, {}, { units: ['nwe'] })).rejects.toMatchObject({ code: 'invalid-input' });
  });

  test('a unit is pending after the outputs that it reads have changed', async ({ repo }) => {
    repo.write({ ...units('net', 'app'), 'tfseal.yml': 'units: [{ path: app, depends-on: net }]' });
    const commit = repo.commit();
    store(repo, entry('applied', commit, 'app'));
    store(repo, entry('applied', commit, { name: 'net', outputs: true }));
    expect(rowsOf(await status(repo))).toEqual(['app pending', 'net applied']);
  });
});

test('a reason stays text, and keeps no secret', () => {
  const redactor = new Redactor();
  redactor.add(['hunter2-hunter2']);
  const reason = '\x1b[2J@acme/all | <img src=x>\n::error::[a](b) hunter2-hunter2';
  const entries = [
    { at: '2027-01-02T03:04:05Z', unit: 'a|b', status: 'applied', approvers: [], pulls: [], reason },
  ];
  const page = historyPage({ entries, notes: [] }, 'The ledger.');
  expect(pageAsText(page, redactor, { color: false }).split('\n').at(-1)).toBe(
    '2027-01-02 03:04  a|b   applied  @acme/all | <img src=x> ::error::[a](b) (sensitive value)',
  );
  const html = new MarkdownIt({ html: true, linkify: true }).render(pageAsMarkdown(page, redactor));
  expect(html.match(/<td>/g)).toHaveLength(4);
  expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/@acme|<img|<a |hunter2/);
});

test.for([
  [401, 'Bad credentials', /Set GH_TOKEN to a valid one/],
  [403, 'Forbidden', /GH_TOKEN to a token that has `deployments: read` on acme\/infra/],
  [410, 'Issues are disabled for this repo', /Turn on Issues/],
  [410, 'Gone', /will not come back/],
  [422, 'Validation Failed', /second try would end the same way/],
])('a %i (%s) is not repeated, and has its own remedy', async ([code, message, remedy], { repo, github }) => {
  github.inject({ route: 'GET /deployments', status: code, body: { message }, times: Infinity });
  const { api } = clientOf(repo);
  const asked = ask('read the ledger', 'deployments: read', () =>
    api.repos.listDeployments({ owner: 'acme', repo: 'infra' }),
  );
  await expect(asked).rejects.toMatchObject({ code: 'github-failed', remedy: expect.stringMatching(remedy) });
  expect(github.requests).toHaveLength(1);
});

test('only what a plan reads counts as uncommitted', async () => {
  const repo = repository({
    'app/main.tf': `${backend('app')}${call('../modules/m')}${resource('[file("note.txt"), filemd5("build.zip")]')}`,
    'app/old.tf': '',
    'app/README.md': '',
    'modules/m/main.tf': '',
    '.gitignore': '*.zip\n*.tfvars\noverride.tf\n.terraform/\n',
    ...units('other'),
  });
  const find = async (changes) => {
    repo.write(changes);
    const { job, settings } = await stepIn(repo.root);
    const { selected } = await repo.choose(undefined, { units: ['app'] });
    return uncommittedInputs(selected, ['tfseal.yml', 'policy'], selectRequest(settings), job);
  };
  const harmless = [
    'app/README.md',
    'app/notes.md',
    'app/build.zip',
    'app/.terraform.lock.hcl',
    'app/.terraform/x.tf',
    'other/new.tf',
  ];
  expect(await find(Object.fromEntries(harmless.map((path) => [path, '\n'])))).toEqual([]);
  const read = [
    'app/new.tf',
    'app/note.txt',
    'app/override.tf',
    'app/terraform.tfvars',
    'modules/m/main.tf',
    'policy/a.rego',
    'tfseal.yml',
  ];
  expect(await find({ ...Object.fromEntries(read.map((path) => [path, '\n'])), 'app/old.tf': null })).toEqual(
    [...read, 'app/old.tf'].sort(),
  );
});

test('only an apply is a successful deployment', async ({ repo, github }) => {
  const commit = repo.commit();
  const ledger = deploymentLedger(await clientFor(repo, repo.trigger()));
  for (const kind of ['unchanged', 'pending', 'failed', 'applied'])
    await ledger.append(entry(kind, commit, 'app'));
  expect(github.deployments.map(({ statuses }) => statuses.at(-1).state)).toEqual([
    'inactive',
    'inactive',
    'failure',
    'success',
  ]);
});

test('the base of a pull request in a stack is the trunk, and not the layer below', async () => {
  const repo = repository(units('app'));
  const lower = repo.commit({ 'tfseal.yml': 'gate: { protect: false }' });
  repo.git('checkout', '--quiet', '-b', 'upper');
  const upper = repo.commit({ 'app/more.tf': '' });
  repo.git('checkout', '--quiet', '--detach', lower);
  repo.git('merge', '--quiet', '--no-ff', '--no-edit', upper);
  const trunk = { ref: 'main', sha: repo.first };
  const pull = { number: 2, head: { ref: 'upper', sha: upper }, base: { ref: 'lower', sha: lower } };
  const event = join(runtime().cacheDir, 'event.json');
  const env = {
    REPOSITORY: 'acme/infra',
    SHA: upper,
    EVENT_NAME: 'pull_request',
    EVENT_PATH: event,
    WORKSPACE: repo.root,
    JOB: 'plan',
    RUN_ID: '1',
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(`GITHUB_${name}`, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const baseWith = async (stack) => {
    writeFileSync(event, JSON.stringify({ pull_request: { ...pull, stack } }));
    return (await withTrueBase(readContext(), runtime())).payload.pull_request.base;
  };
  expect(await baseWith({ position: 2, size: 2, base: trunk })).toEqual(trunk);
  expect(await baseWith(null)).toEqual(pull.base);
});

test.for([
  ['applied', 'earlier', 'clear'],
  ['applied', 'unrelated', 'superseded'],
  ['unchanged', 'later', 'superseded'],
  ['unchanged', 'unrelated', 'clear'],
])(
  'break-glass, where the deploy branch has a unit %s at a commit that is %s: %s',
  async ([kind, lineage, verdict]) => {
    const marks = marksOf([{ ...entry(kind, 'merged', 'app'), id: 1 }]);
    const ledger = { deployRef: ref, place: async () => lineage };
    const checked = assertBreakGlassOrder(ledger, { commit: 'hotfix' }, [[{ name: 'app' }, marks]]);
    expect(
      await checked.then(
        () => 'clear',
        ({ code }) => code,
      ),
    ).toBe(verdict);
  },
);
