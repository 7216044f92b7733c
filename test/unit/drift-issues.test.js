import { clientFor, originOf } from '../support/client.js';
import { Octokit } from '@octokit/rest';
import { chooseForEvent } from '../../src/actions/issue.js';
import { removalFinder } from '../../src/actions/removed-units.js';
import { issueApprover } from '../../src/github/approval/issue.js';
import { keepIssues } from '../../src/github/issues/keeper.js';
import { issueOfEvent } from '../../src/github/issues/own.js';
import { resolveIssue } from '../../src/github/issues/write.js';
import { writeMarker } from '../../src/github/marker.js';
import { idOf } from '../../src/kinds/unit.js';
import { describe, expect, permissions, test } from '../support/fixture.js';
import { accountsRoot } from '../support/refs.js';
import { chooseIn, stepIn } from '../support/job.js';

const bot = 'github-actions[bot]';
const kind = { name: 'drift', prefix: '[Drift]', labels: ['drift'] };
const reviewed = { fingerprint: 'f1', inputs: 'i1' };
const unknown = (unit) => ({ kind, id: `id-${unit}`, unit, path: unit });
const clean = (unit) => ({ ...unknown(unit), resolution: 'Clean.' });
const drifted = (unit, key = 'one') => ({
  ...unknown(unit),
  finding: {
    key,
    summary: 'changed by @someone',
    reviewed: { ...reviewed, fingerprint: `f-${key}` },
    text: () => key,
  },
});
const names = (count, prefix = 'u') => Array.from({ length: count }, (_, index) => `${prefix}${index}x`);
const isRollUp = ({ title }) => title === 'Roll-up';
const open = (github) => github.issues.filter(({ state }) => state === 'open');
const writes = (github) =>
  github.requests.filter(({ method, route }) => method !== 'GET' && /issues/.test(route));

/** The client without its throttle, which spaces writes and GraphQL queries seconds apart. */
async function clientOf(repo, run = repo.github.createRun()) {
  const client = await clientFor(repo, run, { permissions: permissions.drift });
  const api = new Octokit({ baseUrl: client.apiUrl, auth: client.token });
  return { ...client, api, logins: async () => [bot], isSelf: async (login) => login === bot };
}

async function keep(repo, subjects, scope = 'all', isRemoved) {
  const rollUp = { title: 'Roll-up', labels: ['drift'], scope };
  return keepIssues(await clientOf(repo), subjects, {
    notify: ['@acme/platform'],
    rollUp,
    check: scope,
    isRemoved,
  });
}

function nextDay(github) {
  for (const issue of github.issues) issue.created_at = '2020-01-01T00:00:00Z';
}

/** The units that have neither an open issue nor a line in an open roll-up. */
function lost(github, units) {
  const text = open(github).map((issue) => (isRollUp(issue) ? issue.body.replace(/^.*\n/, '') : issue.title));
  return units.filter((unit) => !text.some((part) => part.includes(unit)));
}

