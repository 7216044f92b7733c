import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { apiOf, environment } from '../../scripts/live/api.js';
import { isLedgerUnused } from '../../scripts/live/clean.js';
import { neededBytes } from '../../scripts/live/deployments.js';
import { assumptions, findingsOf } from '../../scripts/live/jobs.js';
import { commentBody } from '../../scripts/live/marks.js';
import { rowsOf, tableOf } from '../../scripts/live/table.js';
import { root } from '../../scripts/setup/layout.js';
import { toBase85 } from '../../src/base/base85.js';
import { split } from '../../src/ledger/pieces.js';
import { Actions } from '../support/act.js';
import { describe, expect, test } from '../support/fixture.js';

function install(repo) {
  for (const path of ['.github/workflows/live.yml', 'scripts/live', 'plan', 'apply', 'package.json'])
    cpSync(join(root, path), join(repo.dir, path), { recursive: true });
  symlinkSync(join(root, 'dist'), join(repo.dir, 'dist'));
  repo.git('add', '--all');
  repo.commit();
  return new Actions(repo);
}

/** The last column of the summary's table, by the name of each row. */
function resultsOf(run) {
  const lines = run.job('report').summary.split('\n');
  const resultOf = (text) =>
    /([^|]+) \|$/.exec(lines.find((line) => line.startsWith(`| ${text} |`)))[1].trim();
  return Object.fromEntries(assumptions.map(({ name, text }) => [name, resultOf(text)]));
}

const all = (result) => Object.fromEntries(assumptions.map(({ name }) => [name, result]));
const madeByApi = (github) => github.deployments.filter(({ task }) => task !== 'deploy');

test('the live workflow plays a bypass, an approval and a re-run, and leaves a real ledger alone', async ({
  repo,
  github,
}) => {
  github.setTeam('platform', { members: ['bob'], role: 'write' });
  github.setEnvironment(environment, { reviewers: ['acme/platform'] });
  const { number } = github.openIssue({ title: 'Live' });
  const run = await install(repo).dispatch('live.yml', { bypass: 'true', team: 'true', issue: `${number}` });
  await run.bypass(environment);
  await run.approve(environment);
  expect(run.status, run.log).toBe('success');
  expect(resultsOf(run)).toEqual({ ...all('held'), rerun: 'not tried' });
  expect([madeByApi(github), github.artifacts, github.comments]).toEqual([[], [], []]);

  const entry = { id: github.nextId(), task: 'tfseal', environment: 'tfseal', statuses: [] };
  github.deployments.push({ ...entry, payload: { environment: 'production' } });
  const ledger = structuredClone(madeByApi(github));
  const earlier = github.requests.length;
  // From here on, GitHub departs from one assumption.
  const hook = () => (github.comments[0].body = github.comments[0].body.normalize());
  github.inject({ route: 'POST /comments', after: true, hook });
  await run.rerunAll();
  await run.approve(environment);
  expect(resultsOf(run), run.log).toEqual({
    ...all('held'),
    ...{ bypass: 'not tried', repeat: 'not tried', comment: '**did not hold**' },
  });
  expect(run.status).toBe('failure');
  expect(github.requests.slice(earlier).filter(({ body }) => body?.task === 'tfseal')).toEqual([]);
  expect([madeByApi(github), github.artifacts, github.comments]).toEqual([ledger, [], []]);
}, 300_000);

