import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, permissions, test } from '../support/fixture.js';
import { accountsRoot, issuesOf, statusesOf } from '../support/refs.js';
import { unit } from '../support/units.js';

const discovered = { 'working-directory': undefined };
const asPerson = ({ github }) => ({
  GH_TOKEN: github.personalToken('alice'),
  GITHUB_API_URL: github.url,
  GITHUB_REPOSITORY: github.repository,
});
const historyOf = async (repo) =>
  (await repo.cli(['history', '--json'], { env: asPerson(repo) })).json.entries;
const byHash = (repo, hash, actor) =>
  repo.apply(
    { approval: 'dispatch', sha256: hash },
    { event: 'workflow_dispatch', inputs: { hash }, actor, approved: false },
  );

test('a destroy takes two people, and neither `none` nor a workstation goes around them', async ({
  repo,
  github,
}) => {
  repo.hasReviews = true;
  github.collaborators.set('carol', 'write');
  repo.write({
    ...unit(repo, 'app'),
    'tfseal.yml': 'reviews: [{ environment: production, actions: delete, count: 2, from: [bob, carol] }]\n',
    '.gitignore': '.terraform*\n',
  });
  await repo.plan(discovered);
  expect(await repo.apply({ approval: 'none' }, { approved: false })).toSucceed();

  const { sha256 } = await repo.plan({ ...discovered, destroy: true }, { event: 'workflow_dispatch' });
  const unproven = await repo.apply({ approval: 'none' }, { approved: false });
  expect(unproven).toRefuse('not-approved');
  expect(unproven.report.error.message).toContain('`approval: none`');
  const first = await repo.apply();
  expect(first).toRefuse('not-approved');
  expect(JSON.stringify(first.report.error)).toContain('carol');
  for (const actor of ['bob', 'alice']) expect(await byHash(repo, sha256, actor)).toRefuse('not-approved');
  expect(repo.states.resources('app')).toHaveLength(1);

  const local = await repo.cli(['plan', '--json', '--destroy', '--environment', 'production']);
  const here = await repo.cli(['apply', '--json', '--sha256', local.json.sha256]);
  expect(here).toRefuse('not-approved');
  expect(here.json.error.remedy).toContain('--ledger github');

  expect(await byHash(repo, sha256, 'carol')).toSucceed();
  expect(repo.states.resources('app')).toEqual([]);
  expect(await byHash(repo, sha256, 'bob')).toRefuse('already-applied');
  const [destroy, ...older] = await historyOf(repo);
  expect(destroy.approvers).toEqual(['bob', 'carol']);
  expect(older).toHaveLength(1);
});

test('break-glass skips the reviews, and the revert of a later drift takes a closer and a hash', async ({
  repo,
  github,
}) => {
  repo.hasReviews = true;
  repo.write({
    'app/main.tf': `${repo.backend('app')}resource "local_file" "it" {\n  filename = "${repo.world}/rule"\n  content = "443"\n}\n`,
    'tfseal.yml': 'reviews: [{ count: 2 }]\nunits: [{ path: app, environment: production }]\n',
    '.gitignore': '.terraform*\n',
  });
  repo.commit();
  const local = await repo.cli(['plan', '--json']);
  const glass = ['apply', '--ledger', 'github', '--reason', 'Incident 7', '--sha256', local.json.sha256];
  const forced = await repo.cli(glass, { env: asPerson(repo) });
  expect(forced).toSucceed();
  expect(forced.output).toMatch(/skips\s+the\s+reviews/);

  repo.editByHand('rule', 'all');
  await repo.action('drift');
  github.editIssue(1, { labels: ['drift', 'terraform/apply'], state: 'closed' }, 'alice');
  const job = {
    run: repo.trigger({ issue: 1 }),
    permissions: { ...permissions.drift, actions: 'read', 'pull-requests': 'read', statuses: 'read' },
  };
  const { sha256 } = await repo.plan({ ...discovered, environment: undefined }, job);
  const closed = await repo.apply({ approval: 'issue' }, { ...job, approved: false });
  expect(closed).toRefuse('not-approved');
  expect(repo.read('rule')).toBe('all');
  expect(github.commentsOn(1).at(-1).body).toContain(sha256);

  expect(await byHash(repo, sha256, 'bob')).toSucceed();
  expect(repo.read('rule')).toBe('443');
  expect((await historyOf(repo))[0].approvers).toEqual(['alice', 'bob']);
});

test('ref sync leaves a target that a rule matches, even in the push that removes the rule', async ({
  repo,
  github,
}) => {
  const root = accountsRoot(repo);
  const config = root['tfseal.yml'];
  repo.write({
    ...root,
    'tfseal.yml': `${config}\nreviews: [{ units: 'a/pro/**' }]\n`,
    'accounts/a/dev/app/main.tf': 'resource "terraform_data" "a" {}\n',
    'accounts/a/pro/.tf-ref': 'source: a/dev\nmode: sync\n',
  });
  repo.commit();
  const here = await repo.cli(['sync', '--json', '--no-state']);
  expect(here).toRefuse('not-approved');
  expect(here.json.error.message).toContain('`reviews`');

  repo.write({ 'tfseal.yml': config, 'accounts/a/pre/.tf-ref': 'source: a/dev\nmode: sync\n' });
  const synced = await repo.action('drift', { scope: 'refs', recipients: repo.recipient });
  expect(statusesOf(synced.report)).toEqual({ 'a/pre/app': 'applied', 'a/pro/app': 'changes' });
  expect(synced.summary).toContain('needs a review');
  expect(repo.states.resources('a.pro.app')).toEqual([]);
  expect(issuesOf(github)['[Ref Sync] a/pro/app']).toBe('open ref-sync');
});

test('a matrix seals that the push removed the rules, and where its unit was before', async ({ repo }) => {
  repo.write({
    ...unit(repo, 'old'),
    'infra.yml': 'reviews: [{ environment: production }]\nunits: [{ path: old, environment: production }]\n',
  });
  repo.commit();
  repo.git('mv', 'old', 'new');
  repo.write({ 'infra.yml': 'units: [{ path: new, name: app, environment: dev }]\n' });
  const [run, config] = [repo.trigger(), 'infra.yml'];
  const { matrix } = (await repo.action('discover', { config }, { run })).outputs;
  const [{ leg, units }] = JSON.parse(matrix).include;
  await repo.plan({ ...discovered, environment: undefined, config, leg, units }, { run });
  const collected = await repo.action('collect', { matrix }, { run });
  expect(collected).toSucceed();
  const manifest = JSON.parse(readFileSync(join(collected.outputs['seal-path'], 'manifest.json'), 'utf8'));
  expect(manifest).toMatchObject({ ruled: true, config });
  expect(manifest.units[0].formerly).toContainEqual({ name: 'old', path: 'old', environment: 'production' });
});
