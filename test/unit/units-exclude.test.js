import { afterEach, expect, test, vi } from 'vitest';
import { notesOf } from '../../src/select/choose.ts';
import { asked, excludingEnv, filesOf, keptOf, told } from '../support/exclusions.js';
import { chooseIn } from '../support/job.js';
import { directory, namesOf, repository } from './monorepo.js';

afterEach(() => vi.unstubAllEnvs());

test('an `exclude` block leaves its unit out, and the unit is listed', async () => {
  for (const [name, value] of Object.entries(excludingEnv)) vi.stubEnv(name, value);
  const repo = directory(filesOf(told));
  const choice = await repo.choose();
  expect(namesOf(choice.selected).sort()).toEqual(keptOf(told));
  const [{ table }] = notesOf(choice);
  expect(table).toHaveLength(1 + Object.keys(told).length - keptOf(told).length);
  expect(table).toContainEqual(['out-inherited', 'the `exclude` block in off.hcl covers plan and apply']);
  expect(table).toContainEqual(['out-reached', 'out-reaching depends on it, and excludes its dependencies']);

  const named = await repo.choose(undefined, {
    'working-directory': ['out-all', 'in-destroy'],
    destroy: true,
  });
  expect([named.selected, [...named.leftOut.keys()].sort()]).toEqual([[], ['in-destroy', 'out-all']]);
  const byFlag = { 'working-directory': ['in-destroy'], 'plan-args': ['-destroy'] };
  expect((await repo.choose(undefined, byFlag)).selected).toEqual([]);
});

test('a unit that is only kept from `apply` is still checked for drift', async () => {
  const { root } = directory(filesOf({ a: 'exclude {\n if = true\n actions = ["apply"]\n}' }));
  expect((await chooseIn(root)).selected).toEqual([]);
  expect(namesOf((await chooseIn(root, undefined, {}, { onlyPlans: true })).selected)).toEqual(['a']);
});

test('without Terragrunt, a unit that only it can decide is kept, and cannot be planned', async () => {
  const repo = directory(filesOf(asked));
  vi.stubEnv('PATH', repo.root);
  const { selected, doubt } = await repo.choose();
  expect(namesOf(selected).sort()).toEqual(Object.keys(asked).sort());
  expect(doubt).toMatchObject({ code: 'tool-missing', message: expect.stringContaining('in-asked') });
});

test('an excluded reader does not follow, and dropping a block plans all that it left out', async () => {
  const reader = 'dependency "a" { config_path = "../a" }\ninputs = dependency.a.outputs\n';
  const repo = repository(
    filesOf({ a: '', b: reader + told['out-all'], c: told['out-reaching'], 'out-reached': '' }),
  );
  repo.write({ 'a/main.tf': '#' });
  const { followers, leftOut } = await repo.choose({ kind: 'since', base: 'HEAD' });
  expect([followers, [...leftOut.keys()]]).toEqual([[], ['b']]);
  const dropped = { 'a/main.tf': '', 'c/terragrunt.hcl': 'dependencies { paths = ["../out-reached"] }' };
  expect(await repo.selectedBy(dropped)).toEqual(['out-reached', 'c']);
});
