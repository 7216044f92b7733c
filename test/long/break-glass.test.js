import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { idOf } from '../../src/kinds/unit.ts';
import { expect, permissions, test } from '../support/fixture.js';
import { git } from '../support/git.js';
import { chooseIn } from '../support/job.js';

const rule = (repo, text) => ({
  'main.tf': `${repo.backend('app')}resource "local_file" "it" {\n  filename = "${repo.world}/rule"\n  content = "${text}"\n}\n`,
});
const asPerson = ({ github }, token = github.personalToken('alice')) => ({
  GH_TOKEN: token,
  GITHUB_API_URL: github.url,
  GITHUB_REPOSITORY: github.repository,
});
const discovered = { 'working-directory': undefined };

async function planHere(repo, cwd) {
  const planned = await repo.cli(['plan', '--json'], { cwd });
  expect(planned).toSucceed();
  return (flags = ['--reason', 'Incident 7'], env = asPerson(repo)) =>
    repo.cli(['apply', '--json', '--ledger', 'github', '--sha256', planned.json.sha256, ...flags], {
      cwd,
      env,
    });
}
const report = async (repo, ...args) => (await repo.cli([...args, '--json'], { env: asPerson(repo) })).json;

test('a hotfix is on the record, stops a waiting seal, and stays pending until a workflow has planned it', async ({
  repo,
  github,
}) => {
  const hook = `units: [{ path: ., hooks: { before-apply: 'echo "token=$GH_TOKEN" > ${repo.world}/seen' } }]\n`;
  repo.write({ ...rule(repo, 'one'), 'tfseal.yml': hook, '.gitignore': '.terraform*\n' });
  const first = await repo.plan(discovered);
  expect(await repo.apply()).toSucceed();
  repo.write(rule(repo, 'two'));
  const waiting = await repo.plan(discovered);

  repo.switchTo('hotfix');
  repo.write(rule(repo, 'hot'));
  const commit = repo.commit();
  const apply = await planHere(repo);
  const applied = await apply();
  expect(applied).toSucceed();
  expect([repo.read('rule'), repo.read('seen')]).toEqual(['hot', 'token=\n']);
  expect(applied.json.checks.find(({ name }) => name === 'Approval').result).toBe('skipped');
  expect(await apply()).toRefuse('already-applied');
  // The workflow names an environment, and the workstation did not.
  expect(new Set(github.deployments.flatMap(({ payload }) => payload.units.map(({ id }) => id))).size).toBe(
    1,
  );
  expect((await report(repo, 'history')).entries).toMatchObject([
    {
      unit: '.',
      environment: 'production',
      status: 'applied',
      commit,
      actor: 'alice',
      approvers: [],
      reason: 'Incident 7',
      breakGlass: true,
    },
    { status: 'applied', sha256: first.sha256, approvers: ['bob'], reason: null, breakGlass: false },
  ]);
  expect((await report(repo, 'status')).units).toMatchObject([
    { name: '.', environment: 'production', status: 'pending', commit: first.run.sha },
  ]);

  repo.git('checkout', '--quiet', 'main');
  expect(await repo.apply({ sha256: waiting.sha256 })).toRefuse('superseded');
  expect(repo.read('rule')).toBe('hot');
  const next = await repo.plan(discovered);
  expect(next.report.units[0].reasons.join()).toContain('from a workstation');
  expect(await repo.apply()).toSucceed();
  expect(repo.read('rule')).toBe('two');
});

test('what would leave the record untrue is refused before any change', async ({ repo, github }) => {
  repo.write(rule(repo, 'one'));
  repo.commit();
  const clone = join(repo.newDirectory('clone'), 'infra');
  repo.git('clone', '--quiet', repo.dir, clone);
  const refusal = async (running, code, cause) => {
    const result = await running;
    expect(result).toRefuse(code);
    expect(`${result.json.error.message} ${result.json.error.remedy}`).toMatch(cause);
  };

  writeFileSync(join(clone, 'extra.tf'), 'resource "terraform_data" "extra" {}\n');
  const dirty = await planHere(repo, clone);
  rmSync(join(clone, 'extra.tf'));
  await refusal(dirty(), 'invalid-input', /untracked.*extra\.tf/);

  git(clone, 'commit', '--quiet', '--allow-empty', '--message', 'Only here');
  const apply = await planHere(repo, clone);
  const as = (token) => apply(undefined, asPerson(repo, token));
  await refusal(apply(), 'invalid-input', /does not have the commit/);
  git(clone, 'push', '--quiet', 'origin', 'HEAD:refs/heads/hotfix');
  await refusal(apply(['--reason', ' ']), 'invalid-input', /--reason/);
  await refusal(as(''), 'invalid-input', /GH_TOKEN/);
  await refusal(as(github.token(permissions.apply)), 'invalid-input', /name a person/);
  github.collaborators.set('carol', 'read');
  await refusal(as(github.personalToken('carol')), 'invalid-input', /no write access/);
  const reader = github.personalToken('alice', { permissions: { contents: 'read', deployments: 'read' } });
  await refusal(as(reader), 'github-failed', /GH_TOKEN.*deployments: write/);
  expect([github.deployments, repo.states.resources('app')]).toEqual([[], []]);

  // No workflow has planned this state, so only the flag can say how they will name it.
  expect(await apply(['--reason', 'Outage', '--environment', 'production'])).toSucceed();
  const [root] = (await chooseIn(repo.dir)).all;
  expect(github.deployments[0].payload.units[0].id).toBe(idOf(root, 'production'));
});

test('a workstation that is killed shows as interrupted', async ({ repo, github }) => {
  repo.write({ ...rule(repo, 'one'), '.gitignore': '.terraform*\n' });
  repo.commit();
  const running = (await planHere(repo))();
  github.inject({ route: 'POST /deployments', after: true, hook: () => running.kill() });
  await running;
  expect((await report(repo, 'history')).entries).toMatchObject([
    { status: 'interrupted', breakGlass: true },
  ]);
});

test('without GitHub, review rules give way only to a named local ledger and a reason', async ({
  repo,
  github,
}) => {
  repo.write({ ...rule(repo, 'hotfix'), 'tfseal.yml': 'reviews: [{ count: 1 }]' });
  repo.commit();
  const { sha256 } = (await repo.cli(['plan', '--json'])).json;
  const apply = (...flags) => repo.cli(['apply', '--json', '--sha256', sha256, ...flags]);
  const [local, reason] = [
    ['--ledger', 'local'],
    ['--reason', 'GitHub is down'],
  ];
  for (const flags of [local, reason, [...local, ...reason, '--no-record']])
    expect(await apply(...flags)).toRefuse('not-approved');

  const applied = await apply(...local, ...reason);
  expect(applied).toSucceed();
  expect(applied.json.approval.promise).toBe('unreviewed');
  expect(repo.read('rule')).toBe('hotfix');
  expect((await repo.cli(['history', '--json'])).json.entries).toMatchObject([{ reason: 'GitHub is down' }]);
  expect(github.requests).toEqual([]);
});
