import { expect, test } from 'vitest';
import { selectRequest } from '../../src/config/to-request.ts';
import { allows, rangeOf, toSemver } from '../../src/engine/constraints.ts';
import { nearestPin } from '../../src/engine/version-files.ts';
import { matrixOf, versionFinder } from '../../src/plan/matrix/discover.ts';
import { legsToApply, splitIntoLegs, unitsOfLeg } from '../../src/plan/matrix/legs.ts';
import { stepIn } from '../support/job.js';
import { backend, call, directory, namesOf, repository, since, units } from './monorepo.js';

test.each([
  ['1.5.7', '1.5.7', '1.5.7', '1.5.6'],
  ['= v1.6', '1.6.0', '1.6.0', '1.6.1'],
  ['~> 1.5.2', '>=1.5.2 <1.6.0', '1.5.7', '1.6.0'],
  ['~> 1.5', '>=1.5.0 <2.0.0', '1.15.5', '1.4.9'],
  ['~> 1', '>=1.0.0', '2.1.0', '0.15.0'],
  ['> 1.5, <= 1.9', '>1.5.0 <=1.9.0', '1.9.0', '1.9.1'],
  ['>=1.6,<1.10,>= 1.7', '>=1.7.0 <1.10.0', '1.9.0-rc1', '1.10.0'],
  ['~> 1.9.0, != 1.9.3, != 1.9.0, != 1.2.0', '>1.9.0 <1.9.3 || >1.9.3 <1.10.0', '1.9.4', '1.9.3'],
  ['1.10.0-rc1', '1.10.0-rc1', '1.10.0-rc1', '1.10.0'],
])('the constraint %s is %s to a set-up action', (constraint, semver, inside, outside) => {
  const range = rangeOf(constraint);
  expect([toSemver(range), allows(range, inside), allows(range, outside)]).toEqual([semver, true, false]);
});

test.each([
  ['.terraform-version', '# ours\n\n 1.9.8 \n', '1.9.8'],
  ['.tfswitchrc', '1.9.8', '1.9.8'],
  ['.tool-versions', 'terraform-docs 0.19.0\n# terraform 1.1.0\nterraform 1.9.8 1.8.0 # both', '1.9.8'],
  ['.tool-versions', 'opentofu 1.9.1', undefined],
  ['mise.toml', '[env]\nterraform = "x"\n[tools]\nterraform-ls = "0.3"\nterraform = "1.9"', '1.9'],
  ['.mise.toml', "[tools]\n'aqua:hashicorp/terraform' = [\n  '1.9.8',\n]", '1.9.8'],
  ['.config/mise.toml', '[tools]\nterraform = { os = ["linux"], version = "prefix:1.9" }', '1.9'],
  ['mise/config.toml', '[tools.terraform]\nversion = "1.9.8"', '1.9.8'],
  ['mise.toml', '[tasks]\nterraform = "1.9.8"', undefined],
])('%s with %j names %s', (file, text, version) => {
  const read = (path) => (path === file ? text : undefined);
  expect(nearestPin(read, ['app', '.'], 'terraform')?.version).toBe(version);
});

const requiring = (constraint) => `terraform {\n  required_version = "${constraint}"\n}\n`;

async function versionsIn(files, inputs) {
  const repo = directory(files);
  const { job, settings } = await stepIn(repo.root, inputs);
  const versionsOf = await versionFinder(job);
  const { legs } = matrixOf(await repo.choose(), selectRequest(settings), 'job', versionsOf);
  return Object.fromEntries(legs.map((leg) => [unitsOfLeg(leg).join(), leg['engine-version']]));
}

