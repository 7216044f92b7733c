import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitBefore } from '../../src/github/reviews/before.js';
import { guardedIn } from '../../src/github/reviews/files.js';
import { peopleReader } from '../../src/github/reviews/people.js';
import { committersOf, readPull, votesOn } from '../../src/github/reviews/reviews.js';
import { rulesAt } from '../../src/github/reviews/rules.js';
import { clientFor } from '../support/client.js';
import { describe, expect, test } from '../support/fixture.js';

const connect = (repo, options) => clientFor(repo, repo.trigger(), options);
const unknown = (cause) => ({ cannotTell: expect.stringContaining(cause) });
const byCarol = 'reviews: [{ from: carol }]\n';
const carol = { count: 1, from: ['carol'] };

function commit(repo, files, people) {
  repo.write(files);
  return repo.commit('Edit', people);
}

function propose(repo, branch, files) {
  repo.switchTo('main');
  repo.switchTo(branch);
  repo.write(files);
  const pr = repo.openPull();
  return { pr, number: pr.number, head: pr.pull.head.sha, before: pr.pull.base.sha };
}

describe('people', () => {
  const rules = [{ count: 1, from: ['@acme/platform'] }];

  test('write access counts from any role or team, and each person and team is asked about once', async ({
    repo,
    github,
  }) => {
    github.collaborators.set('Dana', 'maintain').set('rita', 'triage');
    github.setTeam('platform', {
      role: 'write',
      members: [...Array.from({ length: 100 }, (_, n) => `user${n}`), 'Erin'],
    });
    const read = peopleReader(await connect(repo), github.token({ members: 'read' }));
    const logins = ['Dana', 'erin', 'rita', 'mallory', 'renovate[bot]', 'Copilot'];
    await read(logins, rules);
    const people = await read(logins, rules);
    expect(people.map(({ canWrite, teams }) => [canWrite, teams['@acme/platform']])).toEqual([
      [true, false],
      [true, true],
      ...Array(4).fill([false, undefined]),
    ]);
    expect(github.requestsTo('GET /permission')).toHaveLength(5);
    expect(github.requestsTo('GET /members')).toHaveLength(2);
  });

  test('a team that cannot be read is not an empty one', async ({ repo, github }) => {
    const client = await connect(repo);
    const standing = async (token) =>
      (await peopleReader(client, token)(['bob'], rules))[0].teams['@acme/platform'];
    expect(await standing(github.token({ members: 'read' }))).toEqual(
      unknown('does not exist, or is hidden'),
    );
    github.setTeam('platform', { members: ['bob'] });
    expect(await standing(undefined)).toEqual(unknown('`teams-token`'));
    expect(await standing(client.token)).toEqual(unknown('is hidden'));
    expect(await standing('ghs_revoked')).toEqual(unknown('GitHub rejects `teams-token`'));
    github.inject({ route: 'GET /permission', status: 404 });
    expect((await peopleReader(client)(['bob'], []))[0].canWrite).toEqual(unknown('write access'));
  });
});

