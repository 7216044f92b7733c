import { createOnce, type Repository } from '../client.js';
import { unless } from '../failures.js';
import { must, tryTo } from './permissions.js';
import type { Store } from './state.js';

interface Lists {
  secrets: () => Promise<{ name: string }[]>;
  variables: () => Promise<{ name: string; value: string }[]>;
}

async function storeOf(whose: string, lists: Lists, permission?: string): Promise<Store> {
  const [secrets, variables] = await Promise.all([
    tryTo(
      `list the secrets of ${whose}`,
      `${permission ?? 'Secrets'}: read`,
      async () => new Set((await lists.secrets()).map(({ name }) => name.toUpperCase())),
    ),
    tryTo(
      `read the variables of ${whose}`,
      `${permission ?? 'Variables'}: read`,
      async () => new Map((await lists.variables()).map(({ name, value }) => [name.toUpperCase(), value])),
    ),
  ]);
  return { secrets, variables };
}

/** That of an environment, or with none, that of the repository. */
export function readStore({ api, repo }: Repository, environment?: string): Promise<Store> {
  const page = { ...repo, per_page: 30 };
  if (environment === undefined)
    return storeOf('the repository', {
      secrets: () => api.paginate(api.actions.listRepoSecrets, page),
      variables: () => api.paginate(api.actions.listRepoVariables, page),
    });
  const address = { ...page, environment_name: environment };
  const lists = {
    secrets: () => api.paginate(api.actions.listEnvironmentSecrets, address),
    variables: () => api.paginate(api.actions.listEnvironmentVariables, address),
  };
  return storeOf('an environment', lists, 'Environments');
}

/** What the organisation shares with this repository. */
export function readSharedStore({ api, repo }: Repository): Promise<Store> {
  const page = { ...repo, per_page: 30 };
  return storeOf('the organisation', {
    secrets: () => api.paginate(api.actions.listRepoOrganizationSecrets, page),
    variables: () => api.paginate(api.actions.listRepoOrganizationVariables, page),
  });
}

export interface Slot {
  name: string;
  /** With none, it is the repository's. */
  environment: string | undefined;
}

/** One that exists by now is left as it is, and reading back shows its value. So a second try is safe. */
export async function createVariable({ api, repo }: Repository, { name, environment }: Slot, value: string) {
  const create: Parameters<typeof createOnce>[0] = (once) => {
    const variable = { ...repo, ...once, name, value };
    const sent = environment
      ? api.actions.createEnvironmentVariable({ ...variable, environment_name: environment })
      : api.actions.createRepoVariable(variable);
    return sent.catch(unless(409));
  };
  await must(`set the variable ${name}`, `${environment ? 'Environments' : 'Variables'}: write`, () =>
    createOnce(create, () => Promise.resolve(undefined)),
  );
}

export async function storeSecret({ api, repo }: Repository, { name, environment }: Slot, value: string) {
  await must(`store the secret ${name}`, `${environment ? 'Environments' : 'Secrets'}: write`, async () => {
    const scope = environment && { ...repo, environment_name: environment };
    const { data } = await (scope
      ? api.actions.getEnvironmentPublicKey(scope)
      : api.actions.getRepoPublicKey(repo));
    const secret = {
      secret_name: name,
      key_id: data.key_id,
      encrypted_value: await sealedBox(value, data.key),
    };
    await (scope
      ? api.actions.createOrUpdateEnvironmentSecret({ ...scope, ...secret })
      : api.actions.createOrUpdateRepoSecret({ ...repo, ...secret }));
  });
}

export async function createLabel({ api, repo }: Repository, name: string): Promise<void> {
  const label = { name, color: '5c4ee5', description: 'Lets tfseal apply the reviewed plan' };
  await must(`create the label ${name}`, 'Issues: write', () =>
    api.issues.createLabel({ ...repo, ...label }),
  );
}

async function sealedBox(value: string, publicKey: string): Promise<string> {
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  return Buffer.from(sodium.crypto_box_seal(value, Buffer.from(publicKey, 'base64'))).toString('base64');
}
