import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeChanges } from '../../src/changes/fingerprint.ts';
import { movedObjects, probeTargets } from '../../src/changes/reality.ts';
import { noCauses, reviewOf } from '../../src/seal/review.ts';
import { secretsOfPlan } from '../../src/secrets/collect.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { planOf, resource, sample } from './plan-samples.js';

describe('hand changes', () => {
  const saved = sample('terraform-aws-mixed-saved');
  const probe = sample('terraform-aws-mixed-replan-after-hand-changes');
  const updating = (address, before, marks) =>
    planOf({ resource_changes: [resource(address, ['update'], { before, before_sensitive: marks })] });

  test('a plan that only creates needs no probe', () => {
    expect(probeTargets(sample('terraform-create'))).toEqual([]);
  });

  test('a probe targets both ends of a move', () => {
    expect(probeTargets(sample('terraform-moved-update')).sort()).toEqual([
      'terraform_data.a',
      'terraform_data.b',
    ]);
  });

  test('nothing has moved between a plan and itself', () => {
    expect(movedObjects(saved, saved, [])).toEqual([]);
  });

  test('each hand change is named by attribute, less the ignored ones', () => {
    const moved = movedObjects(saved, probe, ['aws_iam_policy.*.attachment_count', 'aws_iam_role.r.tags*']);
    expect(Object.fromEntries(moved.map(({ address, attributes }) => [address, attributes]))).toEqual({
      'aws_iam_role.r': ['inline_policy.0.policy', 'managed_policy_arns'],
      'aws_iam_role_policy.allow': ['policy'],
      'aws_security_group.fw': ['ingress'],
      'aws_ssm_parameter.sec': ['description', 'value', 'version'],
    });
  });

  test('an object that is gone cannot be ignored', () => {
    expect(movedObjects(updating('thing.a', { n: 1 }), planOf({}), ['*'])).toEqual([
      { address: 'thing.a', gone: true, attributes: [] },
    ]);
  });

  test.each([
    ['thing.*.n', 0],
    ['thing.a[0].n', 0],
    ['module.m["x.y"].thing.a[0].n', 0],
    ['thing.a[01].n', 1],
    ['thing.*.nn', 1],
    ['hing.*.n', 1],
  ])('ignoring %s leaves %i', (glob, left) => {
    const [then, now] = [1, 2].map((n) => updating('module.m["x.y"].thing.a[0]', { n }));
    expect(movedObjects(then, now, [glob])).toHaveLength(left);
  });

  test('keys of a sensitive map are not named, even in an unmarked copy', () => {
    const [then, now] = [1, 2].map((n) =>
      updating('thing.a', { tags: { hush: n }, tags_all: { hush: n } }, { tags: true }),
    );
    expect(movedObjects(then, now, [])[0].attributes).toEqual(['tags', 'tags_all']);
  });

  test('a remote state that was read is watched', () => {
    const address = 'module.m.data.terraform_remote_state.net';
    const [then, now] = ['a', 'b'].map((vpc) => {
      const resources = [
        { address, mode: 'data', type: 'terraform_remote_state', values: { outputs: { vpc } } },
      ];
      return planOf({ prior_state: { values: { root_module: { child_modules: [{ resources }] } } } });
    });
    expect(probeTargets(then)).toEqual([address]);
    expect(movedObjects(then, now, [])).toEqual([{ address, gone: false, attributes: ['outputs.vpc'] }]);
  });
});

describe('fingerprint', () => {
  const scrubberOf = (plan) => {
    const redactor = new Redactor();
    redactor.add(secretsOfPlan(plan));
    return (text) => redactor.scrub(text);
  };
  const ownRedactor = (plan) => {
    const own = new Redactor();
    own.add(secretsOfPlan(plan));
    return own;
  };
  const print = (changes, { inputs = '', timestamp } = {}) => {
    const plan = planOf({ resource_changes: changes, timestamp });
    return reviewOf(plan, ownRedactor(plan), inputs, noCauses).fingerprint;
  };
  const create = (after, marks) => resource('thing.a', ['create'], { after, after_sensitive: marks });
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

  test('does not depend on the order of keys or resources', () => {
    check(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), (after) => {
      const other = resource('thing.b', ['delete'], { before: after });
      const reversed = Object.fromEntries(Object.entries(after).reverse());
      expect(print([other, create(reversed)])).toBe(print([create(after), other]));
    });
  });

  test('does not depend on a secret or its unmarked copy', () => {
    const holding = (secret) => print([create({ input: secret, output: `id-${secret}` }, { input: true })]);
    check(fc.stringMatching(/^[A-Z"\\<$]{6,30}$/), (secret) => {
      expect(holding(secret)).toBe(holding('another secret'));
    });
  });

  test('does not depend on the time of planning', () => {
    const at = (timestamp) => print([create({ tag: `made ${timestamp}` })], { timestamp });
    expect(at('2026-01-01T00:00:00Z')).toBe(at('2026-01-02T00:00:00Z'));
  });

  test('tells values, types, actions, addresses and inputs apart', () => {
    const prints = [
      print([create({ v: 1 })]),
      print([create({ v: 2 })]),
      print([create({ v: '1' })]),
      print([create({ v: 1 })], { inputs: 'edited' }),
      print([resource('thing.b', ['create'], { after: { v: 1 } })]),
      print([resource('thing.a', ['create', 'delete'])]),
      print([resource('thing.a', ['delete', 'create'])]),
      print([resource('thing.a', ['no-op'], { importing: { id: 'x' } })]),
      print([resource('thing.a', ['no-op'], { importing: { id: 'y' } })]),
    ];
    expect(new Set(prints).size).toBe(prints.length);
  });

  test('describes outputs and deposed objects, and holds no secret', () => {
    const plan = sample('terraform-secrets-update');
    const described = describeChanges(plan, scrubberOf(plan));
    expect(described['output.o']).toBe('update (sensitive) -> (sensitive)');
    expect(JSON.stringify(described)).not.toContain('SEKRET');
    expect(describeChanges(sample('terraform-deposed'), String)['terraform_data.a']).toMatch(
      /^delete deposed .*\nreplace/,
    );
  });
});
