import { afterAll, beforeAll } from 'vitest';
import { expect, test, tools } from '../support/fixture.js';
import { passwords, startPostgres } from '../support/postgres.js';
import { statuses, unit } from '../support/units.js';

let pg;
beforeAll(async () => void (pg = await startPostgres(['staging', 'production', 'tables'])));
afterAll(() => pg?.close());

const backend = (settings = '') => `terraform {\n  backend "pg" {\n${settings}\n  }\n}\n`;
const selected = { 'working-directory': undefined };

test('a state in PostgreSQL is its database, whoever connects and however', async ({ repo }) => {
  const table = 'terraform_remote_state.states';
  const at = (database) => ({ env: { PG_CONN_STR: pg.url(database) } });
  const asDeployer = {
    env: {
      PG_CONN_STR: `user=deployer dbname='staging' sslmode=disable connect_timeout=20`,
      ...{ PGHOST: 'localhost', PGPORT: String(pg.port), PGPASSWORD: passwords.deployer },
    },
  };
  repo.write({
    'app/main.tf': `${backend()}
variable "rule" {}
resource "local_file" "firewall" {
  filename = "${repo.world}/firewall.txt"
  content  = var.rule
}
output "rule" { value = var.rule }
`,
    'rules.tfvars': 'rule = "allow 443"\n',
  });
  const inputs = { ...selected, 'var-file': 'rules.tfvars' };

  expect(await repo.plan(inputs, at('staging'))).toSucceed();
  expect(await repo.apply({}, at('production'))).toRefuse('wrong-context');
  expect(pg.outputs('production', table)).toEqual({});
  expect(await repo.apply({}, asDeployer)).toSucceed();
  expect(pg.outputs('staging', table)).toEqual({ rule: 'allow 443' });

  // The ledger has staging's success, and that says nothing of production.
  expect(statuses(await repo.plan(inputs, asDeployer))).toEqual({});
  expect(statuses(await repo.plan(inputs, at('production')))).toEqual({ app: 'changes' });

  repo.write({ 'rules.tfvars': 'rule = "allow 22"\n' });
  expect(await repo.plan(inputs, at('staging'))).toSucceed();
  repo.editByHand('firewall.txt', 'partner rule');
  expect(await repo.apply({}, asDeployer)).toRefuse('reality-moved');
  expect(repo.read('firewall.txt')).toBe('partner rule');

  repo.editByHand('firewall.txt', 'allow 443');
  const release = await pg.lock('staging', table);
  const locked = await repo.apply({ 'lock-timeout': '0s' }, asDeployer);
  await release();
  expect(locked).toRefuse('state-locked');
  expect(locked.report.error.message).toBe(
    'The state of app is locked. The backend does not say who holds it.',
  );
  expect(locked.report.error.remedy).not.toContain('force-unlock');
  expect(locked.summary).toContain('Workspace is already locked');
  expect(pg.outputs('staging', table)).toEqual({ rule: 'allow 443' });
  for (const password of Object.values(passwords)) expect(repo.leaks(password)).toEqual([]);
});

test('OpenTofu keeps a state in each table, and another user reads one', async ({ repo }) => {
  const inTable = (name, value, more = '') =>
    `${backend(`table_name = "${name}"\nindex_name = "${name}_by_name"`)}${more}\noutput "value" { value = ${value} }\n`;
  const read = `data "terraform_remote_state" "up" {
  backend = "pg"
  config = {
    conn_str   = "host=${pg.host} port=${pg.port} dbname=tables user=deployer sslmode=disable"
    table_name = "network"
    index_name = "network_by_name"
  }
}`;
  repo.write({
    'tfseal.yml': 'dependents: continue\n',
    'network/main.tf': inTable('network', '"vpc-1"'),
    'app/main.tf': inTable('app', 'data.terraform_remote_state.up.outputs.value', read),
  });
  const job = { env: { PG_CONN_STR: pg.url('tables'), PGPASSWORD: passwords.deployer } };

  const plan = await repo.plan({ ...selected, tool: 'tofu' }, job);
  expect(plan).toSucceed();
  expect(statuses(plan)).toEqual({ network: 'changes', app: 'provisional' });
  expect(await repo.apply({}, job)).toSucceed();
  expect(pg.outputs('tables', 'terraform_remote_state.app')).toEqual({ value: 'vpc-1' });
});

test('two spellings of one state are refused, in one job and by collect', async ({ repo }) => {
  repo.write({
    ...unit(repo, 'a'),
    'b/main.tf': 'terraform {\n  backend "http" {}\n}\noutput "value" { value = 2 }\n',
  });
  const env = {
    TF_HTTP_ADDRESS: repo.states.address('a').replace('//127.0.0.1', '//ci:pw-71c3d9e0@localhost'),
  };
  const expectRefused = (result) => {
    expect(result).toRefuse('invalid-input');
    expect(result.report.error.message).toContain('One state is shared by a, b,');
    expect(result.outputs.sha256 ?? '').toBe('');
  };
  expectRefused(await repo.plan(selected, { env }));

  const { run, outputs } = await repo.action('discover', { environment: 'production', 'max-units': 1 });
  for (const { leg, units, environment } of JSON.parse(outputs.matrix).include) {
    const inputs = { leg, units, environment, recipients: repo.recipient };
    expect(await repo.action('plan', inputs, { run, env })).toSucceed();
  }
  const collected = await repo.action('collect', { matrix: outputs.matrix }, { run });
  expectRefused(collected);
  expect(collected.summary).toContain('cannot tell where the state of b is');
  expect(repo.states.state('a')).toBeUndefined();
});

test('an engine that prints its own details for a held http lock gives only the true ID', async ({
  repo,
}) => {
  repo.write(unit(repo, 'app'));
  repo.states.locks.set('app', { ID: 'the-true-id', Who: 'alice@laptop', Created: '2026-01-02T03:04:05Z' });
  const plan = await repo.plan({ ...selected, 'lock-timeout': '0s' }, { path: tools.floorTerraformBin });

  expect(plan).toRefuse('state-locked');
  expect(plan.report.error.message).toBe(
    'The state of app is locked, with the ID the-true-id. The backend does not say who holds it.',
  );
  expect(plan.report.error.remedy).toContain('terraform force-unlock the-true-id`');
});
