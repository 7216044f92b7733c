import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, permissions, test } from '../support/fixture.js';

const unit = (repo, name, input) =>
  `${repo.backend(name)}${input ? `resource "terraform_data" "it" { input = "${input}" }` : ''}`;

/** A repository with rules and two empty units, on a new branch. */
function start(repo, rules = '[{ from: [bob, carol] }]') {
  repo.hasReviews = true;
  repo.github.collaborators.set('carol', 'write');
  repo.write({
    'tfseal.yml': `reviews: ${rules}\n`,
    'app/main.tf': unit(repo, 'app'),
    'db/main.tf': unit(repo, 'db'),
  });
  repo.switchTo('change');
}

function stepsOn(repo, pr) {
  const { github } = repo;
  const later = (result) => (github.advanceClock(2), result);
  const empty = (dir) => readdirSync(dir).forEach((name) => rmSync(join(dir, name), { recursive: true }));
  return {
    plan: (inputs, job) =>
      repo
        .plan({ recipients: undefined, 'working-directory': undefined, ...inputs }, { pr, ...job })
        .then(later),
    vote: (...args) => later(github.review(pr, ...args)),
    refresh: (inputs, job) =>
      repo.action('review', inputs, { pr, event: 'pull_request_review', prepare: empty, ...job }),
    status: () => `${github.statusOf(pr)?.state}: ${github.statusOf(pr)?.description}`,
    comment: () => github.commentsOn(pr.number)[0],
  };
}

test('an approval follows the plan that was read, and not the commit', async ({ repo, github }) => {
  start(repo);
  repo.write({ 'app/main.tf': unit(repo, 'app', 'one'), 'db/main.tf': unit(repo, 'db', 'one') });
  const pr = repo.openPull();
  const { plan, vote, refresh, status, comment } = stepsOn(repo, pr);

  vote('carol');
  expect(await plan()).toSucceed();
  expect(status()).toBe('pending: Needs 1 approval from bob or carol for app, db');
  expect(comment().body).toMatch(
    /Plan has changes[^]*Reviews are needed[^]*carol approved before this change was shown[^]*terraform_data/,
  );

  vote('bob');
  const attested = github.statusesOn(github.statusOf(pr).sha, 'tfseal/plan');
  const refreshed = await refresh({ config: 'tfseal.yml' });
  expect(refreshed).toSucceed();
  expect(refreshed.outputs.state).toBe('success');
  expect(status()).toBe('success: Approved by bob');
  expect(comment().body).not.toContain('Reviews are needed');
  expect(attested).toHaveLength(1);
  expect(github.statusOf(pr, 'tfseal/plan')).toEqual(attested[0]);

  repo.switchTo('main');
  repo.write({ 'README.md': 'News' });
  repo.switchTo('change');
  repo.git('rebase', 'main');
  await plan();
  expect(status()).toBe('success: Approved by bob');

  // The page has the new commit, and still the old plan.
  repo.write({ 'db/main.tf': unit(repo, 'db', 'two') });
  github.inject({ route: 'GET /comments', hook: () => void vote('carol') });
  await plan();
  expect(status()).toBe('pending: Needs 1 approval from bob or carol for db');
  expect(comment().body).toMatch(/db: needs 1 approval.*approval of bob lapsed/);

  // Bob reads a plan in which db has no changes.
  repo.write({ 'db/main.tf': unit(repo, 'db') });
  await plan();
  expect(status()).toMatch(/^success/);
  vote('bob');
  repo.write({ 'db/main.tf': unit(repo, 'db', 'one') });
  await plan();
  expect(status()).toBe('success: Approved by bob, carol');
  github.dismiss(github.reviews.findLast(({ user }) => user.login === 'carol'));
  await refresh();
  expect(status()).toBe('pending: Needs 1 approval from bob or carol for db');

  vote('bob');
  repo.write({ 'README.md': 'More news' });
  await refresh();
  expect(status()).toMatch(/^pending: The plan on pull request \d+ is of \w+, and its last commit is/);
  expect(github.commentsOn(pr.number)).toHaveLength(1);
});

test('an edited comment approves nothing, and neither does a failed plan', async ({ repo, github }) => {
  start(repo);
  repo.write({ 'app/main.tf': unit(repo, 'app', 'dangerous') });
  const pr = repo.openPull();
  const { plan, vote, refresh, status, comment } = stepsOn(repo, pr);
  await plan();

  comment().body = comment().body.replaceAll('dangerous', 'harmless');
  vote('bob');
  expect(await refresh()).toSucceed();
  expect(status()).toMatch(/^failure: .* was edited after it was published/);
  await plan();
  expect(status()).toMatch(/^pending/);

  vote('bob');
  github.inject({ route: 'GET /statuses', status: 403 });
  await refresh();
  expect(github.statusesOn(github.statusOf(pr).sha, 'tfseal/review').slice(-2)).toMatchObject([
    { state: 'failure', description: expect.stringContaining('cannot be checked') },
    { state: 'success' },
  ]);

  repo.write({ 'app/main.tf': `${unit(repo, 'app')}output "a" { value = local.missing }` });
  expect(await plan()).toRefuse('plan-failed');
  expect(status()).toMatch(/^failure: .* failed or was denied/);
  expect(github.statusOf(pr, 'tfseal/plan').state).toBe('failure');

  repo.merge(pr);
  const written = github.statuses.length;
  expect(
    (await refresh({ 'pr-number': String(pr.number) }, { pr: undefined, event: 'push' })).summary,
  ).toContain('is closed');
  expect(github.statuses).toHaveLength(written);
});