describe('the keeper', () => {
  test.for([
    ['is taken over by the check that wrote it', {}, 'all', 1],
    ['is left alone by another check', {}, 'other', 2],
    [
      'is left alone if this release wrote it, for the state that still has that ID',
      { exact: true },
      'all',
      2,
    ],
  ])('an issue under a former ID %s', async ([, more, scope, count], { repo, github }) => {
    const marker = {
      kind: 'drift',
      id: 'former',
      unit: 'app',
      finding: 'one',
      seen: { by: 'all', path: 'app' },
    };
    github.openIssue({ title: '[Drift] app', body: writeMarker('issue', { ...marker, ...more }), user: bot });
    await keep(repo, [{ ...drifted('app'), formerId: 'former' }], scope);
    // Another state that shared the ID finds nothing of its own.
    await keep(repo, [{ ...clean('west'), formerId: 'former' }], scope);
    expect(open(github)).toHaveLength(count);
    await keep(repo, [clean('app')], scope);
    expect(open(github)).toHaveLength(count - 1);
  });

  test('closes the issue from when its ref was broken, beside its own', async ({ repo, github }) => {
    const placed = { formerId: 'former', path: 'app' };
    await keep(repo, [{ ...drifted('app'), ...placed }]);
    await keep(repo, [{ ...drifted('app'), ...placed, id: 'former', isUnplaced: true }]);
    await keep(repo, [{ ...clean('app'), ...placed }]);
    expect([github.issues.length, open(github)]).toEqual([2, []]);
  });

  test('finds its issue on a later page, without its label, among copies of its marker', async ({
    repo,
    github,
  }) => {
    for (const name of names(120)) github.openIssue({ title: name, user: bot });
    await keep(repo, [drifted('app')]);
    const own = github.issues.at(-1);
    const copy = github.openIssue({ title: own.title, body: own.body, user: 'alice' });
    const pull = github.openIssue({ title: own.title, body: own.body, user: bot, pull: {} });
    github.editIssue(own.number, { title: 'Renamed', labels: ['urgent', 'terraform/apply'] });

    await keep(repo, [drifted('app', 'two')]);
    expect(own).toMatchObject({
      title: 'Renamed',
      labels: ['urgent', 'drift'],
      body: expect.stringContaining('two'),
    });
    await keep(repo, [clean('app')]);
    expect([own, copy, pull].map(({ state }) => state)).toEqual(['closed', 'open', 'open']);
    expect(github.issues).toHaveLength(123);
  });

  test("leaves alone what it has no verdict on, and another leg's units", async ({ repo, github }) => {
    await keep(repo, [drifted('app'), drifted('db')]);
    await keep(repo, [unknown('app'), clean('web')], 'leg');
    expect(writes(github)).toHaveLength(2);
  });

  test('reopens an issue that was closed over lasting drift, unless it waits for its apply', async ({
    repo,
    github,
  }) => {
    const subjects = ['app', 'db', 'web'].map((unit) => drifted(unit));
    await keep(repo, subjects);
    github.editIssue(1, { state: 'closed' });
    for (const number of [2, 3]) github.editIssue(number, { state: 'closed', labels: ['terraform/apply'] });
    github.issue(3).closed_at = '2020-01-01T00:00:00Z';
    await keep(repo, subjects);
    expect(github.issues.map(({ state }) => state)).toEqual(['open', 'closed', 'open']);
  });

  test('a 502 after the issue was stored makes no second one', async ({ repo, github }) => {
    github.inject({ route: 'POST /issues', status: 502, after: true });
    expect((await keep(repo, [drifted('app')])).error).toBeUndefined();
    expect(github.issues).toHaveLength(1);
  });

  test('a refused creation fails the run, and the roll-up has the finding', async ({ repo, github }) => {
    github.inject({ route: 'POST /issues', status: 422 });
    expect((await keep(repo, [drifted('u1x'), drifted('u2x')])).error.code).toBe('github-failed');
    expect(lost(github, ['u1x', 'u2x'])).toEqual([]);
  });

  test('200 findings: 20 issues and a roll-up, which later runs work off', async ({ repo, github }) => {
    const units = names(200);
    const all = units.map((unit) => drifted(unit));
    const { links } = await keep(repo, all);
    expect([github.issues.length, links.size, lost(github, units)]).toEqual([21, 200, []]);
    const rollUp = github.issues.find(isRollUp);
    expect(rollUp.body).toContain('`@someone`');

    await keep(repo, all);
    await keep(repo, units.map(unknown));
    expect(writes(github)).toHaveLength(21);

    nextDay(github);
    await keep(repo, all);
    expect([github.issues.length, lost(github, units)]).toEqual([41, []]);

    nextDay(github);
    await keep(repo, [...all.slice(0, 45), ...units.slice(45).map(clean)], 'regrouped');
    expect([open(github).length, rollUp.state]).toEqual([45, 'closed']);
  });

  test('ten legs at once share the limit of a minute', async ({ repo, github }) => {
    const legs = names(10, 'leg').map((leg) => names(20, leg));
    await Promise.all(
      legs.map((units) =>
        keep(
          repo,
          units.map((unit) => drifted(unit)),
          units[0],
        ),
      ),
    );
    expect(github.issues.length).toBeLessThan(80);
    expect(lost(github, legs.flat())).toEqual([]);
  });
});

