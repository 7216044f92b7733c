import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/layout.js';
import { expect, test, tools } from '../support/fixture.js';
import { resource } from '../unit/plan-samples.js';

const app = (repo) => `${repo.backend('app')}resource "terraform_data" "a" {}`;
const modeOf = (path) => statSync(path).mode & 0o777;

test('outside git, with no set-up, a plan is sealed, shown, applied once and deleted', async ({ repo }) => {
  const [cwd, config] = [repo.newDirectory('plain'), repo.newDirectory('config')];
  const cli = (...args) => repo.cli(args, { cwd, env: { XDG_CONFIG_HOME: config } });
  writeFileSync(join(cwd, 'main.tf'), app(repo));

  const plan = await cli('plan', '.', '--json', '--detailed-exitcode');
  expect(plan).toMatchObject({ exitCode: 2, json: { ok: true, changes: true } });
  expect(modeOf(join(config, 'tfseal', 'key.txt'))).toBe(0o600);
  expect(modeOf(join(cwd, '.tfseal'))).toBe(0o700);
  const { sha256 } = plan.json;
  expect((await cli('show', '--format', 'markdown')).stdout).toMatch(
    new RegExp(`${sha256}[^]*terraform_data.a will be created`),
  );

  const unapproved = await cli('apply', '--json');
  expect(unapproved).toRefuse('not-approved');
  expect(unapproved.exitCode).toBe(3);
  expect(repo.states.resources('app')).toEqual([]);

  expect(await cli('apply', '--sha256', sha256)).toSucceed();
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);
  expect(readdirSync(join(cwd, '.tfseal', 'units')).filter((name) => name.endsWith('.age'))).toEqual([]);
  expect(await cli('apply', '--sha256', sha256, '--json')).toRefuse('already-applied');
});

test('on a terminal the plan is shown in colour, and only "yes" applies it', async ({ repo }) => {
  repo.write({ 'main.tf': app(repo) });
  const keyFile = join(repo.scratch, 'team.key');
  const { json: pair } = await repo.cli(['keygen', '--out', keyFile, '--json']);
  expect(modeOf(keyFile)).toBe(0o600);
  const { stdout } = await repo.cli(['plan', '.', '--recipient', pair.recipient]);
  expect(stdout).not.toContain('\x1b');
  expect(repo.git('status', '--porcelain')).not.toContain('.tfseal');

  const [archive] = readdirSync(join(repo.dir, '.tfseal', 'units'));
  const out = join(repo.scratch, 'unit.tar');
  await repo.cli(['decrypt', `.tfseal/units/${archive}`, '--key-file', keyFile, '--out', out]);
  expect((await repo.engine(['-tf', out], { tool: 'tar' })).stdout).toContain('tfplan');

  const command = [tools.node, join(root, 'dist', 'cli.js'), 'apply', '--key-file', keyFile];
  const args =
    process.platform === 'linux' ? ['-qec', command.join(' '), '/dev/null'] : ['-q', '/dev/null', ...command];
  const answer = (input) =>
    repo.engine(args, { tool: 'script', input, check: false, env: { TERM: 'xterm', NO_COLOR: undefined } });
  const declined = await answer('y\n');
  expect(declined.exitCode).toBe(3);
  expect(declined.output).toContain('\x1b[32mCreate\x1b[39m \x1b[1mterraform_data.a');
  expect(repo.states.resources('app')).toEqual([]);
  expect(await answer('yes\n')).toSucceed();
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);
});

