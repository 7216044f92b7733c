import { expect, onTestFinished, test, vi } from 'vitest';
import { outsideValues } from '../../src/config/outside.ts';
import { publicDigest } from '../../src/kinds/given.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { messagesOf, namesOf, repository, units } from './monorepo.js';

const ref = 'refs/heads/main';

/** Two units, `b` after `a`, that were both applied at the first commit. */
async function deployed() {
  const repo = repository({ ...units('a', 'b'), 'tfseal.yml': 'units: [{ path: b, depends-on: a }]' });
  const { all } = await repo.choose();
  const entries = [];
  const record = (name, status, { environment, whole = true, outputs, after, ...more } = {}) => {
    const id = idOf(
      all.find((unit) => unit.name === name),
      environment,
    );
    entries.unshift({
      id: entries.length + 1,
      recordedAt: new Date().toISOString(),
      ref,
      commit: repo.first,
      ...more,
      units: [{ id, name, status, whole, outputs, after }],
    });
  };
  record('a', 'applied');
  record('b', 'unchanged');
  const scope = (more) => ({ kind: 'ledger', ref, read: async () => ({ entries }), ...more });
  const reasons = async (checkout = repo, more, inputs) =>
    Object.fromEntries(
      (await checkout.choose(scope(more), inputs)).selected.map((unit) => [unit.name, unit.reasons.join()]),
    );
  return { repo, record, entries, scope, reasons };
}

test('the edit of a cancelled run is planned by the next, in a depth-1 clone too', async () => {
  const { repo, record, reasons } = await deployed();
  const cancelled = repo.commit({ 'a/new.tf': '' });
  repo.commit({ 'README.md': '' });
  expect(await reasons(repo.clone('--depth=1'), { since: cancelled })).toEqual({ a: 'a/new.tf changed' });
  record('a', 'started', { commit: cancelled });
  record('a', 'applied', { commit: cancelled });
  expect(await reasons(repo.clone('--depth=1'))).toEqual({});
});

test("an apply to staging does not hide production's change", async () => {
  const { repo, record, reasons } = await deployed();
  for (const name of ['a', 'b']) record(name, 'applied', { environment: 'production' });
  record('a', 'applied', { environment: 'staging', commit: repo.commit({ 'a/new.tf': '' }) });
  expect(await reasons(repo, {}, { environment: 'production' })).toEqual({ a: 'a/new.tf changed' });
});

test('after a force push, what was applied and is gone counts; a vanished base plans the unit', async () => {
  const { repo, record, reasons } = await deployed();
  record('a', 'applied', { commit: repo.commit({ 'a/dropped.tf': '' }) });
  repo.git('reset', '--quiet', '--hard', repo.first);
  expect(await reasons()).toEqual({ a: 'a/dropped.tf changed' });
  record('a', 'applied', { commit: '1'.repeat(40) });
  expect(await reasons()).toEqual({ a: expect.stringContaining('could not be fetched') });
});

test.for([
  ['started', {}, 'has no outcome'],
  ['pending', {}, 'is pending'],
  ['failed', {}, 'failed'],
  ['remaining', {}, 'did not get to it'],
  ['applied', { whole: false }, 'targeted'],
  ['applied', { ref: 'refs/heads/topic' }, 'on topic'],
])('a unit with a newer entry that is %s %j is planned', async ([status, more, why]) => {
  const { record, reasons } = await deployed();
  record('a', status, more);
  expect(await reasons()).toEqual({ a: expect.stringContaining(why) });
});

test('a unit is planned until it has succeeded after a change of its upstream outputs', async () => {
  const { record, reasons } = await deployed();
  record('a', 'started', { outputs: true });
  record('a', 'applied');
  expect(await reasons()).toEqual({ b: expect.stringContaining('outputs of a changed') });
  record('b', 'unchanged');
  expect(await reasons()).toEqual({});
});

test('without an entry the base is `since`, unless there is none or the ledger was cut', async () => {
  const { repo, entries, reasons } = await deployed();
  entries.length = 0;
  repo.commit({ 'b/new.tf': '' });
  const planned = async (more) => Object.keys(await reasons(repo, more));
  expect(await planned({ since: repo.first })).toEqual(['b']);
  expect(await planned({})).toEqual(['a', 'b']);
  expect(await planned({ since: '0'.repeat(40) })).toEqual(['a', 'b']);
  expect(await planned({ since: repo.first, read: async () => ({ entries, cutAt: '2026-01-01' }) })).toEqual([
    'a',
    'b',
  ]);
});

