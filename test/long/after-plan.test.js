import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.js';
import { reader, statuses, unit } from '../support/units.js';
import { blocksOf } from '../unit/doc-samples.js';

const recipe = blocksOf('docs/guides/hooks.md', 'yaml').find((text) => text.includes('tflint'));
const everyUnit = { 'working-directory': undefined };
const tidy = 'terraform {\n  required_version = ">= 1.5"\n}\n';
const untidy = `${tidy}variable "spare" {\n  type    = string\n  default = "x"\n}\n`;
const finding = 'variable "spare" is declared but not used';
const reportsOf = ({ units }) => Object.fromEntries(units.map(({ name, hookReport }) => [name, hookReport]));
const config = (commands, ...more) =>
  JSON.stringify({ units: [{ path: '**', hooks: { 'after-plan': commands } }, ...more] });

test("the documented recipe fails a matrix on tflint's findings, and shows them once", async ({ repo }) => {
  repo.write({
    'tfseal.yml': recipe,
    ...unit(repo, 'a'),
    ...unit(repo, 'b'),
    ...unit(repo, 'clean'),
    'a/more.tf': untidy,
    'b/more.tf': untidy,
    'clean/more.tf': tidy,
  });
  const { run, outputs } = await repo.action('discover', { environment: 'production' });
  for (const { leg, units, environment } of JSON.parse(outputs.matrix).include)
    await repo.action('plan', { leg, units, environment, recipients: repo.recipient }, { run });
  const collected = await repo.action('collect', { matrix: outputs.matrix }, { run });

  expect(collected).toRefuse('check-failed');
  expect(collected.outputs.sha256 ?? '').toBe('');
  expect(statuses(collected)).toEqual({ a: 'failed', b: 'failed', clean: 'changes' });
  expect(collected.summary.split(finding)).toHaveLength(2);
  expect(collected.summary).toContain('Failed in <code>a</code>, <code>b</code>');
});

test("with --force the recipe only reports, also on a Terragrunt unit's source", async ({ repo }) => {
  repo.write({
    'tfseal.yml': recipe.replace('tflint --', 'tflint --force --'),
    'modules/app/main.tf': `${untidy}resource "terraform_data" "a" {}`,
    'app/backend.tf': repo.backend('app'),
    'app/terragrunt.hcl': 'terraform { source = "../modules/app" }',
  });
  const planned = await repo.cli(['plan', 'app', '--recipients', repo.recipient]);
  expect(planned).toSucceed();
  expect(planned.stdout).toContain(finding);
  expect((await repo.cli(['show'])).stdout).toContain(finding);
});

test('a hook reads each kind of plan, and can neither leak a secret nor change what is applied', async ({
  repo,
}) => {
  const password = 'correct-horse-battery-staple';
  const secret = 'variable "password" { sensitive = true }';
  const applied = join(repo.world, 'applied');
  repo.write({
    'tfseal.yml': config(
      [
        '../report.sh > "$TFSEAL_REPORT"; echo broken > "$TFSEAL_PLAN_JSON"; echo late > late.txt',
        `jq -r '.variables.password.value // "no password"' "$TFSEAL_PLAN_JSON" > "$TFSEAL_REPORT"`,
      ],
      { path: 'net', hooks: { 'before-apply': `test ! -e late.txt; touch ${applied}` } },
    ),
    'report.sh': `#!/bin/sh\necho "$TFSEAL_PROVISIONAL $(jq '.resource_changes | length' "$TFSEAL_PLAN_JSON")"`,
    ...unit(repo, 'net', '"one"', secret),
    ...reader(repo, 'app', 'net'),
    'idle/main.tf': repo.backend('idle'),
  });
  const planned = await repo.plan(everyUnit, { env: { TF_VAR_password: password } });
  expect(statuses(planned)).toEqual({ net: 'changes', app: 'provisional', idle: 'no-changes' });
  expect(reportsOf(planned.report)).toEqual({
    net: expect.stringMatching(/^false 1\n+(?!no password)\S/),
    app: expect.stringMatching(/^true 1\n+no password$/),
    idle: expect.stringMatching(/^false 0\n+no password$/),
  });
  expect(await repo.apply()).toSucceed();
  expect(existsSync(applied)).toBe(true);
  expect(repo.leaks(password)).toEqual([]);
});

test('a hook that rewrites the code fails its unit, and a huge report is left out', async ({ repo }) => {
  repo.write({
    'tfseal.yml': config(['echo "# fixed" >> main.tf', 'seq 300000 > "$TFSEAL_REPORT"']),
    ...unit(repo, 'a'),
  });
  const planned = await repo.plan(everyUnit);
  expect(planned).toRefuse('check-failed');
  expect(planned.report.error.message).toContain('a/main.tf');
  expect(reportsOf(planned.report).a).toMatch(/^A command wrote over 1 MB/);
});
