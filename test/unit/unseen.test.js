import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCode } from '../../src/plan/evidence/code.ts';
import { rootScopeOf } from '../../src/plan/evidence/scope.ts';
import { programsOf } from '../../src/plan/evidence/unseen-code.ts';
import { upgradesSince } from '../../src/plan/evidence/upgrades.ts';
import { commandLine } from '../../src/report/beside-diff.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { chooseIn } from '../support/job.js';
import { change, directoryWith, jobIn, write } from './gate-samples.js';
import { planOf } from './plan-samples.js';
import { published, unit } from './report-samples.js';

const words = (found) =>
  found.map(({ name, detail, command }) => [name, detail, command].filter(Boolean).join(' '));
const call = (source, more = '') => `module "m" {\n  source = "${source}"\n  ${more}\n}\n`;
const lock = (versions) =>
  Object.entries(versions)
    .map(
      ([name, version]) =>
        `provider "registry.terraform.io/hashicorp/${name}" {\n  version = "${version}"\n}\n`,
    )
    .join('');
const requires = (version) =>
  `terraform {\n  required_providers {\n    aws = { version = "${version}" }\n  }\n}\n`;

async function upgrades(before, after, { base = 'HEAD', path = 'app', ...own } = {}) {
  const root = directoryWith({ 'README.md': '', ...before });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: root });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Base');
  write(root, after);
  git('add', '-A');
  const find = upgradesSince(() => base, await jobIn(root));
  return words(await find({ unit: { name: path, path, ...own }, source: path, dir: join(root, path) }));
}

test.for(['app', '.'])('lists what the lock file and the called modules of %s change', async (path) => {
  const files = (versions, version) => ({
    [`${path}/main.tf`]: call('./shared/') + call('acme/same/aws', 'version = "1.0.0"'),
    [`${path}/shared/main.tf`]: call('acme/vpc/aws', `version = "${version}"`),
    [`${path}/.terraform.lock.hcl`]: lock(versions),
  });
  const after = {
    ...files({ aws: '6.0.0', null: '3.0.0', tls: '4.0.0' }, '2.0.0'),
    [`${path}/more.tf`]: call('git::https://token@example.com/dns.git?sshkey=abc&ref=v3'),
  };
  expect(await upgrades(files({ aws: '5.0.0', null: '3.0.0' }, '1.0.0'), after, { path })).toEqual([
    'hashicorp/aws changes from `5.0.0` to `6.0.0`',
    'hashicorp/tls is new, at `4.0.0`',
    'git::https://example.com/dns.git is new, at `v3`',
    'acme/vpc/aws changes from `1.0.0` to `2.0.0`',
  ]);
});

test('a lock file that only init wrote makes nothing new, unless the unit is', async () => {
  const [code, written] = [
    { 'app/main.tf': requires('~> 5.0') },
    { 'app/.terraform.lock.hcl': lock({ aws: '5.1.0' }) },
  ];
  expect(await upgrades(code, written)).toEqual([]);
  expect(await upgrades(code, { ...written, 'app/main.tf': requires('~> 6.0') })).toEqual([
    'hashicorp/aws changes from `~> 5.0` to `~> 6.0`',
  ]);
  expect(await upgrades({}, { ...code, ...written })).toEqual(['hashicorp/aws is new, at `5.1.0`']);
});

test("follows the source in a Terragrunt unit's included file", async () => {
  const files = (ref) => ({
    'app/terragrunt.hcl': '',
    'common.hcl': `terraform {\n  source = "git::https://example.com/m.git//app?ref=${ref}"\n}\n`,
  });
  expect(await upgrades(files('v1'), files('v2'), { wrapping: {}, parts: ['common.hcl'] })).toEqual([
    'git::https://example.com/m.git//app changes from `v1` to `v2`',
  ]);
});

test('generated code makes nothing new', async () => {
  const generated = {
    'app/main.tf': call('acme/vpc/aws'),
    'app/.terraform.lock.hcl': lock({ aws: '5.1.0' }),
  };
  expect(await upgrades({ '.gitignore': 'app\n' }, generated)).toEqual([]);
});

test('says so if the base cannot be read', async () => {
  expect(await upgrades({}, { 'app/main.tf': requires('5.0.0') }, { base: 'f'.repeat(40) })).toEqual([
    'fffffff could not be read, so new and upgraded providers and modules are not listed',
  ]);
});

test('lists the hooks of the apply, and each program once', async () => {
  const hook = (name, command) =>
    `before_hook "${name}" {\n commands = ["${command}"]\n execute = ["./${name}.sh"]\n}\n`;
  const root = directoryWith({
    'tfseal.yml': {
      units: [{ path: 'app', hooks: { 'after-apply': 'make smoke', 'before-destroy': 'make backup' } }],
    },
    'app/terragrunt.hcl': `terraform {\n${hook('notify', 'apply')}${hook('lint', 'plan')}}\n`,
    'app/main.tf': 'data "external" "who" {\n  count = 2\n  program = ["./who.sh"]\n}\n',
  });
  const { selected } = await chooseIn(root);
  const reads = [0, 1].map((key) => change(`data.external.who[${key}]`, 'read', {}, { mode: 'data' }));
  const plan = planOf({ resource_changes: reads });
  const engine = {
    dir: join(root, 'app'),
    dataDir: root,
    release: () => ({ tool: 'terraform', version: '1.14.0' }),
  };
  const traced = { root: rootScopeOf(plan, await readCode(engine)), unseen: [] };
  expect(words(programsOf(selected[0], plan, traced, false))).toEqual([
    'after-apply runs in the apply job make smoke',
    'before_hook "notify" is run by Terragrunt in the apply job ["./notify.sh"]',
    'data.external.who runs a program during the apply ["./who.sh"]',
  ]);
});

test('shows a heredoc on one line', () => {
  expect(commandLine('<<-END\n  cd app\n\n  make\nEND\n')).toBe('cd app ⏎ make');
});

test('is said once for like units, the rare first, and scrubbed before it is cut', () => {
  const hook = {
    kind: 'hook',
    name: 'after-apply',
    detail: 'runs',
    command: `${'x'.repeat(150)} swordfish-swordfish`,
  };
  const provider = { kind: 'provider', name: 'hashicorp/aws', detail: 'is new' };
  const units = Array.from({ length: 40 }, (_, n) =>
    unit(`u${n}`, { unseen: n === 7 ? [hook, provider] : [hook] }),
  );
  const report = published({ units }, ['swordfish-swordfish']);
  const pages = [
    renderMarkdown(report, { limit: { characters: 60_000 } }),
    renderTerminal(report, { color: false, diffs: false }),
  ];
  for (const page of pages) {
    expect(page.split('after-apply')).toHaveLength(2);
    expect(page).toMatch(/hashicorp\/aws`? \(`?u7`?\) is new\.\n.*after-apply/);
    expect(page).not.toContain('sword');
  }
});
