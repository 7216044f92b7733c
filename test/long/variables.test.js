import { describe, expect, test } from '../support/fixture.js';

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test('a var file that is missing or malformed fails the plan, whatever the engine exits with', async ({
    repo,
  }) => {
    const files = {
      missing: undefined,
      unclosed: 'word = "SEKRET-open\n',
      twice: 'word = "SEKRET-1"\nword = "SEKRET-2"\n',
      sound: 'word = "SEKRET-sound"\n',
    };
    for (const [name, text] of Object.entries(files)) {
      repo.write({
        [`${name}/main.tf`]: `${repo.backend(name)}variable "word" {\nsensitive = true\ndefault = "fallback"\n}`,
        ...(text && { [`${name}/prod.tfvars`]: text }),
      });
    }
    repo.write({ 'tfseal.yml': 'units: [{ path: "*", var-files: prod.tfvars }]' });
    // The engine calls a harmless fault in its own configuration an error too.
    const env = { TF_CLI_CONFIG_FILE: `${repo.world}/rc` };
    repo.editByHand('rc', 'credentials "not a host" {}');
    const plan = await repo.plan({ tool, 'working-directory': Object.keys(files) }, { env });
    expect(plan).toRefuse('plan-failed');
    expect(Object.fromEntries(plan.report.units.map(({ name, status }) => [name, status]))).toEqual({
      missing: 'failed',
      unclosed: 'failed',
      twice: 'failed',
      sound: 'no-changes',
    });
    expect(plan.summary).toContain('Failed to read variables file');
    expect(repo.published().match(/.*SEKRET.*/g)).toBeNull();
  });

  test('variables that override each other apply as they were planned', async ({ repo }) => {
    repo.write({
      'main.tf': `${repo.backend('app')}
        variable "size" {}
        variable "zones" { type = set(string) }
        variable "limits" { type = object({ cpu = number, disk = optional(number, 9) }) }
        variable "unset" { default = "default" }
        variable "db_password" {}
        variable "session" { ephemeral = true }
        resource "terraform_data" "a" { input = [var.size, var.zones, var.limits, var.unset, var.db_password] }
        output "planned" { value = [var.size, var.zones, var.limits, var.unset] }`,
      'terraform.tfvars':
        'size = "small"\nzones = ["x"]\nlimits = { cpu = 1 }\ndb_password = "Unmarked-4711"\n',
      'prod.tfvars': 'size = "medium"\nzones = ["b", "a"]\nlimits = { cpu = 2 }\n',
    });
    const variables = ['size=large', 'limits={ cpu = 3 }', 'session=for-the-plan'];
    expect(await repo.plan({ tool, 'var-file': 'prod.tfvars', variables })).toSucceed();
    expect(await repo.apply({ variables: 'session=for-the-apply' })).toSucceed();

    const { value } = repo.states.state('app').outputs.planned;
    expect(value).toEqual(['large', ['a', 'b'], { cpu: 3, disk: 9 }, 'default']);
    expect(await repo.leaks('Unmarked-4711')).toEqual([]);
  });
});

test('an upstream output that the unit does not read may change before the apply', async ({ repo }) => {
  const upstream = (outputs) =>
    `${repo.backend('up')}${outputs.map((name) => `output "${name}" { value = "${name}" }\n`).join('')}`;
  repo.write({
    'up/main.tf': upstream(['id']),
    'down/main.tf': `${repo.backend('down')}
      data "terraform_remote_state" "up" {
        backend = "http"
        config  = { address = "${repo.states.address('up')}" }
      }
      resource "terraform_data" "a" { input = data.terraform_remote_state.up.outputs.id }`,
  });
  const applyUpstream = async () => {
    await repo.engine(['-chdir=up', 'init']);
    await repo.engine(['-chdir=up', 'apply', '-auto-approve']);
  };
  await applyUpstream();
  const { sha256 } = await repo.plan({ 'working-directory': 'down' });
  repo.write({ 'up/main.tf': upstream(['id', 'extra']) });
  await applyUpstream();

  expect(await repo.apply({ sha256 })).toSucceed();
  expect(repo.states.resources('down')).toHaveLength(1);
});

test('an ephemeral variable may get its value from a hook', async ({ repo }) => {
  const hook = `echo 'token = "short-lived"' > token.auto.tfvars`;
  repo.write({
    'main.tf': `${repo.backend('app')}variable "token" {\nephemeral = true\ndefault = null\n}\nresource "terraform_data" "a" {}`,
    'tfseal.yml': JSON.stringify({
      units: [{ path: '.', hooks: { 'before-plan': hook, 'before-apply': hook } }],
    }),
  });
  await repo.plan();
  expect(await repo.apply()).toSucceed();
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);
});
