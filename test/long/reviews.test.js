import { expect, test } from '../support/fixture.js';
import { reader, statuses, unit, valueOf } from '../support/units.js';

const found = { 'working-directory': undefined };
const seed = 'resource "terraform_data" "seed" {}';
const aboutReviews = /\/(reviews|contents|collaborators|teams|commits\/\w+\/statuses)\b/;

/** Commits the rules to the default branch. `carol`, `dave` and `erin` can write, and `rita` can only read. */
function ruledBy(repo, config, files) {
  repo.hasReviews = true;
  for (const login of ['carol', 'dave', 'erin']) repo.github.collaborators.set(login, 'write');
  repo.github.collaborators.set('rita', 'read');
  repo.write({ 'tfseal.yml': config, ...files });
  repo.commit('Ask for reviews');
}

/** Opens a pull request with these files, and plans it. */
async function propose(repo, files, { user = 'alice', committer = user, inputs } = {}) {
  repo.switchTo('main');
  repo.switchTo(`change-${repo.github.issues.length}`);
  repo.write(files);
  repo.commit('Change', { author: user, committer });
  const pr = repo.openPull({ user });
  expect(await repo.plan({ ...found, recipients: undefined, ...inputs }, { pr })).toSucceed();
  repo.github.advanceClock(2);
  return pr;
}

const byMerge = (repo, inputs) => repo.apply({ approval: 'merge', ...inputs }, { approved: false });

function causeOf(result) {
  expect(result).toRefuse('not-approved');
  const { message, detail = '' } = result.report.error;
  return `${message} ${detail}`;
}

test('only the review in force of a writer who had no part in the change counts', async ({
  repo,
  github,
}) => {
  ruledBy(repo, 'reviews: [{ count: 2, environment: production }]');
  const pr = await propose(repo, unit(repo, 'app'), { user: 'bob', committer: 'carol' });
  github.collaborators.set('renovate[bot]', 'write');
  for (const login of ['carol', 'rita', 'renovate[bot]', 'alice']) github.review(pr, login);
  github.dismiss(github.review(pr, 'dave'));
  repo.merge(pr);
  await repo.plan(found);

  // The author is also the one who approves the environment.
  const refused = await repo.apply();
  for (const words of [
    'app (#1): needs 1 more approval from anyone with write access',
    'bob is the author',
    'carol committed to the pull request',
    'rita has no write access',
    'renovate[bot] is a bot',
    'The review of dave was dismissed',
  ])
    expect(causeOf(refused)).toContain(words);
  expect(refused.report.error.remedy).toMatch(/approve by hash/);

  // What decides is now on the second page of reviews.
  for (let count = 0; count < 100; count++) github.review(pr, 'rita', 'COMMENTED');
  github.review(pr, 'dave');
  github.review(pr, 'erin', 'CHANGES_REQUESTED');
  github.review(pr, 'rita', 'CHANGES_REQUESTED');
  const again = () => repo.apply({}, { approved: false });
  expect(causeOf(await again()).trim()).toBe(
    'The review rules are not met. app (#1): erin requested changes, and has not approved since.',
  );

  github.advanceClock(2);
  github.review(pr, 'erin');
  const failing = github.inject({
    route: ({ path }) => /\/pulls\/1\/reviews/.test(path),
    status: 403,
    times: Infinity,
  });
  expect(causeOf(await again())).toMatch(/cannot be checked.*list the reviews/);
  failing.remove();
  expect(valueOf(repo, 'app')).toBeUndefined();

  const applied = await again();
  expect(applied).toSucceed();
  expect(valueOf(repo, 'app')).toBe('one');
  expect(applied.outputs.approver).toBe('alice, dave, erin');
  expect(github.deployments.at(-1).payload.approvers).toEqual(['alice', 'dave', 'erin']);
});