describe('in process', () => {
  function contextOf(repo, more) {
    const { github } = repo;
    github.setEnvironment(environment, { reviewers: ['bob'] });
    repo.write({ 'README.md': 'Live\n' });
    repo.commit();
    const run = repo.trigger({});
    const scopes = ['actions', 'deployments', 'issues', 'statuses'];
    const env = {
      ...{
        GITHUB_API_URL: github.url,
        GITHUB_SERVER_URL: github.serverUrl,
        GITHUB_REPOSITORY: github.repository,
      },
      ...{ GITHUB_SHA: run.sha, GITHUB_RUN_ID: `${run.id}`, GITHUB_RUN_ATTEMPT: '2' },
      ...{ PROTECTED: 'true', PRIVATE: 'true', TEAM: 'true', RECORD: 'true', APPROVALS: '1' },
      ISSUE: `${github.openIssue({ title: 'Live' }).number}`,
      GITHUB_TOKEN: github.token(Object.fromEntries(scopes.map((scope) => [scope, 'write']))),
      STEPS: '{}',
      ...more,
    };
    return { api: apiOf(env), env };
  }

  const after = (route, hook) => ({ route, after: true, times: Infinity, hook });
  const answer = (route, status, body) => ({ route, status, body, times: Infinity });
  const step = (outcome, outputs = {}) => ({ outcome, outputs });
  const departures = [
    ['payload', 'refuses it', () => answer('POST /deployments', 422)],
    [
      'payload',
      'cuts it',
      (github) => after('POST /deployments', () => (github.deployments[0].payload.data = 'cut')),
    ],
    [
      'order',
      'sorts by the last change',
      (github) => after('POST /statuses', () => github.deployments.push(github.deployments.shift())),
    ],
    [
      'visibility',
      'hides an earlier write',
      (github) => {
        const hook = () => github.deployments.length === 3 && github.deployments.shift();
        return { ...after('POST /deployments', hook), nth: 3, times: 1 };
      },
    ],
    [
      'comment',
      'drops the marker',
      (github) => after('POST /comments', () => (github.comments[0].body = 'A check')),
    ],
    [
      'status',
      'gives another time',
      (github) => after(/^POST .*statuses/, () => (github.statuses[0].created_at = '2020-01-01T00:00:00Z')),
    ],
    [
      'status',
      'gives another author',
      (github) => after(/^POST .*statuses/, () => (github.statuses[0].creator = github.user('alice'))),
    ],
    ['permitted', 'forbids the read', () => answer(`GET /${environment}`, 403)],
    ['unpermitted', 'says that there is no environment', () => answer(`GET /${environment}`, 404)],
    ['team', 'hides the whole rule', () => answer(`GET /${environment}`, 200, { protection_rules: [] })],
    ['rerun', 'adds no approval', () => answer('GET /approvals', 200, [])],
  ];
  for (const [name, how, ruleFor] of departures) {
    test(`the row ${name} does not hold if GitHub ${how}`, async ({ repo, github }) => {
      const context = contextOf(repo);
      github.inject(ruleFor(github));
      const { probe } = assumptions.find((one) => one.name === name);
      expect(await probe(context)).toMatchObject({ result: 'did not hold', fails: true });
    });
  }

  test('an apply that should be refused does not hold if it passes', async ({ repo }) => {
    const context = contextOf(repo, {
      STEPS: JSON.stringify({ apply: step('success'), again: step('success') }),
    });
    for (const name of ['unapproved', 'bypass', 'repeat']) {
      const { probe } = assumptions.find((one) => one.name === name);
      expect(await probe(context), name).toMatchObject({ result: 'did not hold' });
    }
  });

  for (const [status, message] of [
    [502, 'Bad Gateway'],
    [403, 'API rate limit exceeded'],
  ]) {
    test(`nothing holds, and the run fails, while GitHub answers ${message}`, async ({ repo, github }) => {
      const context = contextOf(repo);
      github.inject({ status, body: { message }, times: Infinity });
      for (const job of new Set(assumptions.map(({ job }) => job)))
        for (const [name, finding] of Object.entries(await findingsOf(job, context)))
          expect(finding, name).toMatchObject({ result: 'not tried', fails: true });
      await expect(isLedgerUnused(context)).rejects.toThrow(message);
    });
  }

  test('a re-run counts only after an attempt that was approved', async ({ repo, github }) => {
    const context = contextOf(repo, { APPROVALS: '0' });
    const run = github.runs.at(-1);
    github.approve(run, environment);
    expect((await findingsOf('apply', context)).rerun.result).toBe('not tried');
    const { env } = github.startJob(run, { name: 'apply', attempt: 1 });
    Object.assign(github.jobs.get(env.ACTIONS_RUNTIME_TOKEN), { title: 'apply', conclusion: 'success' });
    expect((await findingsOf('apply', context)).rerun.result).toBe('held');
  });

  test('a job that gave no finding, or one of an earlier attempt, is not tried', ({ repo }) => {
    const { env } = contextOf(repo);
    function planRow(reads, plan) {
      const needs = Object.fromEntries(
        assumptions.map(({ job }) => [job, { result: 'skipped', outputs: {} }]),
      );
      Object.assign(needs.reads.outputs, reads);
      Object.assign(needs.plan.outputs, plan);
      const rows = rowsOf({}, { ...env, NEEDS: JSON.stringify(needs) });
      return tableOf(rows, env).split('\n')[6];
    }
    const findings = JSON.stringify({ plan: { result: 'held', seen: 'a | <b>\nc' } });
    expect(planRow({ attempt: '2' }, { findings })).toContain('| a \\| \\<b> c | held |');
    expect(planRow({ attempt: '1' }, { findings })).toMatch(/Re-run all jobs.*\*\*not tried/);
    expect(planRow({ attempt: '2', protected: 'false' })).toMatch(/required reviewers.*\*\*not tried/);
    expect(planRow({ attempt: '2' })).toMatch(/gave no finding.*\*\*not tried/);
  });

  test('the probes try what tfseal writes', () => {
    const noise = readFileSync(join(root, 'dist/vendor/web-tree-sitter.wasm')).toString('base64');
    const [piece] = split({ kind: 'checkpoint', nonce: crypto.randomUUID(), noise });
    expect(piece.count).toBeGreaterThan(1);
    expect(JSON.stringify(piece).length).toBeLessThanOrEqual(neededBytes);
    const [marker] = commentBody.split('\n');
    for (const digit of new Set(toBase85(Buffer.from(noise, 'base64')))) expect(marker).toContain(digit);
  });
});
