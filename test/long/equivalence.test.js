import { posix } from 'node:path';
import { put, running } from '../support/files.js';
import { expect, test } from '../support/fixture.js';
import { Origin } from '../support/origin.js';

const other = 'resource "terraform_data" "other" {}\n';
const rule = (value) =>
  `${other}resource "terraform_data" "rule" { input = jsonencode({ id = terraform_data.other.id, ip = ${value} }) }\n`;
const hidden = (value) => `resource "terraform_data" "a" { input = sensitive(${value}) }\n`;

/** Each unit's files at the review, those that change before the merge, and the cause that the refusal names. */
const differing = (module) => ({
  module: [
    { 'main.tf': `module "m" { source = "git::file://${module.dir}?ref=main" }` },
    {},
    'the downloaded module m',
  ],
  variable: [
    { 'main.tf': `variable "cidr" {}\n${rule('var.cidr')}`, 'terraform.tfvars': 'cidr = "10.0.0.0/8"' },
    { 'terraform.tfvars': 'cidr = "0.0.0.0/0"' },
    'the value of var.cidr',
  ],
  operator: [
    { 'main.tf': rule('local.port'), 'l.tf': 'locals { port = 440 + 3 }' },
    { 'l.tf': 'locals { port = 440 * 3 }' },
    'the code of local.port',
  ],
  'through-module': [
    {
      'main.tf': `module "m" { source = "./m" }\n${rule('module.m.ip')}`,
      'm/main.tf': 'output "ip" { value = file("${path.module}/ip") }',
      'm/ip': '1',
    },
    { 'm/ip': '2' },
    'the file through-module/m/ip',
  ],
  source: [
    {
      'main.tf': 'resource "local_file" "a" {\n source = "bundle"\n filename = "out"\n}',
      bundle: 'reviewed',
    },
    { bundle: 'other' },
    'the file source/bundle',
  ],
  make: [
    { 'main.tf': running('a', 'make deploy'), Makefile: 'deploy:' },
    { Makefile: 'deploy:\n\ttrue' },
    'the file make/Makefile',
  ],
  watched: [
    {
      'main.tf': running('a', 'make deploy'),
      '../tfseal.yml': 'units: [{ path: watched, watch: [tools/**] }]',
      '../tools/deploy': 'reviewed',
    },
    { '../tools/deploy': 'other' },
    'the file tools/deploy',
  ],
  provider: [
    { 'main.tf': 'resource "tls_private_key" "a" { algorithm = "ED25519" }', 'p.tf': 'provider "tls" {}' },
    { 'p.tf': 'provider "tls" {\n proxy { from_env = true }\n}' },
    'the code of provider.tls',
  ],
  'committed-secret': [
    {
      'main.tf': `variable "word" { sensitive = true }\n${hidden('var.word')}`,
      'terraform.tfvars': 'word = "reviewed-value"',
    },
    { 'terraform.tfvars': 'word = "another-value"' },
    'what committed files give to var.word',
  ],
  wildcard: [
    {
      'main.tf': `variable "pick" { default = "www" }\n${rule('local.records[var.pick]')}`,
      'l.tf': 'locals { records = { "*" = "a", www = "a" } }',
    },
    { 'l.tf': 'locals { records = { "*" = "a", www = "b" } }' },
    'the code of local.records',
  ],
  'unknown-path': [
    {
      'main.tf': `${other}resource "local_file" "a" {\n source = terraform_data.other.id == "" ? "" : "bundle"\n filename = "out"\n}`,
      bundle: 'a',
    },
    { bundle: 'b' },
    'the file unknown-path/bundle',
  ],
  built: [
    { 'main.tf': 'resource "local_file" "a" {\n source = "../password-reset.zip"\n filename = "out"\n}' },
    {},
    'the file password-reset.zip',
  ],
  host: [
    {
      'main.tf':
        'resource "terraform_data" "a" {\n connection { host = file("../hosts/a") }\n provisioner "remote-exec" { inline = ["true"] }\n}',
      '../hosts/a': '127.0.0.1',
    },
    { '../hosts/a': '127.0.0.2' },
    'the file hosts/a',
  ],
  'hidden-file': [
    { 'main.tf': hidden('file("vault")'), vault: 'reviewed-text' },
    { vault: 'another-text' },
    'the file hidden-file/vault',
  ],
});

