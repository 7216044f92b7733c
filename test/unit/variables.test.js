import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backendCredentials, credentialsAmong } from '../../src/engine/backend-credentials.ts';
import { settingsOf } from '../../src/plan/provisional/sequel.ts';
import { givenVariables, unsetVariables } from '../../src/engine/ephemeral.ts';
import { directory } from './monorepo.js';

function engineIn(files, { env = {}, variables = {}, initArgs = [], varFiles = [] } = {}) {
  const { root } = directory(files);
  const job = { env, root, variables: new Map(Object.entries(variables)) };
  const paths = varFiles.map((file) => join(root, file));
  return { dir: root, env, job, unit: { initArgs }, backendConfig: [], varFiles: paths };
}

test('a variable counts as given from every source that the engine reads', async () => {
  const engine = engineIn(
    {
      'a.auto.tfvars': 'auto = 1',
      'own.tfvars': 'own = 1',
      'x.tfvars': 'named = 1',
      'y.tfvars': 'unread = 1',
    },
    { env: { TF_VAR_exported: '' }, variables: { input: '1' }, varFiles: ['own.tfvars'] },
  );
  const given = ['auto', 'own', 'named', 'exported', 'input', 'argument'];
  const args = ['-var=argument=1', '-var-file=x.tfvars'];
  expect(await givenVariables(engine, [...given, 'unread'], args)).toEqual(given);
});

test('a default does not stand in for an ephemeral value that the plan was given', async () => {
  const variables = {
    required: {},
    dropped: { default: 'x' },
    kept: { default: 'x' },
    idle: { default: null },
  };
  const plan = { configuration: { root_module: { variables } } };
  const engine = engineIn({}, { variables: { kept: '1' } });
  const unset = await unsetVariables(engine, plan, Object.keys(variables), ['dropped', 'kept']);
  expect(unset).toEqual(['required', 'dropped']);
});

test('an ephemeral value in the arguments of a provisional plan is not kept for its true plan', () => {
  const plan = { variables: { ticket: null, ticket_size: 1 } };
  const args = ['-var=ticket=short-lived', '-var=ticket_size=1'];
  expect(settingsOf(engineIn({}), plan, args, ['ticket']).args).toEqual(['-var=ticket_size=1']);
});

test('a backend credential is found when a space parts it from its flag', async () => {
  const engine = engineIn({}, { env: { TF_CLI_ARGS_init: '-backend-config password=hunter-4711' } });
  expect(await backendCredentials(engine)).toEqual(new Map([['password', ['hunter-4711']]]));
});

test('a backend credential is found inside an object, in an argument and in a file', async () => {
  const setting = (token) =>
    `assume_role_with_web_identity={role_arn="arn:aws:iam::1:role/r",web_identity_token="${token}"}`;
  expect(await credentialsAmong(['init', `-backend-config=${setting('jwt-one')}`])).toEqual(['jwt-one']);
  const engine = engineIn(
    { 'b.hcl': setting('jwt-two') },
    { env: { TF_CLI_ARGS_init: '-backend-config=b.hcl' } },
  );
  expect(await backendCredentials(engine)).toEqual(new Map([['web_identity_token', ['jwt-two']]]));
});