describe('a finding that grows', () => {
  const holding = (key, objects, atRisk = []) => {
    const subject = drifted('app', key);
    return [{ ...subject, finding: { ...subject.finding, addresses: { objects, atRisk } } }];
  };
  const said = (github) => github.comments.map(({ body }) => body.split('\n')[1]);

  test('is announced once for each new object, and once when that would lose data', async ({
    repo,
    github,
  }) => {
    const findings = [
      holding('one', ['a.a']),
      holding('other values', ['a.a']),
      holding('two', ['a.a', 'a.b']),
      holding('one', ['a.a']),
      holding('two', ['a.a', 'a.b']),
      holding('loss', ['a.a', 'a.b'], ['a.a']),
      holding('loss, other values', ['a.a', 'a.b'], ['a.a']),
    ];
    for (const subjects of findings) await keep(repo, subjects);
    expect(said(github)).toEqual([
      'The plan now also changes `a.b`.',
      '**Stop. The plan now destroys data** in `a.a`.',
    ]);
    for (const { body } of github.comments) expect(body).toMatch(/ @acme\/platform\n$/);
  });

  test('needs no comment when it reopens the issue, which then starts afresh', async ({ repo, github }) => {
    await keep(repo, holding('one', ['a.a']));
    await keep(repo, [clean('app')]);
    await keep(repo, holding('two', ['a.b'], ['a.b']));
    await keep(repo, holding('three', ['a.a', 'a.b'], ['a.b']));
    expect(said(github)).toEqual(['The plan now also changes `a.a`.']);
  });

  test.for(['POST /comments', /^PATCH/])(
    'is announced once although %s fails',
    async (route, { repo, github }) => {
      await keep(repo, holding('one', ['a.a']));
      github.inject({ route, status: 422 });
      expect((await keep(repo, holding('two', ['a.b']))).error.code).toBe('github-failed');
      await keep(repo, holding('two', ['a.b']));
      expect([said(github).length, github.issue(1).body]).toEqual([1, expect.stringContaining('two')]);
    },
  );

  test('is still written into an issue that takes no comment', async ({ repo, github }) => {
    await keep(repo, holding('one', ['a.a']));
    github.inject({ route: 'POST /comments', status: 403, times: Infinity });
    expect((await keep(repo, holding('two', ['a.b']))).error).toBeUndefined();
    expect(github.issue(1).body).toContain('two');
  });

  test('announces only a loss of data past what the marker records', async ({ repo, github }) => {
    await keep(repo, [drifted('app')]);
    await keep(repo, holding('many', names(3000)));
    await keep(repo, holding('more', names(3001)));
    await keep(repo, holding('loss', names(3001), ['u3000x']));
    expect(said(github)).toEqual(['**Stop. The plan now destroys data** in `u3000x`.']);
  });
});

test("a new token keeps the issues of the workflow's own, and takes nobody else's", async ({
  repo,
  github,
}) => {
  await keep(repo, [drifted('app')]);
  const marker = writeMarker('issue', { kind: 'drift', id: 'id-db', unit: 'db', finding: 'one' });
  for (const user of ['mallory', 'other-app[bot]']) github.openIssue({ title: 'Forged', body: marker, user });
  const client = await clientOf(repo);
  const own = 'our-app[bot]';
  const asApp = { ...client, logins: async () => [own], isSelf: async (login) => login === own };
  const options = { notify: [], rollUp: { title: 'Roll-up', labels: [], scope: 'all' }, check: 'all' };
  await keepIssues(asApp, [clean('app'), clean('db')], options);
  expect(github.issues.map(({ state }) => state)).toEqual(['closed', 'open', 'open']);
});

