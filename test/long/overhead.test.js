import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, tools } from '../support/fixture.js';
import { appliesIn } from '../support/traces.js';

test('a plan and its apply start the providers no more often than they must', async ({ repo }) => {
  const bin = repo.newDirectory('bin');
  const engine = `#!/bin/sh\necho "$*" >> ${repo.world}/commands\nexec ${join(tools.bin, 'terraform')} "$@"\n`;
  writeFileSync(join(bin, 'terraform'), engine, { mode: 0o755 });
  const commands = () => {
    const lines = repo.read('commands').trim().split('\n');
    repo.editByHand('commands', '');
    return lines.map((line) => line.replace(/ -(?!json)\S+/g, '').replace(/\/\S*\//, '')).sort();
  };
  repo.write({ 'main.tf': `${repo.backend('app')}resource "terraform_data" "a" {}` });

  expect(await repo.plan({}, { path: bin })).toSucceed();
  expect(commands()).toEqual(['init', 'plan', 'show -json tfplan', 'version -json']);
  const apply = await repo.apply({}, { path: bin });
  expect(apply).toSucceed();
  expect(apply.post).toMatchObject({ exitCode: 0, rawLog: '', summary: '' });
  expect(commands()).toEqual(['apply -json tfplan', 'init', 'state pull', 'state pull', 'version -json']);
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);
});

test('a plan of several megabytes reaches the log, the seal and the apply whole', async ({
  repo,
  github,
}) => {
  const line = `##[error]${'🔒'.repeat(500)}`;
  repo.write({
    'main.tf': `${repo.backend('app')}
      output "text" { value = join("\\n", [for n in range(1000) : "${line} \${n} ${'x'.repeat(500)}"]) }`,
  });
  const plan = await repo.plan();
  const text = Buffer.from(github.filesOf(github.artifacts[0])['plan.txt']).toString();
  for (const shown of [plan.log, text]) expect(shown.split(line)).toHaveLength(1001);
  expect(plan.annotations).toEqual([]);
  expect(await repo.apply()).toSucceed();
});

test('a provider that cannot start is found before any unit is applied', async ({ repo, github }) => {
  repo.write({
    'a/main.tf': `${repo.backend('a')}resource "terraform_data" "x" {}`,
    'b/main.tf': `${repo.backend('b')}resource "random_id" "x" { byte_length = 2 }`,
    'tfseal.yml': 'units: [{ path: b, depends-on: [a] }]',
  });
  await repo.plan({ 'working-directory': undefined });
  const bin = repo.newDirectory('bin');
  // As on a file system that is mounted `noexec`.
  const engine = `#!/bin/sh
    [ "$1" = init ] || exec ${join(tools.bin, 'terraform')} "$@"
    ${join(tools.bin, 'terraform')} "$@" && [ -d .terraform/providers ] || exit 0
    cp -rL .terraform/providers copy && rm -r .terraform/providers && mv copy .terraform/providers
    find .terraform/providers -type f -exec chmod a-x {} +\n`;
  writeFileSync(join(bin, 'terraform'), engine, { mode: 0o755 });
  expect(await repo.apply({}, { path: bin })).toRefuse('apply-failed');
  expect([repo.states.resources('a'), appliesIn(github)]).toEqual([[], []]);
});