test('of two pull requests in one run each needs its own reviews, and a team needs its token', async ({
  repo,
  github,
}) => {
  ruledBy(repo, "reviews: [{ units: app }, { units: db, from: '@acme/dba' }]");
  github.setTeam('dba', { members: ['dave'] });
  const one = await propose(repo, unit(repo, 'app'));
  const two = await propose(repo, { ...unit(repo, 'db'), ...unit(repo, 'cache') });
  github.review(two, 'carol');
  repo.mergeAll([one, two], { squash: true, by: 'bob' });
  await repo.plan(found);
  const withTeams = { 'teams-token': github.token({ members: 'read' }) };

  // Neither the merge nor a review of the other pull request is a review of the first.
  const cause = causeOf(await byMerge(repo, withTeams));
  expect(cause).toContain('app (#1): needs 1 approval from anyone with write access but alice.');
  expect(cause).toContain('db (#2): needs 1 approval from @acme/dba. carol approved, but');
  expect(cause).toContain('Pull request 2 also changes db, which lacks reviews.');

  github.review(two, 'dave');
  expect(causeOf(await byMerge(repo))).toMatch(/cannot see who is in @acme\/dba\. `teams-token` must be/);

  // A review refreshes the comment, and that may come after the merge.
  github.advanceClock(2);
  github.commentsOn(two.number)[0].updated_at = github.now();
  const applied = await byMerge(repo, withTeams);
  expect(applied).toSucceed();
  expect(statuses(applied)).toEqual({ app: 'remaining', cache: 'applied', db: 'applied' });
  expect(applied.outputs.approver).toBe('dave');
  // No rule matches the cache, so there the merge is the approval.
  const env = {
    GH_TOKEN: github.personalToken('alice'),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: github.repository,
  };
  const { entries } = (await repo.cli(['history', '--json'], { env })).json;
  expect(Object.fromEntries(entries.map((one) => [one.unit, one.approvers]))).toEqual({
    cache: ['bob'],
    db: ['dave'],
  });
  expect(applied.annotations).toMatchObject([
    { level: 'warning', message: expect.stringMatching(/Not applied: app\. The review rules are not met/) },
  ]);
  expect(repo.leaks(withTeams['teams-token'])).toEqual([]);
});

test('a pull request that removes the rules is still held to them', async ({ repo, github }) => {
  ruledBy(repo, 'reviews: [{ count: 2, from: [carol, dave] }]');
  const pr = await propose(repo, { ...unit(repo, 'app'), 'tfseal.yml': null });
  github.review(pr, 'erin');
  repo.merge(pr, { rebase: true });
  await repo.plan(found);

  const cause = causeOf(await repo.apply());
  expect(cause).toContain('app (#1): needs 2 approvals from carol or dave.');
  expect(cause).toContain('the change to tfseal.yml (#1): needs 1 approval from carol or dave.');
  expect(causeOf(await repo.apply({ approval: 'none' }))).toContain('`approval: none` cannot show who');

  for (const login of ['carol', 'dave']) github.review(pr, login);
  const [comment] = github.commentsOn(pr.number);
  comment.body += '\nNothing else changes.';
  expect(causeOf(await byMerge(repo))).toContain(
    'The plan on pull request 1 was edited after it was published.',
  );
  expect(valueOf(repo, 'app')).toBeUndefined();
});

test('a unit that is moved to another environment keeps the rules of the old one', async ({
  repo,
  github,
}) => {
  const config = (environment) =>
    `units: [{ path: app, environment: ${environment} }]\nreviews: [{ environment: production, from: dave }, { environment: staging }]`;
  ruledBy(repo, config('production'), unit(repo, 'app'));
  const inputs = { environment: 'staging' };
  const pr = await propose(
    repo,
    { ...unit(repo, 'app', '"two"'), 'tfseal.yml': config('staging') },
    { inputs },
  );
  github.review(pr, 'carol');
  repo.merge(pr);
  const { sha256 } = await repo.plan({ ...found, ...inputs });
  expect(causeOf(await byMerge(repo, inputs))).toContain('app (#1): needs 1 approval from dave.');

  // The way out that the refusal names. The review on the pull request still counts.
  const typed = { event: 'workflow_dispatch', inputs: { sha256 }, actor: 'dave' };
  const applied = await repo.apply({ ...inputs, approval: 'dispatch', sha256 }, typed);
  expect(applied.outputs.approver).toBe('carol, dave');
  expect(valueOf(repo, 'app')).toBe('two');
});

test('the reviews of a provisional plan count for the unit that continues', async ({ repo, github }) => {
  ruledBy(repo, 'dependents: continue\nreviews: [{ units: web, actions: create, from: carol }]');
  const files = { ...unit(repo, 'app', 'terraform_data.seed.id', seed), ...reader(repo, 'web', 'app') };
  const pr = await propose(repo, files);
  repo.merge(pr);
  await repo.plan(found);
  expect(causeOf(await repo.apply())).toContain('web (#1): needs 1 approval from carol');

  github.review(pr, 'carol');
  const applied = await repo.apply({}, { approved: false });
  expect(statuses(applied)).toEqual({ app: 'applied', web: 'applied' });
  expect(applied.outputs.approver).toBe('carol');
});

test('without rules, an apply asks nothing about reviews and needs no further permission', async ({
  repo,
  github,
}) => {
  repo.commit('Start');
  repo.merge(await propose(repo, unit(repo, 'app')));
  await repo.plan(found);
  const before = github.requests.length;
  expect((await byMerge(repo)).outputs).toMatchObject({ applied: '["app"]', approver: 'bob' });
  expect(github.requests.slice(before).filter(({ path }) => aboutReviews.test(path))).toEqual([]);
});