test('a provider update is green at once, unless it changes something', async ({ repo, github }) => {
  const using = (version, code = '') =>
    `terraform {\n required_providers {\n null = { source = "hashicorp/null", version = "${version}" }\n }\n}\n${code}`;
  start(repo, '[{ environment: production, types: null_*, from: [bob, carol] }]');
  repo.write({ 'app/versions.tf': using('~> 3.3') });
  const pr = repo.openPull({ user: 'dependabot[bot]' });
  const { plan, status, comment } = stepsOn(repo, pr);
  expect(await plan({ 'comment-pr': 'on-diff' })).toSucceed();
  expect(status()).toBe('success: No changes, so no review is needed');
  expect(comment().body).toContain('no review is needed');

  repo.write({ 'app/versions.tf': using('3.3.0', 'resource "null_resource" "it" {}') });
  const [run, environment] = [repo.trigger({ pr }), 'production'];
  const { matrix } = (await repo.action('discover', { environment }, { run })).outputs;
  await plan({ leg: JSON.parse(matrix).include[0].leg }, { pr: undefined, run });
  expect(await repo.action('collect', { environment, matrix }, { run })).toSucceed();
  expect(status()).toBe('pending: Needs 1 approval from bob or carol for app');
  expect(github.reviews).toEqual([]);
});

test('a pull request that plans nothing says what keeps it from its status', async ({ repo, github }) => {
  start(repo);
  repo.write({ 'README.md': 'News' });
  const fork = stepsOn(repo, repo.openPull({ fork: true }));
  const readOnly = { permissions: { contents: 'read', 'pull-requests': 'read', statuses: 'read' } };
  for (const result of [await fork.plan({}, readOnly), await fork.refresh({}, readOnly)]) {
    expect(result).toSucceed();
    expect(result.summary).toContain('Push its commits to a branch of this repository');
  }
  expect(github.statuses).toEqual([]);

  repo.switchTo('own');
  repo.write({ '.github/workflows/other.yml': 'on: push\n' });
  const { plan, vote, status, comment } = stepsOn(repo, repo.openPull());
  expect(await plan({ 'comment-pr': 'never' })).toRefuse('invalid-input');
  expect((await plan({}, { permissions: permissions.plan })).summary).toContain('statuses: write');
  expect(comment().body).toMatch(/cannot be checked[^]*statuses/);

  await plan();
  expect(status()).toMatch(/^pending: .* for the change to .github\/workflows\/other.yml/);
  vote('bob');
  repo.write({ 'README.md': 'More news' });
  await plan();
  expect(status()).toBe('success: Approved by bob');
});

test('the pull request that brings the first rules is not held by them', async ({ repo, github }) => {
  repo.hasReviews = true;
  repo.write({ 'app/main.tf': unit(repo, 'app') });
  repo.switchTo('change');
  repo.write({ 'README.md': 'News' });
  const { plan, refresh, status } = stepsOn(repo, repo.openPull());
  await plan();
  expect((await refresh()).summary).toContain('nothing to check');
  expect(github.statuses).toEqual([]);

  repo.write({ 'tfseal.yml': 'reviews: [{ count: 2 }]\n' });
  await plan();
  expect(status()).toBe('success: The base branch has no review rules yet');
});

test('the plan that counts is of the last commit and the present base, whichever run came last', async ({
  repo,
}) => {
  start(repo);
  repo.git('branch', 'release', 'main');
  repo.write({ 'README.md': 'News' });
  const pr = repo.openPull({ base: 'release' });
  const { plan, refresh, status } = stepsOn(repo, pr);
  const planIn = (run) => plan({}, { pr: undefined, run });

  const overtaken = repo.trigger({ pr });
  repo.write({ 'README.md': 'More news' });
  const last = repo.trigger({ pr });
  [overtaken.id, last.id] = [last.id, overtaken.id];
  const { summary } = await planIn(overtaken);
  await planIn(last);
  expect(status()).toMatch(/^success/);
  expect(summary).toContain('since this run began');

  pr.pull.base.ref = 'main';
  await refresh();
  expect(status()).toMatch(/^pending: .* was made for the base branch release/);
  await planIn(last);
  expect(status()).toMatch(/^pending/);
  await plan();
  expect(status()).toMatch(/^success/);
});
