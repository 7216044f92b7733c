import { expect, test } from '../support/fixture.js';

// Checkov only reads the code, so a small provider stands in for the large one at `init`.
const provider = 'terraform {\n  required_providers {\n    aws = { source = "hashicorp/null" }\n  }\n}\n';
const volume = (name, encrypted = false, comment = '') =>
  `resource "aws_ebs_volume" "${name}" {\n  ${comment}\n  encrypted = ${encrypted}\n}\n`;
const json = (value) => JSON.stringify(value, null, 2);
const jsonVolume = (name, body) => json({ resource: [{ aws_ebs_volume: { [name]: body } }] });
const flag = (name) => `variable "${name}" {\n  type    = bool\n  default = true\n}\n`;
const blinding = `quiet: true
compact: true
soft-fail: true
output: [cli, junitxml]
output-file-path: reports
framework: [kubernetes]
skip-framework: [terraform]
directory: [elsewhere]
evaluate-variables: false
`;

const unitsOf = ({ report }) => Object.fromEntries(report.units.map((unit) => [unit.name, unit]));
const findingsOf = ({ error }) =>
  error.detail
    .split('\n')
    .map((line) => line.replace(/\): .*/, ')'))
    .sort();

test('Checkov scans all that OpenTofu plans, with its variables, whatever .checkov.yaml says', async ({
  repo,
}) => {
  repo.write({ 'registry/main.tf': provider + volume('fetched') });
  repo.commit();
  const names = ['from_file', 'from_auto', 'from_input', 'from_env', 'overridden'];
  repo.write({
    'tfseal.yml': 'units:\n  - { path: bad, var-files: [live.tfvars] }\n',
    'bad/.checkov.yaml': `${blinding}check: CKV_AWS_3,CKV_AWS_24,CKV_AWS_62,CKV_TF_1\nskip-path: ['.*']\nskip-check: 'CKV_AWS_3:.*modules/legacy/.*'\n`,
    'bad/main.tf': `${repo.backend('bad')}${provider}${names.map(flag).join('')}
${names.map((name) => volume(name, `var.${name}`)).join('')}
variable "odd" {}
variable "large" {}
module "fetched" {
  source = "git::file://${repo.dir}//registry"
}
module "legacy" {
  source = "../modules/legacy"
}
module "excused" {
  #checkov:skip=CKV_AWS_3:holds nothing
  source    = "../modules/disk"
  encrypted = false
}`,
    'bad/live.tfvars': 'from_file = false\noverridden = true\nlarge = { size = 1e3 }\n',
    'bad/a.auto.tfvars.json': json({ from_auto: false, overridden: false }),
    'bad/unread.tf': 'locals {\n  valid = 1e3\n}\n',
    'bad/skips.tf': volume('no_reason', false, '#checkov:skip=CKV_AWS_3'),
    'bad/own.tofu': volume('tofu'),
    'bad/own.tf': volume('shadowed'),
    'bad/examples/main.tf': volume('not_called'),
    'bad/tests/main.tftest.hcl': 'run "setup" {\n  module {\n    source = "./tests/setup"\n  }\n}\n',
    'bad/tests/setup/main.tf': provider + volume('of_a_test'),
    'modules/legacy/main.tf': `${provider}${volume('legacy')}module "inner" {\n  source = "../disk"\n  encrypted = false\n}\n`,
    'bad/a.tf.json': jsonVolume('json', {
      encrypted: '${var.from_file}',
      tags: { Name: '${upper("a")} "b"' },
    }),
    'bad/b.tofu.json': jsonVolume('tofu_json', { encrypted: false }),
    'bad/c.tf.json': json({
      module: { local: { source: '../modules/disk', encrypted: false } },
      resource: {
        aws_ebs_volume: {
          excused: { '//': { checkov: { skip: [{ id: 'CKV_AWS_3', comment: 'holds nothing' }] } } },
        },
        aws_security_group: {
          open: { ingress: [{ from_port: 22, to_port: 22, protocol: 'tcp', cidr_blocks: ['0.0.0.0/0'] }] },
        },
        aws_iam_policy: {
          all: { policy: json({ Statement: [{ Effect: 'Allow', Action: '*', Resource: '*' }] }) },
        },
      },
    }),
    'modules/disk/main.tofu': provider + flag('encrypted') + volume('disk', 'var.encrypted'),
    'clean/.checkov.yaml': blinding,
    'clean/main.tf.json': json({
      terraform: { backend: { http: { address: repo.states.address('clean') } } },
      resource: { terraform_data: { a: {} } },
    }),
  });
  repo.editByHand('.checkov.yaml', 'quiet: true\n');
  const plan = await repo.plan(
    { 'working-directory': ['bad', 'clean'], tool: 'tofu', checks: 'checkov', variables: 'from_input=false' },
    { env: { TF_VAR_from_env: 'false', TF_VAR_odd: 'a "${b \\', CKV_FRAMEWORK: 'helm', HOME: repo.world } },
  );
  const { bad, clean } = unitsOf(plan);
  expect(clean.error).toBeUndefined();
  expect(bad.error.code).toBe('check-failed');
  expect(findingsOf(bad).map((line) => line.replace(/(?<=main\.tf):\d+/, ''))).toEqual([
    'CKV_AWS_24 aws_security_group.open (c.tf.json:24)',
    'CKV_AWS_3 aws_ebs_volume.from_auto (main.tf)',
    'CKV_AWS_3 aws_ebs_volume.from_env (main.tf)',
    'CKV_AWS_3 aws_ebs_volume.from_file (main.tf)',
    'CKV_AWS_3 aws_ebs_volume.from_input (main.tf)',
    'CKV_AWS_3 aws_ebs_volume.json (a.tf.json:5)',
    'CKV_AWS_3 aws_ebs_volume.no_reason (skips.tf:1)',
    'CKV_AWS_3 aws_ebs_volume.tofu (own.tofu:1)',
    'CKV_AWS_3 aws_ebs_volume.tofu_json (b.tofu.json:5)',
    'CKV_AWS_3 module.fetched.aws_ebs_volume.fetched (.terraform/modules/fetched/registry/main.tf)',
    'CKV_AWS_3 module.legacy.module.inner.aws_ebs_volume.disk (../modules/disk/main.tofu:10)',
    'CKV_AWS_3 module.local.aws_ebs_volume.disk (../modules/disk/main.tofu:10)',
    'CKV_AWS_62 aws_iam_policy.all (c.tf.json:38)',
    'CKV_TF_1 fetched (main.tf)',
    'unread.tf: Checkov cannot parse it',
  ]);
  expect(bad.error.detail).toContain('(skips.tf:1): skipped without a reason');
});

