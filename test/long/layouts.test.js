import { expect, test } from '../support/fixture.js';
import { statuses, valueOf } from '../support/units.js';

const plan = (repo, inputs, job) => repo.plan({ 'working-directory': undefined, ...inputs }, job);

test('units of one directory are planned and applied together, each with its own state', async ({ repo }) => {
  const code = `terraform {
  backend "http" {}
}
variable "size" {}
resource "terraform_data" "this" { input = var.size }
output "value" { value = var.size }
`;
  const address = (name) => repo.states.address('NAME').replace('NAME', name);
  repo.write({
    'app/main.tf': code,
    'app/dev.tfvars': 'size = "small"',
    'app/prod.tfvars': 'size = "large"',
    'app/dev.hcl': `address = "${address('dev')}"`,
    'wrapped/main.tf': code,
    'wrapped/terragrunt.hcl': '',
    'wrapped/test.tfvars': 'size = "one"',
    'wrapped/live.tfvars': 'size = "two"',
    'tfseal.yml': `units:
      - { path: app, name: app-dev, var-files: dev.tfvars, backend-config: dev.hcl }
      - { path: app, name: app-prod, var-files: prod.tfvars, backend-config: { address: '${address('prod')}' } }
      - path: wrapped
        environments: [test, live]
        var-files: \${environment}.tfvars
        backend-config: { address: '${address('${environment}')}' }`,
  });
  expect(await repo.cli(['plan', '--json'])).toSucceed();
  expect(await repo.cli(['apply', '--yes', '--json'])).toSucceed();
  expect(['dev', 'prod', 'test', 'live'].map((name) => valueOf(repo, name))).toEqual([
    'small',
    'large',
    'one',
    'two',
  ]);
});

test('two units that prove to have one state are not sealed', async ({ repo }) => {
  const code = `${repo.backend('same')}output "value" { value = path.cwd }`;
  repo.write({ 'a/main.tf': code, 'b/main.tf': code });
  const planned = await plan(repo);
  expect(planned).toRefuse('invalid-input');
  expect(planned.report.error.message).toContain('One state is shared by a, b');
});

/** A root whose `value` is its own, and whose `seen` is the `value` of another. */
const peer = (repo, name, other, value) => ({
  [`${name}/main.tf`]: `${repo.backend(name)}
data "terraform_remote_state" "up" {
  backend = "http"
  config  = { address = "${repo.states.address(other)}" }
}
output "value" { value = "${value}" }
output "seen" { value = data.terraform_remote_state.up.outputs.value }
`,
});

test('roots that read each other cannot both start, and otherwise converge', async ({ repo }) => {
  const ring = (version) => ({
    ...peer(repo, 'a', 'b', `a${version}`),
    ...peer(repo, 'b', 'c', `b${version}`),
    ...peer(repo, 'c', 'a', `c${version}`),
  });
  repo.write({ ...ring(1), 'tfseal.yml': 'dependents: continue' });
  const first = await plan(repo);
  expect(first).toRefuse('plan-failed');
  expect(first.report.error.message).toContain('neither can go first');

  for (const name of ['a', 'b', 'c']) {
    const outputs = { value: { value: `${name}0`, type: 'string' } };
    repo.states.setState(name, { version: 4, serial: 1, lineage: name, outputs, resources: [] });
  }
  const rounds = [];
  for (let planned; (planned = await plan(repo)).sha256 && rounds.length < 6;) {
    rounds.push(statuses(planned));
    expect(await repo.apply()).toSucceed();
  }
  expect(rounds[0]).toEqual({ a: 'changes', b: 'provisional', c: 'provisional' });
  expect(rounds.length).toBeLessThan(6);
  const seen = ['a', 'b', 'c'].map((name) => repo.states.state(name).outputs.seen.value);
  expect(seen).toEqual(['b1', 'c1', 'a1']);
});
