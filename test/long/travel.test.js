import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { put, running } from '../support/files.js';
import { describe, expect, test, tools } from '../support/fixture.js';
import { Origin } from '../support/origin.js';

async function openUnit(repo, { outputs: { 'seal-path': seal } }) {
  const opened = repo.newDirectory('opened');
  put(opened, { key: repo.key });
  const [archive] = readdirSync(join(seal, 'units'));
  await repo.engine(['-c', `age -d -i key ${seal}/units/${archive} | tar x`], { tool: 'sh', cwd: opened });
  return opened;
}

const unzipped = (path) => strFromU8(unzipSync(readFileSync(path))['index.js']);
const zipping = (output, destination) => `
  data "archive_file" "app" {
    type        = "zip"
    output_path = "${output}"
    source {
      filename = "index.js"
      content  = "reviewed code"
    }
  }
  ${running('deploy', `cp \${data.archive_file.app.output_path} ${destination}`)}`;

describe('files', () => {
  test.for([
    ['terraform', 'a fresh clone', {}],
    ['tofu', 'other bytes at its path', { 'build/app.zip': 'not reviewed' }],
  ])('%s deploys the planned archive over %s', async ([tool, , present], { repo }) => {
    repo.write({ 'app/main.tf': repo.backend('app') + zipping('../build/app.zip', repo.world) });
    expect(await repo.plan({ tool, 'working-directory': 'app' })).toSucceed();
    expect(await repo.apply({}, { prepare: (dir) => put(dir, present) })).toSucceed();
    expect(unzipped(join(repo.world, 'app.zip'))).toBe('reviewed code');
  });

  test('carried files keep their modes, and a rebuild in the apply job adds nothing to them', async ({
    repo,
  }) => {
    repo.write({
      'tfseal.yml': 'units: [{ path: ".", carry: [bin/publish, "site/**"] }]',
      'main.tf': repo.backend('app') + running('publish', 'bin/publish'),
    });
    const built = { 'bin/publish': `#!/bin/sh\ncp -R site/. ${repo.world}`, 'site/index.html': 'reviewed' };
    expect(await repo.plan({}, { prepare: (dir) => put(dir, built) })).toSucceed();

    const rebuilt = { 'site/index.html': 'rebuilt', 'site/extra.js': 'rebuilt' };
    const apply = await repo.apply({}, { prepare: (dir) => put(dir, rebuilt) });
    expect(apply).toSucceed();
    expect(readdirSync(repo.world)).toEqual(['index.html']);
    expect(repo.read('index.html')).toBe('reviewed');
    for (const name of Object.keys(rebuilt))
      expect(readFileSync(join(apply.workspace, name), 'utf8')).toBe('rebuilt');
  });

  test('a git module that moved on is refused, and one that did not keeps what the plan wrote in it', async ({
    repo,
  }) => {
    const module = new Origin(repo.newDirectory('module'));
    const script = (text) => ({ 'run.sh': `#!/bin/sh\necho ${text} > ${repo.world}/ran` });
    module.write({
      'main.tf': zipping('${path.module}/app.zip', repo.world) + running('script', '${path.module}/run.sh'),
      ...script('reviewed'),
    });
    const reviewed = module.commit();
    repo.write({ 'main.tf': `${repo.backend('app')}module "app" { source = "git::file://${module.dir}" }` });
    expect(await repo.plan()).toSucceed();

    module.write(script('unreviewed'));
    module.commit();
    const refused = await repo.apply();
    expect(refused).toRefuse('wrong-context');
    expect(refused.report.error.message).toMatch(/modules .*: app\./);
    expect(repo.read('ran')).toBeUndefined();

    module.git('reset', '--hard', reviewed);
    expect(await repo.apply()).toSucceed();
    expect(repo.read('ran')).toBe('reviewed\n');
    expect(unzipped(join(repo.world, 'app.zip'))).toBe('reviewed code');
  });
});

describe('providers', () => {
  const provider = 'registry.terraform.io/hashicorp/null';
  const code = (repo) => `${repo.backend('app')}resource "null_resource" "a" {}`;

  test('the planned provider is used when a newer one has appeared', async ({ repo }) => {
    repo.write({ 'main.tf': code(repo) });
    expect(await repo.plan()).toSucceed();

    const mirror = repo.newDirectory('mirror');
    const [version] = readdirSync(join(tools.mirror, provider));
    const [platform] = readdirSync(join(tools.mirror, provider, version));
    put(mirror, {
      [`${provider}/99.0.0/${platform}/terraform-provider-null_v99.0.0`]: '#!/bin/sh\nexit 1',
      terraformrc: `provider_installation {\n filesystem_mirror { path = "${mirror}" }\n}`,
    });
    mkdirSync(join(mirror, provider, version));
    symlinkSync(join(tools.mirror, provider, version, platform), join(mirror, provider, version, platform));
    const env = { TF_CLI_CONFIG_FILE: join(mirror, 'terraformrc') };
    expect(await repo.apply({ 'init-args': '-upgrade' }, { env })).toSucceed();
    expect(repo.states.resources('app')).toEqual(['null_resource.a']);
  });

  test('a lock file from another system names `providers lock`, unless the engine can complete it', async ({
    repo,
  }) => {
    const [version] = readdirSync(join(tools.mirror, provider));
    const lock = (hashes) => ({
      '.terraform.lock.hcl': `provider "${provider}" {\n  version = "${version}"\n${hashes}}\n`,
    });
    repo.write({ 'main.tf': code(repo), ...lock(`  hashes = ["h1:${'A'.repeat(43)}="]\n`) });
    const refused = await repo.plan();
    expect(refused).toRefuse('plan-failed');
    expect(refused.report.error.remedy).toContain('terraform providers lock');

    repo.write(lock(''));
    expect(await repo.plan()).toSucceed();
    expect(await repo.apply()).toSucceed();
  });
});