test.for([
  ['a released entry', {}],
  ['an entry that says what it had read', { after: 2 }],
])('a slow run that finds old code unchanged, in %s, hides no revert', async ([, slow]) => {
  const { repo, record, reasons } = await deployed();
  const dated = (commit, minutes) => ({
    commit,
    committedAt: new Date(Date.now() - minutes * 60_000).toISOString(),
  });
  const [a, b] = [dated(repo.commit({ 'a/note.md': '' }), 9), dated(repo.commit({ 'a/new.tf': '' }), 8)];
  record('a', 'applied', b);
  record('a', 'unchanged', { ...a, ...slow });
  expect(await reasons()).toEqual({});
  repo.commit({ 'a/new.tf': null });
  expect(await reasons()).toEqual({ a: 'a/new.tf changed' });
});

test.for([
  ['applied', { backend: 'app' }, ['a']],
  ['pending', { backend: 'app' }, ['a']],
  ['applied', { backend: 'spelt otherwise', lineage: 'l' }, ['a']],
  ['applied', { backend: 'app', lineage: 'other' }, []],
  ['applied', { backend: 'staging' }, []],
])(
  'a unit whose ID came back after it was %s under another, at %j, plans %j',
  async ([status, state, planned]) => {
    const { record, entries, reasons } = await deployed();
    const recordAt = (place, ...args) => (record('a', ...args), Object.assign(entries[0].units[0], place));
    recordAt({ backend: 'app', lineage: 'l' }, 'applied');
    record('b', 'unchanged');
    recordAt(state, status, { environment: 'renamed' });
    expect(Object.keys(await reasons())).toEqual(planned);
    recordAt({ backend: 'app', lineage: 'l' }, 'unchanged', { after: entries.length });
    expect(await reasons()).toEqual({});
  },
);

test('an entry under an ID that several states could share is no base, and rules out `since`', async () => {
  const { repo, reasons } = await deployed();
  const east = { 'init-args': ['-backend-config=key=east'] };
  expect(await reasons(repo, { since: repo.first }, east)).toMatchObject({
    a: expect.stringContaining('may be of another state'),
  });
});

test('`since` is no base for a unit that the ledger knows only with other settings', async () => {
  const { repo, reasons } = await deployed();
  const planned = await reasons(repo, { since: repo.first }, { environment: 'west' });
  expect(Object.keys(planned)).toEqual(['a', 'b']);
});

test('a ledger that cannot be read plans everything and warns', async () => {
  const { repo, scope } = await deployed();
  const choice = await repo.choose(
    scope({ since: repo.first, read: () => Promise.reject(new Error('No access.')) }),
  );
  expect(namesOf(choice.selected)).toEqual(['a', 'b']);
  expect(messagesOf(choice)).toMatch(/record of applies could not be read.*No access/);
});

test('a unit is planned when a value from the workflow differs from its last success, secrets aside', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const { repo, entries, reasons } = await deployed();
  const commit = repo.commit({
    'a/variables.tf': `variable "tag" {}\nvariable "api_token" {}
      variable "pin" { sensitive = true }\nvariable "session" { ephemeral = true }\n`,
  });
  const succeed = async (inputs) => {
    const { all } = await repo.choose(undefined, inputs);
    const recorded = all.map((unit) => ({
      id: idOf(unit),
      status: 'applied',
      whole: true,
      given: unit.given?.digest,
    }));
    entries.unshift({ id: entries.length + 1, ref, commit, units: recorded });
  };
  const planned = async (inputs) => Object.keys(await reasons(repo, {}, inputs));
  await succeed({ variables: ['tag=v1', 'pin=1'] });
  expect(await planned({ variables: ['tag=v1', 'pin=2', 'session=2', 'api_token=2'] })).toEqual([]);
  expect(await planned({ variables: ['tag=v2'] })).toEqual(['a']);
  expect(await planned({})).toEqual(['a']);

  await succeed({});
  expect(await planned({ vars: { TF_VAR_TAG: 'v2' } })).toEqual(['a']);
  expect(await planned({ 'plan-args': ['-var', 'tag=v2'] })).toEqual(['a']);
  expect(await planned({ 'plan-args': ['-var', 'pin=3'] })).toEqual([]);
  expect(await planned({ 'plan-args': ['-var-file=other.tfvars'] })).toEqual(['a', 'b']);
  vi.stubEnv('TF_VAR_tag', 'v2');
  expect(await planned({})).toEqual(['a']);
});

test('no digest is published of a value that the plan shows to be secret', async () => {
  const inputs = { variables: ['dial=guessable'] };
  const repo = repository({ 'a/terragrunt.hcl': 'terraform { source = "git::https://example.com/m.git" }' });
  const [unit] = (await repo.choose(undefined, inputs)).all;
  const digestIf = (secret) => publicDigest(unit, outsideValues(inputs), (value) => value === secret);
  expect(digestIf('other')).toMatch(/^[0-9a-f]{12}$/);
  expect(digestIf('guessable')).toBeUndefined();
});