const harmless = {
  readme: [
    { 'main.tf': rule('"10.0.0.0/8"'), 'README.md': 'a' },
    { 'README.md': 'b', 'src/app.js': 'new' },
  ],
  unused: [
    {
      'main.tf': `variable "note" {}\n${rule('local.settings.ip')}`,
      'l.tf': 'locals { settings = { ip = "a" } }',
      'terraform.tfvars': 'note = 1',
    },
    {
      'l.tf': '# A comment.\nlocals { settings = { ip = "a", more = "b" } }',
      'terraform.tfvars': 'note = 2',
    },
  ],
  rotated: [
    { 'main.tf': `variable "token" { sensitive = true }\n${hidden('[var.token, file("../made")]')}` },
    {},
  ],
  spacing: [
    { 'main.tf': rule('local.a'), 'l.tf': 'locals { a = {b=1} }' },
    { 'l.tf': 'locals { a = { b = 1 } }' },
  ],
  generated: [
    { 'main.tf': 'resource "local_sensitive_file" "a" {\n source = "../made"\n filename = "out"\n}' },
    {},
  ],
  neighbour: [{ 'main.tf': rule('"a"') }, { 'more.tf': running('applied', 'true') }],
};

test('a merge approves a fresh plan only if the unseen causes of its changes are the same', async ({
  repo,
}) => {
  const module = new Origin(repo.newDirectory('module'));
  const publish = (command) => (module.write({ 'main.tf': running('a', command) }), module.commit());
  publish('true');
  const units = { ...differing(module), ...harmless };
  const write = (side) => {
    for (const [name, sides] of Object.entries(units))
      repo.write({
        [`${name}/backend.tf`]: repo.backend(name),
        ...Object.fromEntries(
          Object.entries(sides[side]).map(([file, text]) => [posix.join(name, file), text]),
        ),
      });
  };
  const plan = (secret, job) =>
    repo.plan(
      { 'working-directory': Object.keys(units) },
      {
        env: { TF_VAR_token: `token-${secret}` },
        prepare: (dir) =>
          put(dir, {
            made: `made-${secret}`,
            'password-reset.zip': secret,
            'generated/literal.tf': hidden(`"literal-${secret}"`).replace('"a"', '"b"'),
          }),
        ...job,
      },
    );

  repo.switchTo('feature');
  write(0);
  const pr = repo.openPull();
  expect(await plan('at-the-review', { pr })).toSucceed();
  expect(repo.states.requests.filter(({ method }) => method === 'LOCK')).toEqual([]);
  const reviewed = repo.git('rev-parse', 'HEAD');

  // What reached the base meanwhile is in the merge, and was not in the reviewed plan.
  publish('echo unreviewed');
  write(1);
  await repo.engine(['init'], { cwd: 'neighbour' });
  await repo.engine(['apply', '-auto-approve', '-target=terraform_data.applied'], { cwd: 'neighbour' });
  const merged = repo.git('commit-tree', repo.git('write-tree'), '-p', 'main', '-p', reviewed, '-m', 'Merge');
  repo.git('reset', '--hard');
  repo.merge(pr);
  repo.git('reset', '--hard', merged);
  Object.assign(pr.pull, { mergeCommit: merged, introduced: [merged, reviewed] });
  expect(await plan('after-the-merge')).toSucceed();

  const refused = await repo.apply({ approval: 'merge' }, { approved: false });
  expect(refused).toRefuse('needs-review');
  const lines = refused.report.error.detail.split('\n');
  expect([...new Set(lines.map((line) => line.split(':')[0]))].sort()).toEqual(
    Object.keys(differing(module)).sort(),
  );
  for (const [name, [, , cause]] of Object.entries(differing(module)))
    expect.soft(lines.filter((line) => line.startsWith(`${name}:`)).join('\n')).toContain(cause);

  const apply = await repo.apply({ approval: 'merge', units: Object.keys(harmless) }, { approved: false });
  expect(apply).toSucceed();
  expect(JSON.parse(apply.outputs.applied).sort()).toEqual(Object.keys(harmless).sort());
});

