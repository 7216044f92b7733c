import { expect, test } from 'vitest';
import { noCounts } from '../../src/changes/counts.ts';
import { selectRequest } from '../../src/config/to-request.ts';
import { withLastSuccesses, withPast } from '../../src/plan/past.ts';
import { chooseUnits, everyUnit } from '../../src/select/choose.ts';
import { pastOf } from '../../src/select/past.ts';
import { stepIn } from '../support/job.js';
import { messagesOf, repository, units } from './monorepo.js';

const rule = 'reviews: [{ count: 1 }]\n';

/** What the manifest says of a checkout whose last `count` commits are covered. */
async function manifestIn(repo, { count = 1, bases = {}, ...scope } = {}) {
  const { settings, job } = await stepIn(repo.root);
  const request = selectRequest(settings);
  const choice = { ...(await chooseUnits(request, everyUnit, job)), bases: new Map(Object.entries(bases)) };
  const trail = { line: repo.git('rev-list', `-${count}`, 'HEAD').split('\n') };
  const sealed = choice.selected.map(({ name, environment }) => ({ name, environment }));
  const { ruled, units } = withPast(
    { units: sealed },
    await pastOf(choice, request, { trail, ...scope }),
    job,
  );
  return { ruled, ...Object.fromEntries(units.map(({ name, formerly }) => [name, formerly])) };
}

test('rules count if any covered commit started from them, even from a config that is not valid', async () => {
  const repo = repository(units('app'));
  repo.commit({ 'tfseal.yml': `${rule}unknown: key` });
  repo.commit({ 'tfseal.yml': null });
  repo.commit();
  expect(await manifestIn(repo, { count: 3 })).toEqual({ ruled: true });
  expect(await manifestIn(repo, { count: 2 })).toEqual({ ruled: true });
  expect(await manifestIn(repo, { count: 1 })).toEqual({});
});

test('a commit that git cannot fetch is read elsewhere, and only a lost base may stay unread', async () => {
  const repo = repository(units('app'));
  const before = repo.commit();
  repo.commit();
  const copy = repo.clone('--depth=1');
  copy.git('remote', 'remove', 'origin');
  const reading = (version) => ({ before, elsewhere: async () => version });
  expect(await manifestIn(copy, reading({ hasRules: false }))).toEqual({});
  expect(await manifestIn(copy, reading({ hasRules: true }))).toEqual({ ruled: true });
  expect(await manifestIn(copy, reading({}))).toEqual({ ruled: true });
  expect(await manifestIn(repo, { before, bases: { app: 'f'.repeat(40) } })).toEqual({});
});

test('each unit keeps the name and environment that it had since its own base', async () => {
  const config = (...entries) => ({ 'tfseal.yml': `${rule}units: [${entries.join(', ')}]` });
  const repo = repository({
    ...units('a', 'b', 'old'),
    ...config(
      '{ path: a, environment: prod }',
      '{ path: b, environment: prod }',
      '{ path: old, environments: [dev, prod], backend-config: "key=${environment}" }',
    ),
  });
  repo.git('mv', 'old', 'new');
  const moved = repo.commit(
    config(
      '{ path: a, name: x, environment: dev }',
      '{ path: b, environment: dev }',
      '{ path: new, environments: [dev, prod], backend-config: "key=${environment}" }',
    ),
  );
  repo.commit();
  const manifest = await manifestIn(repo, { count: 2, bases: { x: repo.first, b: moved } });
  expect(manifest.x).toEqual([{ name: 'a', environment: 'prod' }]);
  expect(manifest.b).toBeUndefined();
  for (const environment of ['dev', 'prod']) {
    const former = manifest[`new:${environment}`];
    expect(former).toContainEqual({ name: `old:${environment}`, path: 'old', environment });
    expect(new Set(former.flatMap((one) => one.environment ?? []))).toEqual(new Set([environment]));
  }
});

test("the ledger tells what a unit's state was last applied as", async () => {
  const applied = (id, name, backend, lineage) => ({
    ...{ id, kind: 'outcome', nonce: `${id}`, commit: 'c', environment: 'prod' },
    units: [{ id: name, name, backend, lineage, status: 'applied', whole: true }],
  });
  const entries = [
    applied(3, 'db', 'two', 'l2'),
    applied(2, 'app', 'one', 'l1'),
    applied(1, 'first', 'one', 'l1'),
  ];
  const planned = (name, backend, lineage) => ({
    name,
    counts: noCounts,
    plan: { backend, state: { lineage } },
  });
  const change = {
    ...{ ruled: true, environment: 'dev' },
    units: [planned('app', 'one', 'l1'), planned('migrated', 'three', 'l2'), planned('fresh', 'four', '')],
  };
  const { units: named } = await withLastSuccesses(change, { read: async () => ({ entries }) });
  expect(named.map(({ formerly }) => formerly)).toEqual([
    [{ name: 'app', environment: 'prod' }],
    [{ name: 'db', environment: 'prod' }],
    undefined,
  ]);
});

test('a plan warns of a rule that matches no unit, unless it sees only some of them', async () => {
  const repo = repository({ ...units('app', 'db'), 'tfseal.yml': 'reviews: [{ units: db }, { units: ap }]' });
  expect(messagesOf(await repo.choose(everyUnit, { units: ['app'] }))).toMatch(
    /^Rule 2 .*`units: ap`[^\n]*$/,
  );
  expect(messagesOf(await repo.choose(everyUnit, { 'working-directory': ['app'] }))).toBe('');
});