test('a leg has the version of the nearest file, as far as the code allows it', async () => {
  const names = ['a', 'b', 'exact', 'least', 'modular', 'near', 'override', 'series', 'stale'];
  const found = await versionsIn({
    ...units(...names.map((name) => `pinned/${name}`), 'free', 'lax', 'new', 'newer', 'tofu', 'said'),
    'tfseal.yml': 'units: [{ path: said, matrix: { engine-version: 1.7.1 } }]',
    'said/.terraform-version': '1.5.7',
    'pinned/.tool-versions': 'terraform 1.9.8\n',
    'pinned/b/versions.tf': requiring('>= 1.6'),
    'pinned/exact/versions.tf': requiring('1.5.7'),
    'pinned/least/.terraform-version': 'min-required',
    'pinned/least/versions.tf': requiring('>= 1.6.2'),
    'pinned/modular/calls.tf': call('../../module'),
    'module/main.tf': requiring('< 1.9'),
    'pinned/near/.terraform-version': 'v1.10.5\r\n',
    'pinned/override/versions.tf': requiring('1.5.7'),
    'pinned/override/versions_override.tf': requiring('1.11.0'),
    'pinned/series/.terraform-version': 'latest:^1.12',
    'pinned/stale/versions.tf.json': JSON.stringify({ terraform: { required_version: '~> 1.13.1' } }),
    'lax/versions.tf': requiring('>= 0.13'),
    'new/versions.tf': requiring('~> 1.6'),
    'newer/versions.tf': requiring('>= 1.10'),
    'tofu/.opentofu-version': '1.9.1',
    'tofu/versions.tf': requiring('1.5.7'),
    'tofu/versions.tofu': requiring('>= 1.8'),
    'root.hcl': 'terraform_version_constraint = "= 1.14.9"\n',
    'wrapped/terragrunt.hcl': 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
  });
  expect(found).toEqual({
    'free,lax': '',
    'new,newer': '>=1.10.0 <2.0.0',
    'pinned/a,pinned/b': '1.9.8',
    'pinned/exact': '1.5.7',
    'pinned/least': '1.6.2',
    'pinned/modular': '<1.9.0',
    'pinned/near': '1.10.5',
    'pinned/override': '1.11.0',
    'pinned/series': '>=1.12.0 <1.13.0',
    'pinned/stale': '>=1.13.1 <1.14.0',
    said: '1.7.1',
    tofu: '1.9.1',
    wrapped: '1.14.9',
  });
});

test('`tool` says whose version file counts', async () => {
  const files = { ...units('app'), '.tool-versions': 'terraform 1.5.7\nopentofu 1.9.1\n' };
  expect(await versionsIn(files, { tool: 'tofu' })).toEqual({ app: '1.9.1' });
});

const placed = (name, constraint, dependsOn = []) => ({
  ...{ name, dependsOn, matrix: {} },
  versions: constraint && rangeOf(constraint),
});

test('a lower bound alone does not part units that depend on each other', () => {
  const legs = splitIntoLegs([placed('net', '>= 1.9'), placed('app', undefined, ['net'])], 10, 'tag');
  expect(legs).toMatchObject([{ units: 'net\napp', 'engine-version': '>=1.9.0' }]);
});

test('apply jobs get the version that planned them, and only legs of one version are joined', () => {
  const asked = [
    placed('a', '~> 1.9.0'),
    placed('b', '1.9.8'),
    placed('c'),
    placed('d'),
    placed('e', '', ['d']),
  ];
  const versions = { a: '1.9.8', b: '1.9.8', c: '1.15.5', d: '1.15.5', e: '1.5.7' };
  const planned = asked.map(({ name }) => ({
    name,
    status: 'changes',
    plan: { engine: { version: versions[name] } },
  }));
  const legs = splitIntoLegs(
    asked.map((unit) => ({ ...unit, versions: unit.versions || undefined })),
    1,
    'tag',
  );
  expect(legsToApply(legs, planned).map((leg) => [leg.units, leg['engine-version']])).toEqual([
    ['a\nb', '1.9.8'],
    ['c', '1.15.5'],
    ['d\ne', ''],
  ]);
});

test('a committed version file selects the units whose version it changes', async () => {
  const repo = repository({
    ...units('envs/a', 'envs/own', 'other'),
    'wrapped/terragrunt.hcl': '',
    'wrapped/main.tf': backend('wrapped'),
    'envs/.tool-versions': 'terraform 1.9.8\nnodejs 22.0.0\n',
    'envs/own/.terraform-version': '1.5.7\n',
  });
  expect(await repo.selectedBy({ 'envs/.tool-versions': 'terraform 1.9.8\nnodejs 24.0.0\n' })).toEqual([]);
  expect(await repo.selectedBy({ 'envs/.tool-versions': null })).toEqual(['envs/a']);
  repo.commit({ '.terragrunt-version': '1.0.6', 'envs/.tool-versions': 'terraform 1.10.0\n' });
  // A set-up step wrote this one.
  repo.write({ '.terraform-version': '1.15.5' });
  const { selected } = await repo.choose(since(repo.first));
  expect(namesOf(selected)).toEqual(['envs/a', 'wrapped']);
  expect(selected[0].reasons).toEqual(['its terraform version changed in envs/.tool-versions']);
});
