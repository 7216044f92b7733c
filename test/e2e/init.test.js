import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { expect, test } from '../support/fixture.js';

const s3 = (settings) => `terraform {\n  backend "s3" {\n    bucket = "states"\n    ${settings}\n  }\n}\n`;
const read = (repo, path) => readFileSync(join(repo.dir, path), 'utf8');
const deployFile = '.github/workflows/tfseal-deploy.yml';
const dryRun = async (repo, ...flags) => (await repo.cli(['init', '--dry-run', '--json', ...flags])).json;
const textOf = ({ files }, path) => files.find((file) => file.path === path).text;

test('init follows the repository, keeps the key outside it, and overwrites nothing', async ({ repo }) => {
  repo.write({
    'envs/staging/app/main.tf': s3('key = "staging"'),
    'envs/prod/app/main.tf': s3('key = "prod"'),
    'dns/main.tf': s3('key = "dns"'),
    '.opentofu-version': '1.10.2\r\n',
    '.github/workflows/tfseal-drift.yml': '# mine\n',
  });
  repo.commit();
  repo.git('remote', 'add', 'origin', 'https://someone:hunter2hunter2@github.com/acme/infra.git');
  repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  const flags = ['init', '--owner', 'acme', '--reviewer', 'acme/platform', '--approval', 'staging=merge'];

  const { json } = await repo.cli([...flags, '--json'], { cwd: 'dns' });
  expect(json).toMatchObject({
    repository: 'acme/infra',
    branch: 'trunk',
    version: '1.10.2',
    clouds: ['AWS'],
  });
  expect(json.files.map(({ status }) => status)).toEqual(['new', 'new', 'new', 'new', 'kept', 'new', 'new']);
  const working = ['dns/.terraform/terraform.tfstate', 'dns/errored.tfstate'];
  expect(repo.git('check-ignore', ...working, 'dns/.terraform.lock.hcl').trim()).toBe(working.join('\n'));
  expect(json.commands[1]).toMatch(/ \.\.\/\.gitignore$/);
  expect(json.notes.join()).toContain('run `tfseal setup` again');
  expect(json.notes.join()).not.toContain('does not track');
  expect(read(repo, '.github/workflows/tfseal-drift.yml')).toBe('# mine\n');
  expect(read(repo, 'tfseal.yml')).toContain('/acme/tfseal/v1/tfseal.schema.json');
  expect(parse(read(repo, 'tfseal.yml'))).toEqual({
    tool: 'tofu',
    promotion: ['staging', 'prod'],
    'max-age-minutes': 1440,
    reviews: [{ environment: ['prod'], count: 1, from: ['@acme/platform'] }],
    units: [
      { path: 'dns', environment: 'prod' },
      { path: 'envs/prod/**', environment: 'prod' },
      { path: 'envs/staging/**', environment: 'staging' },
    ],
  });
  const { on, jobs } = parse(read(repo, deployFile));
  expect(on.push.branches).toEqual(['trunk']);
  expect(Object.values(jobs).map((job) => job.with.approval)).toEqual(['merge', 'environment']);
  expect(json.key.path.startsWith(repo.dir)).toBe(false);
  expect(statSync(json.key.path).mode & 0o777).toBe(0o600);
  expect(json.commands[1]).toMatch(/^git add \.\.\/tfseal\.yml \.\.\/\.github/);

  const { stdout } = await repo.cli([...flags, '--key-out', json.key.path]);
  expect(stdout.match(/Up to date/g)).toHaveLength(5);
  expect(stdout).not.toContain('run `tfseal setup` again');
  expect(stdout).toContain(`tfseal setup --reviewer acme/platform --key-out ${json.key.path}\n`);
  expect(stdout).not.toMatch(/\bgh /);
  expect(repo.published()).not.toMatch(/AGE-SECRET-KEY|hunter2/);

  const colleague = await repo.cli(['init', '--json'], { env: { HOME: repo.newDirectory('home') } });
  expect(colleague.json.key).toBeUndefined();
  expect(colleague.json.notes[0]).toMatch(/flags of this run were not applied to .*tfseal-deploy\.yml/);
  expect(colleague.json.notes.join()).not.toContain('placeholder');
});

