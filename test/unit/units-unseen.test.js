import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  backend,
  call,
  directory,
  messagesOf,
  namesOf,
  repository,
  resource,
  since,
  units,
} from './monorepo.js';

const reasonsOf = ({ selected }) =>
  Object.fromEntries(selected.map(({ name, reasons }) => [name, reasons.join('; ')]));

test('a unit that reads an untracked file is always planned, and says which', async () => {
  const outside = directory({ 'secret.tfvars': '' });
  const made = {
    auto: 'auto/stack.auto.tfvars',
    override: 'override/backend_override.tf',
    vars: 'gen/vars.tfvars',
    backend: 'backend/state.conf',
    file: 'file/data.json',
    zip: 'zip/app.zip',
    valued: 'valued/app.zip',
    called: 'called/app.zip',
    wrapped: 'wrapped/app.zip',
    tree: 'tree/dist/index.js',
    glob: 'glob/gen/a.json',
    module: 'vendor/m/main.tf',
  };
  const repo = repository({
    ...units(...Object.keys(made), 'outside', 'far', 'quiet', 'absent', 'waived'),
    'glob/r.tf': resource('fileset(path.module, "**/*.json")'),
    'far/r.tf': resource(`file("${join(outside.root, 'secret.tfvars')}")`),
    'file/r.tf': resource('file("data.json")'),
    'zip/r.tf': resource('"app.zip"'),
    'valued/a.auto.tfvars.json': '{ "package": "app.zip" }',
    'called/r.tf': call('../modules/zip'),
    'modules/zip/main.tf': resource('"app.zip"'),
    'wrapped/terragrunt.hcl': 'inputs = { package = "app.zip" }',
    'tree/r.tf': resource('"${path.module}/dist"'),
    'module/r.tf': call('../vendor/m'),
    'quiet/r.tf': resource('fileexists("../gen/absent")'),
    '.gitignore': '*.tfvars\n*.zip\ngen/\ndist/\nvendor/\n',
    'tfseal.yml': `units:
      - { path: vars, var-files: ../gen/vars.tfvars }
      - { path: absent, var-files: later.tfvars }
      - { path: waived, var-files: later.tfvars, ignore: later.tfvars }
      - { path: backend, backend-config: state.conf }
      - { path: outside, var-files: ${join(outside.root, 'secret.tfvars')} }`,
  });
  repo.write(Object.fromEntries(Object.values(made).map((path) => [path, ''])));
  const untracked = (path) => `it reads ${path}, which git does not track`;
  expect(reasonsOf(await repo.choose(since('HEAD')))).toEqual({
    ...Object.fromEntries(Object.entries(made).map(([name, path]) => [name, untracked(path)])),
    vars: untracked('gen'),
    absent: 'its settings name absent/later.tfvars, which git does not track and this job lacks',
    tree: untracked('tree/dist'),
    module: `${untracked('vendor')} (module → vendor/m)`,
    far: 'it reads secret.tfvars from outside the checkout',
    outside: 'it reads secret.tfvars from outside the checkout',
  });
});

test('what a set-up step or a run leaves beside a root unit does not select it', async () => {
  const repo = repository({
    'main.tf': `${backend('root')}
# Install what .tool-versions names.
provider "google" { credentials = file("key.json") }
provider "kubernetes" { config_path = "kubeconfig" }
data "archive_file" "a" { output_path = "\${path.module}/out.zip" }
resource "local_file" "f" { filename = "note.txt" }
`,
    '.gitignore': 'node_modules/\n.terraform/\n*.zip\n',
  });
  const left = [
    'gha-creds-1f.json',
    '.tool-versions',
    '.terraform.lock.hcl',
    '.terraform/modules/m/main.tf',
    'key.json',
    'kubeconfig',
    'out.zip',
    'note.txt',
    'node_modules/a/main.tf',
    'unused.tfvars',
    'terraform.tfstate',
  ];
  repo.write(Object.fromEntries(left.map((path) => [path, ''])));
  expect((await repo.choose(since('HEAD'))).selected).toEqual([]);
  repo.write({ 'new.tf': '' });
  expect(reasonsOf(await repo.choose(since('HEAD')))).toEqual({
    '.': 'it reads new.tf, which git does not track',
  });
});