test('a preview is planned again if its state was written meanwhile', async ({ repo }) => {
  const state = (serial, value) => ({
    version: 4,
    serial,
    lineage: 'one',
    resources: [],
    outputs: { a: { value, type: 'string' } },
  });
  repo.states.setState('app', state(1, 'before'));
  repo.switchTo('feature');
  const once = `[ -e ${repo.world}/once ] || { touch ${repo.world}/once; while [ ! -e ${repo.world}/written ]; do sleep 0.1; done; }`;
  repo.write({ 'main.tf': `${repo.backend('app')}output "a" { value = "new" }` });
  const path = repo.newDirectory('bin');
  put(path, {
    terraform: `#!/bin/sh\n[ "$1" != show ] || { ${once}; }\nPATH=\${PATH#*:} exec terraform "$@"`,
  });
  const job = repo.plan({}, { pr: repo.openPull(), path });
  await expect.poll(() => repo.read('once'), { timeout: 60_000 }).toBe('');
  repo.states.setState('app', state(2, 'written meanwhile'));
  repo.editByHand('written', '');
  expect((await job).summary).toContain('"written meanwhile" -> "new"');
});

test('under continue, a value that encodes or hashes an upstream output is applied, and an unseen change is not', async ({
  repo,
}) => {
  const dependent = (name, input, more = '') => ({
    [`${name}/main.tf`]: `${repo.backend(name)}${more}
      data "terraform_remote_state" "net" {
        backend = "http"
        config  = { address = "${repo.states.address('net')}" }
      }
      locals { id = data.terraform_remote_state.net.outputs.vpc_id }
      resource "terraform_data" "a" { ${input} }`,
  });
  const encoded = [
    'base64encode("VPC=${local.id}")',
    'base64gzip(local.id)',
    'upper(local.id)',
    'urlencode("a b/${local.id}")',
  ];
  repo.write({
    'tfseal.yml': 'dependents: continue\nunits: [{ path: unseen, depends-on: [encoded] }]',
    'net/main.tf': `${repo.backend('net')}${other}output "vpc_id" { value = "vpc-\${terraform_data.other.id}" }`,
    ...dependent(
      'encoded',
      `\ninput = [${encoded}]\ntriggers_replace = [sha256("VPC=\${local.id}"), md5(local.id)]\n`,
    ),
    ...dependent(
      'unseen',
      'input = jsonencode([local.id, terraform_data.other.id, data.local_file.ip.content])',
      `${other}data "local_file" "ip" { filename = "${repo.world}/ip" }`,
    ),
  });
  repo.editByHand('ip', '10.0.0.0/8');
  const generate = (files) => ({ prepare: (dir) => put(dir, files) });
  const planned = generate({ 'encoded/made.tf': running('made', `echo planned > ${repo.world}/ran`) });
  expect(await repo.plan({ 'working-directory': undefined }, planned)).toSucceed();
  repo.editByHand('ip', '0.0.0.0/0');
  const rebuilt = running('made', `echo unreviewed > ${repo.world}/ran`);
  const apply = await repo.apply(
    {},
    generate({ 'encoded/made.tf': rebuilt, 'encoded/ci_override.tf': rebuilt }),
  );
  expect(repo.read('ran')).toBe('planned\n');
  expect(apply).toRefuse('needs-review');
  expect(apply.outputs.applied).toBe('["net","encoded"]');
  expect(apply.report.error.detail).toContain('data.local_file.ip.content');
  const id = repo.states.state('net').outputs.vpc_id.value;
  expect(JSON.stringify(repo.states.state('encoded'))).toContain(btoa(`VPC=${id}`));
});
