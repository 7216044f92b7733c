import { correctionsIn } from '../../src/plan/provisional/identifiers.ts';
import { expect, test } from '../support/fixture.js';

const settings = (workspace, hub) => `
  resource "azurerm_monitor_diagnostic_setting" "this" {
    name                       = "audit"
    target_resource_id         = "/subscriptions/00000000-0000-4000-8000-000000000000/resourceGroups/app"
    log_analytics_workspace_id = "${workspace}"
    enabled_log { category = "Audit" }
    ${hub ? `eventhub_authorization_rule_id = "${hub}"` : ''}
  }`;

// `validate` does not configure the provider, so it asks for no credentials.
test("a generated Log Analytics workspace ID passes azurerm's validation", async ({ repo, github }) => {
  repo.write({
    'logs/main.tf': `${repo.backend('logs')}resource "terraform_data" "workspace" {}
      output "log_analytics_workspace_id" { value = terraform_data.workspace.id }`,
    'app/main.tf': `${repo.backend('app')}
      data "terraform_remote_state" "logs" {
        backend = "http"
        config  = { address = "${repo.states.address('logs')}" }
      }
      output "seen" { value = data.terraform_remote_state.logs.outputs.log_analytics_workspace_id }`,
  });
  const planned = await repo.plan({ 'working-directory': undefined });
  const [mock] = /\/subscriptions\/[\w/.-]+/.exec(planned.log);
  expect(mock).toMatch(/workspaces\/mock-face[0-9a-f]{8}$/);

  const env = {
    ARM_METADATA_HOSTNAME: new URL(github.url).host,
    ARM_MSI_ENDPOINT: `${github.url}/azure`,
    ARM_USE_CLI: 'false',
    ARM_USE_MSI: 'false',
    ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
  };
  const terraform = (verb) => repo.engine(['-chdir=check', verb, '-no-color'], { env, check: false });
  const token = 'face01234567';
  repo.write({ 'check/main.tf': settings(mock, `mock${token}`) });
  expect(await terraform('init')).toSucceed();

  const refused = await terraform('validate');
  expect(refused.exitCode).toBe(1);
  repo.write({ 'check/main.tf': settings(mock, correctionsIn(refused.stderr, [token]).get(token)) });
  expect(await terraform('validate')).toSucceed();
});
