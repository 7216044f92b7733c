import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { findEngine } from '../../src/engine/binary.ts';
import { Upstreams } from '../../src/plan/upstreams.ts';
import { describe, expect, test, tools } from '../support/fixture.js';
import { chooseIn, jobIn } from '../support/job.js';
import { reader } from '../support/units.js';

const sensitive = (name) => `variable "${name}" {\n  sensitive = true\n}\n`;
const leaked = (repo) => repo.published().match(/.*SEKRET.*/g);

/** A state with these outputs, of which those that hold SEKRET are sensitive. */
function stateOf(outputs, resources = []) {
  const entries = Object.entries(outputs).map(([name, value]) => [
    name,
    { value, type: 'string', sensitive: value.includes('SEKRET') },
  ]);
  const header = { version: 4, terraform_version: '1.5.0', serial: 1, lineage: 'made-up' };
  return { ...header, outputs: Object.fromEntries(entries), resources };
}

const remoteState = (repo, name) => `data "terraform_remote_state" "${name}" {
  backend = "http"
  config  = { address = "${repo.states.address(name)}", retry_max = 0 }
}\n`;

/** A `terraform` that runs `script` first. `$real` is the engine. */
function wrapper(repo, script) {
  const bin = repo.newDirectory('bin');
  const program = `#!/bin/sh\nreal=${join(tools.bin, 'terraform')}\n${script}\nexec $real "$@"\n`;
  writeFileSync(join(bin, 'terraform'), program, { mode: 0o755 });
  return bin;
}

