import { expect, test } from 'vitest';
import { driftOf } from '../../src/changes/drift.ts';
import { departures, pairUp } from '../../src/changes/equivalence.ts';
import { noCauses, reviewOf } from '../../src/seal/review.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { planOf, resource } from './plan-samples.js';

const fingerprintOf = (plan) => reviewOf(plan, new Redactor(), '', noCauses).fingerprint;
const changing = (actions, before, after) =>
  planOf({ resource_changes: [resource('db.a', actions, { before, after })] });
const resize = ({ id = 'a', time = 1, from = 1, to = 2, more } = {}) =>
  changing(['update'], { id, time, size: from, open: false }, { id, time, size: to, open: false, ...more });

test.for([
  ['an attribute that moves by itself', { time: 2 }, true],
  ['another object', { id: 'b' }, false],
  ['another old value', { from: 3 }, false],
  ['another new value', { to: 3 }, false],
  ['a further change', { more: { open: true } }, false],
])('an update with %s', ([, other, isSame]) => {
  const [a, b] = [resize(), resize(other)];
  expect(fingerprintOf(a) === fingerprintOf(b)).toBe(isSame);
  expect(departures(a, b, new Map()).length === 0).toBe(isSame);
});

test('a mock that two outputs share fits the real value of each, and no other', () => {
  const replacements = new Map();
  pairUp({ a: 'mock', b: 'mock' }, { a: 'one', b: 'two' }, replacements);
  const creating = (after) => changing(['create'], null, after);
  const compare = (real) => departures(creating({ v: 'mock mock', mock: 1 }), creating(real), replacements);
  expect(compare({ v: 'one two', one: 1 })).toEqual([]);
  expect(compare({ v: 'one three', one: 1 })).toEqual(['db.a: differs in v']);
  expect(compare({ v: 'one two!', one: 1 })).toEqual(['db.a: differs in v']);
});

test.for([
  ['update', { references: ['local.v'] }, 'other', 0],
  ['update', { references: ['module.m.v', 'module.m'] }, 'other', 0],
  ['update', { references: ['local.v'] }, 'vpc-new', 1],
  ['update', { references: ['data.terraform_remote_state.up.outputs.v'] }, 'other', 1],
  ['update', { references: ['var.v'] }, 'other', 1],
  ['update', { constant_value: 'in vpc-new' }, 'other', 1],
  ['create', { references: ['local.v'] }, 'other', 1],
  ['delete', { references: ['local.v'] }, 'other', 1],
])('%s of the output %j beside a remote state with %s counts %i', ([action, expression, v, count]) => {
  const state = { address: 'data.terraform_remote_state.up', mode: 'data', type: 'terraform_remote_state' };
  const plan = planOf({
    output_changes: { v: { actions: [action], before: 'in vpc-old', after: 'in vpc-new' } },
    configuration: { root_module: { outputs: { v: { expression } } } },
    prior_state: { values: { root_module: { resources: [{ ...state, values: { outputs: { v } } }] } } },
  });
  expect(driftOf(plan)).toHaveLength(count);
});