test('a manual run plans the units that are given a secret', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ['TF_VAR_api_token', 'TF_VAR_size', 'DB_PASSWORD', 'PLAIN']) vi.stubEnv(name, 'value');
  const repo = repository({
    ...units('marked', 'named', 'plain', 'passed', 'exported', 'unset', 'needed'),
    'marked/v.tf': 'variable "pin" { sensitive = true }',
    'named/v.tf': 'variable "api_token" {}',
    'plain/v.tf': 'variable "size" {}',
    'passed/v.tf': 'variable "login" {}',
    'unset/v.tf': 'variable "other" {\n sensitive = true\n default = ""\n}\nvariable "password" {}',
    'unset/terraform.tfvars': 'password = "committed"',
    'needed/v.tf': 'variable "other" { sensitive = true }',
    'lacking/main.tf': '',
    'lacking/terragrunt.hcl': 'inputs = { a = get_env("ONLY_LEGS_PASSWORD") }',
    'wrapped/main.tf': '',
    'wrapped/terragrunt.hcl': 'inputs = { a = get_env("DB_PASSWORD") }',
    'tfseal.yml': `units:
      - { path: passed, env: { TF_VAR_login: '\${env.DB_PASSWORD}' } }
      - { path: exported, env: { PGPASSWORD: '\${env.PLAIN}' } }`,
  });
  const choose = (isManual) => repo.choose(since('HEAD', { isManual }), { variables: ['pin=1234'] });
  const secret = (names) => `this is a manual run, and it is given a secret that may have changed (${names})`;
  expect(reasonsOf(await choose(true))).toEqual({
    marked: secret('pin'),
    needed: secret('other'),
    lacking: secret('api_token, ONLY_LEGS_PASSWORD'),
    named: secret('api_token'),
    passed: secret('login'),
    exported: secret('PGPASSWORD'),
    wrapped: secret('api_token, DB_PASSWORD'),
  });
  expect((await choose(false)).selected).toEqual([]);
});

test('a commit type skips no unit whose code, variables or named files changed', async () => {
  const edits = {
    code: 'code/runners.tf',
    auto: 'auto/terraform.tfvars',
    lock: 'lock/.terraform.lock.hcl',
    module: 'modules/m/more.tf',
    named: 'named/init.sh',
    bare: 'bare/deploy.sh',
    watched: 'charts/values.yml',
    hooked: 'scripts/render.sh',
    prose: 'prose/README.md',
  };
  const entries =
    '{ path: watched, watch: charts }, { path: hooked, hooks: { before-plan: sh ../scripts/render.sh } }';
  const repo = repository({
    ...units(...Object.keys(edits), 'configured'),
    'module/r.tf': call('../modules/m'),
    'modules/m/main.tf': '',
    'named/r.tf': resource('file("${path.module}/init.sh")'),
    'bare/r.tf': resource('"sh ./deploy.sh now"'),
    'tfseal.yml': `units: [${entries}]`,
  });
  const changes = Object.fromEntries(Object.values(edits).map((path) => [path, '# more']));
  repo.commit(
    { ...changes, 'tfseal.yml': `units: [${entries}, { path: configured, env: { A: b } }]` },
    'ci: more runners',
  );
  const choice = await repo.choose(since(repo.first, { skippable: true }));
  expect(namesOf(choice.selected)).toEqual([
    'auto',
    'bare',
    'code',
    'configured',
    'hooked',
    'lock',
    'module',
    'named',
    'watched',
  ]);
  expect([choice.skipped, messagesOf(choice)]).toEqual([
    undefined,
    expect.stringMatching(/^Skipped commits touch prose: .*skip-commit-types/),
  ]);
});
