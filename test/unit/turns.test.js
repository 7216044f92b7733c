import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Locks } from '../../src/base/locks.ts';
import { runPool } from '../../src/base/pool.ts';
import { workspaceOf } from '../../src/kinds/registry.ts';
import { planningTaskOf } from '../../src/kinds/visits.ts';
import { Graph } from '../../src/plan/graph.ts';
import { backend, directory, remoteState, units } from './monorepo.js';
import { jobIn } from '../support/job.js';

const terragrunt = (path, config = '') => ({ ...units(path), [`${path}/terragrunt.hcl`]: config });
const reads = (path) => `dependency "up" { config_path = ${path} }\n`;
const stack = {
  ...terragrunt('net'),
  ...terragrunt('db', reads('"../net"')),
  ...terragrunt('app', reads('"../db"')),
  ...terragrunt('web', reads('"../db"')),
  ...terragrunt('alone'),
  ...units('plain'),
};

/** The pairs among `names` that are planned at the same time. */
async function pairsIn(files, names) {
  const { all } = await directory(files).choose();
  const chosen = all.filter(({ name }) => names.includes(name));
  expect(chosen).toHaveLength(names.length);
  const [running, pairs] = [new Set(), []];
  await runPool(chosen, names.length, planningTaskOf, async ({ name }) => {
    for (const other of running) pairs.push([name, other].sort().join('+'));
    running.add(name);
    await tick();
    running.delete(name);
  });
  return pairs.sort();
}

test('readers of one unit run together, and so do units that have nothing in common', async () => {
  expect(await pairsIn(stack, ['app', 'web', 'alone'])).toEqual(['alone+app', 'alone+web', 'app+web']);
});

test('a unit does not run beside one that reaches it through a unit that is not selected', async () => {
  expect(await pairsIn(stack, ['net', 'app'])).toEqual([]);
  const state = remoteState('s3', '{ bucket = "states", key = "db" }');
  expect(await pairsIn({ ...stack, 'site/main.tf': backend('site') + state }, ['net', 'site'])).toEqual([]);
});

test.for([
  ['a computed config_path', terragrunt('db', reads('run_cmd("echo", "../net")'))],
  ['a computed loaded path', terragrunt('db', 'locals { a = read_terragrunt_config(run_cmd("pwd")) }')],
  ['a config_path that names another file', terragrunt('db', reads('"../net/other.hcl"'))],
  ['an excluded dependency', { 'tfseal.yml': 'exclude: [net]' }],
  [
    'a file that its hook may create',
    {
      ...terragrunt('db', 'locals { a = read_terragrunt_config("made.hcl", {}) }'),
      'tfseal.yml': 'units: [{ path: db, hooks: { before-plan: make } }]',
    },
  ],
])('a unit with %s, and its reader, run beside no Terragrunt unit', async ([, files]) => {
  for (const name of ['db', 'app']) {
    expect(await pairsIn({ ...stack, ...files }, [name, 'alone'])).toEqual([]);
    expect(await pairsIn({ ...stack, ...files }, [name, 'plain'])).toEqual([`${name}+plain`]);
  }
});

test('a hook does not hold back a unit that finds its include further up', async () => {
  const include = 'include { path = find_in_parent_folders("root.hcl") }';
  const files = {
    'root.hcl': '',
    'tfseal.yml': 'units: [{ path: "live/*", hooks: { before-plan: tflint } }]',
    ...terragrunt('live/a', include),
    ...terragrunt('live/b', include),
  };
  expect(await pairsIn(files, ['live/a', 'live/b'])).toEqual(['live/a+live/b']);
});

test('readers take turns only where the code of the upstream is initialised for them', async () => {
  const rewrites = async (setting, more) => {
    const block = `remote_state {\n backend = "s3"\n config = { bucket = "states", key = "net" }\n ${setting}\n}`;
    const { all } = await directory({ ...stack, ...terragrunt('net', block), ...more }).choose();
    return all.find(({ name }) => name === 'app').rewrites;
  };
  expect(await rewrites('')).toEqual(['db']);
  expect(await rewrites('disable_dependency_optimization = true')).toEqual(['db', 'net']);
  const state = remoteState('s3', '{ bucket = "states", key = "net" }');
  expect(await rewrites('', { 'site/main.tf': backend('site') + state })).toEqual(['db', 'net']);
});

test('visits become unknown once Terragrunt reads a unit that is not among them', async () => {
  const visitsAfter = async (...asked) => {
    const { root, choose } = directory(stack);
    const { all } = await choose();
    const graph = new Graph(all);
    const workspace = workspaceOf(graph.find('app'), await jobIn(root), {}, 'plan-failed');
    for (const path of asked) workspace.terragrunt.readings.dependencies.set(path, []);
    await graph.noteRevealed(workspace);
    return graph.find('app').visits;
  };
  expect(await visitsAfter('db', 'net')).toEqual(['db', 'net']);
  expect(await visitsAfter('db', 'alone')).toBeUndefined();
});

test('a directory has one holder at a time, until that one releases it or fails', async () => {
  const locks = new Locks();
  const seen = [];
  const visit = (name, directories, leave = () => {}) =>
    locks.hold({ uses: directories }, async (release) => {
      seen.push(`${name} in`);
      await tick();
      seen.push(`${name} out`);
      await leave(release);
    });
  const linger = async (release) => {
    release(['db']);
    await tick();
    seen.push('a ends');
  };
  const results = await Promise.allSettled([
    visit('a', ['net', 'db'], linger),
    visit('b', ['db'], () => Promise.reject(new Error('broken'))),
    visit('c', ['db', 'net']),
    visit('other', ['dns']),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  expect(seen.slice(0, 2)).toEqual(['a in', 'other in']);
  const turns = seen.filter((step) => /^. (in|out)$/.test(step));
  expect(turns).toEqual(['a in', 'a out', 'b in', 'b out', 'c in', 'c out']);
  expect(seen.indexOf('b in')).toBeLessThan(seen.indexOf('a ends'));
  expect(seen.indexOf('c in')).toBeGreaterThan(seen.indexOf('a ends'));
});
