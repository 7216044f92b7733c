import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateIdentity } from 'age-encryption';
import { expect, test } from '../support/fixture.js';

const s3 = (settings) => `terraform {\n  backend "s3" {\n    bucket = "states"\n    ${settings}\n  }\n}\n`;
const applyIn = (name) =>
  `  ${name}:\n    environment: ${name}\n    steps:\n      - uses: OWNER/tfseal/apply@v1\n        with: { environment: ${name} }\n`;
const withToken = (github, permissions = { actions: 'read' }) => ({
  GH_TOKEN: github.token(permissions),
  GITHUB_API_URL: github.url,
  GITHUB_REPOSITORY: github.repository,
});
const problemsOf = ({ json }) =>
  json.findings.filter(({ level }) => level !== 'ok').map(({ level, message }) => `${level}: ${message}`);

test('doctor reports every fault in one run, each with its fix', async ({ repo, github }) => {
  repo.write({
    'a/main.tf': s3('key = "same"\n    use_lockfile = false'),
    'b/main.tf': s3('key = "same"'),
    'c/main.tf': 'resource "terraform_data" "it" {}\n',
    'policy/main.rego': 'package mian\ndeny contains "no" if input.no\n',
    'tfseal.yml': `recipients: ${repo.recipient}\ngate: { policy: policy }\nunits:\n  - path: c\n  - { path: b, backend-config: dynamodb_table=locks, environment: open, var-files: x.tfvars }\n`,
    'tfseal.exceptions.yml':
      '- { rule: protect, unit: a, address: x, reason: moved, approved-by: bob, expires: 2020-01-01 }\n',
    '.github/workflows/deploy.yml': `on: push\njobs:\n${['production', 'open', 'missing'].map(applyIn).join('')}`,
  });
  github.setEnvironment('open');
  const path = repo.newDirectory('bin');
  writeFileSync(join(path, 'terraform'), '#!/bin/sh\necho Terraform v1.4.7\n', { mode: 0o755 });
  const TFSEAL_KEY = await generateIdentity();

  const result = await repo.cli(['doctor', '--json'], { path, env: { ...withToken(github), TFSEAL_KEY } });
  expect(result).toRefuse('check-failed');
  expect(problemsOf(result)).toEqual(
    [
      /^error: Terraform 1.4.7 is too old: tfseal needs 1.5 or later/,
      /^warning: This has expired/,
      /^error: No rule was loaded/,
      /^warning: .* not evaluated: mian/,
      /^warning: No environment is set for a, c,/,
      /^warning: These var files do not exist here: b\/x.tfvars/,
      /^error: One state is shared by a, b,/,
      /^warning: The state is a local file.* for c\.$/,
      /^warning: The S3 backend has no locking.* for a\.$/,
      /^error: The key matches none/,
      /^error: .* placeholder OWNER/,
      /^notice: Not checked: which teams review production/,
      /^warning: In production, a reviewer may approve their own run/,
      /^warning: An admin may bypass the rules of production/,
      /^warning: Any branch may deploy to production/,
      /^error: open has no required reviewers/,
      /^warning: Any branch may deploy to open/,
      /^error: The repository has no environment missing/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(result.json.findings.filter(({ level, fix }) => level !== 'ok' && !fix)).toEqual([]);
  expect(repo.leaks(TFSEAL_KEY)).toEqual([]);

  repo.write({ 'tfseal.yml': 'tol: tofu\n' });
  const { exitCode, stdout } = await repo.cli(['doctor']);
  expect({ exitCode, stdout }).toEqual({
    exitCode: 1,
    stdout: expect.stringMatching(/^error +config .*tol/),
  });
});
