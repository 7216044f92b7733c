import { originsReader } from '../../src/github/approval/review-case.ts';
import { withReviewers, withReviews } from '../../src/github/approval/reviews.js';
import { reviewedOf, writeMarker } from '../../src/github/marker.js';
import { peopleReader } from '../../src/github/reviews/people.js';
import { clientFor, originOf } from '../support/client.js';
import { expect, test } from '../support/fixture.js';
import { permissions as usual } from '../support/repo.js';

const plan = {
  review: { fingerprint: 'fresh', inputs: 'app', changes: { a: 'a=1' } },
  backend: 'app',
  state: { lineage: 'app' },
};
const app = { id: 'app', name: 'app', path: 'app', status: 'changes', dependsOn: [], pulls: [], plan };

function push(repo, files, author = 'alice') {
  repo.write(files);
  repo.commit('Change', { author, committer: author });
  return repo.git('rev-parse', 'HEAD');
}

/** Merges a pull request of alice's. Its comment is as a repository without rules writes it. */
function mergePull(repo, files, { isShown = true, fork } = {}) {
  repo.switchTo('main');
  repo.switchTo(`change-${repo.github.issues.length}`);
  push(repo, files);
  const pr = repo.openPull({ user: 'alice', fork });
  const { head, base } = pr.pull;
  const marker = { id: 'ci', slot: 'review', run: { id: 1, attempt: 1 }, head: head.sha, base: base.sha };
  const body = writeMarker('comment', { ...marker, reviewed: reviewedOf([app]) });
  if (isShown) repo.github.addComment(pr.number, body, 'github-actions[bot]');
  repo.merge(pr);
  return pr;
}

/** What the rules make of a hash that `approver` typed. */
async function prove(repo, approver, units, { statuses = 'read', host, ...more } = {}) {
  const run = repo.trigger();
  const github = await clientFor(repo, run, { permissions: { ...usual.apply, statuses } });
  const line = repo.git('rev-list', '--first-parent', run.sha).split('\n');
  const manifest = { ...originOf(repo.github, run, 'plan'), line, units, ruled: true, ...more };
  const typed = async () => ({ mode: 'dispatch', promise: 'exact', approver, evidence: 'typed' });
  const prover = withReviews(typed, { github, people: peopleReader(github), ...host });
  return prover({ sha256: 'fresh', manifest }, units);
}

const refusal = (words) => ({ code: 'not-approved', message: expect.stringContaining(words) });

test('a direct push is held to the rules before it, and its author does not count', async ({ repo }) => {
  push(repo, { 'tfseal.yml': 'reviews: [{ count: 1 }]' });
  const units = [{ ...app, unmatched: [push(repo, { 'tfseal.yml': null })] }];
  await expect(prove(repo, 'alice', units)).rejects.toMatchObject(refusal('alice is the author'));
  expect(await prove(repo, 'bob', units)).toMatchObject({
    evidence: 'typed (typed by bob); the review rules are met by bob',
  });
});

test('whoever only merged is named in the evidence, and approves only the units that no rule matches', () => {
  const proof = { mode: 'merge', promise: 'equivalent', approver: 'alice', evidence: '#1 was merged' };
  const results = Object.entries({ app: ['bob', 'carol'], db: ['carol'], cache: [] }).map(
    ([name, counted]) => ({ name, counted, unmet: [] }),
  );
  expect(withReviewers(proof, results)).toEqual({
    ...proof,
    approver: 'bob, carol',
    byRules: true,
    approversOf: new Map(Object.entries({ db: ['carol'], cache: ['alice'] })),
    evidence: '#1 was merged (merged by alice); the review rules are met by bob, carol',
  });
  expect(withReviewers(proof, results.slice(2))).toEqual(proof);
});

test('a merged change that nobody can approve is told to be reverted', async ({ repo }) => {
  push(repo, { 'tfseal.yml': 'reviews: [{ from: alice }]' });
  const units = [{ ...app, unmatched: [push(repo, { 'README.md': 'Text' })] }];
  await expect(prove(repo, 'alice', units)).rejects.toMatchObject(refusal('Revert the change.'));
});

test('pull requests that follow each other share what is asked about the branch', async ({
  repo,
  github,
}) => {
  push(repo, { 'README.md': 'Text' });
  const pulls = [1, 2, 3].map((count) => mergePull(repo, { 'README.md': `${count}` }).number);
  await prove(repo, 'bob', [{ ...app, pulls }]);
  const asked = github.requests.filter(({ path }) => /\/commits\/\w+\/pulls/.test(path));
  // One for each merge, one for the commit before the first, and one to find the last.
  expect(asked).toHaveLength(5);
});

test('the rules are read where the plan found them', async ({ repo }) => {
  push(repo, { 'infra/seal.yml': 'reviews: [{ from: alice }]' });
  await expect(prove(repo, 'bob', [app], { config: 'infra/seal.yml' })).rejects.toMatchObject(
    refusal('needs 1 approval from alice'),
  );
});

