import { generateIdentity, identityToRecipient } from 'age-encryption';
import { expect, test } from '../support/fixture.js';
import { reader, restRequests, statuses, unit, valueOf } from '../support/units.js';

const plan = (repo, inputs, job) => repo.plan({ 'working-directory': undefined, ...inputs }, job);

test('an edit outlives its cancelled run, and its readers follow in the next', async ({ repo }) => {
  const secret = 'correct-horse-battery';
  const more = `output "region" { value = "north" }
output "password" {
  value     = join("-", ["correct", "horse", "battery"])
  sensitive = true
}`;
  repo.write({
    ...unit(repo, 'net', '"old"', more),
    ...reader(repo, 'app', 'net'),
    ...reader(repo, 'db', 'net', 'password'),
  });
  const deploy = async () => {
    const planned = await plan(repo);
    expect(planned).toSucceed();
    const applied = await repo.apply();
    expect(applied).toSucceed();
    return { planned: statuses(planned), remaining: JSON.parse(applied.outputs.remaining) };
  };
  expect((await deploy()).remaining).toEqual(['app', 'db']);
  expect((await deploy()).planned).toEqual({ app: 'changes', db: 'changes' });
  expect(valueOf(repo, 'db')).toBe(secret);

  // The run of this commit is cancelled before it does anything. Every job has a depth-1 clone.
  repo.write(unit(repo, 'net', '"new"', more));
  repo.commit();
  repo.write({ 'README.md': 'Words\n' });
  repo.commit('docs: add words');
  expect(await deploy()).toEqual({ planned: { net: 'changes', app: 'provisional' }, remaining: ['app'] });
  expect(valueOf(repo, 'app')).toBe('old');
  expect((await deploy()).planned).toMatchObject({ app: 'changes' });
  expect(valueOf(repo, 'app')).toBe('new');
  expect(repo.leaks(secret)).toEqual([]);
});

test('two workspaces are promoted one by one, each in its environment and with its key', async ({
  repo,
  github,
}) => {
  github.setEnvironment('staging', { reviewers: ['bob'] });
  const stagingKey = await generateIdentity();
  const code = (text) => `terraform {
  backend "local" { workspace_dir = "${repo.world}" }
}
output "value" { value = "${text} in \${terraform.workspace}, \${var.size}" }
variable "size" {}
`;
  repo.write({
    'app/main.tf': code('v1'),
    'tfseal.yml': `units:
      - { path: app, workspaces: [staging, production] }
      - path: app@staging
        environment: staging
        env: { TF_VAR_size: small }
        recipients: [${await identityToRecipient(stagingKey)}]
      - { path: app@production, environment: production, env: { TF_VAR_size: large } }`,
  });
  const deployed = (workspace) => JSON.parse(repo.read(`${workspace}/terraform.tfstate`)).outputs.value.value;
  const staging = { environment: 'staging', key: stagingKey };

  const both = await plan(repo, { environment: undefined });
  expect(statuses(both)).toEqual({ 'app@staging': 'changes', 'app@production': 'changes' });
  expect(await repo.apply({ ...staging, key: repo.key })).toRefuse('decrypt-failed');
  expect(await repo.apply({ ...staging, units: 'app@production' })).toRefuse('wrong-context');
  expect((await repo.apply()).outputs.applied).toBe('["app@production"]');

  repo.write({ 'app/main.tf': code('v2') });
  expect(statuses(await plan(repo, { environment: 'staging' }))).toEqual({ 'app@staging': 'changes' });
  expect(await repo.apply(staging)).toSucceed();
  expect(deployed('staging')).toBe('v2 in staging, small');
  expect(deployed('production')).toBe('v1 in production, large');
  expect(statuses(await plan(repo, { environment: undefined }))).toEqual({ 'app@production': 'changes' });
});

