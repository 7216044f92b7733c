import { expect, test } from 'vitest';
import { Refusal } from '../../src/base/refusal.ts';
import { parseInputs } from '../../src/config/inputs.ts';
import { planRequest } from '../../src/config/to-request.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { legsToApply } from '../../src/plan/matrix/legs.ts';
import { planChange } from '../../src/plan/plan.ts';
import { assertCurrentChoice, assertCurrentPlans } from '../../src/plan/superseded.ts';
import { notesOf } from '../../src/select/choose.ts';
import { stepIn } from '../support/job.js';
import { backend, call, directory, messagesOf, namesOf, repository, since, units } from './monorepo.js';

const ref = 'refs/heads/main';
const stages = ['dev', 'staging', 'production'];
const config = (promotion = '[dev, staging, production]', more = '') =>
  `promotion: ${promotion}\nunits:\n${stages.map((name) => `  - { path: ${name}/*, environment: ${name} }\n`).join('')}${more}`;
const apps = Object.fromEntries(
  stages.map((name) => [`${name}/app/main.tf`, backend(name) + call('../../modules/m')]),
);
const files = { ...apps, 'modules/m/main.tf': '', 'tfseal.yml': config() };
const all = { kind: 'all', reason: 'asked for' };

test.for([
  ['\n  - dev\n  - staging\n  - Dev', /tfseal.yml:4: promotion\[2\]: is in the list twice/],
  ["\n  - dev\n  - ''", /tfseal.yml:3: promotion\[1\]: must not be empty/],
  ['\n  - dev\n  -\n  - staging', /tfseal.yml:3: promotion\[1\]: is missing/],
  ['[]', /tfseal.yml:1: promotion: must list at least one/],
  ['{ dev: 1 }', /tfseal.yml:1: promotion.*must be text/],
  ['dev, staging', /tfseal.yml:1: promotion.*must be one name/],
])('`promotion: %j` is refused with its line', async ([promotion, message]) => {
  await expect(directory({ ...files, 'tfseal.yml': config(promotion) }).choose()).rejects.toThrow(message);
});

test('every unit must be in a stage by tfseal.yml, whatever the job is for', async () => {
  const repo = directory({ ...files, ...units('shared') });
  for (const inputs of [{}, { environment: 'dev' }, { environment: 'dev', 'working-directory': ['shared'] }])
    await expect(repo.choose(all, inputs)).rejects.toMatchObject({
      message: expect.stringContaining('shared (no environment in tfseal.yml)'),
      remedy: expect.stringContaining('{ path: "shared", environment: dev }'),
    });
  repo.write({ 'tfseal.yml': config(undefined, '  - { path: shared, environment: prod }') });
  await expect(repo.choose(all, { environment: 'dev' })).rejects.toThrow('shared (prod)');
  // A drift check goes on.
  expect((await repo.choose(all, {}, { keepGoing: true })).selected).toHaveLength(4);

  repo.write({ 'tfseal.yml': config('[DEV, staging, production]', 'exclude: shared') });
  await expect(repo.choose(all, { environment: 'qa' })).rejects.toThrow('`environment` is qa');
  const outside = await repo.choose(all, { environment: 'admin', 'working-directory': ['shared'] });
  expect(namesOf(outside.selected)).toEqual(['shared']);
});

test('an edit of `promotion` selects nothing, and a stage with no units lets the next one start', async () => {
  const repo = repository(files);
  repo.commit({ 'tfseal.yml': config('[dev, qa, staging, production]') });
  expect((await repo.choose(since(repo.first))).selected).toEqual([]);
  expect(messagesOf(await repo.choose(all, { environment: 'qa' }))).toBe('The stage qa has no units.');
});

/** Three stages that were applied at the first commit. */
async function deployed(more = {}) {
  const repo = repository({ ...files, ...more });
  const known = (await repo.choose()).all;
  const [entries, reads] = [[], []];
  const ledger = {
    read: async (options) => (reads.push(options), { entries }),
    place: async (commit, base) =>
      repo.git('rev-list', base).includes(commit)
        ? 'earlier'
        : repo.git('rev-list', commit).includes(base)
          ? 'later'
          : 'unrelated',
  };
  const record = (stage, status, commit, { entry, ...unit } = {}) => {
    const name = `${stage}/app`;
    const id = idOf(known.find((other) => other.name === name));
    entries.unshift({
      ...{ id: entries.length + 1, recordedAt: new Date().toISOString(), ref, commit, ...entry },
      units: [{ id, name, status, whole: true, backend: stage, after: entries.length, ...unit }],
    });
  };
  for (const stage of stages) record(stage, 'applied', repo.first);
  const choose = (inputs, origin) => {
    const earlier = { ledger, origin: { ref, commit: repo.git('rev-parse', 'HEAD'), ...origin } };
    return repo.choose({ ...all, earlier }, { environment: 'production', ...inputs });
  };
  const behind = async (inputs, origin) =>
    Object.fromEntries((await choose(inputs, origin)).behind.map(({ name, why }) => [name, why]));
  return { repo, ledger, reads, record, choose, behind };
}

test('a module change holds production until each earlier stage has it', async () => {
  const { repo, reads, record, choose, behind } = await deployed();
  expect(await behind()).toEqual({});
  expect(reads).toEqual([{ reuse: true }]);
  const commit = repo.commit({ 'modules/m/main.tf': '# new' });
  expect(await behind({ environment: 'dev' })).toEqual({});
  expect(await behind({ environment: 'staging' })).toEqual({
    'dev/app': expect.stringContaining('not planned yet: modules/m/main.tf changed'),
  });
  const named = { 'working-directory': ['production/app'], environment: undefined };
  expect(Object.keys(await behind(named))).toEqual(['dev/app', 'staging/app']);

  record('dev', 'pending', commit, { entry: { pulls: [7] } });
  expect(notesOf(await choose())[0]).toMatchObject({
    level: 'warning',
    message: expect.stringContaining('dev (dev/app; from #7) and staging (staging/app)'),
  });
  record('dev', 'applied', commit);
  record('staging', 'unchanged', commit);
  expect(await behind()).toEqual({});
});

test.for([
  ['pending', 'is not applied'],
  ['started', 'has not finished'],
  ['failed', 'failed'],
  ['remaining', 'did not get to it'],
])('a unit that is %s holds the next stage, but not that of an older commit', async ([status, why]) => {
  const { repo, record, behind } = await deployed();
  const [older, newer] = [repo.commit(), repo.commit()];
  record('dev', status, newer);
  expect(await behind()).toEqual({ 'dev/app': expect.stringContaining(why) });
  repo.git('checkout', '--quiet', older);
  expect(await behind()).toEqual({});
});

test('a stage that is ahead of this commit holds nothing', async () => {
  const { repo, record, behind } = await deployed();
  const older = repo.commit({ 'dev/app/a.tf': '' });
  record('dev', 'applied', repo.commit({ 'dev/app/b.tf': '' }));
  repo.git('checkout', '--quiet', older);
  expect(await behind()).toEqual({});
});

test('manual plans that nobody applied hold nothing', async () => {
  const { repo, record, behind } = await deployed();
  record('staging', 'pending', repo.first);
  const commit = repo.commit({ 'README.md': '' });
  record('dev', 'pending', commit, { whole: false });
  record('dev', 'pending', commit, { whole: undefined });
  expect(await behind()).toEqual({});
  repo.commit({ 'dev/app/a.tf': '' });
  expect(await behind()).toEqual({ 'dev/app': expect.stringContaining('failed') });
});

test('a `replace` or drift that a manual run found holds nothing, unless the code has changed', async () => {
  const { repo, record, behind } = await deployed();
  const manual = { entry: { event: 'workflow_dispatch' } };
  record('dev', 'pending', repo.commit({ 'README.md': '' }), manual);
  expect(await behind()).toEqual({});
  record('dev', 'pending', repo.commit({ 'dev/app/a.tf': '' }), manual);
  expect(await behind()).toEqual({ 'dev/app': expect.stringContaining('is not applied') });
});

test.for([
  ['pending', undefined],
  ['pending', true],
  ['applied', true],
])('a revert to an earlier ID is planned once, and then holds nothing (%s, %s)', async ([status, whole]) => {
  const { repo, ledger, record, behind } = await deployed();
  const planned = async () =>
    namesOf((await repo.choose({ kind: 'ledger', read: ledger.read, ref }, { environment: 'dev' })).selected);
  // Two jobs can deploy one name, as to two regions.
  record('dev', 'applied', repo.first, { id: 'twin', backend: 'twin' });
  expect(await planned()).toEqual([]);

  const moved = config(undefined, '  - { path: dev/app, backend-config: key=other }');
  record('dev', status, repo.commit({ 'tfseal.yml': moved }), { id: 'other', backend: 'other', whole });
  const revert = repo.commit({ 'tfseal.yml': config() });
  expect([await planned(), Object.keys(await behind())]).toEqual([['dev/app'], ['dev/app']]);
  record('dev', 'unchanged', revert);
  expect([await planned(), await behind()]).toEqual([[], {}]);
});

test("what only the earlier stage's job has, or only this one, holds nothing", async () => {
  const entry = '  - { path: dev/app, var-files: generated.tfvars }';
  const { repo, record, behind } = await deployed({ 'tfseal.yml': config(undefined, entry), 'p.tfvars': '' });
  record('dev', 'applied', repo.commit({ 'dev/app/a.tf': '' }), {
    ...{ given: 'tag', id: 'with-its-own-backend-config' },
  });
  repo.commit({ 'p.tfvars': 'a = 1' });
  expect(await behind()).toEqual({});
  expect(await behind({ 'var-file': ['p.tfvars'], workspace: 'live' })).toEqual({});
});

test('skipped commits and removed units hold nothing, and a new unit does', async () => {
  const { repo, record, behind } = await deployed();
  record('staging', 'pending', repo.commit({ 'dev/app/README.md': '' }, 'docs: explain'));
  repo.commit({ 'staging/app': null }, 'ci: drop');
  expect(await behind()).toEqual({});
  repo.commit(units('staging/db'), 'docs: explain');
  expect(await behind()).toEqual({ 'staging/db': 'tfseal has not applied it' });
});

test('a unit that its code excludes holds nothing', async () => {
  const excluded = 'exclude {\n  if = true\n  actions = ["all"]\n}\n';
  const { behind } = await deployed({ 'dev/old/terragrunt.hcl': excluded });
  expect(await behind()).toEqual({});
});

test('a tag goes by the branch from which the earlier stages are deployed', async () => {
  const { repo, behind } = await deployed();
  expect(await behind({}, { ref: 'refs/tags/v1' })).toEqual({});
  repo.commit({ 'dev/app/a.tf': '' });
  expect(Object.keys(await behind({}, { ref: 'refs/tags/v2' }))).toEqual(['dev/app']);
});

test('a ledger that cannot be read holds the stage', async () => {
  const { ledger, behind } = await deployed();
  ledger.read = () => Promise.reject(new Refusal('github-failed', 'It is down.', { remedy: 'Wait.' }));
  expect((await behind())['dev/app']).toContain('the record of applies could not be read: It is down.');
});

test('an outdated plan is refused before the engine runs, and records nothing', async () => {
  const { repo, ledger, record } = await deployed();
  const [old, choice] = [repo.commit(), await repo.choose(all, { environment: 'dev' })];
  const early = () => assertCurrentChoice(choice, 'dev', { ref, commit: old }, ledger);
  const newer = repo.commit();
  record('dev', 'pending', newer);
  record('staging', 'applied', newer);
  record('dev', 'unchanged', newer, { entry: { ref: 'refs/heads/topic' } });
  await early();

  record('dev', 'unchanged', newer);
  const { job, settings } = await stepIn(repo.root);
  const written = [];
  const host = {
    ...{
      gate: {},
      choose: async () => choice,
      withoutKey: async () => ({ preview: '.' }),
      assertCurrent: early,
    },
    ...{ ledger: { ...ledger, append: async (entry) => written.push(entry) }, origin: { ref, commit: old } },
  };
  await expect(planChange(job, planRequest(settings, {}), host, () => {})).rejects.toMatchObject({
    code: 'superseded',
    remedy: expect.stringContaining('revert'),
  });
  expect(written).toEqual([]);

  const sealed = { id: idOf(choice.selected[0]), name: 'dev/app', plan: { backend: 'dev', state: {} } };
  const late = (status) => assertCurrentPlans({ ref, commit: old, units: [{ ...sealed, status }] }, ledger);
  await expect(late('changes')).rejects.toMatchObject({ code: 'superseded' });
  await late('no-changes');
});

test.for([
  ['a.b, c.d  e.f,g.h', ['a.b', 'c.d', 'e.f', 'g.h']],
  ['a.b["x, y"] module.m["]\\" ,"].c.d[0],e.f', ['a.b["x, y"]', 'module.m["]\\" ,"].c.d[0]', 'e.f']],
  ['a.b [0] # why, and when\r\n# none\nc.*', ['a.b [0]', 'c.*']],
])('the addresses %j', ([typed, expected]) => {
  const inputs = parseInputs({ target: typed, replace: typed, 'allow-destroy': typed }, String);
  expect(inputs).toEqual({ target: expected, replace: expected, 'allow-destroy': expected });
});

test('several units fit on one line, and a name with a space or a comma stays whole', async () => {
  const repo = directory(units('a', 'b', 'c', 'a b', 'c,b'));
  const chosen = async (typed) =>
    namesOf((await repo.choose(all, parseInputs({ units: typed }, String))).selected).sort();
  expect(await chosen('./a/, c')).toEqual(['a', 'c']);
  expect(await chosen('{a,b} c !b')).toEqual(['a', 'c']);
  expect(await chosen('a b')).toEqual(['a b']);
  expect(await chosen('a b, c')).toEqual(['a b', 'c']);
  expect(await chosen('c,b')).toEqual(['c,b']);
  await expect(chosen('a, cc')).rejects.toThrow('No unit matches `units` (cc)');
  await expect(chosen(',')).rejects.toThrow('No unit matches');
});

test('a manual run says how to force a plan, and passes through stages that `units` does not name', async () => {
  const repo = repository(files);
  const manual = since(repo.first, { isManual: true });
  expect(messagesOf(await repo.choose(manual))).toMatch(/with `all`, or name the units in `units`/);
  const inputs = { environment: 'dev', units: ['production/app'] };
  expect(messagesOf(await repo.choose(manual, inputs))).toContain('Nothing is planned in dev');
  await expect(repo.choose({ ...manual, isAimed: true }, inputs)).rejects.toThrow('No unit matches');
});

test('a destroy of several unnamed units is refused under `promotion`, and warned of without it', async () => {
  const repo = directory({ ...files, ...units('dev/db') });
  const destroy = (environment) =>
    repo.choose({ ...all, isManual: true, unaimed: 'destroy' }, { environment });
  await expect(destroy('dev')).rejects.toThrow('all 2 units: dev/app, dev/db');
  expect((await destroy('staging')).notes).toEqual([]);
  repo.write({ 'tfseal.yml': config('') });
  expect(messagesOf(await destroy('dev'))).toContain('all 2 units: dev/app, dev/db');
});

test.for([
  ['a .tf file', { 'dev/app/main.tf': 'resource "a" {{' }],
  ['a Terragrunt file', { 'dev/tg/terragrunt.hcl': 'dependency "a" {{' }],
])('a syntax error in %s of dev does not stop production', async ([, broken]) => {
  const { repo, choose } = await deployed();
  repo.commit(broken);
  const { selected, behind } = await choose();
  expect(namesOf(selected)).toEqual(['production/app']);
  expect(behind).toMatchObject([{ stage: 'dev' }]);
});

test('a broken .tf-ref stops only its own environment', async () => {
  const repo = directory({
    'tfseal.yml': 'layout: accounts\nunits:\n  - { path: accounts/a/dev/*, environment: dev }',
    'accounts/a/dev/app/.tf-ref': '{{',
    'accounts/a/live/app/main.tf': backend('live'),
  });
  const { all: known } = await repo.choose(all, {}, { keepGoing: true });
  const { selected } = await repo.choose(all, { environment: known[0].environment });
  expect(namesOf(selected)).toEqual([expect.stringContaining('live')]);
  await expect(repo.choose(all, { environment: 'dev' })).rejects.toThrow('.tf-ref');
});

test('no apply leg outgrows an environment variable', () => {
  const names = Array.from({ length: 3000 }, (_, index) => `${'long/'.repeat(12)}${index}`);
  const legs = legsToApply(
    names.map((name) => ({ leg: name, units: name })),
    names.map((name) => ({ name, status: 'changes' })),
  );
  expect(legs.map((leg) => leg.units.length < 128_000)).toEqual([true, true]);
  expect(legs.flatMap((leg) => leg.units.split('\n'))).toEqual(names);
});
