import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expand } from '../../src/changes/groups/expand.ts';
import { groupChanges } from '../../src/changes/groups/group.ts';
import { listerOf } from '../../src/changes/list/list.ts';
import { parsePlan } from '../../src/changes/plan.ts';
import { parseChangeList, renderChangeList } from '../../src/seal/change-list.ts';
import { cleanerOf } from '../../src/secrets/clean.ts';
import { Redactor } from '../../src/secrets/redactor.ts';

const hidden = '(sensitive value)';
const resource = (address, actions, before, after, more, outer) => ({
  ...{ address, type: 'db', ...outer },
  change: { actions, before, after, ...more },
});
const update = (before, after, more) => resource('db.main', ['update'], before, after, more);
const lister = (resources, more) =>
  listerOf(parsePlan(JSON.stringify({ format_version: '1.2', resource_changes: resources, ...more })));
const listed = (resources, redactor = new Redactor(), more = {}) =>
  cleanerOf(redactor).changes({ listChanges: lister(resources, more) });
const lineOf = ({ path, before = '', after = '', forces }) =>
  `${path}: ${before} > ${after}${forces ? '!' : ''}`;
const rows = (change, redactor) => listed([change], redactor)[0].rows.map(lineOf);

function knowing(...secrets) {
  const redactor = new Redactor();
  redactor.add(secrets);
  return redactor;
}

