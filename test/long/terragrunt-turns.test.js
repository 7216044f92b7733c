import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, tools } from '../support/fixture.js';
import { journalOf } from '../support/traces.js';
import { statuses, unit, valueOf } from '../support/units.js';

const everything = { 'working-directory': undefined };

/** An engine that lingers in `net`, and tells the journal if another is there or the code is replaced under it. */
function watchful(repo) {
  const path = join(repo.world, 'bin');
  mkdirSync(path);
  const script = `#!/bin/sh
case "$1 $PWD" in "init "*/net/*|"output "*/net/*|"plan "*/net/*|"apply "*/net/*)
  mkdir ${repo.world}/inside 2>/dev/null || echo "$1 met another engine" >> ${repo.world}/journal
  touch ${repo.world}/watched
  ln main.tf ${repo.world}/code.$$
  sleep 0.4
  [ main.tf -ef ${repo.world}/code.$$ ] || echo "$1 had its code replaced" >> ${repo.world}/journal
  rmdir ${repo.world}/inside 2>/dev/null
esac
exec ${join(tools.bin, 'terraform')} "$@"
`;
  writeFileSync(join(path, 'terraform'), script, { mode: 0o755 });
  return { path };
}

const net = (repo, more) => ({ ...unit(repo, 'net', '"net"', more), 'net/terragrunt.hcl': '' });
const reader = (repo, name, path, more = '') => ({
  ...unit(repo, name, 'var.parent', 'variable "parent" {}'),
  [`${name}/terragrunt.hcl`]: `dependency "up" { config_path = ${path} }
    inputs = { parent = dependency.up.outputs.value }
    ${more}`,
});
const computed = 'run_cmd("--terragrunt-quiet", "printf", "../%s", "net")';
const extra = 'resource "terraform_data" "extra" {}';

async function applyNet(repo) {
  repo.write(net(repo));
  await repo.plan(everything);
  expect(await repo.apply()).toSucceed();
}

test('readers do not wait for the hooks of each other', async ({ repo }) => {
  await applyNet(repo);
  for (const [name, other] of [
    ['app', 'web'],
    ['web', 'app'],
  ]) {
    const meet = `touch ${repo.world}/${name}; for i in $(seq 600); do [ -e ${repo.world}/${other} ] && exit; sleep 0.1; done; exit 1`;
    const hook = `terraform {
      before_hook "meet" {
        commands = ["init"]
        execute  = ["sh", "-c", "${meet}"]
      }
    }`;
    repo.write(reader(repo, name, '"../net"', hook));
  }
  expect(statuses(await repo.plan(everything))).toEqual({ app: 'changes', web: 'changes' });
});

test.for([
  ['written out', '"../net"'],
  ['computed', computed],
])(
  'a unit and its readers never work in its cache at once, with a path that is %s',
  async ([kind, path], { repo }) => {
    await applyNet(repo);
    const job = watchful(repo);
    repo.write({ ...net(repo, extra), ...reader(repo, 'app', path), ...reader(repo, 'web', path) });

    const planned = await repo.plan(everything, job);
    expect(journalOf(repo)).toEqual([]);
    expect(statuses(planned)).toEqual({ net: 'changes', app: 'changes', web: 'changes' });
    expect(planned.log.includes('app: does not run at the same time as any Terragrunt unit')).toBe(
      kind === 'computed',
    );
    expect(await repo.apply({}, job)).toSucceed();
    expect(journalOf(repo)).toEqual([]);
    expect(repo.read('watched')).toBe('');
    expect([valueOf(repo, 'app'), valueOf(repo, 'web')]).toEqual(['net', 'net']);
  },
);

test('a drift check never works in the cache of a unit while a reader does', async ({ repo }) => {
  await applyNet(repo);
  const job = { ...watchful(repo), event: 'schedule' };
  repo.write({ ...reader(repo, 'app', '"../net"'), ...reader(repo, 'web', computed) });

  const checked = await repo.action('drift', {}, job);
  expect(journalOf(repo)).toEqual([]);
  expect(repo.read('watched')).toBe('');
  expect(statuses(checked)).toEqual({ net: 'clean', app: 'drift', web: 'drift' });
});
