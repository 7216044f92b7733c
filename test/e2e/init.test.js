import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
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
  const flags = ['init', '--owner', 'acme', '--reviewer', 'acme/platform'];

  const { json } = await repo.cli([...flags, '--json'], { cwd: 'dns' });
  expect(json).toMatchObject({
    repository: 'acme/infra',
    branch: 'trunk',
    version: '1.10.2',
    clouds: ['AWS'],
  });
  expect(json.files.map(({ status }) => status)).toEqual(['new', 'new', 'new', 'kept']);
  expect(read(repo, '.github/workflows/tfseal-drift.yml')).toBe('# mine\n');
  expect(read(repo, 'tfseal.yml')).toContain('/acme/tfseal/v1/tfseal.schema.json');
  expect(parse(read(repo, 'tfseal.yml'))).toEqual({
    tool: 'tofu',
    units: [
      { path: 'dns', environment: 'prod' },
      { path: 'envs/prod/**', environment: 'prod' },
      { path: 'envs/staging/**', environment: 'staging' },
    ],
  });
  expect(parse(read(repo, deployFile)).jobs.apply.if).toContain("'refs/heads/trunk'");
  expect(json.key.path.startsWith(repo.dir)).toBe(false);
  expect(statSync(json.key.path).mode & 0o777).toBe(0o600);

  const again = await repo.cli(flags);
  expect(again.stdout).toContain(`gh secret set TFSEAL_KEY --env prod < ${json.key.path}`);
  expect(again.stdout).toContain(`gh variable set TFSEAL_RECIPIENT --body ${json.key.recipient}`);
  expect(again.stdout).toContain('$(gh api orgs/acme/teams/platform --jq .id)');
  expect(repo.published()).not.toMatch(/AGE-SECRET-KEY|hunter2/);

  const bare = await repo.cli(['init', '--approval', 'dispatch', '--branch', 'other', '--json']);
  expect(bare.json).toMatchObject({ approval: 'environment', branch: 'trunk' });
  expect(bare.json.notes[0]).toMatch(/flags of this run were not applied.*`environment`.*delete .*deploy/);
  expect(bare.json.notes.join()).toContain('replaces its existing reviewers with you');
  expect(bare.json.notes.join()).not.toContain('placeholder');
  expect(bare.json.commands.filter((line) => line.includes('TFSEAL_KEY'))).toEqual(
    ['prod', 'staging'].map((name) => `gh secret set TFSEAL_KEY --env ${name} < ${json.key.path}`),
  );
  expect(bare.json.commands.join()).not.toContain('name=other');

  const colleague = await repo.cli([...flags, '--json'], { env: { HOME: repo.newDirectory('home') } });
  expect(colleague.json.key).toBeUndefined();
  expect(colleague.json.commands.join()).not.toContain('TFSEAL_KEY');

  repo.write({ [deployFile]: '# mine\n' });
  expect((await repo.cli([...flags, '--json'])).json.commands).toEqual([]);
});

test('init writes nothing if the key would be in the checkout, or a flag is wrong', async ({ repo }) => {
  repo.write({ 'main.tf': repo.backend('app') });
  const link = join(repo.newDirectory('elsewhere'), 'link');
  symlinkSync(repo.dir, link);
  const inside = await repo.cli(['init', '--json'], { env: { HOME: join(repo.dir, 'home') } });
  expect(inside).toRefuse('invalid-input');
  expect(inside.json.error.message).toContain('inside the checkout');
  expect(await repo.cli(['init', '--json', '--key-out', join(link, 'keys/a.key')])).toRefuse('invalid-input');
  expect(await repo.cli(['init', '--json', '--approval', 'none'])).toRefuse('invalid-input');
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
  expect(textOf(result, deployFile)).toContain('opentofu/setup-opentofu@');
});

test('actionlint passes every workflow, and zizmor objects only to a key outside an environment', async ({
  repo,
}) => {
  const directory = join(repo.newDirectory('lint'), '.github/workflows');
  mkdirSync(directory, { recursive: true });
  const files = [];
  async function collect(shape) {
    const results = [];
    for (const approval of ['environment', 'dispatch', 'merge']) {
      results.push(await dryRun(repo, '--approval', approval));
      for (const { path, text } of results.at(-1).files.slice(1)) {
        files.push(join(directory, `${shape}-${approval}-${path.split('/').at(-1)}`));
        writeFileSync(files.at(-1), text);
      }
    }
    return results[0];
  }

  repo.write({
    'app/terragrunt.hcl': 'remote_state {\n  backend = "gcs"\n  config = { bucket = "states" }\n}\n',
    'app/main.tf': 'terraform {\n  required_version = "1.9.8"\n}\n',
    '.tool-versions': 'nodejs 24.0.0\nterragrunt 1.0.3\n',
  });
  const single = await collect('single');
  expect(single).toMatchObject({ version: '1.9.8', terragrunt: '1.0.3', clouds: ['Google Cloud'] });
  expect(single.notes[0]).toContain('OWNER in the workflows is a placeholder');
  expect(textOf(single, 'tfseal.yml')).not.toContain('OWNER');

  repo.write({
    'backend.tf': s3('use_lockfile = true'),
    'accounts/acme/dev/010-vpc/main.tf': 'resource "azurerm_resource_group" "it" {}\n',
    'accounts/acme/pro/.tf-ref': 'source: acme/dev\n',
  });
  const accounts = await collect('accounts');
  expect(accounts.environments).toEqual(['acme/dev', 'acme/pro', 'production']);
  expect(parse(textOf(accounts, 'tfseal.yml')).layout).toBe('accounts');
  expect(accounts.notes.join()).toMatch(/is a guess.*recent `gh`/);
  expect(existsSync(join(repo.dir, 'tfseal.yml'))).toBe(false);

  // The workflows name actions by tag, which zizmor's default policy does not allow.
  const config = join(directory, '../zizmor.yml');
  writeFileSync(config, "rules:\n  unpinned-uses:\n    config:\n      policies: { '*': ref-pin }\n");
  const lint = (tool, flags) => repo.engine([...flags, ...files], { tool, check: false });
  expect(await lint('actionlint', [])).toMatchObject({ exitCode: 0, output: '' });
  const audit = ['--offline', '--strict-collection', '--format', 'github', '--config', config];
  const { stdout } = await lint('zizmor', audit);
  const findings = [...stdout.matchAll(/^::\w+ file=.*?\/([\w-]+)-tfseal-deploy\.yml,.*?title=([\w-]+)/gm)];
  expect(stdout.trim().split('\n'), stdout).toHaveLength(findings.length);
  // That one is true: these modes are for repositories that have no environment to keep the key in.
  expect(findings.map(([, file, rule]) => `${file}: ${rule}`).sort()).toEqual(
    ['accounts-dispatch', 'accounts-merge', 'single-dispatch', 'single-merge'].map(
      (file) => `${file}: secrets-outside-env`,
    ),
  );
});