describe("a unit's changes", () => {
  const [a, b] = [{ port: 1 }, { port: 2 }];
  test.each([
    ['a nested value', { a: 1, 'b.c': 1 }, { a: 1, 'b.c': 2, d: '' }, ['x["b.c"]: 1 > 2', 'x.d:  > ""']],
    ['an item put in front', ['b', 'c'], ['a', 'b', 'c'], ['x[]:  > "a"']],
    ['an edited block', [a, b], [a, { port: 3 }], ['x[1].port: 2 > 3']],
    ['a block put in front', [b], [a, b], ['x[0].port:  > 1']],
    ['blocks in another order', [a, b], [b, a], ['x[0].port:  > 2', 'x[1].port: 2 > ']],
    [
      'a block that goes, beside one whose empty value is spelt anew',
      [
        { ...a, note: '', ids: [] },
        { ...b, note: '' },
      ],
      [{ ...b, note: null }],
      ['x[0].port: 1 > ', 'x[0].note: "" > '],
    ],
    ['a value in JSON', '{"a":[{"b":1}],"c":1}', '{"a":[{"b":null}],"c":1}', ['x.a[0].b: 1 > null']],
    ['only the spacing of JSON', '[1]', '[ 1]', ['x: "[1]" > "[ 1]"']],
    ['a line', 'a\n\nb\n\nc\n', 'a\n\nB\n\nc\n', ['x (line): "b" > ', 'x (line):  > "B"']],
    ['a line ending', 'a\nb', 'a\r\nb', ['x (line): "a" > ', 'x (line):  > "a\\r"']],
    ['another type', '1', { a: [1] }, ['x: "1" > { a = [1] }']],
    ['an empty list', null, [], ['x:  > []']],
  ])('show %s', (_, before, after, expected) => {
    expect(rows(update({ id: 'i', x: before }, { id: 'i', x: after }))).toEqual(expected);
  });

  test('say what forces a replacement, and what is not known yet', () => {
    const more = { after_unknown: { id: true }, replace_paths: [['disk']] };
    const [before, after] = [1, 2].map((size) => ({ disk: [{ size }], note: size }));
    const [change] = listed([resource('db.main', ['create', 'delete'], { ...before, id: 'i' }, after, more)]);
    expect(change.rows.map(lineOf)).toEqual([
      'disk[0].size: 1 > 2!',
      'id: "i" > (known after apply)',
      'note: 1 > 2',
    ]);
    expect(change.notes.map(({ label, text }) => `${label} ${text}`)).toEqual([
      'because disk changed',
      'the new object is created first',
    ]);
  });

  test('include moves, imports, forgets, deferrals, invocations and outputs', () => {
    const changes = listed(
      [
        resource('db.same', ['no-op'], {}, {}),
        resource('db.b', ['no-op'], {}, {}, {}, { previous_address: 'db.a' }),
        resource('db.c', ['no-op'], {}, {}, { importing: { id: 'c-1' } }),
        resource('db.d', ['forget'], { id: 'd' }, null),
      ],
      new Redactor(),
      {
        deferred_changes: [{ resource_change: resource('db.e', ['create'], null, {}) }],
        action_invocations: [{ address: 'action.mail.f', config_values: { to: 'ops' } }],
        output_changes: { g: { actions: ['update'], before: 1, after: 2, after_sensitive: true } },
      },
    );
    expect(changes.map(({ action, address, rows }) => [action, address, ...rows.map(lineOf)])).toEqual([
      ['move', 'db.b'],
      ['import', 'db.c'],
      ['forget', 'db.d'],
      ['defer', 'db.e'],
      ['invoke', 'action.mail.f', 'to:  > "ops"'],
      ['update', 'output.g', `: ${hidden} > ${hidden}`],
    ]);
  });

  test('hide a value that is marked on either side', () => {
    const marks = { before_sensitive: { x: [true] }, after_sensitive: { y: { key: true } } };
    expect(rows(update({ x: ['old'], y: 'old' }, { x: ['new', 'b'], y: { key: 'new' } }, marks))).toEqual([
      `x[0]: ${hidden} > ${hidden}`,
      'x[1]:  > "b"',
      `y: ${hidden} > ${hidden}`,
    ]);
  });

  test('hide a secret that is learnt later, as a value, a key, a number or an instance key', () => {
    const redactor = new Redactor();
    const after = { a: 'is "hunter2"', b: { '"hunter2"': 4711 }, c: JSON.stringify({ d: '"hunter2"' }) };
    const unit = { name: 'app', listChanges: lister([resource('db.main["4711"]', ['create'], null, after)]) };
    const early = [...renderChangeList([unit], redactor)].join('');
    expect(early).toMatch(/hunter2/);
    redactor.add(['"hunter2"', '4711']);
    const stored = { name: 'app', changes: parseChangeList(early).get('app') };
    for (const one of [unit, stored])
      expect([...renderChangeList([one], redactor)].join('')).not.toMatch(/hunter2|4711/);
  });

  test('hide a secret at any depth of documents in documents, as does the report of a hook', () => {
    const secrets = ['QQ"<é\\ one', 'QQ2', 'first line QQ\nQQ3=\nlast line QQ'];
    const redactor = knowing(...secrets, '987654');
    let text = JSON.stringify([...secrets.slice(0, 2), secrets[2].replaceAll('\n', '\n  ')]);
    for (let depth = 0; depth < 5; depth++) {
      text = JSON.stringify({ pin: 987654, text, size: 'large' });
      const listedRows = rows(resource('db.main', ['create'], null, { text }), redactor).join();
      for (const shown of [listedRows, cleanerOf(redactor).text(text)]) {
        expect(shown).not.toContain('QQ');
        expect(shown).toContain('large');
      }
    }
  });

  test('hide what a pattern finds only across lines, or only after its name', () => {
    const redactor = new Redactor({ patterns: [/BEGIN[^]*?END/, /pin\s*= "\d+"/, /"Code" = .*/] });
    const after = { pin: '1234', tags: { Code: 'x' }, text: 'a\nBEGIN\nkey material\nEND' };
    expect(rows(resource('db.main', ['create'], null, after), redactor)).toEqual([
      `pin:  > ${hidden}`,
      `tags.Code:  > ${hidden}`,
      'text (line):  > "a"',
      `text (line):  > ${hidden}`,
    ]);
  });

  test('hide what a pattern finds in the text only by what stands around it', () => {
    const patterns = [/codes += \[[^\]]*\]/, /"LICENCE"\s+\+ value += .*/, /seed += <<-EOT[^]*?EOT/];
    const after = {
      codes: ['first', 4711],
      env: [{ name: 'LICENCE', value: 'second' }],
      seed: 'third\n  - fourth',
      size: 'large',
    };
    const diff = `
      + codes = [
          + "first",
          + 4711,
        ]
      + seed  = <<-EOT
            third
              - fourth
        EOT
      + size  = "large"
      + env {
          + name  = "LICENCE"
          + value = "second"
        }`;
    const listChanges = lister([resource('db.main', ['create'], null, after)]);
    const [change] = cleanerOf(new Redactor({ patterns })).changes({ diff, listChanges });
    expect(change.rows.map((row) => row.after)).toEqual([...Array(6).fill(hidden), '"large"']);
  });

  test('say that a secret inside a text changed, and only if it did', () => {
    const redactor = knowing('first-secret', 'second-secret');
    const text = (size, key) => ({ x: JSON.stringify({ size, key }) });
    const from = (after) => rows(update(text(1, 'first-secret'), after), redactor);
    expect(from(text(2, 'first-secret'))).toEqual(['x.size: 1 > 2']);
    expect(from(text(2, 'second-secret'))).toEqual(['x.size: 1 > 2', `x: ${hidden} > ${hidden}`]);
    expect(from(text(1, 'second-secret'))).toHaveLength(1);
  });

  test('that a seal holds in another form are refused', () => {
    expect(() => parseChangeList('{"unit":"app"}\n')).toThrow(/changes\.jsonl is not a list of changes/);
  });
});

