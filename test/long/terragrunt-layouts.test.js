import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asked, excludingEnv, filesOf, keptOf, told } from '../support/exclusions.js';
import { expect, test, tools } from '../support/fixture.js';
import { statuses, valueOf } from '../support/units.js';

const found = { 'working-directory': undefined };
const moduleOf = (more = '') => `variable "value" { default = "one" }
resource "terraform_data" "this" { input = var.value }
output "value" { value = var.value }
${more}`;

test('`exclude` blocks leave out the units that `run --all` leaves out', async ({ repo }) => {
  const [cases, ran] = [{ ...told, ...asked }, join(repo.world, 'ran')];
  repo.write({
    ...filesOf(cases),
    'stand-in': `#!/bin/sh\ncase $1 in *version) echo "Terraform v1.9.0";; plan) pwd >> ${ran};; esac\n`,
  });
  const args = ['run', '--all', '--non-interactive', '--tf-path', join(repo.dir, 'stand-in'), '--', 'plan'];
  await repo.engine(args, { tool: 'terragrunt', env: excludingEnv });
  expect(
    readFileSync(ran, 'utf8')
      .match(/[^/]+(?=\/\.terragrunt-cache)/g)
      .sort(),
  ).toEqual(keptOf(cases));
  const { json } = await repo.cli(['units', '--json'], { env: excludingEnv });
  expect(json.units.map(({ name }) => name).sort()).toEqual(keptOf(cases));
});

test('a unit that only its leg finds excluded is listed and not applied', async ({ repo }) => {
  const unit = (name, condition) => ({
    [`${name}/main.tf`]: moduleOf(repo.backend(name)),
    [`${name}/terragrunt.hcl`]: `exclude {\n if = ${condition}\n actions = ["all"]\n}`,
  });
  // The discover job lacks the variable, so Terragrunt cannot answer there.
  repo.write({ ...unit('on', 'false'), ...unit('off', 'true'), ...unit('late', 'get_env("LATE") == "yes"') });
  const { run, outputs, summary } = await repo.action('discover', { environment: 'production' });
  expect(summary).toMatch(/Left out.*off/);
  const [{ leg, units, environment }] = JSON.parse(outputs.matrix).include;
  const inputs = { leg, units, environment, recipients: repo.recipient };
  const undecided = await repo.action('plan', inputs, { run });
  expect(undecided).toRefuse('plan-failed');
  expect(await repo.action('plan', inputs, { run, attempt: 2, env: { LATE: 'yes' } })).toSucceed();
  const collected = await repo.action('collect', { matrix: outputs.matrix }, { run, attempt: 2 });
  expect(collected).toSucceed();
  expect(collected.summary).toMatch(/Left out.*late/);
  expect(await repo.apply({ sha256: collected.outputs.sha256 }, { run, attempt: 2 })).toSucceed();
  expect(['on', 'off', 'late'].map((name) => valueOf(repo, name))).toEqual(['one', undefined, undefined]);
});

test('a nested stack with an autoinclude is planned and applied, and an applied unit is then quiet', async ({
  repo,
}) => {
  const stack = (value) => `stack "service" {
    source = "../catalog/stacks/service"
    path   = "service"
    values = { value = "${value}" }
  }`;
  repo.write({
    '.gitignore': '.terragrunt-stack/\n',
    'root.hcl': `remote_state {
      backend  = "http"
      generate = { path = "backend.tf", if_exists = "overwrite" }
      config   = { address = "${repo.states.address('tg')}-\${basename(path_relative_to_include())}" }
    }`,
    'catalog/units/thing/main.tf': moduleOf(),
    'catalog/units/thing/terragrunt.hcl': `include "root" { path = find_in_parent_folders("root.hcl") }
      inputs = { value = values.value }`,
    'catalog/stacks/service/terragrunt.stack.hcl': `unit "net" {
      source = "\${get_repo_root()}/catalog/units/thing"
      path   = "net"
      values = { value = values.value }
    }
    unit "app" {
      source = "\${get_repo_root()}/catalog/units/thing"
      path   = "app"
      values = { value = "unused" }
      autoinclude {
        dependency "net" {
          config_path  = "\${get_terragrunt_dir()}/.terragrunt-stack/net"
          mock_outputs = { value = "mock" }
        }
        inputs = { value = "in \${dependency.net.outputs.value}" }
      }
    }`,
    'live/terragrunt.stack.hcl': stack('first'),
  });
  // Terragrunt 1.0 has autoincludes as an experiment, in which `unit.net.path` is wrong in a nested stack.
  const env = { TG_EXPERIMENT: 'stack-dependencies' };
  const prepare = (dir) =>
    execFileSync(join(tools.bin, 'terragrunt'), ['stack', 'generate'], {
      cwd: join(dir, 'live'),
      env: { ...env, PATH: process.env.PATH, HOME: repo.world },
      stdio: 'pipe',
    });
  const job = { env, prepare };
  const [net, app] = ['net', 'app'].map((name) => `live/.terragrunt-stack/service/.terragrunt-stack/${name}`);

  const first = await repo.plan(found, job);
  expect(statuses(first)).toEqual({ [net]: 'changes', [app]: 'provisional' });
  expect(first.summary).not.toContain('out of date');
  expect(await repo.apply({}, { ...job, workspace: join(repo.world, 'elsewhere') })).toSucceed();
  expect(valueOf(repo, 'tg-net')).toBe('first');

  const second = await repo.plan(found, job);
  expect(statuses(second)).toEqual({ [app]: 'changes' });
  expect(second.summary).toContain('in first');
});
