import { describe, expect, test } from 'vitest';
import { configSchema } from '../../src/config/file.ts';
import { parseYaml } from '../../src/config/yaml.ts';
import { idleRules } from '../../src/reviews/idle-rules.ts';
import { rulesFor, subjectOf } from '../../src/reviews/match.ts';
import { noCauses, reviewOf } from '../../src/seal/review.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { planOf, resource, sample } from './plan-samples.js';

const parse = (text) => parseYaml(text, 'tfseal.yml', configSchema).reviews;
const rule = (text) => parse(`reviews:\n  - ${text}\n`);

describe('the key `reviews`', () => {
  test('takes one value or a list, and people in any spelling', () => {
    expect(parse('')).toBeUndefined();
    expect(parse('reviews: { from: Alice }')).toEqual([{ count: 1, from: ['alice'] }]);
    expect(rule(`{ count: 3, from: ['@Bob', Acme/Platform], actions: delete, units: ./envs/ }`)).toEqual([
      { count: 3, from: ['bob', '@acme/platform'], actions: ['delete'], units: ['envs'] },
    ]);
  });

  test.for([
    ['count: 0', 'at least 1'],
    ['count: 1.5', 'whole number'],
    ['count: two', 'whole number'],
    ['from: []', 'empty list'],
    ['from:', 'has no value'],
    ['from: alice, bob', 'as a list'],
    ['from: alice@example.com', 'one GitHub login'],
    ['from: renovate[bot]', 'is a bot'],
    ['actions: [destroy]', 'one of create, update, delete'],
    ['types: aws_iam_role.admin', 'no address'],
    ['environment: prod*', 'no glob'],
    ['environment: prod', 'no stage of `promotion` (dev, Production)'],
    ['form: alice', 'nearest valid name is "from"'],
    [`count: 2\n    from: [alice, '@Alice']`, 'names only 1 login, so the rule can never be met'],
  ])('refuses %j with its line', ([line, cause]) => {
    const text = `promotion: [dev, Production]\nreviews:\n  - environment: production\n  - units: app\n    ${line}\n`;
    expect(() => parse(text)).toThrow(/^tfseal\.yml:5: reviews\[1\]/);
    expect(() => parse(text)).toThrow(cause);
  });

  test('says where a key of a rule belongs', () => {
    expect(() => parse('reviews:\ncount: 2')).toThrow(
      'tfseal.yml:2: unknown key "count". It belongs in an entry of `reviews`',
    );
  });

  test('refuses an empty list, and a rule with nothing after its dash', () => {
    expect(() => parse('reviews: []')).toThrow('tfseal.yml:1: reviews: must not be an empty list');
    expect(() => parse('reviews:\n  - count: 1\n  -\n')).toThrow('tfseal.yml:3: reviews[1]');
  });
});