/** Follows the report's advice. */
async function withheldText(repo, { report }, env = { TFSEAL_KEY: repo.key }) {
  const note = report.notes.find(({ message }) => message.includes('is withheld')).message;
  const [, name, file] = /--name (\S+)`, then `tfseal decrypt (\S+)`/.exec(note);
  const path = join(repo.newDirectory('download'), file);
  writeFileSync(path, repo.github.filesOf(repo.github.artifacts.find((one) => one.name === name))[file]);
  expect(await repo.cli(['decrypt', path], { env })).toSucceed();
  return readFileSync(path.replace(/\.age$/, ''), 'utf8');
}

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test("another repository's state gives its marks, wherever the block stands, and is only read", async ({
    repo,
  }) => {
    const foreign = {
      mode: 'managed',
      type: 'far_thing',
      name: 'a',
      provider: 'provider["registry.terraform.io/nobody/far"]',
      instances: [{ attributes: { id: 'a' } }],
    };
    repo.states.setState(
      'far',
      stateOf({ login: 'SEKRET-far', vpc: 'vpc-0a1b2c3d', url: 'pg://app:unmarked-pw@db' }, [foreign]),
    );
    repo.write({
      'main.tf': `${repo.backend('app')}
        module "read" {
          source  = "./read"
          address = replace("${repo.states.address('XXX')}", "/X+/", "far")
        }
        resource "terraform_data" "a" { input = module.read.all }`,
      'read/main.tf': `variable "address" {}
        data "terraform_remote_state" "far" {
          for_each = toset(["a", "b"])
          backend  = "http"
          config   = { address = var.address }
        }
        output "all" { value = data.terraform_remote_state.far["b"].outputs }`,
    });
    const plan = await repo.plan({ tool });
    expect(plan.summary).toContain('vpc-0a1b2c3d');
    expect(await repo.apply()).toSucceed();

    repo.states.setState('far', stateOf({ login: 'SEKRET-rotated', vpc: 'vpc-0a1b2c3d' }));
    expect((await repo.plan({ tool })).summary).toMatch(/login.*sensitive value/);
    expect(leaked(repo)).toBeNull();
    expect(repo.leaks('unmarked-pw')).toEqual([]);
    expect(
      repo.states.requests.filter(({ method, path }) => path.endsWith('/far') && method !== 'GET'),
    ).toEqual([]);
  });
});

test('only the password of a JSON secret is hidden, in the plan, the masks and the outputs', async ({
  repo,
}) => {
  repo.write({
    'main.tf': `${repo.backend('app')}${sensitive('pw')}
      resource "local_sensitive_file" "db" {
        filename = "${repo.world}/db.json"
        content  = jsonencode({ dbname = "production", owner = "billing", region = "eu-west-1", port = 5432, password = var.pw })
      }
      resource "terraform_data" "production_firewall" { input = { port = 5432, region = "eu-west-1", team = "billing" } }
      output "where" { value = "production billing eu-west-1" }`,
  });
  const plan = await repo.plan({}, { env: { TF_VAR_pw: 'SEKRET-one' } });
  for (const word of ['terraform_data.production_firewall', '5432', '"eu-west-1"', '"billing"'])
    expect(plan.summary).toContain(word);
  const apply = await repo.apply();
  expect(JSON.parse(apply.outputs.outputs)).toEqual({ '.': { where: 'production billing eu-west-1' } });

  const content = repo.read('db.json');
  expect((await repo.plan({}, { env: { TF_VAR_pw: 'SEKRET-two' } })).summary).toContain('content_md5');
  for (const algorithm of ['md5', 'sha1', 'sha256', 'sha512'])
    for (const encoding of ['hex', 'base64'])
      expect(repo.leaks(createHash(algorithm).update(content).digest(encoding))).toEqual([]);
  expect(leaked(repo)).toBeNull();
});

test('a sensitive default, and what an earlier step wrote into the code, are no public literals', async ({
  repo,
}) => {
  const code = (word) => `locals { all = sensitive({ a = "${word}" }) }`;
  repo.write({
    'main.tf': `${repo.backend('app')}
      variable "db" {
        sensitive = true
        default   = { user = "SEKRET-default" }
      }
      resource "terraform_data" "marked" { input = local.all }
      resource "terraform_data" "copy" { input = [nonsensitive(var.db).user, nonsensitive(local.all).a] }`,
    'filled.tf': code('to-be-filled'),
  });
  const prepare = (dir) => writeFileSync(join(dir, 'filled.tf'), code('SEKRET-filled'));
  expect(await repo.plan({}, { prepare })).toSucceed();
  expect(leaked(repo)).toBeNull();
});

test('what only a later unit marks is neither in the manifest nor sent to the service', async ({
  repo,
  github,
}) => {
  const bodies = [];
  const service = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.end('{"allow":true}');
  });
  await new Promise((listening) => service.listen(0, '127.0.0.1', listening));
  onTestFinished(() => service.close());
  repo.write({
    'tfseal.yml': `units: [{ path: b, depends-on: [a] }]\ngate: { service: 'http://127.0.0.1:${service.address().port}/' }`,
    'a/main.tf': `${repo.backend('a')}variable "one" {}\nvariable "two" {}
      resource "terraform_data" "x" { for_each = toset([var.one, var.two]) }`,
    'b/main.tf': `${repo.backend('b')}${sensitive('one')}${sensitive('two')}resource "terraform_data" "x" {}`,
  });
  const env = { TF_VAR_one: 'SEKRET-one', TF_VAR_two: 'SEKRET-two' };
  expect(await repo.plan({ 'working-directory': undefined, concurrency: 1 }, { env })).toSucceed();
  expect(bodies).toHaveLength(2);
  expect(bodies.join()).not.toContain('SEKRET');
  expect(leaked(repo)).toBeNull();
  const { units } = JSON.parse(Buffer.from(github.filesOf(github.artifacts[0])['manifest.json']));
  expect(Object.keys(units[0].plan.review.changes)).toHaveLength(2);
  expect(Object.keys(units[0].plan.review.effects)).toEqual(Object.keys(units[0].plan.review.changes));
});

describe('a hook that prints a value of the state', () => {
  function hooked(repo, ending) {
    repo.states.setState('app', stateOf({ login: 'SEKRET-state' }));
    const script = `curl -s ${repo.states.address('app')} | grep -o 'SEKRET-[a-z]*' | sed 's/^/why: /'; ${ending}`;
    repo.write({
      'main.tf': repo.backend('app'),
      'tfseal.yml': `units: [{ path: ., hooks: { before-plan: ${JSON.stringify(script)} } }]`,
    });
  }

  test('and fails is shown without the value', async ({ repo }) => {
    hooked(repo, 'terraform init > /dev/null; set -x; test "$(terraform output -raw login)" = other');
    const plan = await repo.plan();
    expect(plan).toRefuse('plan-failed');
    expect(plan.summary).toContain('+ test (sensitive value) = other');
    expect(leaked(repo)).toBeNull();
  });

  test('and is cancelled is shown without the value', async ({ repo }) => {
    hooked(repo, `touch ${repo.world}/waiting; sleep 60`);
    const job = repo.plan();
    await expect.poll(() => existsSync(join(repo.world, 'waiting')), { timeout: 30_000 }).toBe(true);
    const plan = await job.cancel();
    expect(plan).toRefuse('cancelled');
    expect(plan.log).toContain('why: (sensitive value)');
    expect(leaked(repo)).toBeNull();
  });

  test('is withheld if the state cannot be read after it, also on a workstation', async ({ repo }) => {
    hooked(repo, 'exit 3');
    const refuse = () => repo.states.inject({ route: 'GET /app', nth: 2, status: 403, times: Infinity });
    const rule = refuse();
    const key = 'a passphrase of some length';
    const plan = await repo.plan({ key });
    expect(plan.report.error.message).toContain('exited with 3');
    expect(plan.report.error.detail).toContain('auth');
    expect(await withheldText(repo, plan, { TFSEAL_KEY: key })).toContain('why: SEKRET-state');

    rule.remove();
    refuse();
    expect(await repo.cli(['plan', '.', '--json'])).toRefuse('plan-failed');
    const file = join(
      '.tfseal',
      readdirSync(join(repo.dir, '.tfseal')).find((name) => name.endsWith('.age')),
    );
    expect(await repo.cli(['decrypt', file, '--out', 'clear'])).toSucceed();
    expect(readFileSync(join(repo.dir, 'clear'), 'utf8')).toContain('why: SEKRET-state');
    expect(leaked(repo)).toBeNull();
  });
});

test('an error that can hold no secret is not withheld', async ({ repo }) => {
  repo.write({
    'syntax/main.tf': `${repo.backend('syntax')}resource "terraform_data" "a" { input = }`,
    'invalid/main.tf': `${repo.backend('invalid')}resource "terraform_data" "a" { input = var.nowhere }`,
    'locked/main.tf': repo.backend('locked'),
    'down/main.tf': repo.backend('down'),
  });
  repo.states.locks.set('locked', { ID: 'lock-1', Who: 'carol@laptop' });
  repo.states.inject({ route: 'GET /down', nth: 2, status: 403, times: Infinity });
  const { report } = await repo.plan({
    'working-directory': ['syntax', 'invalid', 'locked', 'down'],
    'lock-timeout': '0s',
  });
  const errors = Object.fromEntries(report.units.map(({ name, error }) => [name, JSON.stringify(error)]));
  expect(errors.syntax).toContain('input = }');
  expect(errors.invalid).toContain('var.nowhere');
  expect(errors.locked).toContain('lock');
  expect(errors.down).toContain('auth');
  expect(JSON.stringify(report)).not.toContain('withheld');
});

describe('with secrets in a variable, the state and an upstream', () => {
  const env = { TF_VAR_word: 'SEKRET-variable' };

  /** The plan shows all three in clear, in its diff or in its error. */
  function exposed(repo, { fails }) {
    repo.states.setState('db', stateOf({ login: 'SEKRET-upstream', vpc: 'vpc-0a1b2c3d' }));
    const attributes = {
      id: 'a',
      input: { value: 'SEKRET-state', type: 'string' },
      output: { value: 'SEKRET-state', type: 'string' },
    };
    const old = {
      mode: 'managed',
      type: 'terraform_data',
      name: 'old',
      provider: 'provider["terraform.io/builtin/terraform"]',
      instances: [{ attributes, sensitive_attributes: [[{ type: 'get_attr', value: 'input' }]] }],
    };
    repo.states.setState('app', stateOf({ login: 'SEKRET-state' }, [old]));
    repo.write({
      'db/main.tf': repo.backend('db'),
      'app/main.tf': `${repo.backend('app')}${sensitive('word')}${remoteState(repo, 'db')}
        resource "terraform_data" "old" {
          input = sensitive("SEKRET-state")
        }
        locals {
          db  = data.terraform_remote_state.db.outputs
          all = "\${nonsensitive(var.word)} \${try(nonsensitive(terraform_data.old.input), "")} \${local.db.login} \${local.db.vpc}"
        }
        resource "terraform_data" "new" { input = ${fails ? 'tonumber(local.all)' : 'local.all'} }`,
    });
    return (path) => repo.plan({ 'working-directory': 'app' }, { env, path });
  }

  test('none is published if the backend goes down at any read', async ({ repo }) => {
    const plan = exposed(repo, { fails: true });
    expect((await plan()).summary).toContain('(sensitive value) vpc-0a1b2c3d');
    const reads = repo.states.requests.filter(({ method }) => method === 'GET').length;
    for (let nth = 1; nth <= reads; nth++) {
      const rule = repo.states.inject({ route: 'GET', nth, status: 503, times: Infinity });
      expect(await plan()).toRefuse('plan-failed');
      expect([nth, rule.hits > 0, leaked(repo)]).toEqual([nth, true, null]);
      rule.remove();
    }
  });

  test('a failed read of the marks, or of the plan, is retried; a lasting one hides every output', async ({
    repo,
  }) => {
    const plan = exposed(repo, { fails: false });
    const marking = join(repo.world, 'marking');
    const failsOnce = `[ $1 = show ] && mkdir ${repo.world}/once 2> /dev/null && exit 1`;
    const path = wrapper(
      repo,
      `${failsOnce}\nrm -f ${marking}; case $1 in -chdir=*) touch ${marking};; esac`,
    );
    const route = () => existsSync(marking);
    const once = repo.states.inject({ route, status: 503, times: 2 });
    expect((await plan(path)).summary).toContain('(sensitive value) vpc-0a1b2c3d');
    expect(once.hits).toBe(2);

    repo.states.inject({ route, status: 503, times: Infinity });
    repo.write({ 'db/main.tf': null });
    const blind = await plan(path);
    expect(blind).toSucceed();
    expect(blind.summary).not.toContain('vpc-0a1b2c3d');
    expect(leaked(repo)).toBeNull();
  });

  const cutShort = '$real "$@" | head -c -20';
  test.for([
    ['init fails', false, 'init*) $real "$@"; exit 1;;', 'plan-failed'],
    ['plan fails after its diff', false, 'plan*) $real "$@"; exit 1;;', 'plan-failed'],
    ['show is cut short', false, `show*) ${cutShort}; exit 0;;`, 'withheld'],
    ['show fails half-way', true, `show*) ${cutShort}; exit 1;;`, 'withheld'],
    ['the remote state is cut short', true, `*pull|output*) ${cutShort}; exit 1;;`, 'plan-failed'],
    [
      'plan leaves no file',
      true,
      'plan*) $real "$@"; for a; do case $a in -out=*) rm "${a#-out=}";; esac; done; exit 1;;',
      'withheld',
    ],
    [
      'plan crashes and the state is cut short',
      true,
      `plan*) echo 'panic: SEKRET-state' >&2; exit 11;; state*) ${cutShort}; exit 0;;`,
      'withheld',
    ],
  ])('none is published if %s', async ([, fails, fault, expected], { repo, github }) => {
    const plan = await exposed(repo, { fails })(wrapper(repo, `case "$*" in ${fault} esac`));
    expect(plan).toRefuse('plan-failed');
    expect(plan.sha256).toBeFalsy();
    expect(leaked(repo)).toBeNull();
    if (expected === 'withheld') expect(await withheldText(repo, plan)).toContain('SEKRET-state');
    else expect(github.artifacts).toEqual([]);
  });

  test('with no artifacts, the withheld text is in the log', async ({ repo }) => {
    exposed(repo, { fails: false });
    const job = {
      env,
      path: wrapper(repo, '[ $1 = show ] && exit 1'),
      serverUrl: 'https://ghes.example.com',
    };
    const { log } = await repo.plan({ 'working-directory': 'app', upload: false }, job);
    writeFileSync(join(repo.dir, 'a.age'), /-----BEGIN AGE[^]*END AGE ENCRYPTED FILE-----/.exec(log)[0]);
    expect(await repo.cli(['decrypt', 'a.age'], { env: { TFSEAL_KEY: repo.key } })).toSucceed();
    expect(readFileSync(join(repo.dir, 'a'), 'utf8')).toContain('SEKRET-upstream');
    expect(leaked(repo)).toBeNull();
  });

  test("a unit's own redactor knows them, and nothing of the job's other units", async ({ repo }) => {
    exposed(repo, { fails: false });
    const job = await jobIn(repo.dir, { variables: ['word=SEKRET-variable'] });
    job.redactor.add(['vpc-0a1b2c3d']);
    const { all } = await chooseIn(repo.dir);
    const workspace = new Upstreams(all, await findEngine('terraform'), job).open(
      all.find(({ name }) => name === 'app'),
    );
    await workspace.initialise({});
    const { text: diff, ownRedactor } = await workspace.plan({ args: [] });
    expect(ownRedactor().scrub(diff)).toContain(`"${'(sensitive value) '.repeat(3)}vpc-0a1b2c3d"`);

    await repo.engine(['plan', '-out=saved'], { cwd: 'app', env });
    writeFileSync(
      join(repo.dir, 'plan.json'),
      (await repo.engine(['show', '-json', 'saved'], { cwd: 'app' })).stdout,
    );
    expect((await repo.cli(['show', 'plan.json'])).stdout).toContain('terraform_data.new');
    expect(leaked(repo)).toBeNull();
  });

  test('a drift check withholds too', async ({ repo }) => {
    exposed(repo, { fails: false });
    const path = wrapper(repo, '[ $1 = show ] && exit 1');
    const drift = await repo.action(
      'drift',
      { 'working-directory': 'app', recipients: repo.recipient },
      { env, path },
    );
    expect(drift.report.error.code).toBe('plan-failed');
    expect(await withheldText(repo, drift)).toContain('SEKRET-upstream');
    expect(leaked(repo)).toBeNull();
  });
});

test("a Terragrunt hook's text is withheld while the state cannot be read, and hidden once it can", async ({
  repo,
}) => {
  repo.states.setState('app', stateOf({ login: 'SEKRET-state' }));
  const config = (command) => `terraform {
    before_hook "say" {
      commands = ["${command}"]
      execute  = ["sh", "-c", "printf 'why: %s-state' SEK''RET >&2; exit 1"]
    }
  }`;
  repo.write({ 'main.tf': repo.backend('app'), 'terragrunt.hcl': config('plan') });
  expect((await repo.plan()).summary).toContain('why: (sensitive value)');
  repo.write({ 'terragrunt.hcl': config('init') });
  expect(await withheldText(repo, await repo.plan())).toContain('why: SEKRET-state');
  expect(leaked(repo)).toBeNull();
});

test('what a Terragrunt dependency once gave stays hidden when it is rotated, and when the dependency goes', async ({
  repo,
}) => {
  const upstream = (alice) => ({
    ...stateOf({}),
    outputs: { logins: { value: { alice }, type: ['map', 'string'], sensitive: true } },
  });
  const down = (code, config) => ({
    'down/main.tf': repo.backend('down') + code,
    'down/terragrunt.hcl': config,
  });
  const code = (image) => `variable "logins" { type = map(string) }
    resource "terraform_data" "a" { input = jsonencode({ image = "${image}", login = var.logins.alice }) }
    resource "terraform_data" "b" { for_each = toset(values(var.logins)) }`;
  const config = 'dependency "up" { config_path = "../up" }\ninputs = dependency.up.outputs';
  const only = { 'working-directory': undefined, units: 'down' };
  repo.write({
    'up/main.tf': repo.backend('up'),
    'up/terragrunt.hcl': '',
    ...down(code('image-one'), config),
  });
  repo.states.setState('up', upstream('SEKRET-first'));
  await repo.plan(only);
  expect(await repo.apply()).toSucceed();

  repo.switchTo('remove');
  repo.write(down('', ''));
  expect((await repo.plan(only, { pr: repo.openPull() })).outputs['to-destroy']).toBe('2');

  repo.switchTo('main');
  repo.write(down(code('image-two'), config));
  repo.states.setState('up', upstream('SEKRET-second'));
  expect((await repo.plan(only)).summary).toMatch(/image-one.*image-two/);
  expect(leaked(repo)).toBeNull();
});

test('everyday errors keep their cause, and an ID that an upstream also keeps in SSM stays readable', async ({
  repo,
}) => {
  const object = (type, instance) => ({
    mode: 'managed',
    type,
    name: 'a',
    provider: `provider["registry.terraform.io/hashicorp/${type.split('_')[0]}"]`,
    instances: [instance],
  });
  const state = (outputs, resources) => ({
    version: 4,
    terraform_version: '1.15.5',
    serial: 1,
    lineage: 'one',
    outputs,
    resources,
  });
  const password = { schema_version: 2, attributes: { id: 'none', length: 12, result: 'SEKRET-older' } };
  repo.states.setState('upgraded', state({}, [object('random_password', password)]));
  const parameter = { schema_version: 0, attributes: { type: 'String', value: 'vpc-0a1b2c3d' } };
  repo.states.setState(
    'net',
    state({ value: { value: 'vpc-0a1b2c3d', type: 'string' } }, [object('aws_ssm_parameter', parameter)]),
  );
  repo.write({
    'upgraded/main.tf': `${repo.backend('upgraded')}data "local_file" "size" { filename = "no-such-file" }
      resource "random_password" "a" { length = length(data.local_file.size.content) }`,
    'hooks/main.tf': repo.backend('hooks'),
    'hooks/terragrunt.hcl': 'locals { a = run_cmd("sh", "-c", "echo not logged $0 >&2; exit 1", "in") }',
    ...reader(repo, 'app', 'net'),
  });
  const { summary } = await repo.plan({ 'working-directory': ['upgraded', 'hooks', 'app'] });
  for (const text of ['Read local file data source error', 'not logged in', 'vpc-0a1b2c3d'])
    expect(summary).toContain(text);
  expect(leaked(repo)).toBeNull();
});