describe('values', () => {
  test('credentials that the plan freezes are warned about, and never printed', async ({ repo }) => {
    const password = 'backend-password-91c4';
    repo.write({ 'main.tf': `${repo.backend('app')}resource "terraform_data" "a" {}` });
    const plan = await repo.plan({ 'backend-config': ['username=ci', `password=${password}`] });
    expect(plan.summary).toMatch(/password.* is saved in the plan file/);
    expect(await repo.apply()).toSucceed();
    expect(repo.leaks(password)).toEqual([]);
  });

  test.for(['terraform', 'tofu'])(
    '%s takes an ephemeral variable from the apply job',
    async (tool, { repo }) => {
      const [atPlan, atApply] = ['token-of-the-plan-job', 'token-of-the-apply-job'];
      repo.write({
        'main.tf': `${repo.backend('app')}
        variable "ticket" { ephemeral = true }
        variable "role" {
          ephemeral = true
          default   = "admin"
        }
        variable "optional" {
          ephemeral = true
          default   = null
        }
        ${running('login', `printf \${var.ticket} > ${repo.world}/ticket`)}`,
      });
      const plan = await repo.plan({ tool, variables: [`ticket=${atPlan}`, 'role=reader'], upload: false });
      expect(plan).toSucceed();
      const seal = plan.outputs['seal-path'];
      const opened = await openUnit(repo, plan);
      const json = gunzipSync(readFileSync(join(opened, 'tfplan.json.gz'))).toString();
      expect(json).toContain('terraform_data.login');
      const parts = Object.values(unzipSync(readFileSync(join(opened, 'tfplan')))).map((part) =>
        strFromU8(part),
      );
      expect([...parts, json, readFileSync(join(opened, 'unit.json'), 'utf8')].join()).not.toContain(atPlan);

      const without = await repo.apply({ 'seal-path': seal });
      expect(without).toRefuse('wrong-context');
      expect(without.report.error.message).toContain(
        `does not set: ${tool === 'tofu' ? 'ticket' : 'ticket, role'}.`,
      );

      expect(
        await repo.apply({ 'seal-path': seal, variables: [`ticket=${atApply}`, 'role=writer'] }),
      ).toSucceed();
      expect(repo.read('ticket')).toBe(atApply);
      for (const value of [atPlan, atApply]) expect(repo.leaks(value)).toEqual([]);
    },
  );

  test("OpenTofu's own encryption plans, seals and applies, with the passphrase from an input or a var file", async ({
    repo,
  }) => {
    const passphrase = 'the passphrase of the state';
    const code = (value) => `${repo.backend('app')}
      variable "passphrase" { sensitive = true }
      terraform {
        encryption {
          key_provider "pbkdf2" "main" {
            passphrase = var.passphrase
            iterations = 200000
          }
          method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
          state { method = method.aes_gcm.main }
          plan { method = method.aes_gcm.main }
        }
      }
      resource "terraform_data" "a" { input = "${value}" }
      output "value" { value = terraform_data.a.output }`;
    const sources = {
      first: [{ variables: `passphrase=${passphrase}` }, {}],
      second: [{}, { prepare: (dir) => put(dir, { 'secret.tfvars': `passphrase = "${passphrase}"\n` }) }],
    };
    for (const [value, [inputs, job]] of Object.entries(sources)) {
      repo.write({ 'main.tf': code(value) });
      const files = job.prepare && { 'var-file': 'secret.tfvars' };
      const plan = await repo.plan({ tool: 'tofu', ...inputs, ...files }, job);
      expect(plan).toSucceed();
      expect(readdirSync(await openUnit(repo, plan))).not.toContain('tfplan.json.gz');
      const apply = await repo.apply(inputs, job);
      expect(apply).toSucceed();
      expect(JSON.parse(apply.outputs.outputs)).toEqual({ '.': { value } });
    }
    expect(repo.states.state('app')).toHaveProperty('encrypted_data');
    expect(repo.leaks(passphrase)).toEqual([]);
  });
});