test('a merge queue plans ten units with a cold provider cache and no lock files', async ({
  repo,
  github,
}) => {
  repo.write(unit(repo, 'untouched'));
  repo.commit();
  repo.switchTo('ten');
  const names = Array.from({ length: 10 }, (_, index) => `unit-${index}`);
  for (const name of names)
    repo.write({ [`${name}/main.tf`]: `${repo.backend(name)}resource "null_resource" "a" {}\n` });
  const job = { event: 'merge_group', pr: repo.openPull() };
  const result = await plan(repo, { recipients: undefined, concurrency: 5 }, job);
  expect(result).toSucceed();
  expect(statuses(result)).toEqual(Object.fromEntries(names.map((name) => [name, 'changes'])));
  // It only looks whether the branch has review rules.
  expect(restRequests(github).map(({ method, path }) => `${method} ${path}`)).toEqual(
    ['contents/tfseal.yml', 'contents/tfseal.yaml', 'commits'].map((path) => `GET /repos/acme/infra/${path}`),
  );
  expect(github.artifacts).toEqual([]);
});

test('the CLI lists and plans what a branch affects, and runs the engine in a unit', async ({ repo }) => {
  repo.write({ ...unit(repo, 'envs/app'), ...unit(repo, 'envs/db') });
  repo.commit();
  repo.switchTo('change');
  repo.write(unit(repo, 'envs/db', '"two"'));
  const since = ['--changed-since', 'main'];

  const listed = await repo.cli(['units', ...since]);
  expect(listed.stdout).toContain('envs/db/main.tf changed');
  expect(listed.stdout).not.toContain('envs/app');
  const { json } = await repo.cli(['plan', ...since, '--json']);
  expect(json.units).toMatchObject([{ name: 'envs/db', status: 'changes' }]);
  expect(await repo.cli(['apply', '--sha256', json.sha256])).toSucceed();

  const state = await repo.cli(['run', '.', '--', 'state', 'list'], { cwd: 'envs/db' });
  expect(state).toMatchObject({ exitCode: 0, stdout: 'terraform_data.this\n' });
  const misspelt = await repo.cli(['run', 'envs/bd', '--', 'output']);
  expect(misspelt).toMatchObject({ exitCode: 1, output: expect.stringContaining('such as envs/db') });
  expect((await repo.cli(['run', 'envs/app', '--', 'apply', '-auto-approve'])).exitCode).toBe(1);
  expect(repo.states.resources('envs/app')).toEqual([]);
});

test("of what a hook writes, neither an ephemeral value nor another unit's file is sealed", async ({
  repo,
}) => {
  const hook = `echo built > built.txt; echo 'ticket = "of-the-plan-job"' > creds.auto.tfvars; mkdir ../other/.terraform; touch ../other/theirs.txt`;
  repo.write({
    'app/main.tf': `${repo.backend('app')}variable "ticket" { ephemeral = true }
      resource "terraform_data" "login" {
        provisioner "local-exec" { command = "echo \${var.ticket} $(cat built.txt) $(ls $(echo ..)/other) > ${repo.world}/seen" }
      }`,
    ...unit(repo, 'other'),
    'tfseal.yml': JSON.stringify({ units: [{ path: 'app', hooks: { 'before-plan': hook } }] }),
  });
  expect(await plan(repo, { units: 'app' })).toSucceed();
  expect(await repo.apply({}, { env: { TF_VAR_ticket: 'of-the-apply-job' } })).toSucceed();
  expect(repo.read('seen')).toBe('of-the-apply-job built main.tf\n');
});

test('the ends of a chain apply in order, and a new value from the workflow is planned', async ({ repo }) => {
  const logs = (name, pause) => `resource "terraform_data" "log" {
  provisioner "local-exec" { command = "sleep ${pause}; echo ${name} >> ${repo.world}/order" }
}`;
  repo.write({
    ...unit(repo, 'a', 'var.tag', `variable "tag" {}\n${logs('a', 2)}`),
    'b/main.tf': repo.backend('b'),
    ...unit(repo, 'c', '"one"', logs('c', 0)),
    'tfseal.yml': 'units: [{ path: b, depends-on: a }, { path: c, depends-on: b }]',
  });
  const first = await plan(repo, { variables: 'tag=v1' });
  expect(statuses(first)).toEqual({ a: 'changes', b: 'no-changes', c: 'changes' });
  expect(await repo.apply({ concurrency: 3 })).toSucceed();
  expect(repo.read('order')).toBe('a\nc\n');
  expect(statuses(await plan(repo, { variables: 'tag=v1', units: 'a' }))).toEqual({});
  expect(statuses(await plan(repo, { variables: 'tag=v2', units: 'a' }))).toEqual({ a: 'changes' });
});
