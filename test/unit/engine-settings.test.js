import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { modeOf } from '../../src/config/arguments.ts';
import { parseInputs } from '../../src/config/inputs.ts';
import { withMode } from '../../src/config/plan-arguments.ts';
import { loadSettings } from '../../src/config/settings.ts';
import { joinWords, splitWords } from '../../src/config/shell-words.ts';
import { applyRequest, driftRequest, planRequest } from '../../src/config/to-request.ts';
import { runArguments } from '../../src/engine/arguments.ts';
import { workspaceOf } from '../../src/kinds/registry.ts';
import { hashOf } from '../../src/kinds/terragrunt/cache.ts';
import { formerIdOf, idOf } from '../../src/kinds/unit.ts';
import { jobIn } from '../support/job.js';
import { backend, directory, repository } from './monorepo.js';

afterEach(() => vi.unstubAllEnvs());

function inEnvironment(env = {}) {
  vi.unstubAllEnvs();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

const inputsOf = (raw = {}) => parseInputs(raw, (name) => name);
const refusal = (cause) =>
  expect.objectContaining({ code: 'invalid-input', message: expect.stringMatching(cause) });

async function settingsWith(raw, env) {
  inEnvironment(env);
  return loadSettings('/nowhere', inputsOf(raw));
}

describe('splitting', () => {
  test.each([
    [String.raw`-var='a=b c'  -var "d=e f"`, ['-var=a=b c', '-var', 'd=e f']],
    [String.raw`-var=a="b"'c'\ d`, ['-var=a=bc d']],
    [String.raw`"a\"b\n" 'a\n' a\'b`, ['a"bn', String.raw`a\n`, "a'b"]],
    ['a\n\tb\r\n#c $HOME ""', ['a', 'b', '#c', '$HOME', '']],
    ['a=$(b "c") `d e`', ['a=$(b "c")', '`d e`']],
  ])('%s', (line, words) => {
    expect(splitWords(line)).toEqual({ words });
    expect(splitWords(joinWords(words))).toEqual({ words });
  });
});

describe('what cannot be honoured', () => {
  test.each([
    [{ TF_CLI_ARGS_plan: '--out SEKRET' }, /^TF_CLI_ARGS_plan has `-out`/],
    [{ TF_CLI_ARGS: '-show-sensitive' }, /^TF_CLI_ARGS has `-show-sensitive`/],
    [{ TF_CLI_ARGS_apply: '-state-out=SEKRET' }, /^TF_CLI_ARGS_apply has `-state-out`/],
    [{ TF_CLI_ARGS_apply: '-parallelism=SEKRET' }, /`-parallelism` no valid value/],
    [{ TF_CLI_ARGS_init: '-migrate-state' }, /`-migrate-state`/],
    [{ TF_CLI_ARGS_init: '-backend=false' }, /`-backend`/],
    [{ TF_CLI_ARGS_plan: '-upgrade' }, /`-upgrade`, which is no flag of `plan`/],
    [{ TF_CLI_ARGS_plan: '-var a=b SEKRET' }, /no flag, after `-var`/],
    [{ TF_CLI_ARGS_plan: '-var-file' }, /`-var-file` no valid value/],
    [{ TF_CLI_ARGS: '-var a=SEKRET;b -destroy' }, /`;` outside quotes/],
    [{ TF_CLI_ARGS: `-var 'a=SEKRET` }, /quote that is not closed/],
    [{ TF_WORKSPACE: '../SEKRET' }, /^TF_WORKSPACE/],
  ])('%j is refused by name, in both jobs, and no value is quoted', async (env, cause) => {
    const settings = await settingsWith({}, env);
    for (const request of [planRequest, applyRequest]) {
      expect(() => request(settings, {})).toThrow(refusal(cause));
      expect(() => request(settings, {})).not.toThrow(/SEKRET/);
    }
  });

  test('an input is held to the same rules, and so are the settings together', async () => {
    expect(() => inputsOf({ 'plan-args': '--out x' })).toThrow(refusal(/^plan-args: has `-out`/));
    expect(() => inputsOf({ 'init-args': '-from-module x' })).toThrow(refusal(/^init-args: .*-from-module/));
    const refused = async (request, raw, env, cause) => {
      const settings = await settingsWith(raw, env);
      expect(() => request(settings, {})).toThrow(refusal(cause));
    };
    await refused(planRequest, { 'refresh-only': 'true' }, { TF_CLI_ARGS: '-destroy' }, /cannot go with/);
    await refused(planRequest, { workspace: 'a' }, { TF_WORKSPACE: 'b' }, /TF_WORKSPACE is b/);
    await refused(driftRequest, {}, { TF_CLI_ARGS_plan: '-target a.b' }, /drift check/);
  });

  test('a switch that asks for what tfseal does anyway is not refused', async () => {
    const env = {
      TF_CLI_ARGS_init: '-backend=true -force-copy=false',
      TF_CLI_ARGS: '-auto-approve -input=0',
    };
    expect(planRequest(await settingsWith({}, env), {}).args).toEqual([]);
  });
});

test('the kind of plan is known, however it was asked for', async () => {
  const env = { TF_CLI_ARGS_plan: '-refresh=false -destroy=false', TF_CLI_ARGS_apply: '-target=c.d' };
  const settings = await settingsWith({ 'plan-args': '--destroy -target a.b' }, env);
  expect(modeOf(withMode(settings.engine, planRequest(settings, {}).args))).toEqual({
    destroy: true,
    refreshOnly: false,
    unrefreshed: true,
    limits: ['-target=a.b'],
  });
});

test("each command gets its own flags in the engine's order, and a unit's `env` replaces a variable", async () => {
  const repo = directory({
    'a/main.tf': backend('a'),
    'b/main.tf': backend('b'),
    'c/main.tf': backend('c'),
    'tfseal.yml': `units:
      - { path: b, env: { TF_CLI_ARGS_plan: '-var x=own -refresh=false' } }
      - { path: c, env: { TF_CLI_ARGS_init: -force-copy } }`,
  });
  inEnvironment({
    TF_CLI_ARGS: '-var x=all -lock-timeout 1m -upgrade',
    TF_CLI_ARGS_plan: '-var x=plan -parallelism=7',
    TF_CLI_ARGS_apply: '-parallelism 1 -auto-approve -target=a.b',
  });
  const inputs = inputsOf({ variables: 'x=input', 'plan-args': '-var x=args', 'lock-timeout': '2m' });
  const [{ all }, job] = [await repo.choose(undefined, inputs), await jobIn(repo.root, inputs)];
  const open = (unit) => workspaceOf(unit, job, { tool: 'terraform', path: 'terraform' }, 'plan-failed');
  const [a, b] = all.slice(0, 2).map(open);
  expect(a.variableFlags()).toEqual(['-var=x=plan', '-var=x=all', '-var=x=input', '-var=x=args']);
  expect(a.initFlags).toEqual(['-lock-timeout=1m', '-upgrade']);
  expect(runArguments(a, 'apply').slice(2)).toEqual([
    '-parallelism=1',
    '-lock-timeout=1m',
    '-lock-timeout=2m',
  ]);
  expect([b.variableFlags()[0], b.flags.mode, b.flags.tuning.plan]).toEqual([
    '-var=x=own',
    ['-refresh=false'],
    ['-lock-timeout=1m'],
  ]);
  expect(() => open(all[2])).toThrow(refusal(/^TF_CLI_ARGS_init in the `env` of c has `-force-copy`/));
});

test('in the accounts layout a path in a flag counts from the unit, not from its work directory', async () => {
  const path = 'accounts/main/dev/app';
  const repo = directory({
    [`${path}/main.tf`]: backend('app'),
    [`${path}/own.tfvars`]: '',
    'tfseal.yml': 'layout: accounts',
  });
  inEnvironment({ TF_CLI_ARGS: '-var-file=own.tfvars -backend-config=own.hcl -backend-config=key=a/b' });
  const [{ all }, job] = [await repo.choose(), await jobIn(repo.root, {})];
  const engine = workspaceOf(all[0], job, { tool: 'terraform', path: 'terraform' }, 'plan-failed');
  expect([...engine.variableFlags(), ...engine.initFlags]).toEqual([
    `-var-file=${join(repo.root, path, 'own.tfvars')}`,
    `-backend-config=${join(repo.root, path, 'own.hcl')}`,
    '-backend-config=key=a/b',
  ]);
});

test('a file that only a flag names selects the unit', async () => {
  const files = ['plan.tfvars', 'whole.tfvars', 'own.tfvars', 'backend.hcl'].map((name) => `conf/${name}`);
  const repo = repository({
    'app/main.tf': backend('app'),
    'web/main.tf': backend('web'),
    'tfseal.yml': 'units: [{ path: web, env: { TF_CLI_ARGS_plan: -var-file=../conf/own.tfvars } }]',
    ...Object.fromEntries(files.map((file) => [file, ''])),
  });
  inEnvironment({
    TF_CLI_ARGS_plan: '--var-file "../conf/plan.tfvars"',
    TF_CLI_ARGS: `-var-file=${join(repo.root, 'conf/whole.tfvars')}`,
    TF_CLI_ARGS_init: '-backend-config ../conf/backend.hcl',
  });
  const { all } = await repo.choose();
  expect(all.map(({ reads }) => reads)).toEqual([
    ['app', 'conf/backend.hcl', 'conf/plan.tfvars', 'conf/whole.tfvars'],
    ['conf/backend.hcl', 'conf/own.tfvars', 'conf/whole.tfvars', 'web'],
  ]);
  expect(await repo.selectedBy({ 'conf/plan.tfvars': 'a = 1' })).toEqual(['app']);
});

describe("a unit's ID", () => {
  const released = createHash('sha256')
    .update(JSON.stringify(['app', null, null, [], []]))
    .digest('hex')
    .slice(0, 16);
  const recorded = (config) =>
    JSON.stringify({ backend: { type: 's3', config: { region: null, ...config } } });
  const own = (env) => ({ 'tfseal.yml': JSON.stringify({ units: [{ path: 'app', env }] }) });
  const remote = {
    'app/main.tf': null,
    'app/terragrunt.hcl': 'terraform { source = "git::https://h/m//app?ref=1" }',
  };

  async function idWith({ env, inputs, files }) {
    const repo = directory({ 'app/main.tf': backend('app') });
    repo.write(typeof files === 'function' ? files(repo.root) : (files ?? {}));
    inEnvironment(env);
    const [unit] = (await repo.choose(undefined, inputsOf(inputs))).all;
    expect([unit.name, formerIdOf(unit)]).toEqual(['app', released]);
    return idOf(unit);
  }

  test.each(
    Object.entries({
      TF_WORKSPACE: (side) => ({ env: { TF_WORKSPACE: side } }),
      "the unit's TF_WORKSPACE": (side) => ({
        env: { SIDE: side },
        files: own({ TF_WORKSPACE: '${env.SIDE}' }),
      }),
      'workspace select': (side) => ({ files: { 'app/.terraform/environment': side } }),
      TF_CLI_ARGS_init: (side) => ({ env: { TF_CLI_ARGS_init: `-backend-config key=${side}` } }),
      'a file in init-args': (side) => ({
        inputs: { 'init-args': '-backend-config=b.hcl' },
        files: { 'app/b.hcl': `bucket = "${side}"` },
      }),
      'a file that a hook will write': (side) => ({ inputs: { 'init-args': `-backend-config=${side}.hcl` } }),
      'the backend in TF_DATA_DIR': (side) => ({
        env: { TF_DATA_DIR: '.data' },
        files: { 'app/.data/terraform.tfstate': recorded({ bucket: 'states', key: side }) },
      }),
      'the workspace in TF_DATA_DIR': (side) => ({
        env: { TF_DATA_DIR: '.data' },
        files: { 'app/.data/environment': side, 'app/.terraform/environment': 'sandbox' },
      }),
      'a variable in the backend block': (side) => ({
        env: { TF_CLI_ARGS: `-var side=${side}` },
        files: { 'app/main.tf': backend('${var.side}') },
      }),
      "flags for Terragrunt's remote source": (side) => ({
        env: { TF_CLI_ARGS_init: `-backend-config=key=${side}` },
        files: remote,
      }),
      'a variable of the backend in a remote source': (side) => ({
        env: { PG_CONN_STR: `postgres://db/${side}` },
        files: remote,
      }),
      'flags for a backend block that a hook will write': (side) => ({
        env: { TF_CLI_ARGS_init: `-backend-config=key=${side}` },
        files: { 'app/main.tf': '', 'tfseal.yml': 'units: [{ path: app, hooks: { before-plan: ./write } }]' },
      }),
      "flags over Terragrunt's remote_state": (side) => ({
        inputs: { 'init-args': `-backend-config=key=${side}` },
        files: { 'app/terragrunt.hcl': 'remote_state {\nbackend = "s3"\nconfig = { key = "a" }\n}' },
      }),
      "a workspace selected in Terragrunt's copy": (side) => ({
        files: (root) => ({
          ...remote,
          [`app/.terragrunt-cache/${hashOf(join(root, 'app'))}/source/app/.terraform/environment`]: side,
        }),
      }),
    }),
  )('tells apart the states that %s chooses', async (_name, setUp) => {
    const ids = [await idWith(setUp('east')), await idWith(setUp('west')), released];
    expect(new Set(ids).size).toBe(3);
  });

  test.each([
    {},
    { env: { TF_WORKSPACE: 'default', TF_DATA_DIR: '/tmp/fresh' } },
    { env: { TF_CLI_ARGS_init: '-upgrade -backend-config=secret_key=x -backend-config=region=eu-west-1' } },
    { inputs: { 'plan-args': '-var-file=east.tfvars', 'init-args': '-backend-config=key=app' } },
    { files: { 'app/.terraform/terraform.tfstate': recorded({ bucket: 'states', key: 'app' }) } },
    { env: { TF_DATA_DIR: '.data' }, files: { 'app/.terraform/environment': 'sandbox' } },
    {
      inputs: { 'init-args': '-reconfigure' },
      files: { 'app/.terraform/terraform.tfstate': recorded({ bucket: 'states', key: 'east' }) },
    },
    { env: { AWS_REGION: 'eu-west-1', ARM_ENVIRONMENT: 'public' }, files: remote },
    { env: { TF_CLI_ARGS_init: '-backend-config=password=x' }, files: remote },
  ])('is the released one where nothing new chooses the state: %j', async (setUp) => {
    expect(await idWith(setUp)).toBe(released);
  });

  async function unitWith(line, env, files) {
    const repo = directory({ 'app/main.tf': 'terraform {\n  backend "s3" {}\n}\n' });
    repo.write(files ?? {});
    inEnvironment(env);
    return (await repo.choose(undefined, inputsOf({ 'backend-config': line }))).all[0];
  }

  test.each([
    ['${env.SIDE}.hcl', {}],
    ['key=${env.SIDE}', remote],
    ['conn_str=postgres://ci:hunter2@db/PLACE', remote],
  ])('follows %s where the code does not show what it sets', async (line, files) => {
    const idAt = async (SIDE) => idOf(await unitWith(line.replace('PLACE', SIDE), { SIDE }, files));
    expect(await idAt('east')).not.toBe(await idAt('west'));
  });

  test.each([
    'lock_address=https://ci:VALUE@states.test/lock',
    'unlock_address=https://states.test/lock?token=VALUE',
    'https_proxy=http://ci:VALUE@proxy.test',
    'headers={Authorization="Bearer VALUE"}',
    'assume_role_with_web_identity={role_arn="r",web_identity_token="VALUE"}',
    'conn_str=host=db sslpassword=VALUE',
  ])('is no digest of the secret in %s, and nor is that of what it is given', async (line) => {
    const digestsWith = async (secret) => {
      const env = { TF_CLI_ARGS: `-backend-config=secret_key=${secret}` };
      const unit = await unitWith(line.replace('VALUE', secret), env);
      return [idOf(unit), formerIdOf(unit), unit.given];
    };
    expect(await digestsWith('one')).toEqual(await digestsWith('two'));
  });

  test('is the same however the state is chosen, and whatever the credentials', async () => {
    const files = { 'app/main.tf': 'terraform {\n  backend "http" {}\n}\n' };
    const flag = (password) => `-backend-config=address=https://ci:${password}@states.test/east`;
    expect(await idWith({ files, env: { TF_CLI_ARGS_init: flag('one') } })).toBe(
      await idWith({ files, inputs: { 'init-args': flag('two') } }),
    );
    expect(await idWith({ env: { TF_WORKSPACE: 'east' } })).toBe(
      await idWith({ files: { 'app/.terraform/environment': 'east' } }),
    );
  });
});
