import { expect, onTestFinished, test, vi } from 'vitest';
import { selectRequest } from '../../src/config/to-request.ts';
import { flagsToSeal } from '../../src/engine/arguments.ts';
import { backendCredentials, credentialsAmong } from '../../src/engine/backend-credentials.ts';
import { givenVariables, unsetVariables } from '../../src/engine/ephemeral.ts';
import { unitBuilder } from '../../src/kinds/configure.ts';
import { workspaceOf } from '../../src/kinds/registry.ts';
import { stepIn } from '../support/job.js';
import { directory } from './monorepo.js';

async function engineIn(files, { env = {}, ...inputs } = {}) {
  const { root } = directory({ 'main.tf': '', ...files });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const { settings, job } = await stepIn(root, inputs);
  const unit = unitBuilder(selectRequest(settings))({ path: '.', kind: 'plain' });
  return workspaceOf(unit, job, { tool: 'terraform', path: 'terraform' }, 'plan-failed');
}

test('a variable counts as given from every source that the engine reads', async () => {
  const engine = await engineIn(
    {
      'a.auto.tfvars': 'auto = 1',
      'own.tfvars': 'own = 1',
      'x.tfvars': 'named = 1',
      'y.tfvars': 'unread = 1',
    },
    {
      env: { TF_VAR_exported: '', TF_CLI_ARGS_plan: '-var-file x.tfvars' },
      variables: ['input=1'],
      'var-file': ['own.tfvars'],
      'plan-args': ['-var=argument=1'],
    },
  );
  const given = ['auto', 'own', 'named', 'exported', 'input', 'argument'];
  expect(await givenVariables(engine, [...given, 'unread'])).toEqual(given);
});

test('a default does not stand in for an ephemeral value that the plan was given', async () => {
  const variables = {
    required: {},
    dropped: { default: 'x' },
    kept: { default: 'x' },
    idle: { default: null },
  };
  const plan = { configuration: { root_module: { variables } } };
  const engine = await engineIn({}, { variables: ['kept=1'] });
  const unset = await unsetVariables(engine, plan, Object.keys(variables), ['dropped', 'kept']);
  expect(unset).toEqual(['required', 'dropped']);
});

test('an ephemeral value in the arguments of a plan is not sealed', async () => {
  const env = { TF_CLI_ARGS: '-var ticket=short-lived -var ticket_size=1' };
  const { flags } = await engineIn({}, { env, 'plan-args': ['-var=ticket=also', '-var=zone=a'] });
  expect(flagsToSeal(flags, ['ticket'])).toEqual({
    init: [],
    variables: ['-var=ticket_size=1'],
    overrides: ['-var=zone=a'],
  });
});

test('a backend credential is found when a space parts it from its flag', async () => {
  const engine = await engineIn({}, { env: { TF_CLI_ARGS_init: '-backend-config password=hunter-4711' } });
  expect(await backendCredentials(engine)).toEqual(new Map([['password', ['hunter-4711']]]));
});

test('a backend credential is found inside an object, in an argument and in a file', async () => {
  const setting = (token) =>
    `assume_role_with_web_identity={role_arn="arn:aws:iam::1:role/r",web_identity_token="${token}"}`;
  expect(await credentialsAmong(['init', `-backend-config=${setting('jwt-one')}`])).toEqual(['jwt-one']);
  const engine = await engineIn(
    { 'b.hcl': setting('jwt-two') },
    { env: { TF_CLI_ARGS_init: '-backend-config=b.hcl' } },
  );
  expect(await backendCredentials(engine)).toEqual(new Map([['web_identity_token', ['jwt-two']]]));
});
