import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, tools } from '../support/fixture.js';
import { serve } from '../support/server.js';

const resource = 'resource "terraform_data" "a" {}\n';

/** Plans each directory as a unit, and gives the error of each by name. */
async function planAll(repo, files, inputs, job) {
  repo.write(files);
  const units = Object.keys(files).flatMap((path) => /^(.+)\/main\.tf$/.exec(path)?.[1] ?? []);
  const plan = await repo.plan({ 'working-directory': units, ...inputs }, job);
  return { plan, errors: Object.fromEntries(plan.report.units.map(({ name, error }) => [name, error])) };
}

test('each unit that fails a check says why, and nothing is sealed', async ({ repo, github }) => {
  repo.write({ 'main.tf': resource });
  await repo.engine(['plan', '-out=made']);
  const { plan, errors } = await planAll(
    repo,
    {
      'clean/main.tf': repo.backend('clean') + resource,
      'clean/floor-plan.txt': 'not a plan file',
      'untidy/main.tf': `${repo.backend('untidy')}locals {\na   = 1\n}\n`,
      'invalid/main.tf': `${repo.backend('invalid')}output "a" { value = var.missing }\n`,
      'state/main.tf': repo.backend('state') + resource,
      'state/old.tfstate.backup': '{}',
      'saved/main.tf': repo.backend('saved') + resource,
      'saved/release.out': readFileSync(join(repo.dir, 'made')),
      'local/main.tf': resource,
    },
    { checks: 'fmt, validate' },
  );
  expect(plan.exitCode).toBe(1);
  expect(errors).toMatchObject({
    clean: undefined,
    untidy: { code: 'check-failed', detail: 'main.tf' },
    invalid: { code: 'check-failed', detail: expect.stringContaining('undeclared input variable') },
    state: { code: 'check-failed', message: expect.stringContaining('state/old.tfstate.backup') },
    saved: { code: 'check-failed', message: expect.stringContaining('saved/release.out') },
    local: { code: 'backend-unsafe', remedy: expect.stringContaining('allow-local-state') },
  });
  expect(github.artifacts).toEqual([]);
});

test('a check whose tool is missing fails', async ({ repo }) => {
  const PATH = repo.newDirectory('bin');
  symlinkSync(join(tools.bin, 'terraform'), join(PATH, 'terraform'));
  repo.write({ 'main.tf': repo.backend('app') + resource });
  const refused = await repo.plan({ checks: 'checkov' }, { env: { PATH } });
  expect(refused).toRefuse('tool-missing');
  expect(refused.report.error.message).toContain('checkov');
});

test('local state can be allowed, and a provider credential from a plain variable is warned about', async ({
  repo,
}) => {
  const provider = (alias) => `
    provider "tls" {
      alias = "${alias}"
      proxy {
        url      = "${repo.github.url}"
        username = "ci"
        password = var.${alias}
      }
    }`;
  repo.write({
    'main.tf': `${resource}${provider('frozen')}${provider('fresh')}
      variable "frozen" { default = "one" }
      variable "fresh" {
        default   = "two"
        ephemeral = true
      }`,
  });
  const plan = await repo.plan({ 'allow-local-state': true });
  expect(plan).toSucceed();
  const warnings = plan.report.units[0].concerns.filter(({ kind }) => kind === 'warning');
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('takes `password` from var.frozen'),
  ]);
});

test('remote execution is refused by name before any code is uploaded, and local execution plans', async ({
  repo,
}) => {
  const answer = (route, type, attributes) => ({
    route: `GET /api/v2/${route}`,
    handle: () => ({
      headers: { 'tfp-api-version': '2.6' },
      body: { data: { id: 'ws-1', type, attributes } },
    }),
  });
  const workspace = (mode) =>
    answer(`organizations/acme/workspaces/${mode}`, 'workspaces', {
      name: mode,
      operations: mode === 'remote',
      'execution-mode': mode,
      'terraform-version': 'latest',
      permissions: { 'can-queue-run': true },
    });
  const host = await serve([
    answer('ping'),
    answer('organizations/acme/entitlement-set', 'entitlement-sets', { operations: true }),
    workspace('remote'),
    workspace('local'),
    { route: 'GET /api/v2/workspaces/ws-1/current-state-version', handle: () => ({ status: 404 }) },
    ...['vars', 'all-vars'].map((list) => ({
      route: `GET /api/v2/workspaces/ws-1/${list}`,
      handle: () => ({ body: { data: [] } }),
    })),
  ]);
  repo.editByHand(
    'terraformrc',
    `host "localhost" {\n services = { "tfe.v2" = "${host.url}/api/v2/", "tfe.v2.1" = "${host.url}/api/v2/" }\n}`,
  );
  const unit = (block, name) => `${resource}
    terraform {
      ${block} {
        hostname     = "localhost"
        organization = "acme"
        workspaces { name = "${name}" }
      }
    }`;
  const { errors } = await planAll(
    repo,
    {
      'remote/main.tf': unit('backend "remote"', 'remote'),
      'cloud/main.tf': unit('cloud', 'remote'),
      'local/main.tf': unit('cloud', 'local'),
    },
    { lock: false },
    { env: { TF_CLI_CONFIG_FILE: join(repo.world, 'terraformrc'), TF_TOKEN_localhost: 'stand-in-token' } },
  ).finally(() => host.close());
  const refusal = { code: 'backend-unsafe', message: expect.stringContaining('remote execution') };
  expect(errors).toMatchObject({ remote: refusal, cloud: refusal, local: undefined });
  expect(host.violations).toEqual([]);
});