test("Checkov scans a Terragrunt unit's source, with its inputs and the var files that it adds", async ({
  repo,
}) => {
  const names = ['from_inputs', 'from_arguments', 'sound'];
  repo.write({
    'modules/app/main.tf': `${repo.backend('app')}${provider}${names.map((name) => flag(name) + volume(name, `var.${name}`)).join('')}`,
    'live/app/.checkov.yaml': 'check: [CKV_AWS_3]\n',
    'live/app/live.tfvars': 'from_arguments = false\n',
    'live/app/terragrunt.hcl': `terraform {
      source = "../../modules/app"
      extra_arguments "live" {
        commands           = ["plan"]
        required_var_files = ["\${get_terragrunt_dir()}/live.tfvars"]
      }
    }
    inputs = { from_inputs = false }`,
  });
  const plan = await repo.plan({ 'working-directory': 'live/app', checks: 'checkov' });
  expect(plan).toRefuse('check-failed');
  expect(findingsOf(plan.report.units[0]).map((line) => line.split(' ')[1])).toEqual([
    'aws_ebs_volume.from_arguments',
    'aws_ebs_volume.from_inputs',
  ]);
});

test('Checkov scans the assembled code of an accounts unit, with the var files of its layers', async ({
  repo,
}) => {
  repo.write({
    'tfseal.yml': 'layout: accounts',
    '.checkov.yaml': 'check: [CKV_AWS_3]\n',
    'backend.tf': repo.backend('app') + provider + flag('encrypted'),
    'accounts/a/account.tfvars': 'encrypted = false\n',
    'accounts/a/production/010-app/main.tf': volume('data', 'var.encrypted'),
  });
  const plan = await repo.plan({
    'working-directory': undefined,
    environment: 'a/production',
    checks: 'checkov',
  });
  expect(plan).toRefuse('check-failed');
  expect(findingsOf(plan.report.units[0])).toEqual(['CKV_AWS_3 aws_ebs_volume.data (main.tf:1)']);
});

test('what a check did not look at is told', async ({ repo }) => {
  repo.write({
    'app/.checkov.yaml': 'skip-path: [vendor]\n',
    'app/main.tf.json': json({
      terraform: { backend: { http: { address: repo.states.address('app') } } },
      module: { used: { source: './vendor' } },
    }),
    'app/vendor/main.tf': 'resource "terraform_data" "a" {}\n',
    'app/checks/a.yaml': json({
      metadata: { id: 'CKV2_ACME_1', name: 'Give an input', category: 'GENERAL_SECURITY' },
      definition: {
        cond_type: 'attribute',
        resource_types: ['terraform_data'],
        attribute: 'input',
        operator: 'exists',
      },
    }),
    'app/checks/b.yaml': json({ metadata: { id: 'CKV2_ACME_2' } }),
    'app/checks/loose.py': '',
    'app/checks/package/__init__.py': '',
    'app/checks/package/broken.py': 'import missing\n',
    '.checkov.yml': 'external-checks-dir: app/checks\n',
  });
  const plan = await repo.plan({ 'working-directory': 'app', checks: 'fmt, checkov' });
  expect(plan).toSucceed();
  expect(plan.summary).toContain('check was skipped');
  expect(plan.report.units[0].concerns.map(({ message }) => message).join()).toContain(
    'did not load app/checks/b.yaml, app/checks/loose.py, app/checks/package/broken.py, so',
  );
  expect(plan.report.units[0].concerns.map(({ message }) => message)).toContain(
    'Checkov objects to vendor/main.tf, which its `skip-path` leaves out.',
  );
});
