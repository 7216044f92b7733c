import { describe, expect, test } from 'vitest';
import { concernsOf } from '../../src/changes/concerns.ts';
import { renamesOf } from '../../src/changes/renames/renames.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { change, directoryWith, gateWith, jobIn } from './gate-samples.js';
import { openGate } from '../../src/gate/gate.ts';
import { denialOf, denialOfParts } from '../../src/gate/verdict.ts';
import { planOf } from './plan-samples.js';
import { published, unit } from './report-samples.js';

const nameOf = (address) =>
  address
    .replace(/\[.*?\]/g, '')
    .split('.')
    .at(-1);
const gone = (address, before, rest) =>
  change(
    address,
    'delete',
    { before: { id: `id-${address}`, ...before } },
    {
      name: nameOf(address),
      action_reason: 'delete_because_no_resource_config',
      ...rest,
    },
  );
const made = (address, after, more, rest) =>
  change(
    address,
    'create',
    { after, after_unknown: { id: true }, ...more },
    { name: nameOf(address), ...rest },
  );
const planWith = (changes, rest) => planOf({ resource_changes: changes, ...rest });
const movesIn = (changes, rest) => [
  ...new Set([...renamesOf(planWith(changes, rest)).values()].map(({ from, to }) => `${from} > ${to}`)),
];
const [x, y] = [{ name: 'x' }, { name: 'y' }];
const calls = (...names) => ({
  configuration: { root_module: { module_calls: Object.fromEntries(names.map((name) => [name, {}])) } },
});

describe('pairing', () => {
  test.for([
    [
      'blank values',
      [gone('t.a', { ...x, tags: {}, port: 0 }), made('t.b', { ...x, tags: null })],
      't.a > t.b',
    ],
    [
      'a named object whose defaults the provider filled in',
      [
        gone('t.a', { ...x, table_class: 'STANDARD', encryption: [{ type: 'AES256' }] }),
        made('t.b', { ...x, table_class: null, encryption: [] }),
      ],
      't.a > t.b',
    ],
    [
      'the equal object, before one that has more',
      [gone('t.a', { ...x, size: 1 }), gone('t.c', x), made('t.b', { ...x, size: null })],
      't.c > t.b',
    ],
    [
      'a value that is partly known',
      [
        gone('t.a', { rule: [{ name: 'x', arn: '1' }] }),
        made('t.b', { rule: [x] }, { after_unknown: { id: true, rule: [{ arn: true }] } }),
      ],
      't.a > t.b',
    ],
    [
      'a nameless block in a module',
      [gone('t.a', { length: 8 }), made('module.m.t.a', { length: 8 })],
      't.a > module.m.t.a',
    ],
    [
      'a module in a module',
      [gone('module.a.t.a', x), made('module.b.module.a.t.a', x)],
      'module.a > module.b.module.a',
    ],
    [
      'a module into itself',
      [gone('module.a.t.a', x), made('module.a.module.b.t.a', x)],
      'module.a.t.a > module.a.module.b.t.a',
    ],
    [
      'a module that loses a part',
      [gone('module.a.t.a', x), gone('module.a.t.b', y), made('module.b.t.a', x)],
      'module.a.t.a > module.b.t.a',
    ],
    ['one instance of two', [gone('t.a[0]', x), gone('t.a[1]', y), made('t.b[0]', x)], 't.a[0] > t.b[0]'],
  ])('pairs %s', ([, changes, move]) => {
    expect(movesIn(changes)).toEqual([move]);
  });

  test('moves no module whole that is still called', () => {
    const changes = [gone('module.a.t.a', x), made('module.b.t.a', x)];
    expect(movesIn(changes, calls('b'))).toEqual(['module.a > module.b']);
    expect(movesIn(changes, calls('a', 'b'))).toEqual(['module.a.t.a > module.b.t.a']);
  });

  test.for([
    ['two equal creates', [gone('t.a', x), made('t.b', x), made('t.c', x)]],
    ['two equal destroys', [gone('t.a', x), gone('t.b', x), made('t.c', x)]],
    [
      'a second create that knows less',
      [gone('t.a', x), made('t.b', x), made('t.c', {}, { after_unknown: true })],
    ],
    ['another value', [gone('t.a', { ...x, size: 1 }), made('t.b', { ...x, size: 2 })]],
    [
      'a value that goes from an object with no name',
      [gone('t.a', { vpc_id: 'v', size: 1 }), made('t.b', { vpc_id: 'v', size: null })],
    ],
    ["a provider's default alone", [gone('t.a', { path: '/' }), made('t.b', { path: '/' })]],
    ['another type', [gone('t.a', x), made('u.a', x)]],
    ['another provider', [gone('t.a', x), made('t.b', x, {}, { provider_name: 'other' })]],
    ['equal settings alone', [gone('t.a', { algorithm: 'RSA' }), made('t.b', { algorithm: 'RSA' })]],
    ["two people's passwords", [gone('t.a["ann"]', { length: 8 }), made('t.a["bo"]', { length: 8 })]],
    ['an equal secret alone', [gone('t.a', x), made('t.b', x, { after_sensitive: { name: true } })]],
    ['a deposed object', [gone('t.a', x, { deposed: '1' }), made('t.b', x)]],
    ['an object that moves already', [gone('t.a[0]', x, { previous_address: 't.a' }), made('t.b', x)]],
    [
      'a module that the engine moves by itself',
      [
        gone('t.a', x),
        made('module.m[0].t.a', x),
        change('module.m[0].t.b', 'no-op', {}, { previous_address: 'module.m.t.b' }),
      ],
    ],
    ['a block that has other instances', [gone('t.a', x), gone('t.b["k"]', y), made('t.b', x)]],
  ])('offers nothing for %s', ([, changes]) => {
    expect(movesIn(changes)).toEqual([]);
  });

  test('offers nothing where the state still has the new address', () => {
    expect(movesIn([gone('t.a', x), made('t.b', x)], { resource_drift: [gone('t.b', x)] })).toEqual([]);
  });

  test.for([
    ['distinct names', (n) => [gone(`t.a[${n}]`, { name: n + 1 }), made(`t.a["k${n}"]`, { name: n + 1 })], 1],
    ['one renamed block', (n) => [gone(`t.a[${n}]`, { name: n + 1 }), made(`t.b[${n}]`, { name: n + 1 })], 1],
    ['equal objects', (n) => [gone(`t.a${n}`, x), made(`t.b${n}`, x)], 0],
    [
      'an unknown key of its own in each',
      (n) => [
        gone(`t.a${n}`, { name: n + 1 }),
        made(`t.b${n}`, { name: n + 1 }, { after_unknown: { id: true, [n]: true } }),
      ],
      1,
    ],
    [
      'equal objects with unknown keys',
      (n) => [gone(`t.a${n}`, x), made(`t.b${n}`, x, { after_unknown: { id: true, [n]: true } })],
      0,
    ],
  ])('reads each of 2,000 objects a few times: %s', ([, pairOf, share]) => {
    const count = 1000;
    const plan = planWith(Array.from({ length: count }, (_, n) => pairOf(n)).flat());
    let reads = 0;
    const get = (target, key) => (reads++, target[key]);
    const resources = plan.resources.map((one) => new Proxy(one, { get }));
    expect(renamesOf({ ...plan, resources }).size).toBe(count * share);
    expect(reads / resources.length).toBeLessThan(100);
  });
});

