import { describe, expect, test } from 'vitest';
import { matrixOf } from '../../src/plan/matrix/discover.ts';
import { holdBack } from '../../src/plan/matrix/hold-back.ts';
import { legsToApply, splitIntoLegs, unitsOfLeg } from '../../src/plan/matrix/legs.ts';
import { orderedForApply } from '../../src/select/order.ts';

const unit = (name, fields) => ({ name, environment: 'production', dependsOn: [], matrix: {}, ...fields });
const many = (length, fields) => Array.from({ length }, (_, index) => unit(`u${index}`, fields?.(index)));
const split = (units, maxUnits) => splitIntoLegs(units, maxUnits, 'tag');

describe('legs', () => {
  test('units are split by environment, matrix values and size', () => {
    const others = [unit('s', { environment: 'staging' }), unit('r', { matrix: { role: 'admin' } })];
    expect(split([...many(3), ...others], 2)).toMatchObject([
      { leg: 'production-1-tag', environment: 'production', units: 'u0\nu1' },
      { leg: 'production-2-tag', environment: 'production', units: 'u2' },
      { leg: 'staging-3-tag', environment: 'staging', units: 's' },
      { leg: 'production-4-tag', environment: 'production', units: 'r', role: 'admin' },
    ]);
  });

  test('units that depend on each other share a leg, whatever its size', () => {
    const legs = split([...many(3), unit('both', { dependsOn: ['u0', 'u2'] })], 1);
    expect(legs.map((leg) => unitsOfLeg(leg).sort())).toEqual([['both', 'u0', 'u2'], ['u1']]);
  });

  test('legs grow rather than pass 256, and more kinds than that are refused', () => {
    const legs = split(many(5000), 1);
    expect(legs.length).toBeLessThanOrEqual(256);
    expect(new Set(legs.flatMap(unitsOfLeg)).size).toBe(5000);
    const kinds = many(257, (index) => ({ environment: `e${index}` }));
    expect(() => split(kinds, 10)).toThrow(expect.objectContaining({ code: 'too-large' }));
  });

  test('like legs with changes are joined for apply', () => {
    const units = [...many(4), unit('r', { matrix: { role: 'admin' } })];
    const planned = units.map(({ name }) => ({ name, status: name === 'u1' ? 'no-changes' : 'changes' }));
    const toApply = (maxUnits) => legsToApply(split(units, 1), planned, maxUnits).map(unitsOfLeg);
    expect(toApply()).toEqual([['u0', 'u2', 'u3'], ['r']]);
    expect(toApply(2)).toEqual([['u0', 'u2'], ['u3'], ['r']]);
  });
});

describe('a dependent in another leg', () => {
  const planned = (name, leg, wiring, fields) => ({
    leg,
    wiring: { reads: {}, changing: [], ...wiring },
    unit: { name, status: 'changes', dependsOn: [], reasons: [], archive: `${name}.tar.age`, ...fields },
  });
  const net = planned('net', 'one', { changing: ['id'] });
  const app = (read, fields) =>
    planned('app', 'two', { reads: { net: read } }, { dependsOn: ['net'], ...fields });

  test.for([
    ['reads a changing output', app(['id'], { status: 'no-changes' }), [], 'provisional'],
    ['may read any output', app(null), [], 'provisional'],
    ['only comes later', app(undefined), [], 'provisional'],
    ['only comes later, with nothing to do', app(undefined, { status: 'no-changes' }), [], 'no-changes'],
    ['reads a steady output', app(['region']), [], 'changes'],
    ['follows a changing output', app(['id']), ['app'], 'provisional'],
    ['follows a steady output, and has drifted', app(['region']), ['app'], undefined],
  ])('that %s', ([, dependent, followers, status]) => {
    const [, result] = holdBack([dependent, net], followers);
    expect(result?.status).toBe(status);
    if (status === 'provisional') expect(result.archive).toBeUndefined();
  });

  test('and is read by it in turn lets exactly one of the two go first', () => {
    const peers = (changing) => [
      planned('a', 'one', { changing, reads: { b: ['id'] } }),
      planned('b', 'two', { changing: ['id'], reads: { a: ['id'] } }),
    ];
    const held = (changing) => holdBack(peers(changing), []).filter(({ status }) => status === 'provisional');
    expect([held(['id']), held([])]).toMatchObject([[{ name: 'b' }], [{ name: 'a' }]]);
  });

  test('holds back its own dependents', () => {
    const web = planned('web', 'two', { reads: { app: ['url'] } }, { dependsOn: ['app'] });
    expect(holdBack([net, app(['id']), web], []).at(-1)).toMatchObject({
      name: 'web',
      status: 'provisional',
    });
  });

  test.for([[[]], [['db']]])('waits also behind a unit that has nothing to do %j', ([followers]) => {
    const db = planned('db', 'one', {}, { status: 'no-changes', dependsOn: ['net'] });
    const web = planned('web', 'two', {}, { dependsOn: ['db'] });
    expect(holdBack([net, db, web], followers).at(-1)).toMatchObject({ name: 'web', status: 'provisional' });
  });

  test('cannot be destroyed in the same change', () => {
    expect(() => holdBack([net, app(['id'], { plan: { destroy: true } })], [])).toThrow(
      'must be destroyed before',
    );
  });
});

describe('a chain of units', () => {
  const chain = many(1000, (index) => ({
    dependsOn: index ? [`u${index - 1}`] : [],
    reasons: [],
    status: 'changes',
  }));

  test('keeps its order past units that are absent, unchanged or of another environment', () => {
    const change = [
      chain[0],
      { ...chain[1], status: 'no-changes' },
      { ...chain[2], environment: 'staging' },
      chain[999],
    ];
    expect(orderedForApply(change, chain).at(-1).dependsOn).toEqual(['u998', 'u0']);
  });

  test('gains no dependency that others imply', () => {
    expect(orderedForApply(chain, chain)).toEqual(chain);
  });

  test('has its ends in one leg when only they are selected', () => {
    const choice = { all: chain, selected: [chain[0], chain[999]], followers: [], notes: [] };
    expect(matrixOf(choice, { units: [], maxUnits: 1, inherited: {} }, 'job').legs.map(unitsOfLeg)).toEqual([
      ['u0', 'u999'],
    ]);
  });
});
