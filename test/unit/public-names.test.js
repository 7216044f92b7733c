import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { root } from '../../scripts/setup/layout.js';
import { configSchema } from '../../src/config/file.ts';
import { failureCodes } from '../../src/base/refusal.ts';
import { renderJson } from '../../src/report/json.ts';
import { parseServeOptions } from '../../src/service/options.ts';
import { startService } from '../../src/service/server.ts';
import { directoryWith, jobIn, noBuckets } from './gate-samples.js';
import { everyField, published, seal } from './report-samples.js';

const list = join(root, 'test', 'fixtures', 'public-names.txt');
const promised = readFileSync(list, 'utf8').split('\n').filter(Boolean);
const isRoute = (name) => name.startsWith('route ');

const cli = (...args) =>
  execFileSync(process.execPath, [join(root, 'dist', 'cli.js'), ...args], { encoding: 'utf8' });

function actionNames() {
  return ['.', 'plan', 'apply', 'drift', 'discover', 'collect', 'review'].flatMap((action) => {
    const { inputs, outputs } = parse(readFileSync(join(root, action, 'action.yml'), 'utf8'));
    return [
      ...Object.keys(inputs).map((name) => `input ${action} ${name}`),
      ...Object.keys(outputs).map((name) => `output ${action} ${name}`),
    ];
  });
}

function cliNames() {
  const [, commands] = /^Commands:\n((?:.+\n)+)/m.exec(cli('--help'));
  return commands
    .match(/(?<=^ {2})(?!help)[a-z]+/gm)
    .flatMap((command) => [
      `command ${command}`,
      ...(cli(command, '--help').match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm) ?? []).map(
        (flag) => `flag ${command} ${flag}`,
      ),
    ]);
}

/** Keys, and the values of those that take a choice. */
function configNames(schema, path) {
  return [
    ...(schema.enum ?? []).map((value) => `config ${path}=${value}`),
    ...[schema.items ?? [], schema.anyOf ?? []].flat().flatMap((inner) => configNames(inner, path)),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => {
      const below = path ? `${path}.${key}` : key;
      return [`config ${below}`, ...configNames(inner, below)];
    }),
  ];
}

function fieldsOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, path));
  if (typeof value !== 'object' || value === null || path.endsWith('.outputs.')) return [];
  return Object.entries(value).flatMap(([key, inner]) => [path + key, ...fieldsOf(inner, `${path}${key}.`)]);
}

function reportNames() {
  const outcome = { ...everyField(() => 'x'), commit: 'x', environment: 'x', seal: { ...seal, path: 'x' } };
  Object.assign(outcome.units[0], {
    environment: 'x',
    continues: true,
    engine: { tool: 'x', version: 'x' },
    planSha256: 'x',
    drift: { objects: [], atRisk: [] },
    issue: { number: 1, url: 'x' },
  });
  return fieldsOf(JSON.parse(renderJson(published(outcome))), 'report ');
}

let current;
beforeAll(() => {
  current = [
    ...actionNames(),
    ...cliNames(),
    ...configNames(z.toJSONSchema(configSchema, { io: 'input', unrepresentable: 'any' })),
    ...reportNames(),
    ...failureCodes.map((code) => `code ${code}`),
  ];
});

test('no public name has been removed', () => {
  expect(promised.filter((name) => !isRoute(name) && !current.includes(name))).toEqual([]);
});

test('every public name is listed; `npm test -- public-names -u` adds new ones, and removes none', async () => {
  await expect(`${[...new Set([...promised, ...current])].sort().join('\n')}\n`).toMatchFileSnapshot(list);
});

test('the service answers on every route that it has had', async () => {
  const job = await jobIn(directoryWith({ 'tfseal.yml': 'gate: { policy: p }', 'p/a.rego': noBuckets }));
  const service = await startService(job, parseServeOptions({ port: '0' }, {}), {}, () => undefined);
  onTestFinished(() => service.close());
  const isServed = async (route) => {
    const [, method, path] = route.split(' ');
    return (await fetch(new URL(path, service.url), { method })).status !== 404;
  };
  expect(await isServed('route POST /v0/decide')).toBe(false);
  for (const route of promised.filter(isRoute)) expect(await isServed(route), route).toBe(true);
});