test("init writes no second pipeline beside a released one, and names a kept config's missing lines", async ({
  repo,
}) => {
  const released = (name) =>
    readFileSync(new URL(`../workflows/released/${name}.yml`, import.meta.url), 'utf8');
  const config = 'units:\n  - { path: dev, environment: dev }\n  - { path: prod, environment: prod }\n';
  repo.write({
    'dev/main.tf': repo.backend('dev'),
    'prod/main.tf': repo.backend('prod'),
    'tfseal.yml': config,
    [deployFile]: `\uFEFF${released('deploy').replaceAll('\n', '\r\n')}`,
    '.github/workflows/tfseal-pull-request.yml': released('pull-request'),
    '.github/workflows/destroy.yml': released('destroy'),
  });
  const { json } = await repo.cli(['init', '--json', '--branch', 'other']);
  expect(readdirSync(join(repo.dir, '.github/workflows'))).toHaveLength(3);
  expect(json).toMatchObject({ commands: ['tfseal setup'] });
  expect(json.key).toBeUndefined();
  expect(json.notes[0]).toContain(
    `To switch, delete ${deployFile} and .github/workflows/tfseal-pull-request.yml,`,
  );
  expect(json.notes.join()).toMatch(/`promotion: \[dev, prod\]`.*`max-age-minutes: 1440`/);

  repo.write({ [deployFile]: null, '.github/workflows/tfseal-pull-request.yml': null });
  const second = await repo.cli(['init', '--json', '--approval', 'merge', '--reviewer', 'bob']);
  expect(second.json.commands[0]).toBe('tfseal setup');
  expect(second.json.notes.join()).toContain(
    'add this line to tfseal.yml: `reviews: [{ count: 1, from: [bob] }]`',
  );
  expect(second.json.notes.join()).toMatch(/asks that bob approves each change.*add a second name/);
  expect(read(repo, 'tfseal.yml')).toBe(config);
  expect(read(repo, '.github/workflows/tfseal-stage.yml')).toContain('max-age-minutes: 1440');
});

test("init keeps a repository's own .gitignore, and names a line only if git needs it", async ({ repo }) => {
  repo.write({
    'a/main.tf': repo.backend('a'),
    'b/main.tf': repo.backend('b'),
    '.gitignore': '/a/.terraform\n',
  });
  repo.git('rm', '--cached', 'a/main.tf');
  const { json } = await repo.cli(['init', '--json']);
  expect(json.notes.join()).toContain('Add `.terraform/` to .gitignore.');
  expect(json.notes.join()).toContain('Git does not track the code of a yet');
  expect(read(repo, '.gitignore')).toBe('/a/.terraform\n');
  repo.write({ '.gitignore': '**/.terraform/*\r\n' });
  expect((await dryRun(repo)).notes.join()).not.toContain('.gitignore');
});

test('init writes nothing if the key would be in the checkout, or a flag is wrong', async ({ repo }) => {
  repo.write({ 'main.tf': repo.backend('app') });
  const link = join(repo.newDirectory('elsewhere'), 'link');
  symlinkSync(repo.dir, link);
  const inside = await repo.cli(['init', '--json'], { env: { HOME: join(repo.dir, 'home') } });
  expect(inside).toRefuse('invalid-input');
  expect(inside.json.error.message).toContain('inside the checkout');
  expect(await repo.cli(['init', '--json', '--key-out', join(link, 'keys/a.key')])).toRefuse('invalid-input');
  expect(await repo.cli(['init', '--json', '--approval', 'qa=merge'])).toRefuse('invalid-input');
  expect(readdirSync(repo.dir).sort()).toEqual(['.git', 'main.tf']);
});

test('init warns of what would stop the first run', async ({ repo }) => {
  repo.write({
    'app/main.tf': 'terraform {\n  backend "local" {}\n}\n',
    'bare/main.tf': 'resource "terraform_data" "a" {}\n',
    'db/main.tf': repo.backend('db'),
    'db/terragrunt.hcl': '',
    '.mise.toml': '[tools]\nnode = "24"\n',
    'tfseal.yml': 'tool: tofu\nunits: [{ path: bare }]\n',
  });
  const result = await dryRun(repo);
  expect(result.notes.join()).toMatch(/backend-unsafe, for app, bare\. Add a remote `backend`/);
  expect(result.notes.join()).toContain('Add terragrunt to .mise.toml');
  expect(textOf(result, '.github/workflows/tfseal.yml')).toContain('opentofu/setup-opentofu@');
});

test('a dry run shows the files for Terragrunt and for the accounts layout', async ({ repo }) => {
  repo.write({
    'app/terragrunt.hcl': 'remote_state {\n  backend = "gcs"\n  config = { bucket = "states" }\n}\n',
    'app/main.tf': 'terraform {\n  required_version = "1.9.8"\n}\n',
    '.tool-versions': 'nodejs 24.0.0\nterragrunt 1.0.3\n',
  });
  const single = await dryRun(repo);
  expect(single).toMatchObject({ version: '1.9.8', terragrunt: '1.0.3', clouds: ['Google Cloud'] });
  expect(single.files.map(({ path }) => path)).toEqual([
    'tfseal.yml',
    '.github/workflows/tfseal.yml',
    '.gitignore',
  ]);
  expect(textOf(single, '.gitignore')).toContain('\n.terragrunt-cache/\n');
  expect(single.notes[0]).toContain('OWNER in the workflows is a placeholder');
  expect(textOf(single, 'tfseal.yml')).not.toContain('OWNER');

  repo.write({
    'backend.tf': s3('use_lockfile = true'),
    'accounts/acme/dev/010-vpc/main.tf': 'resource "azurerm_resource_group" "it" {}\n',
    'accounts/acme/pro/.tf-ref': 'source: acme/dev\n',
  });
  const accounts = await dryRun(repo);
  expect(accounts.environments).toEqual(['acme/dev', 'acme/pro']);
  expect(parse(textOf(accounts, 'tfseal.yml')).layout).toBe('accounts');
  expect(accounts.notes.join()).toContain('is a guess');
  expect(existsSync(join(repo.dir, 'tfseal.yml'))).toBe(false);
});