describe('the issue of a removed unit', () => {
  test('is closed by a leg whose units have changed since', async ({ repo, github }) => {
    const options = {
      notify: [],
      rollUp: { title: 'Roll-up', labels: [], scope: 'all' },
      isRemoved: () => true,
    };
    const leg = async (subjects, check, family) =>
      keepIssues(await clientOf(repo), subjects, { ...options, check, family });
    await leg([drifted('old'), unknown('app')], 'old and app', 'dev');
    await leg([unknown('other')], 'other', 'production');
    expect(open(github)).toHaveLength(1);
    await leg([unknown('app')], 'app', 'dev');
    expect(open(github)).toHaveLength(0);
  });

  test('is closed only by the check that wrote it, when that is sure', async ({ repo, github }) => {
    await keep(repo, [drifted('old'), drifted('app'), drifted('kept')]);
    const isRemoved = (name) => name !== 'kept';
    await keep(repo, [unknown('app')]);
    await keep(repo, [unknown('app')], 'another job', isRemoved);
    expect(open(github)).toHaveLength(3);
    await keep(repo, [unknown('app')], 'all', isRemoved);
    expect(github.issues.map(({ state }) => state)).toEqual(['closed', 'open', 'open']);
  });

  test('stays open while a run may have missed a unit', async ({ repo }) => {
    repo.write({
      'app/main.tf': repo.backend('app'),
      'db/main.tf': repo.backend('db'),
      'typo/main.tf': 'terra form {',
      'old/README.md': '',
      'tfseal.yml': 'exclude: [left-out]',
    });
    const commit = repo.commit();
    const finder = async ({ inputs = {}, attempt = 1, outcome } = {}) => {
      const found = await chooseIn(repo.dir, undefined, inputs, { keepGoing: true });
      const step = { ...(await stepIn(repo.dir, inputs)), github: { origin: { commit, run: { attempt } } } };
      return removalFinder(step, { commit, ...outcome }, found);
    };
    const isRemoved = await finder({ inputs: { units: ['app'] } });
    expect(['app', 'db', 'typo', 'old'].filter((name) => isRemoved(name, name))).toEqual(['old']);
    expect(isRemoved('app@blue', 'app')).toBe(true);
    expect(isRemoved('left-out/app', 'left-out/app')).toBe(false);

    const doubts = [
      { outcome: { error: { code: 'plan-failed' } } },
      { outcome: { commit: 'f'.repeat(40) } },
      { attempt: 2 },
      { inputs: { 'working-directory': ['app'] } },
    ];
    for (const doubt of doubts) expect(await finder(doubt)).toBeUndefined();
    repo.git('config', 'core.sparseCheckout', 'true');
    expect(await finder()).toBeUndefined();
    repo.git('config', 'core.sparseCheckout', 'false');
    repo.write({ 'stack/terragrunt.stack.hcl': '' });
    expect(await finder()).toBeUndefined();

    const inputs = { units: ['a/*/app'] };
    repo.write({
      ...accountsRoot(repo),
      'stack/terragrunt.stack.hcl': null,
      'accounts/a/dev/app/main.tf': '',
    });
    expect(await finder({ inputs })).toBeDefined();
    repo.write({ 'accounts/a/pre/.tf-ref': 'source: a/nowhere\n' });
    expect(await finder({ inputs })).toBeUndefined();
  });
});

test('a ref sync issue waits for those of the targets before it, at any distance', async ({
  repo,
  github,
}) => {
  const modules = ['1-net', '2-db', '3-app'];
  repo.write({
    ...accountsRoot(repo),
    ...Object.fromEntries(modules.map((name) => [`accounts/a/dev/${name}/main.tf`, ''])),
    'accounts/a/pre/.tf-ref': 'source: a/dev\n',
  });
  const { all } = await chooseIn(repo.dir);
  const about = (name, subject) => ({
    ...subject(name),
    id: idOf(all.find((unit) => unit.name === name)),
    kind: { ...kind, name: 'ref-sync' },
  });
  await keep(repo, [about('a/pre/1-net', drifted), about('a/pre/3-app', drifted)]);
  const approve = (number) => github.editIssue(number, { labels: ['terraform/apply'], state: 'closed' });
  const choose = async (issue) =>
    chooseForEvent({ ...(await stepIn(repo.dir)), github: await clientOf(repo, repo.trigger({ issue })) });
  const waits = { code: 'needs-review', message: expect.stringContaining('wait for a/pre/1-net (issue 1)') };

  approve(2);
  await expect(choose(2)).rejects.toMatchObject(waits);
  approve(1);
  await expect(choose(2)).rejects.toMatchObject(waits);
  expect((await choose(1)).selected).toMatchObject([{ name: 'a/pre/1-net' }]);
  await resolveIssue(
    await clientOf(repo),
    await issueOfEvent(await clientOf(repo, repo.trigger({ issue: 1 }))),
    'Applied.',
  );
  expect((await choose(2)).selected).toMatchObject([{ name: 'a/pre/3-app' }]);
});

