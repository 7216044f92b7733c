import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { execSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Refusal } from '../../src/base/refusal.js';
import { isFork } from '../../src/github/context.js';
import { deploymentLedger } from '../../src/github/deployments.js';
import { openCheckout } from '../../src/kinds/code/checkout.js';
import { openRelay } from '../../src/kinds/terragrunt/relay.js';
import { fileLedger } from '../../src/ledger/file.js';
import { recordOf } from '../../src/ledger/record.js';
import { fetchLeg } from '../../src/plan/matrix/fetch.js';
import { readHandover, selectionSchema } from '../../src/seal/part.js';
import { assertAllRead } from '../../src/select/readable.js';
import { clientFor } from '../support/client.js';
import { describe, expect, test } from '../support/fixture.js';
import { runtime } from '../support/job.js';
import { directory, namesOf, repository, units } from './monorepo.js';

const record = () => recordOf('start', {}, [{ id: 'a', name: 'a', status: 'started' }]);
const refusalOf = (work) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );
const commandIn = ({ remedy }) => /`([^`]+)`$/.exec(remedy)[1];

describe('the ledger file', () => {
  const open = async () => {
    const { root } = directory();
    const path = join(root, "it's a ledger.jsonl");
    const ledger = fileLedger(async () => path, root, runtime());
    await ledger.append(record());
    return { path, ledger, count: async () => (await ledger.read()).entries.length };
  };

  test('passes over a line that a crash cut short, also once more is written', async () => {
    const { path, ledger, count } = await open();
    appendFileSync(path, readFileSync(path, 'utf8').slice(0, 40));
    expect(await count()).toBe(1);
    await ledger.append(record());
    expect(await count()).toBe(2);
  });

  test.for([
    ['is no JSON', (line) => line.replace('"units"', 'units'), 'no JSON object'],
    ['has an unknown status', (line) => line.replace('started', 'begun'), '`units.0.status`'],
    ['is a conflict marker', () => '\n<<<<<<< HEAD', 'no JSON object'],
  ])('refuses a line that %s, with a command that deletes it', async ([, damage, cause]) => {
    const { path, ledger, count } = await open();
    writeFileSync(path, damage(readFileSync(path, 'utf8')));
    await ledger.append(record());
    const refusal = await refusalOf(count());
    expect(refusal.code).toBe('invalid-input');
    expect(refusal.message).toContain(`Line 2 of the ledger ${path}`);
    expect(refusal.message).toContain(cause);
    execSync(commandIn(refusal));
    expect(await count()).toBe(1);
  });
});

describe('a deployment', () => {
  const read = async (repo, payload, description = 'Deploy') => {
    const sha = repo.commit('one');
    const where = { task: 'tfseal', environment: 'tfseal', sha, ref: sha, statuses: [] };
    repo.github.deployments.push({
      id: 77,
      ...where,
      payload,
      description,
      created_at: new Date().toISOString(),
    });
    return deploymentLedger(await clientFor(repo, repo.trigger())).read();
  };

  test.for([
    ['an unknown kind', { ...record(), kind: 'begin' }],
    ['half a payload', JSON.stringify(record()).slice(0, 14)],
    ['no payload', {}, 'start: app'],
  ])('of tfseal with %s is refused by its number', async ([, ...deployment], { repo, github }) => {
    const refusal = await refusalOf(read(repo, ...deployment));
    expect([refusal.code, refusal.message]).toEqual([
      'invalid-input',
      expect.stringMatching(/^Entry 77 in the record of applies cannot/),
    ]);
    expect(commandIn(refusal)).toContain(`-X DELETE ${github.url}/repos/acme/infra/deployments/77`);
  });

  test.for([[{}], [''], [{ kind: 'canary', web_url: 'x' }]])(
    'of another tool, with %j, is no entry',
    async ([payload], { repo }) => {
      expect(await read(repo, payload)).toEqual({ entries: [] });
    },
  );
});

describe('a 404 from a comparison', () => {
  const place = async (repo, times) => {
    const [base, later] = [repo.commit('one'), repo.commit('two')];
    const ledger = deploymentLedger(await clientFor(repo, repo.trigger()));
    repo.github.inject({ route: /compare/, status: 404, times });
    return ledger.place(later, base);
  };
  test('is asked again', async ({ repo }) => expect(await place(repo, 1)).toBe('later'));
  test('is a refusal while GitHub cannot show any commit', async ({ repo }) => {
    await expect(place(repo, Infinity)).rejects.toMatchObject({ code: 'github-failed' });
  });
});

test("a token is taken for the workflow's own if it may not ask who it is, but not in an outage", async ({
  repo,
  github,
}) => {
  repo.commit('one');
  const client = await clientFor(repo, repo.trigger());
  const outage = github.inject({
    route: 'POST /graphql',
    status: 403,
    body: { message: 'API rate limit exceeded' },
  });
  await expect(client.isSelf('github-actions[bot]')).rejects.toMatchObject({ code: 'github-failed' });
  outage.remove();
  github.inject({ route: 'POST /graphql', status: 403 });
  expect(await client.logins()).toEqual(['github-actions[bot]']);
});

test("a pull request that cannot be read counts as a fork's", () => {
  const of = (event) => isFork({ origin: { event, repository: 'acme/infra' }, payload: {} });
  expect([of('pull_request_target'), of('push')]).toEqual([true, false]);
});

test.for([[{}], [{ 'handover.json': '{"format":1,"rea' }], [{ 'handover.json': '{"format":2}' }]])(
  'a hand-over of %j is damaged, and not absent',
  async ([files]) => {
    const { root } = directory(files);
    await expect(readHandover(root, selectionSchema, 'It')).rejects.toMatchObject({ code: 'plan-missing' });
    const { part } = await fetchLeg({ leg: 'one', units: 'a' }, runtime(), { fetchPart: async () => root });
    expect(part.failed).toMatchObject([
      { name: 'a', error: { message: expect.stringMatching(/matrix job one.*damaged/) } },
    ]);
  },
);

describe('committed code that cannot be read', () => {
  test('stops the choice of units, unless it is excluded', async () => {
    const repo = repository(units('a', 'b'));
    // Node reads no file of this size, even for a user whom no permission stops.
    truncateSync(join(repo.root, 'b/main.tf'), 2 ** 31);
    await expect(repo.choose()).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining('b/main.tf'),
    });
    repo.write({ 'tfseal.yml': 'exclude: [b]' });
    expect(namesOf((await repo.choose()).selected)).toEqual(['a']);
  });

  test('may be a directory, but not one that git knows nothing in', async () => {
    const checkout = await openCheckout(repository(units('a')).root, runtime());
    const check = () => assertAllRead(checkout, { config: { exclude: [], units: [] } });
    checkout.unlisted.push('volume');
    await check();
    checkout.unlisted.push('a');
    await expect(check()).rejects.toMatchObject({ message: expect.stringMatching(/: a\.$/) });
  });
});

test('a relay that could not answer starts nothing more, and gives the cause to its owner', async () => {
  const cause = new Refusal('plan-failed', 'The outputs cannot be read.', { remedy: 'Again.' });
  const answered = [];
  const relay = await openRelay(directory().root, async ({ args: [verb] }) => {
    answered.push(verb);
    throw cause;
  });
  for (const verb of ['output', 'plan']) {
    const { stderr } = spawn(relay.program, [verb], { env: relay.env });
    expect(await text(stderr)).toBe(cause.message);
  }
  await expect(relay.close()).rejects.toBe(cause);
  expect(answered).toEqual(['output']);
});
