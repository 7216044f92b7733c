import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { expect, test, tools } from '../support/fixture.js';
import { describeGuide } from '../support/guide.js';
import { reader, unit } from '../support/units.js';

describeGuide('docs/concepts/units.md', (page) => {
  test('a var file selects only its own environment of a directory', async ({ repo }) => {
    repo.write({
      'tfseal.yml': page.block('yaml', 'environments'),
      ...unit(repo, 'network'),
      ...unit(repo, 'examples/basic'),
      'app/main.tf': 'terraform {\n  backend "s3" { bucket = "states" }\n}\nvariable "size" {}\n',
      'app/test.tfvars': 'size = 1\n',
      'app/live.tfvars': 'size = 1\n',
    });
    repo.git('update-ref', 'refs/remotes/origin/main', repo.commit());
    repo.write({ 'app/test.tfvars': 'size = 2\n' });

    const all = await page.run(repo, 'tfseal units');
    expect(all).toSucceed();
    expect(all.stdout).toMatch(/network[^]*app:live/);
    expect(all.stdout).not.toContain('examples');
    const changed = await page.run(repo, '--changed-since');
    expect(changed.stdout).toMatch(/app:test[^]*app\/test\.tfvars changed/);
    expect(changed.stdout).not.toMatch(/app:live|network/);
  });

  test("a reader is planned with the sample's mocks", async ({ repo }) => {
    repo.write({
      'tfseal.yml': page.block('yaml', 'mocks'),
      ...unit(repo, 'network', '"one"', 'output "subnet_ids" { value = split(",", terraform_data.this.id) }'),
      ...reader(repo, 'app', 'network', 'subnet_ids'),
    });
    const planned = await repo.plan({ 'working-directory': undefined });
    expect(planned).toSucceed();
    expect(planned.summary).toContain('subnet-0aaaaaaaaaaaaaaa2');
  });
});

describeGuide('docs/guides/terragrunt.md', (page) => {
  test("an engine command sees the unit's state", async ({ repo }) => {
    repo.write({
      'modules/app/main.tf': 'resource "terraform_data" "app" {}\n',
      'live/app/backend.tf': repo.backend('app'),
      'live/app/terragrunt.hcl': 'terraform { source = "../../modules/app" }\n',
    });
    const stored = {
      mode: 'managed',
      type: 'terraform_data',
      name: 'stored',
      provider: 'provider["terraform.io/builtin/terraform"]',
      instances: [{ schema_version: 0, attributes: { id: 'a' } }],
    };
    repo.states.setState('app', { version: 4, serial: 1, lineage: 'a', outputs: {}, resources: [stored] });
    const listed = await page.run(repo, 'state list');
    expect(listed).toSucceed();
    expect(listed.stdout).toContain('terraform_data.stored');
  });
});

describeGuide('docs/guides/accounts.md', (page) => {
  test("pro runs dev's code with its own variables and state", async ({ repo }) => {
    const code = 'resource "terraform_data" "a" { input = var.size }\noutput "size" { value = var.size }\n';
    repo.write({
      // The local backend server takes an address where S3 takes a key.
      'tfseal.yml': page
        .block('yaml', 'layout')
        .replaceAll('}/$', '}.$')
        .replace("key: '", `address: '${repo.states.address('')}`),
      'backend.tf': 'terraform {\n  backend "http" {}\n}\nvariable "size" {}\n',
      'accounts/acme/dev/environment.tfvars': 'size = "small"\n',
      'accounts/acme/dev/010-vpc/main.tf': code,
      'accounts/acme/dev/020-app/main.tf': code,
      'accounts/acme/pro/environment.tfvars': 'size = "large"\n',
      'accounts/acme/pro/.tf-ref': `${page.block('yaml', '.tf-ref')}mode: sync\n`,
    });
    const commit = repo.commit();
    repo.git('update-ref', 'refs/remotes/origin/HEAD', commit);

    const { stdout } = await page.run(repo, 'tfseal units');
    expect(new Set(stdout.match(/acme\/\w+\/[\w-]+/g)).size).toBe(4);
    expect((await page.run(repo, 'tfseal run')).stdout).toContain('"large"');
    expect(await page.run(repo, 'tfseal sync')).toSucceed();
    expect(repo.states.state('acme.pro.020-app.tfstate').outputs.size.value).toBe('large');
    expect(repo.states.state('acme.dev.020-app.tfstate')).toBeUndefined();
    const { targets } = parse(readFileSync(join(repo.dir, '.github/ref-sync-state.yaml'), 'utf8'));
    expect(targets).toEqual({ 'acme/pro/010-vpc': commit, 'acme/pro/020-app': commit });
  });
});

describeGuide('docs/guides/policy.md', (page) => {
  const planOf = (type, name, change) =>
    JSON.stringify({
      format_version: '1.2',
      resource_changes: [{ address: `${type}.${name}`, mode: 'managed', type, name, change }],
    });
  const policy = { 'policy/acl.rego': `package main\n${page.block('rego')}` };

  test('a plan file is denied by the policy', async ({ repo }) => {
    const change = { actions: ['create'], before: null, after: {}, after_unknown: { acl: true } };
    repo.write({ ...policy, 'plan.json': planOf('aws_s3_bucket_acl', 'late', change) });
    const denied = await page.run(repo, 'tfseal gate');
    expect(denied.exitCode, denied.output).toBe(3);
    expect(denied.output).toContain('the ACL must be known at plan time');
  });

  test('the exception lets its bucket go', async ({ repo }) => {
    const change = { actions: ['delete'], before: { id: 'logs' }, after: null };
    repo.write({ 'envs/app/plan.json': planOf('aws_s3_bucket', 'old_logs', change) });
    const gate = () => repo.cli(['gate', 'envs/app/plan.json', '--json']);
    expect(await gate()).toRefuse('denied');
    repo.write({ 'tfseal.exceptions.yml': page.block('yaml', 'approved-by').replace('2030', '2999') });
    expect(await gate()).toSucceed();
  });

  test('the service starts, turns away an unknown caller, and stops on SIGTERM', async ({ repo, github }) => {
    // Keeps the issuer on loopback, and tells the test the service's process and address.
    const start = `#!/bin/sh\necho $$ > pid\nexec '${tools.node}' "$@" --issuer ${github.url}/oidc > log\n`;
    repo.write({ ...policy, start, log: '' });
    const read = (name) => readFileSync(join(repo.dir, name), 'utf8');
    const serving = page.run(repo, 'tfseal serve', { env: { GUIDE_NODE: './start', PORT: '0' } });
    try {
      await expect.poll(() => read('log'), { timeout: 60_000 }).toContain('\n');
      const { url } = JSON.parse(read('log'));
      expect((await fetch(new URL('/healthz', url))).status).toBe(200);
      const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
      expect((await fetch(url, { ...request, body: page.block('json', 'plan') })).status).toBe(401);
    } finally {
      process.kill(Number(read('pid')), 'SIGTERM');
    }
    expect(await serving).toSucceed();
  });
});
