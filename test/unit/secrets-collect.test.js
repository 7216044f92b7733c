import { describe, expect, test } from 'vitest';
import { renderDiff } from '../../src/changes/diff.ts';
import { secretsOfPlan } from '../../src/secrets/collect.ts';
import { secretsOfEnvironment } from '../../src/secrets/environment.ts';
import { leavesOf } from '../../src/secrets/leaves.ts';
import { isSecretName } from '../../src/secrets/names.ts';
import { textOf } from '../../src/secrets/parts.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { secretsOfShownState, secretsOfState } from '../../src/secrets/state.ts';
import { secretsOfBrokenVarFile } from '../../src/secrets/var-file.ts';
import { planOf, resource, sample, sampleText } from './plan-samples.js';

describe('a plan', () => {
  test.each([
    'terraform-secrets-create',
    'terraform-secrets-update',
    'tofu-secrets-update',
    'terraform-aws-mixed-saved',
    'terraform-aws-mixed-replan-after-hand-changes',
    'terraform-upstream-outputs',
  ])('%s gives up every secret that it holds', (name) => {
    const plan = sample(name);
    const redactor = new Redactor();
    redactor.add(secretsOfPlan(plan));
    const text = sampleText(`${name}.json`) + renderDiff(plan);
    expect(text).toContain('SEKRET');
    expect(redactor.scrub(text)).not.toMatch(/SEKRET|U0VLUkVU/);
    expect(redactor.scrub(text)).toContain(plan.resources[0].address);
  });

  test('literals in the configuration are found in every module', () => {
    const literal = (constant_value) => ({ constant_value });
    const module = {
      variables: { a: { sensitive: true, default: 'default' }, b: { sensitive: true }, plain: {} },
      resources: [
        {
          address: 'thing.a',
          expressions: {
            value_wo: literal('write-only'),
            block: [{ body: literal('marked') }],
            name: literal('web'),
          },
        },
      ],
    };
    const expressions = { a: literal(['passed']), b: { references: ['var.root'] }, plain: literal('open') };
    const plan = planOf({
      variables: { root: { value: 'handed down' }, region: { value: 'eu-west-1' } },
      resource_changes: [
        resource('module.m[0].thing.a["k"]', ['no-op'], { after_sensitive: { block: [{ body: true }] } }),
      ],
      configuration: {
        provider_config: {
          p: {
            expressions: { login: [{ token: literal('provider') }], region: { references: ['var.region'] } },
          },
        },
        root_module: { module_calls: { m: { expressions, module } } },
      },
    });
    expect(secretsOfPlan(plan).map(textOf).sort()).toEqual([
      'default',
      'handed down',
      'marked',
      'passed',
      'provider',
      'write-only',
    ]);
  });
});

describe('a state', () => {
  test('raw state gives marked paths, secret-like attributes and sensitive outputs', () => {
    const marked = {
      attributes: { id: 'i-0abc', input: { value: { k: 'marked', n: 'open' }, type: ['map', 'string'] } },
      sensitive_attributes: [
        [
          { type: 'get_attr', value: 'input' },
          { type: 'index', value: { value: 'k', type: 'string' } },
        ],
      ],
    };
    const state = {
      outputs: { a: { value: ['output'], sensitive: true }, b: { value: 'open' } },
      resources: [
        { type: 'terraform_data', instances: [marked] },
        { type: 'random_password', instances: [{ attributes: { result: 'random', length: 6 } }] },
        {
          type: 'db',
          instances: [{ attributes: { master_password: 'named', secret_id: 'open', secret: 'arn:aws:x' } }],
        },
      ],
    };
    expect(secretsOfState(JSON.stringify(state)).map(textOf).sort()).toEqual([
      'marked',
      'named',
      'output',
      'random',
    ]);
  });

  test('shown state gives its marked values', () => {
    const { prior_state } = JSON.parse(sampleText('terraform-secrets-update.json'));
    expect(secretsOfShownState(JSON.stringify(prior_state))).toEqual(
      expect.arrayContaining(['SEKRETone', 'SEKRETliteral']),
    );
  });

  test.each(['', 'No state.', 'null', '{"resources":7,"values":[]}'])('%j holds none', (text) => {
    expect([...secretsOfState(text), ...secretsOfShownState(text)]).toEqual([]);
  });
});

describe('names', () => {
  const names = (text) => text.trim().split(/\s+/);

  test('of secrets', () => {
    const secret = names(`
      GITHUB_TOKEN AWS_SECRET_ACCESS_KEY ARM_CLIENT_SECRET PGPASSWORD MYSQL_PWD TFSEAL_KEY TF_VAR_db_pass
      TF_TOKEN_app_terraform_io TF_ENCRYPTION SLACK_WEBHOOK_URL VAULT_SECRET_ID apiKey private_key_pem`);
    expect(secret.filter((name) => !isSecretName(name))).toEqual([]);
  });

  test('of other things', () => {
    const plain = names(`
      PWD OLDPWD PATH SSH_AUTH_SOCK AWS_WEB_IDENTITY_TOKEN_FILE ACTIONS_ID_TOKEN_REQUEST_URL GIT_AUTHOR_NAME
      GOOGLE_APPLICATION_CREDENTIALS TOKENIZERS_PARALLELISM key kms_key_id public_key hash_key password_length`);
    expect(plain.filter(isSecretName)).toEqual([]);
  });
});

test('the environment gives secret-like variables and passwords in URLs', () => {
  const env = {
    API_TOKEN: 'token',
    USE_TOKEN: 'true',
    UNSET_TOKEN: undefined,
    INPUT_TOKEN: 'input',
    HOME: '/home/me',
    DATABASE_URL: 'postgres://app:p%40ss@db/app',
    SITE_URL: 'https://example.com:8443/@me',
    GOOGLE_CREDENTIALS: '{"project_id":"my-project","private_key":"pem"}',
  };
  expect(secretsOfEnvironment(env)).toEqual(['token', 'p%40ss', 'p@ss', 'pem']);
});

test('leaves are strings and numbers', () => {
  expect(leavesOf({ a: ['x', 0, true, null, ''], b: { c: 'y' } })).toEqual(['x', '0', 'y']);
});

test('a var file that does not parse gives up its sensitive values, and no others', () => {
  const text =
    'region = "eu-west-1"\nword = {\n  "key" = "one" b = "two\n}\nsize: large\nword: three # soon\n';
  const secrets = secretsOfBrokenVarFile(text, (name) => name === 'word');
  expect(secrets).toEqual(expect.arrayContaining(['one', 'two', 'three']));
  expect(secrets.join()).not.toMatch(/eu-west-1|large|key/);
});