describe('what a rule matches', () => {
  const unitOf = (plan, more, own = new Redactor()) => ({
    id: 'u',
    name: 'app',
    path: 'app',
    plan: { review: reviewOf(plan, own, 'state', noCauses) },
    ...more,
  });
  const matches = (text, unit, job = {}) => rulesFor(rule(text), subjectOf(unit, job)).length > 0;
  const actions = ['create', 'update', 'delete', 'replace', 'forget', 'import', 'move', 'invoke'];

  test.for([
    ['terraform-create', ['create']],
    ['terraform-update', ['update']],
    ['terraform-delete', ['delete']],
    ['terraform-replace-create-delete', ['create', 'delete', 'replace']],
    ['terraform-forget', ['forget']],
    ['tofu-forget', ['forget']],
    ['terraform-import', ['import']],
    ['terraform-import-replace', ['create', 'delete', 'replace', 'import']],
    ['terraform-moved', ['move']],
    ['terraform-moved-update', ['update', 'move']],
    ['terraform-output-only', []],
  ])('the actions of %s are %j', ([name, expected]) => {
    const unit = unitOf(sample(name));
    expect(Object.keys(unit.plan.review.effects).sort()).toEqual(Object.keys(unit.plan.review.changes));
    expect(actions.filter((action) => matches(`actions: ${action}`, unit))).toEqual(expected);
    expect(matches(`types: '*'`, unit)).toBe(expected.length > 0);
    expect(matches('count: 1', unit)).toBe(true);
  });

  test('an invocation, and the deposed object beside a live one, count', () => {
    expect(matches('actions: invoke', unitOf(sample('terraform-action-invoke')))).toBe(true);
    const changes = [resource('thing.a', ['update']), resource('thing.a', ['delete'], {}, { deposed: 'd1' })];
    expect(unitOf(planOf({ resource_changes: changes })).plan.review.effects).toEqual({
      'thing.a': { type: 'thing', actions: ['update', 'delete'] },
    });
  });

  const mixed = planOf({
    resource_changes: [
      resource('aws_iam_role.a', ['create'], {}, { type: 'aws_iam_role' }),
      resource('aws_s3_bucket.a', ['delete'], {}, { type: 'aws_s3_bucket' }),
    ],
  });

  test('`types` and `actions` hold for one and the same change', () => {
    expect(matches(`{ types: 'aws_iam_*', actions: create }`, unitOf(mixed))).toBe(true);
    expect(matches(`{ types: 'aws_iam_*', actions: delete }`, unitOf(mixed))).toBe(false);
    expect(matches(`{ types: '!aws_iam_*', actions: delete }`, unitOf(mixed))).toBe(true);
    expect(matches(`{ types: ['aws_*', '!aws_s3_*'], actions: delete }`, unitOf(mixed))).toBe(false);
  });

  test('a change whose effects are not known matches every type and action', () => {
    const text = '{ types: other, actions: forget }';
    const released = unitOf(mixed);
    delete released.plan.review.effects;
    expect(matches(text, released)).toBe(true);
    expect(matches(text, unitOf(mixed, { plan: undefined }))).toBe(true);
    const hidden = unitOf(mixed, {}, { scrub: (value) => value.replaceAll('s3_bucket', '***') });
    expect(JSON.stringify(hidden)).not.toContain('s3_bucket');
    expect(matches(text, hidden)).toBe(true);
  });

  test.for([
    ['units: envs/prod', { name: 'envs/prod/db', path: 'envs/prod/db' }, true],
    ['units: envs/prod', { name: 'envs/production', path: 'envs/production' }, false],
    [`units: 'envs/prod/**'`, { name: 'database', path: 'envs/prod/db' }, true],
    ['units: app', { name: 'app@blue' }, true],
    ['units: app@green', { name: 'app@blue' }, false],
    [`units: '!app'`, { name: 'app:dev' }, false],
    [`units: '**'`, { name: '.', path: '.' }, true],
    ['environment: Production', { environment: 'production' }, true],
    ['environment: production', { environment: 'dev' }, false],
    ['environment: staging', {}, true],
    ['environment: staging', { environment: 'dev' }, false],
    [
      'environment: production',
      { environment: 'dev', formerly: [{ name: 'app', environment: 'production' }] },
      true,
    ],
    ['units: old', { formerly: [{ name: 'old:dev' }] }, true],
  ])('`%s` on %j in a job for staging: %s', ([text, unit, expected]) => {
    expect(matches(text, unitOf(mixed, unit), { environment: 'staging' })).toBe(expected);
  });
});

test('a rule or an entry that matches no unit is named', () => {
  const units = [
    { name: 'app', environment: 'dev' },
    { name: 'db', environment: 'production' },
  ];
  const rules = parse(`reviews:
    - { count: 1 }
    - { environment: [dev, prod] }
    - { units: [db, '!gone'] }
    - { units: app, environment: production }`);
  expect(idleRules(rules, units)).toEqual([
    expect.stringMatching(/^Rule 2 .* `environment: prod`, which matches no unit/),
    expect.stringMatching(/^Rule 4 .* matches no unit/),
  ]);
  const unplaced = [{ name: 'app' }];
  expect(idleRules(rule('environment: prod'), unplaced)).toEqual([]);
  expect(idleRules(rule('environment: prod'), unplaced, ['production'])).toHaveLength(1);
});