test('show groups several plan files, and hides in each what another marks', async ({ repo }) => {
  const token = 'marked-in-one-plan-only';
  const planOf = (size, after_sensitive = {}) => {
    const change = { before: { size: 2 }, after: { size, token }, after_sensitive };
    return JSON.stringify({
      format_version: '1.2',
      resource_changes: [resource('thing.a', ['update'], change)],
    });
  };
  const plans = {
    a: planOf(4),
    b: planOf(4),
    c: planOf(4),
    d: planOf(8),
    e: planOf(4),
    f: planOf(4, { token: true }),
  };
  const files = Object.keys(plans).map((name) => `envs/${name}/plan.json`);
  repo.write(Object.fromEntries(Object.values(plans).map((text, index) => [files[index], text])));

  const { stdout } = await repo.cli(['show', ...files, `./${files[0]}`]);
  expect(stdout.match(/^Update .*/gm)).toEqual(['Update thing.a in all 6 units']);
  expect(stdout).toContain('Differs thing.a in envs/d');
  expect(stdout).not.toContain(token);
  expect((await repo.cli(['show', '--full', ...files])).stdout.match(/will be updated/g)).toHaveLength(6);
  for (const wrong of [['envs'], ['gone.json'], ['--sha256', 'ab'.repeat(32), files[1]]]) {
    const refused = await repo.cli(['show', '--json', files[0], ...wrong]);
    expect(refused).toRefuse('invalid-input');
    expect(refused.json.units).toEqual([]);
  }
});

test('a mistake gets exit code 1 and, with --json, one object', async ({ repo }) => {
  repo.write({ 'bad.yml': 'tool: tofu\nrecipient: age1\n', 'state.json': '{"version":4,"lineage":"l"}' });
  const mistakes = {
    'plan --destory': /Did you mean --destroy/,
    'plan . --config bad.yml': /bad\.yml:2: .*"recipients"/,
    'show state.json': /is a state/,
    'keygen --out missing/key.txt': /missing/,
    'plan . --out bad.yml/seal': /not a directory/,
  };
  for (const [line, cause] of Object.entries(mistakes)) {
    const result = await repo.cli([...line.split(' '), '--json']);
    expect(result).toRefuse('invalid-input');
    expect(result).toMatchObject({ exitCode: 1, json: { ok: false } });
    expect(result.json.error.message).toMatch(cause);
  }
  const help = await repo.cli(['plan', '--help']);
  expect(help).toSucceed();
  expect(help.stdout).toMatch(/--no-refresh[^]*Examples:\n {2}tfseal plan/);
});

test.for(['npm pack', 'a git URL'])('installed from %s, it plans and applies', async (source, { repo }) => {
  repo.write({ 'main.tf': app(repo) });
  const [copy, prefix] = [repo.newDirectory('source'), repo.newDirectory('prefix')];
  for (const name of ['package.json', 'package-lock.json', 'dist'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  const env = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  const run = (tool, ...args) => repo.engine(args, { tool, cwd: copy, env });

  let spec = `git+file://${copy}`;
  if (source === 'npm pack') spec = join(copy, (await run('npm', 'pack', '--silent')).stdout.trim());
  else
    await run(
      'sh',
      '-c',
      'git init -q && git add . && git -c user.name=t -c user.email=t@example.test commit -qm t',
    );
  await run('npm', 'install', '--global', '--allow-git=root', '--prefix', prefix, spec);

  const tfseal = (...args) => repo.engine(args, { tool: join(prefix, 'bin', 'tfseal') });
  const { sha256 } = JSON.parse((await tfseal('plan', '.', '--json')).stdout);
  await tfseal('apply', '--sha256', sha256);
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);
});

test('the commands that a plan of several environments prints work one after the other', async ({ repo }) => {
  const names = ['dns', 'prod', 'staging'];
  repo.write({
    ...Object.fromEntries(
      names.map((name) => [`${name}/main.tf`, `${repo.backend(name)}resource "terraform_data" "a" {}`]),
    ),
    'tfseal.yml':
      'units:\n  - { path: prod, environment: prod, depends-on: staging }\n  - { path: staging, environment: staging }\n',
  });
  const keyFile = join(repo.scratch, 'team.key');
  writeFileSync(keyFile, repo.key);
  const { json } = await repo.cli(['plan', '--key-file', keyFile, '--json']);
  const applied = [];
  for (const { command } of json.nextSteps) {
    const result = await repo.cli([...command.replaceAll("'", '').split(' ').slice(1), '--json']);
    expect(result).toSucceed();
    applied.push(result.json.units.map(({ name }) => name));
  }
  expect(applied).toEqual([['dns'], ['staging'], ['prod']]);
  for (const name of names) expect(repo.states.resources(name)).toEqual(['terraform_data.a']);
});