describe('groups', () => {
  const resize = (size = 4, more = {}) => update({ size: 2 }, { size, ...more });
  const other = (name) => resource(`db.${name}`, ['create'], null, {});
  const fleet = (count, resourcesOf, redactor) =>
    Array.from({ length: count }, (_, at) => ({
      name: `eu/app-${at}`,
      changes: listed(resourcesOf(at), redactor),
    }));
  const outliers = (units) =>
    groupChanges(units).outliers.map(({ unit, address, reason }) => `${unit}: ${address} ${reason}`);
  const butOne = (usual, odd) => fleet(10, (at) => (at === 7 ? odd : usual));

  test('hold one change once, with a table of what varies', () => {
    const { groups } = groupChanges(fleet(40, (at) => [resize(at === 7 ? 8 : 4, { name: `app-${at}-db` })]));
    expect(groups).toHaveLength(1);
    expect(groups[0].rows).toMatchObject([
      { path: 'name', after: { kind: 'pattern', text: '"‹dir›-db"' } },
      { path: 'size', before: { kind: 'same', text: '2' }, after: { kind: 'varies', column: 0 } },
    ]);
    expect(groups[0].variants.map(({ values, members }) => [values, members.length])).toEqual([
      [['4'], 39],
      [['8'], 1],
    ]);
  });

  test('put a destroy first, and with nothing else', () => {
    const { groups } = groupChanges(butOne([resize()], [resource('db.main', ['delete'], { size: 2 }, null)]));
    expect(groups.map(({ action, units }) => [action, units.length])).toEqual([
      ['delete', 1],
      ['update', 9],
    ]);
  });

  const instances = (sizes) =>
    sizes.map((size, at) => resource(`db.main[${at}]`, ['create'], null, { size }));
  test.each([
    [[resize()], [resize(8)], 'db.main sets size to 8, where 9 others set it to 4'],
    [[resize()], [update({ size: 3 }, { size: 4 })], 'db.main had size = 3, where 9 others had 2'],
    [[resize()], [resize(4, { open: true })], 'db.main sets open, which 9 others do not'],
    [[resize(4, { safe: true })], [resize()], 'db.main lacks what each of 9 others does: sets safe'],
    [
      [resize()],
      [resource('db.main', ['delete'], {}, null)],
      'db.main is destroyed, where 9 others are updated',
    ],
    [[resize()], [resize(), other('x')], 'db.x is created here, but does not change in 9 like units'],
    [[resize(), other('x')], [resize()], 'db.x does not change here, but is created in 9 like units'],
    [[resize()], [], 'db.main does not change here, but is updated in 9 like units'],
    [
      instances([5, 5, 5, 9]),
      instances([5, 5, 5, 8]),
      'db.main[3] sets size to 8, where 9 others set it to 9',
    ],
    [instances([5]), instances([5, 5]), 'db.main changes in 2 instances, where 9 other units change 1'],
  ])('name the one unit that departs (%#)', (usual, odd, expected) => {
    expect(outliers(butOne(usual, odd))).toEqual([`eu/app-7: ${expected}`]);
  });

  test('name the instance that breaks a pattern, though its key is in other places too', () => {
    const blocks = [0, 1, 2, 3, 9, 5].map((number) => `10.1.${number}.0`);
    expect(outliers(fleet(1, () => instances(blocks)))).toEqual([
      'eu/app-0: db.main[4] sets size to "10.1.9.0", where 5 others set it to "10.1.‹key›.0"',
    ]);
  });

  test.each([
    ['two against one', fleet(3, (at) => [resize(at === 0 ? 8 : 4)])],
    ['two camps', fleet(10, (at) => [resize(at < 4 ? 8 : 4)])],
    ['a unit of another kind', butOne([resize()], [other('x')])],
    ['many kinds with one shared change', fleet(20, (at) => [resize(), other(`kind${at % 5}`)])],
    ['a unit whose changes are not known', [...fleet(9, () => [resize()]), { name: 'failed' }]],
  ])('see no outlier in %s', (_, units) => {
    expect(outliers(units)).toEqual([]);
  });

  test('do not tell whether secrets are equal', () => {
    const redactor = knowing('first-secret', 'second-secret');
    const withKey = (odd) => fleet(10, (at) => [resize(at === 7 ? odd : 'first-secret')], redactor);
    const grouping = groupChanges(withKey('second-secret'));
    expect(grouping).toEqual(groupChanges(withKey('first-secret')));
    expect(grouping.groups[0].rows[0].after.kind).toBe('hidden');
    expect(outliers(withKey('plain'))).toEqual([]);
  });

  test('expand to exactly the changes of the plans', () => {
    const names = ['a', 'eu/a', 'eu/b', '1', '$&', '‹key›'];
    const keys = ['', '[0]', '[1]', '["a"]', '["‹unit›"]', '["x\\"]"]'];
    const value = fc.constantFrom('UNIT-x', 'UNIT-x', 'KEY.UNIT', 'KEY', 'a', '‹unit›', hidden, 1, true);
    const drawn = fc.record({
      block: fc.constantFrom('db.a', 'module.m[1].db.a'),
      key: fc.constantFrom(...keys),
      actions: fc.constantFrom(['create'], ['delete'], ['update'], ['delete', 'create']),
      values: fc.dictionary(fc.constantFrom('p', 'q'), value, { minKeys: 1 }),
    });
    const plan = fc.uniqueArray(drawn, {
      selector: ({ block, key }) => block + key,
      size: 'max',
      maxLength: 12,
    });
    const seen = new Set();
    const unlike = fc.array(plan, { minLength: 1, maxLength: names.length });
    const like = fc
      .tuple(drawn, drawn)
      .map(([usual, odd]) => [[usual], [usual], [usual], [usual], [{ ...usual, values: odd.values }]]);
    const property = fc.property(fc.oneof(unlike, like), (plans) => {
      const expected = [];
      const units = plans.map((objects, at) => {
        const resources = objects.map(({ block, key, actions, values }) => {
          const own = (text) => text.split('UNIT').join(names[at]).replace('KEY', key.replace(/\W/g, ''));
          const entries = Object.entries(values).map(([name, one]) => [name, one.split ? own(one) : one]);
          const action = actions.length > 1 ? 'replace' : actions[0];
          const [before, after] = [action === 'create' ? null : { z: 0 }, Object.fromEntries(entries)];
          const texts = entries
            .toSorted()
            .map(([name, one]) => [name, one === hidden ? one : JSON.stringify(one)]);
          const lines = [
            ...(action === 'delete' ? [] : texts.map(([name, text]) => `${name}:  > ${text}`)),
            ...(before ? ['z: 0 > '] : []),
          ];
          expected.push([names[at], block + key, action, ...lines].join('|'));
          return resource(block + key, actions, before, action === 'delete' ? null : after);
        });
        return { name: names[at], changes: listed(resources) };
      });
      const { groups } = groupChanges(units);
      const found = groups
        .flatMap(expand)
        .map(({ unit, change }) =>
          [unit, change.address, change.action, ...change.rows.map(lineOf)].join('|'),
        );
      expect(found.sort()).toEqual(expected.sort());
      for (const { rows, columns } of groups) {
        for (const { after } of rows) if (after) seen.add(after.kind);
        if (columns.some(({ hasPatterns }) => hasPatterns)) seen.add('exceptions');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect([...seen].sort()).toEqual(['exceptions', 'hidden', 'pattern', 'same', 'varies']);
  });
});