describe('approval by issue', () => {
  const label = { labels: ['drift', 'terraform/apply'] };
  const closed = { state: 'closed' };
  const approve = (github) => github.editIssue(1, { ...label, ...closed }, 'alice');

  async function prove(
    repo,
    { before = approve, after, fingerprint = 'f-one', id = 'id-app', job = { issue: 1 } },
  ) {
    const { github } = repo;
    github.collaborators.set('carol', 'triage');
    await keep(repo, [drifted('app')]);
    await before(github, repo);
    const run = repo.trigger(job);
    await after?.(github, repo);
    const unit = {
      id,
      name: 'app',
      status: 'changes',
      plan: { review: { ...reviewed, fingerprint, changes: {} } },
    };
    return issueApprover(await clientOf(repo, run))({ manifest: originOf(github, run, 'plan') }, [unit]);
  }

  const steps = (...edits) => ({ before: (github) => edits.forEach((edit) => github.editIssue(1, ...edit)) });
  const forged = writeMarker('issue', {
    ...{ kind: 'drift', id: 'id-app', unit: 'app', finding: 'x' },
    reviewed: { 'id-app': { ...reviewed, fingerprint: 'other' } },
  });

  test('names the person who closed it', async ({ repo }) => {
    const proof = await prove(repo, steps([label, 'alice'], [closed, 'bob']));
    expect(proof).toMatchObject({ mode: 'issue', approver: 'bob', promise: 'equivalent' });
    expect(proof.grant).toBe(`issue/1/${repo.github.issue(1).events.at(-1).id}`);
    expect([...proof.reviewed.keys()]).toEqual(['id-app']);
  });

  test.for([
    ['another event', { job: {} }, /not started by closing/],
    ['no label', steps([closed]), /not closed with the label/],
    ['a label after the closing', steps([closed], [label]), /not closed with the label/],
    [
      'a label that was taken off',
      { after: (github) => github.editIssue(1, { labels: [] }) },
      /not closed with/,
    ],
    ['a closer who only triages', steps([label], [closed, 'carol']), /not closed by a person/],
    ['a labeller who only triages', steps([label, 'carol'], [closed]), /not labelled by a person/],
    ['a bot', steps([label], [closed, bot]), /not closed by a person/],
    ['closed as not planned', steps([{ ...label, ...closed, state_reason: 'not_planned' }]), /not planned/],
    ['ref-sync-auto', steps([{ labels: ['ref-sync-auto', 'terraform/apply'], ...closed }]), /ref-sync-auto/],
    ['a newer finding', { after: (_, repo) => keep(repo, [drifted('app', 'two')]) }, /open again/],
    [
      'a label given to an older finding',
      {
        before: async (github, repo) => {
          github.editIssue(1, label);
          await keep(repo, [drifted('app', 'two')]);
          github.editIssue(1, closed);
        },
      },
      /not closed with the label/,
    ],
    [
      'a body edited after the closing',
      { after: (github) => github.editIssue(1, { body: forged }), fingerprint: 'other' },
      /changed after it was closed/,
    ],
    [
      "a person's copy of the issue",
      {
        before: (github) => github.openIssue({ title: '[Drift] app', body: forged, ...label }),
        job: { issue: 2 },
      },
      /not one that tfseal opened/,
    ],
    ['a seal of another unit', { id: 'id-db' }, /not among/],
  ])('refuses %s', async ([, options, message], { repo }) => {
    await expect(prove(repo, options)).rejects.toMatchObject({
      code: 'not-approved',
      message: expect.stringMatching(message),
    });
  });

  test('plans no unit that the checkout lacks, and none for an issue of a person', async ({
    repo,
    github,
  }) => {
    repo.write({ 'app/main.tf': repo.backend('app') });
    await keep(repo, [drifted('../*')]);
    github.openIssue({ title: '[Drift] app', body: forged });
    const choose = async (issue, inputs = {}) =>
      chooseForEvent({
        ...(await stepIn(repo.dir, inputs)),
        github: await clientOf(repo, repo.trigger({ issue })),
      });
    await expect(choose(1)).rejects.toMatchObject({ code: 'invalid-input' });
    expect((await choose(1, { units: ['app'] })).selected).toEqual([]);
    expect((await choose(2)).selected).toEqual([]);
  });
});
