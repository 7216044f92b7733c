import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, permissions, test } from '../support/fixture.js';

const example = (name) => readFileSync(new URL(`../../examples/promotion/${name}`, import.meta.url), 'utf8');
const workflows = Object.fromEntries(
  ['tfseal-deploy.yml', 'tfseal-stage.yml'].map((name) => [`.github/workflows/${name}`, example(name)]),
);
const unit = (repo, name, rest = '') => `${repo.backend(name)}resource "terraform_data" "a" {}\n${rest}`;
const config = 'units: [{ path: app, environment: production }, { path: old, environment: production }]\n';

test("a pull request's comment says who approves after the merge", async ({ repo, github }) => {
  repo.write({
    ...workflows,
    'tfseal.yml': config,
    'app/main.tf': unit(repo, 'app'),
    'old/main.tf': unit(repo, 'old'),
  });
  repo.commit();
  repo.switchTo('feature');
  repo.write({ 'app/main.tf': unit(repo, 'app', 'resource "terraform_data" "b" {}') });
  const pr = repo.openPull();
  const plan = await repo.action('plan', {}, { pr, permissions: { ...permissions.plan, actions: 'read' } });
  expect(plan).toSucceed();
  const [{ body }] = github.comments;
  expect(body).toMatch(
    /This is a preview[^]*After the merge, production is planned again and waits for the approval of `@bob`/,
  );
  expect(body).not.toContain('There is no key');
});

test('a removed unit heads the comment, also where `collect` has no checkout', async ({ repo, github }) => {
  repo.write({
    ...workflows,
    'tfseal.yml': "units: [{ path: '*', environment: production }]\n",
    'app/main.tf': unit(repo, 'app'),
    'old/main.tf': unit(repo, 'old'),
  });
  repo.commit();
  repo.switchTo('feature');
  repo.write({ 'old/main.tf': null });
  const { run, outputs } = await repo.action('discover', {}, { pr: repo.openPull(), depth: 0 });
  const prepare = (dir) =>
    ['.git', '.github', 'tfseal.yml', 'app'].forEach((name) => rmSync(join(dir, name), { recursive: true }));
  expect(
    await repo.action('collect', { matrix: outputs.matrix, 'comment-pr': 'on-diff' }, { run, prepare }),
  ).toSucceed();
  const [{ body }] = github.comments;
  expect(body).toContain('## ⚠️ 1 unit removed, but not destroyed');
  expect(body).toContain(
    'gh workflow run tfseal-deploy.yml --repo acme/infra --ref main -f environment=production -f units=old -f destroy=true',
  );
});

test('a drift check warns that its token cannot mention a team', async ({ repo, github }) => {
  repo.write({ 'app/main.tf': unit(repo, 'app') });
  const { report } = await repo.action('drift', { notify: ['acme/platform', 'bob'] }, { event: 'schedule' });
  expect(github.issues).toHaveLength(1);
  expect(report.notes).toContainEqual({
    level: 'warning',
    message: expect.stringMatching(/^GitHub notifies nobody in @acme\/platform, because/),
  });
});