describe('the block', () => {
  const block = 'moved {\n  from = aws_s3_bucket.a\n  to   = aws_s3_bucket.b["hunter22"]\n}';
  const plan = planWith([
    gone('aws_s3_bucket.a', { bucket: 'x' }),
    made('aws_s3_bucket.b["hunter22"]', { bucket: 'x' }),
  ]);
  const pages = (fields, secrets) => {
    const report = published(fields, secrets);
    return [
      renderMarkdown(report, { limit: { characters: 60_000 } }),
      renderTerminal(report, { color: false, diffs: false }).replace(/^ {4}/gm, ''),
    ];
  };
  const units = ['one', 'two'].map((name) => unit(name, { concerns: concernsOf(plan) }));

  test('is shown once for like units, and not after the apply', () => {
    for (const page of pages({ units })) {
      expect(page.split(block)).toHaveLength(2);
      expect(page).toMatch(/the root module of each of `?one`?, `?two`?:/);
    }
    for (const page of pages({ units, command: 'apply' })) expect(page).not.toContain('moved {');
  });

  test('is left out if a key holds a secret', async () => {
    for (const page of pages({ units }, ['hunter22'])) expect(page).not.toContain('moved {');
    const job = await jobIn(directoryWith());
    const gate = await openGate(job, {});
    const findings = await gate.grade({ unit: 'app', plan });
    job.redactor.add(['hunter22']);
    expect(gate.denialOf(findings).remedy).not.toContain('moved');
  });

  test('leads the remedy of a protect denial, and keeps its lines there', async () => {
    const gate = await gateWith({});
    const error = gate.denialOf(await gate.grade(plan));
    expect(error.way.lead).toContain(block);
    const [page] = pages({ error });
    expect(page).toContain(`:\n\n\`\`\`hcl\n${block}\n\`\`\`\n\nIf the data`);
  });

  test('says in a denial which unit needs it, and once for all jobs of a matrix', () => {
    const findings = Object.entries({ dev: 't.b', prod: 't.b', dns: 't.c' }).map(([name, to]) => ({
      ...{ unit: name, layer: 'protect', severity: 'deny', message: 'It holds data.' },
      moved: { from: 't.a', to },
    }));
    const { remedy } = denialOf(findings);
    expect(remedy).toMatch(/of dev, prod:\n\nmoved[^}]*t\.b\n\}[^}]*of dns:\n\nmoved[^}]*t\.c\n/);
    const parts = findings.map((one) => denialOf([one]));
    expect(denialOfParts(findings, parts).remedy).toBe(remedy);
  });
});