describe('a pull request', () => {
  test('its reviews are read whole or not at all, in the order that they were submitted', async ({
    repo,
    github,
  }) => {
    const { pr, number, head } = propose(repo, 'change', { 'a.tf': '' });
    const begunEarly = github.review(pr, 'bob', 'PENDING');
    github.review(pr, null);
    for (let n = 0; n < 100; n++) github.review(pr, 'carol', 'COMMENTED', { commit: head });
    github.review(pr, 'dana');
    github.advanceClock(5);
    Object.assign(begunEarly, { state: 'CHANGES_REQUESTED', submitted_at: github.now() });
    const client = await connect(repo);
    expect(await votesOn(client, number)).toMatchObject([
      { login: 'dana', state: 'approved', commit: head },
      { login: 'bob', state: 'changes-requested' },
    ]);
    github.inject({ route: 'GET /reviews', nth: 2, status: 403 });
    expect(await votesOn(client, number)).toEqual(unknown('pull-requests: read'));
  });

  test('its committers leave out GitHub and whoever only merged the base into it', async ({ repo }) => {
    repo.switchTo('side');
    commit(repo, { 'side.tf': '' }, { author: 'nobody@elsewhere.test' });
    const { pr, number } = propose(repo, 'change', { 'a.tf': '' });
    commit(repo, { 'b.tf': '' }, { author: 'carol', committer: 'web-flow' });
    commit(repo, { 'c.tf': '' }, { author: 'alice', committer: 'dana' });
    repo.updateFrom('side', 'erin');
    repo.switchTo('main');
    commit(repo, { 'main.tf': '' }, { author: 'frank' });
    repo.switchTo('change');
    repo.updateFrom('main', 'bob');
    const client = await clientFor(repo, repo.trigger({ pr }));
    expect((await committersOf(client, number)).sort()).toEqual(['alice', 'carol', 'dana', 'erin']);
  });

  test('a list that GitHub cuts short decides nothing in its favour', async ({ repo, github }) => {
    commit(repo, { 'tfseal.yml': byCarol });
    const sides = propose(repo, 'change', { 'a.tf': '' });
    const client = await connect(repo);
    const many = (length, item) => ({ status: 200, body: Array.from({ length }, (_, n) => item(n)) });
    sides.pr.pull.commits = 251;
    github.inject({ route: 'GET /pulls/1/commits', ...many(250, (n) => ({ sha: `${n}`, parents: [] })) });
    expect(await committersOf(client, sides.number)).toEqual(unknown('more than the 250 commits'));
    github.inject({ route: 'GET /files', ...many(3000, (n) => ({ filename: `${n}.tf` })) });
    expect(await guardedIn(client, sides)).toEqual({
      files: ['more files than GitHub lists'],
      head: sides.head,
      rulesAfter: [carol],
    });
    github.inject({ route: 'GET /files', status: 403 });
    expect(await readPull(client, { ...sides, author: 'alice' })).toMatchObject({
      rules: unknown('list the files'),
      guarded: { rulesAfter: [] },
    });
  });

  test('guarded files are known by their contents, on either side of a rename', async ({ repo }) => {
    const config = `${byCarol}gate: { policy: ./rules/opa/ }\n`;
    commit(repo, { 'tfseal.yml': config, 'rules/opa/a.rego': 'package main\n' });
    const guarded = async (branch, files) => guardedIn(await connect(repo), propose(repo, branch, files));
    expect(await guarded('plain', { 'rules/opal.md': '', 'app/tfseal.yml': '' })).toBeUndefined();
    const moved = { 'rules/opa/a.rego': null, 'attic/a.rego': 'package main\n' };
    const first = await guarded('moved', moved);
    expect(first).toMatchObject({ files: ['rules/opa/a.rego'], rulesAfter: [carol] });
    expect((await guarded('again', { ...moved, 'a.tf': 'x' })).fingerprint).toBe(first.fingerprint);

    const edits = { '.github/workflows/a.yml': 'a', 'tfseal.exceptions.yml': 'b' };
    const weaker = await guarded('weaker', { ...edits, 'tfseal.yml': 'reviews: [{ count: 1 }]' });
    expect(weaker).toMatchObject({
      files: [...Object.keys(edits), 'tfseal.yml'],
      rulesAfter: [{ count: 1 }],
    });
    const broken = await guarded('broken', { ...edits, 'tfseal.yml': 'reviews: [' });
    expect(broken.rulesAfter).toEqual([]);
    expect(broken.fingerprint).not.toBe(weaker.fingerprint);
  });

  test.for([{}, { squash: true }, { rebase: true }])(
    'the commit before its merge is found: %o',
    async (method, { repo }) => {
      repo.switchTo('change');
      for (const name of ['a', 'b', 'c']) commit(repo, { [name]: name });
      const pr = repo.openPull();
      const before = repo.merge(propose(repo, 'other', { other: '' }).pr, method);
      const mergeCommit = repo.merge(pr, method);
      expect(await commitBefore(await connect(repo), { number: pr.number, mergeCommit })).toBe(before);
    },
  );
});

describe('the rules at a commit', () => {
  test('a file that is not valid keeps the last rules that were', async ({ repo }) => {
    const none = repo.git('rev-parse', 'HEAD');
    const unruled = commit(repo, { 'tfseal.yml': 'tool: [' });
    const firstRules = commit(repo, { 'tfseal.yml': 'reviews: [{ count: 0 }]' });
    const valid = commit(repo, {
      'tfseal.yml': Buffer.from(`\uFEFF${byCarol}`.replace('\n', '\r\n'), 'utf16le'),
    });
    const misspelt = commit(repo, { 'tfseal.yml': byCarol.replace('reviews', 'reveiws') });
    const otherFault = commit(repo, { 'tfseal.yml': 'tool: 1\nreviews: [{ count: 2 }]' });
    const client = await connect(repo);
    const rules = async (sha) => (await rulesAt(client, sha)).rules;
    expect([await rules(none), await rules(unruled)]).toEqual([[], []]);
    expect(await rules(firstRules)).toEqual([{ count: 1 }]);
    expect([await rules(valid), await rules(misspelt)]).toEqual([[carol], [carol]]);
    expect(await rules(otherFault)).toEqual([carol, { count: 2 }]);
  });

  test('a commit that cannot be read is not one without rules', async ({ repo }) => {
    expect(await rulesAt(await connect(repo), 'f'.repeat(40))).toEqual(unknown('read commit'));
    const blind = await connect(repo, { permissions: {} });
    expect(await rulesAt(blind, repo.git('rev-parse', 'HEAD'))).toEqual(unknown('contents: read'));
  });

  test('naming another config file does not shed them', async ({ repo }) => {
    const base = commit(repo, { 'tfseal.yml': byCarol });
    commit(repo, { 'ci/lax.yml': 'tool: tofu' });
    writeFileSync(join(repo.dir, 'placed.yml'), 'reviews: [{ count: 2 }]');
    const client = await connect(repo);
    expect((await rulesAt(client, base, './ci/lax.yml')).rules).toEqual([carol]);
    expect((await rulesAt(client, base, 'placed.yml')).rules).toEqual([{ count: 2 }]);
    expect(await rulesAt(client, base, 'absent.yml')).toEqual(unknown('absent.yml does not exist'));
  });
});