test.for([undefined, 'staging'])(
  "a unit that was planned for %s is held to the rules of the apply job's environment",
  async (environment, { repo }) => {
    push(repo, { 'tfseal.yml': 'reviews: [{ environment: production, from: alice }]' });
    const appliedIn = (name) => prove(repo, 'bob', [app], { environment, host: { environment: name } });
    expect(await appliedIn('staging')).toMatchObject({ approver: 'bob' });
    await expect(appliedIn('Production')).rejects.toMatchObject(refusal('needs 1 approval from alice'));
  },
);

test('a unit keeps the rules that its state was last applied under, even if the plan did not know', async ({
  repo,
}) => {
  push(repo, { 'tfseal.yml': 'reviews: [{ units: db, from: alice }]' });
  const db = { id: 'db', name: 'db', backend: 'app', lineage: 'app', status: 'applied', whole: true };
  const entries = [
    { id: 1, kind: 'outcome', nonce: '1', commit: 'c', recordedAt: '2020-01-01', units: [db] },
  ];
  const ledger = { read: async () => ({ entries }), append: async () => undefined };
  await expect(prove(repo, 'bob', [app], { host: { ledger } })).rejects.toMatchObject(
    refusal('needs 1 approval from alice'),
  );
});

test('the pull request that brings the rules needs no review for what it showed', async ({ repo }) => {
  push(repo, { 'README.md': 'Text' });
  mergePull(repo, { 'tfseal.yml': 'reviews: [{ count: 2 }]' });
  expect(await prove(repo, 'alice', [{ ...app, pulls: [1] }])).toMatchObject({ evidence: 'typed' });
  const other = { ...plan, review: { ...plan.review, fingerprint: 'other', changes: { a: 'a=gone' } } };
  await expect(prove(repo, 'alice', [{ ...app, pulls: [1], plan: other }])).rejects.toMatchObject(
    refusal('needs 1 more approval'),
  );
});

test("the branch's last pull request has no say in a plan that does not cover it", async ({ repo }) => {
  push(repo, { 'tfseal.yml': 'reviews: [{ count: 1 }]' });
  mergePull(repo, { 'README.md': 'Text' });
  expect(await prove(repo, 'alice', [app])).toMatchObject({
    approver: 'alice',
    pulls: new Map([['app', []]]),
  });
});

test.for([
  ['is from a fork', { fork: true, isShown: false }, 'read', 'is from a fork'],
  ['was planned with no status', {}, 'read', 'has no status `tfseal/plan`'],
  ['has statuses that the job may not read', {}, undefined, 'statuses: read'],
])(
  'a review counts for nothing on a pull request that %s',
  async ([, pull, statuses, cause], { repo, github }) => {
    push(repo, { 'tfseal.yml': 'reviews: [{ count: 1 }]' });
    const pr = mergePull(repo, { 'README.md': 'Text' }, pull);
    github.advanceClock(2);
    github.review(pr, 'bob');
    const by = (login) => prove(repo, login, [{ ...app, pulls: [1] }], { statuses: statuses ?? 'none' });
    await expect(by('alice')).rejects.toMatchObject(refusal(cause));
    expect(await by('bob')).toMatchObject({ approver: 'bob' });
  },
);

test('what a seal has no room to list is held to the oldest rules of its commits', async ({ repo }) => {
  push(repo, { 'tfseal.yml': 'reviews: [{ from: alice }]' });
  const line = [push(repo, { 'tfseal.yml': null })];
  expect(await prove(repo, 'bob', [app], { line })).toMatchObject({ approver: 'bob' });
  await expect(prove(repo, 'bob', [{ ...app, hasMorePulls: true }], { line })).rejects.toMatchObject(
    refusal('needs 1 approval from alice'),
  );
});

test('a plan may be built on whatever was merged before it, whichever base its event named', async () => {
  const merged = (number, mergedAt) => ({
    ...{ number, mergedAt, mergeCommit: `merge-${number}`, shown: new Map([['app', { isAttested: true }]]) },
    reviews: { pull: { number, rules: [{ count: 1 }] } },
  });
  const published = (pull, publishedAt) => ({ pull, publishedAt, builtOn: [] });
  const { pulls } = await originsReader(
    {},
    { line: ['merge-3', 'merge-2', 'merge-1'] },
    {},
  )({
    ...{ unit: app, direct: [], sources: [1, 2, 3], pulls: [merged(1, 20), merged(2, 40), merged(3, 50)] },
    publications: [published(1, 10), published(2, 30), published(3, 10)],
  });
  expect(pulls.map(({ publication }) => publication.builtOn)).toEqual([[], [1], []]);
});

test('a provisional unit is held to the rules if it continues in this job', async ({ repo }) => {
  push(repo, { 'tfseal.yml': 'reviews: [{ units: web, from: alice }]' });
  const web = { ...app, id: 'web', name: 'web', path: 'web', status: 'provisional', dependsOn: ['app'] };
  expect(await prove(repo, 'bob', [app, web])).toMatchObject({ approver: 'bob' });
  await expect(
    prove(repo, 'bob', [app, { ...web, continues: true, archive: 'units/web.tar.age' }]),
  ).rejects.toMatchObject(refusal('web: needs 1 approval from alice'));
});
