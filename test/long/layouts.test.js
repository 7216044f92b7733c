import { expect, test } from '../support/fixture.js';
import { statuses, unit, valueOf } from '../support/units.js';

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
  const sizes = {
    'app-eu': 'small',
    'app-us': 'large',
    'wrapped-eu': 'one',
    'wrapped-us': 'two',
    production: 'three',
  };
  repo.write({
    ...Object.fromEntries(
      Object.entries(sizes).map(([name, size]) => [`vars/${name}.tfvars`, `size = "${size}"`]),
    ),
    'app/main.tf': code,
    'app/eu.hcl': `address = "${address('app-eu')}"`,
    'wrapped/main.tf': code,
    'wrapped/terragrunt.hcl': '',
    'staged/main.tf': code,
    'tfseal.yml': `units:
      - { path: app, name: app-eu, backend-config: eu.hcl }
      - { path: app, name: app-us, backend-config: { address: '${address('app-us')}' } }
      - { path: '{app,wrapped}', var-files: '../vars/\${unit}.tfvars' }
      - { path: wrapped, name: wrapped-eu }
      - { path: wrapped, name: wrapped-us }
      - { path: wrapped, backend-config: { address: '${address('${unit}')}' } }
      - path: staged
        environments: [staging, production]
        var-files: ../vars/\${environment}.tfvars
        backend-config: { address: '${address('${environment}')}' }`,
  });
  expect(await plan(repo)).toSucceed();
  expect(await repo.apply()).toSucceed();
  expect(Object.fromEntries(Object.keys(sizes).map((name) => [name, valueOf(repo, name)]))).toEqual(sizes);
  expect(valueOf(repo, 'staging')).toBeUndefined();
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

  // Only `c` still lacks what it reads.
  for (const name of ['b', 'c']) {
    const outputs = { value: { value: `${name}0`, type: 'string' } };
    repo.states.setState(name, { version: 4, serial: 1, lineage: name, outputs, resources: [] });
  }
  for (const expected of [
    { a: 'provisional', b: 'changes', c: 'provisional' },
    { a: 'changes', b: 'provisional', c: 'provisional' },
    { b: 'provisional', c: 'changes' },
    { b: 'changes' },
  ]) {
    expect(statuses(await plan(repo))).toEqual(expected);
    expect(await repo.apply()).toSucceed();
  }
  const seen = ['a', 'b', 'c'].map((name) => repo.states.state(name).outputs.seen.value);
  expect(seen).toEqual(['b1', 'c1', 'a1']);

  // The last apply changed an output of `b`, which `a` reads.
  const { report } = await repo.action('discover', { environment: 'production' });
  expect(report.units.find(({ name }) => name === 'a').reasons).toEqual([
    'the outputs of b changed since it was last up to date',
  ]);
});

test('a unit does not overtake one that it depends on and that reads it', async ({ repo }) => {
  for (const name of ['a', 'b']) {
    const outputs = { value: { value: 'old', type: 'string' } };
    repo.states.setState(name, { version: 4, serial: 1, lineage: name, outputs, resources: [] });
  }
  repo.write({
    ...peer(repo, 'a', 'b', 'old'),
    ...peer(repo, 'b', 'a', 'new'),
    'tfseal.yml': 'units: [{ path: b, depends-on: a }]',
  });
  expect(statuses(await plan(repo))).toEqual({ a: 'changes', b: 'provisional' });
});

test('a manual run plans a unit whose secret was rotated, and a push does not', async ({ repo }) => {
  repo.write(unit(repo, 'app', '"one"', 'variable "pin" { sensitive = true }'));
  const inputs = { since: repo.commit(), variables: 'pin=4711-rotated' };
  const chosen = async (event) => statuses(await repo.action('discover', inputs, { event }));
  expect([await chosen('push'), await chosen('workflow_dispatch')]).toEqual([{}, { app: 'selected' }]);
});
