import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { identityToRecipient } from 'age-encryption';
import { expect, test } from '../support/fixture.js';

const root = (key) =>
  `terraform {\n  backend "s3" {\n    bucket = "states"\n    key = "${key}"\n    use_lockfile = true\n  }\n}\n`;
const accessTo = (github) => ({
  GH_TOKEN: github.personalToken(),
  GITHUB_API_URL: github.url,
  GITHUB_REPOSITORY: github.repository,
});
const writesTo = (github) => github.requests.filter(({ method }) => method !== 'GET').length;

test('setup gives GitHub what init wrote, and doctor agrees', async ({ repo, github }) => {
  repo.write({ 'envs/dev/main.tf': root('dev'), 'envs/production/main.tf': root('production') });
  github.environments.clear();
  github.setTeam('platform', { members: ['alice', 'carol'] });
  const env = accessTo(github);
  const { key } = (await repo.cli(['init', '--owner', 'acme', '--approval', 'dev=merge', '--json'])).json;

  const unasked = await repo.cli(['setup'], { env });
  expect(unasked.exitCode).toBe(3);
  expect(unasked.stdout).toContain('+ Require a review of production by bob (the user of this token');
  expect(unasked.stdout).toContain('--var production:AWS_APPLY_ROLE=VALUE');
  expect(writesTo(github)).toBe(0);

  const roles = ['dev', 'production'].flatMap((name) =>
    ['PLAN', 'APPLY'].map((access) => `--var=${name}:AWS_${access}_ROLE=arn:${name}/${access}`),
  );
  const args = ['setup', '--json', '--reviewer', 'acme/platform', '--var', 'AWS_REGION=eu-west-1', ...roles];
  expect(await repo.cli([...args, '--yes'], { env })).toSucceed();
  expect(Object.fromEntries(github.environments)).toMatchObject({
    dev: { reviewers: [], branches: ['main'] },
    production: { reviewers: ['acme/platform'], branches: ['main'], adminsBypass: false },
    'production-plan': { reviewers: [], branches: 'all' },
  });
  const shared = { AWS_REGION: 'eu-west-1', TFSEAL_RECIPIENT: key.recipient };
  expect(github.varsFor('production')).toEqual({ ...shared, AWS_APPLY_ROLE: 'arn:production/APPLY' });
  expect(github.varsFor('dev-plan')).toEqual({ ...shared, AWS_PLAN_ROLE: 'arn:dev/PLAN' });
  expect(github.secretsFor('production-plan')).toEqual({});
  const { TFSEAL_KEY } = github.secretsFor('production');
  expect(await identityToRecipient(TFSEAL_KEY)).toBe(key.recipient);

  const writes = writesTo(github);
  expect((await repo.cli(args, { env })).json).toMatchObject({ ok: true, changes: [] });
  const doctor = await repo.cli(['doctor', '--strict'], { env });
  expect(doctor).toSucceed();
  expect(doctor.stdout).toContain('production is reviewed by acme/platform.');
  expect(doctor.stdout).toContain('The key matches the recipients.');
  expect(doctor.stdout).not.toContain('Fix:');
  expect(writesTo(github)).toBe(writes);
  expect([...repo.leaks(TFSEAL_KEY), ...repo.leaks(env.GH_TOKEN)]).toEqual([]);
});

test('on GitHub Free, the command that setup names leads to a repository that is set up', async ({
  repo,
  github,
}) => {
  repo.write({ 'main.tf': root('app') });
  github.environments.clear();
  github.plan = 'free';
  const env = accessTo(github);
  await repo.cli(['init', '--owner', 'acme']);
  const refused = await repo.cli(['setup', '--yes', '--json'], { env });
  expect(refused).toRefuse('github-failed');

  const [, files, flags] = /`rm (.+) && tfseal (init .+?)`/.exec(refused.json.error.remedy);
  for (const file of files.split(' ')) rmSync(join(repo.dir, file));
  expect(await repo.cli(flags.split(' '))).toSucceed();
  expect(await repo.cli(['setup', '--yes'], { env })).toSucceed();
  expect(await identityToRecipient(github.secretsFor().TFSEAL_KEY)).toBe(github.varsFor().TFSEAL_RECIPIENT);
  expect(github.environments.size).toBe(0);
});

test('setup and doctor know the units of stacks that are not generated here', async ({ repo, github }) => {
  const stack = 'unit "app" {\n  source = "../../units/app"\n  path = "app"\n}\n';
  repo.write({ 'units/app/terragrunt.hcl': '', 'units/app/main.tf': root('app') });
  repo.write({ 'live/dev/terragrunt.stack.hcl': stack, 'live/prod/terragrunt.stack.hcl': stack });
  github.environments.clear();
  const env = accessTo(github);
  await repo.cli(['init', '--owner', 'acme']);
  expect(await repo.cli(['setup', '--yes'], { env })).toSucceed();
  expect([...github.environments.keys()].sort()).toEqual(['dev', 'dev-plan', 'prod', 'prod-plan']);
  const doctor = await repo.cli(['doctor'], { env });
  expect(doctor).toSucceed();
  expect(doctor.stdout).toContain('which a stack has yet to generate');
});
