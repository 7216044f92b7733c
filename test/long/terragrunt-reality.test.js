import { slowClock } from '../support/clock.js';
import { expect, test } from '../support/fixture.js';
import { statuses, unit, valueOf } from '../support/units.js';

const takesNet = `dependency "net" { config_path = "\${get_original_terragrunt_dir()}/../net" }
inputs = { parent = dependency.net.outputs.value }`;

/** Deploys `net`, and writes `app`, whose plan only creates, so that no plan is made to check it. */
async function readerOfNet(repo, files) {
  repo.write({
    ...unit(repo, 'net', '"old"'),
    'net/terragrunt.hcl': 'terraform_binary = "tofu"',
    ...unit(repo, 'app', 'var.parent', 'variable "parent" {}'),
    ...files,
  });
  await repo.engine(['init'], { cwd: 'net' });
  await repo.engine(['apply', '-auto-approve'], { cwd: 'net' });
}

function moveNet(repo) {
  const outputs = { value: { value: 'moved', type: 'string' } };
  repo.states.setState('net', { ...repo.states.state('net'), outputs });
}

async function applyLate(repo, meanwhile, config = takesNet) {
  await readerOfNet(repo, {
    ...unit(repo, 'first'),
    'app/terragrunt.hcl': config,
    'tfseal.yml': 'units: [{ path: app, depends-on: first }]',
  });
  await repo.plan({ 'working-directory': ['first', 'app'] });
  const hook = () => {
    repo.editByHand('late', '');
    meanwhile?.();
  };
  repo.states.inject({ route: 'POST /first', hook });
  return repo.apply({}, { env: slowClock(repo) });
}

test('a late unit is refused if an output that it read has moved meanwhile', async ({ repo }) => {
  const applied = await applyLate(repo, () => moveNet(repo));
  expect(applied).toRefuse('reality-moved');
  expect(applied.report.error.message).toContain('net: output value');
  expect(applied.report.error.remedy).not.toContain('reality-ignore');
  expect(statuses(applied)).toEqual({ first: 'applied', app: 'not-started' });
  expect(valueOf(repo, 'app')).toBeUndefined();
});

test('a late unit is refused if its dependency cannot be read again', async ({ repo }) => {
  const applied = await applyLate(repo, () =>
    repo.states.inject({ route: 'GET /net', status: 403, times: Infinity }),
  );
  expect(applied).toRefuse('reality-moved');
  expect(applied.report.error.message).toContain('cannot be read again');
  expect(valueOf(repo, 'app')).toBeUndefined();
});

/** What a real config may do that holds only under the usual commands, or only after a real plan. */
const particular = `dependency "net" {
  config_path  = "../net"
  skip_outputs = !contains(["init", "plan", "apply"], get_terraform_command())
}
inputs = { parent = dependency.net.outputs.value }
terraform {
  after_hook "needs-a-plan" {
    commands = ["plan"]
    execute  = ["sh", "-c", "[ ! -e $LATE ]"]
  }
}`;

test('a late unit is applied if its dependency is as it was, whatever its hooks on plan make of that', async ({
  repo,
}) => {
  const config = particular.replace('$LATE', `${repo.world}/late`);
  expect(await applyLate(repo, undefined, config)).toSucceed();
  expect(repo.read('late')).toBe('');
  expect(valueOf(repo, 'app')).toBe('old');
});

test('a late unit is applied if it reads its dependency only under init', async ({ repo }) => {
  const config = `dependency "net" {
      config_path  = "../net"
      skip_outputs = get_terraform_command() != "init"
      mock_outputs = { value = "unused" }
    }
    inputs = { parent = "own", unused = dependency.net.outputs.value }`;
  expect(await applyLate(repo, undefined, config)).toSucceed();
  expect(valueOf(repo, 'app')).toBe('own');
});

test('a dependency in a file that a hook on init creates is compared like any other', async ({ repo }) => {
  await readerOfNet(repo, {
    'app/made.tpl': takesNet,
    'app/terragrunt.hcl': `terraform {
        before_hook "make" {
          commands = ["init"]
          execute  = ["cp", "\${get_terragrunt_dir()}/made.tpl", "\${get_terragrunt_dir()}/made.hcl"]
        }
      }
      inputs = try(read_terragrunt_config("made.hcl").inputs, {})`,
  });
  expect(statuses(await repo.plan({ 'working-directory': 'app' }))).toEqual({ app: 'changes' });
  const net = repo.states.state('net');
  moveNet(repo);
  expect(await repo.apply()).toRefuse('reality-moved');
  repo.states.setState('net', net);
  expect(await repo.apply()).toSucceed();
  expect(valueOf(repo, 'app')).toBe('old');
});

test('a late unit is applied after its renamed upstream changed an output that it does not read', async ({
  repo,
}) => {
  const net = (value) => unit(repo, 'net', '"old"', `output "unread" { value = "${value}" }`);
  await readerOfNet(repo, {
    ...net('before'),
    'app/terragrunt.hcl': takesNet,
    'tfseal.yml': `units:
      - { path: net, name: network, hooks: { after-apply: touch ${repo.world}/late } }`,
  });
  repo.write(net('after'));
  const planned = await repo.plan({ 'working-directory': undefined });
  expect(statuses(planned)).toEqual({ network: 'changes', app: 'changes' });
  expect(await repo.apply({}, { env: slowClock(repo) })).toSucceed();
  expect(repo.read('late')).toBe('');
  expect(valueOf(repo, 'app')).toBe('old');
});
