import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.js';
import { journalled, journalOf, ledgerOf } from '../support/traces.js';

test('of two jobs that both pass every check, one applies', async ({ repo, github }) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  await repo.plan();
  const waiting = [];
  const meet = () =>
    new Promise((resolve) => waiting.push(resolve) === 2 && waiting.forEach((release) => release()));
  github.inject({ route: 'POST /deployments', times: 2, hook: meet });

  const jobs = await Promise.all(['one', 'two'].map((workspace) => repo.apply({}, { workspace })));
  const [winner, loser] = jobs.toSorted((a, b) => a.exitCode - b.exitCode);
  expect(winner).toSucceed();
  expect(loser).toRefuse('already-applied');
  expect(journalOf(repo)).toEqual(['app']);
  expect(ledgerOf(github).slice(2).sort()).toEqual(['outcome: applied', 'outcome: not-started']);
});

test('a plan whose commit was reverted meanwhile is not applied', async ({ repo }) => {
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'app') });
  const { sha256 } = await repo.plan();
  repo.write({ 'main.tf': repo.backend('app') });
  expect((await repo.plan()).outputs.changes).toBe('false');
  expect(await repo.apply({ sha256 })).toRefuse('superseded');
  expect(journalOf(repo)).toEqual([]);
});

test("the CLI's file stops a copy of a spent seal, and a rollback", async ({ repo }) => {
  const apply = ({ json }, ...args) => repo.cli(['apply', '--json', '--sha256', json.sha256, ...args]);
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'older') });
  const older = repo.commit();
  repo.write({ 'main.tf': repo.backend('app') + journalled(repo, 'newer') });
  repo.commit();
  const plan = await repo.cli(['plan', '.', '--json']);
  const copy = join(repo.scratch, 'copy');
  cpSync(join(repo.dir, '.tfseal'), copy, { recursive: true });
  expect(await apply(plan)).toSucceed();
  expect(await apply(plan, '--from', copy)).toRefuse('already-applied');

  repo.git('switch', '--detach', older);
  expect(await apply(await repo.cli(['plan', '.', '--json']))).toRefuse('superseded');
  expect(journalOf(repo)).toEqual(['newer']);
});

test('an applied plan is spent even if the checkout cannot be put back', async ({ repo }) => {
  const replacing =
    'resource "terraform_data" "a" {\n provisioner "local-exec" { command = "rm build/out && mkdir build/out" }\n}';
  repo.write({
    'tfseal.yml': 'units: [{ path: app, carry: [build/out] }]',
    'app/main.tf': repo.backend('app') + replacing,
  });
  repo.commit();
  const built = join(repo.dir, 'app/build');
  mkdirSync(built);
  writeFileSync(join(built, 'out'), 'planned');
  const { sha256 } = (await repo.cli(['plan', '--json'])).json;
  writeFileSync(join(built, 'out'), 'rebuilt');

  const { json } = await repo.cli(['apply', '--json', '--sha256', sha256]);
  expect([json.ok, json.units[0].status]).toEqual([false, 'applied']);
  expect(readdirSync(join(repo.dir, '.tfseal/units'))).toEqual([expect.stringMatching(/\.spent$/)]);
});

test('with no seal, the CLI refuses at the first check', async ({ repo }) => {
  const applied = await repo.cli(['apply', '--json']);
  expect(applied).toRefuse('plan-missing');
  expect(applied.json.checks[0]).toMatchObject({ name: 'Seal found', result: 'refused' });
});
