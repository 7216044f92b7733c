import { HttpError } from '../../server.js';
import { page, repositoryRoutes } from '../rest.js';
import { environmentOf } from './environments.js';

/** Secrets and variables. Each scope has a key pair of its own, and a secret must be sealed to it. */
export function secretRoutes(world) {
  const pairs = new Map();

  async function pairOf({ secrets }) {
    const { default: sodium } = await import('libsodium-wrappers');
    await sodium.ready;
    if (!pairs.has(secrets))
      pairs.set(secrets, { id: String(world.nextId()), ...sodium.crypto_box_keypair() });
    return { sodium, ...pairs.get(secrets) };
  }

  async function publicKey(store) {
    const { id, publicKey } = await pairOf(store);
    return { body: { key_id: id, key: Buffer.from(publicKey).toString('base64') } };
  }

  async function putSecret(store, { params, body }) {
    const { sodium, id, publicKey, privateKey } = await pairOf(store);
    if (body.key_id !== id) throw new HttpError(422, 'Bad request: the key_id is not that of this scope.');
    const name = params.secret_name.toUpperCase();
    const status = store.secrets.has(name) ? 204 : 201;
    const box = Buffer.from(body.encrypted_value, 'base64');
    store.secrets.set(name, sodium.crypto_box_seal_open(box, publicKey, privateKey, 'text'));
    return { status };
  }

  function createVariable({ variables }, { body: { name, value } }) {
    if (!/^(?!GITHUB_)[A-Z_]\w*$/i.test(name) || value === '')
      throw new HttpError(422, 'Invalid name or value.');
    if (variables.has(name.toUpperCase()))
      throw new HttpError(409, 'Already exists - Variable already exists');
    variables.set(name.toUpperCase(), value);
    return { status: 201 };
  }

  function listSecrets(store, request) {
    const all = [...store.secrets.keys()].map((name) => ({ name }));
    return page(request, all, (secrets) => ({ total_count: all.length, secrets }));
  }

  // A page of variables holds 30 at most.
  function listVariables(store, { url, query }) {
    const all = [...store.variables].map(([name, value]) => ({ name, value }));
    const capped = { url, query: { ...query, per_page: Math.min(query.per_page ?? 10, 30) } };
    return page(capped, all, (variables) => ({ total_count: all.length, variables }));
  }

  function routesOf(path, storeOf, ofSecrets, ofVariables) {
    const on = (handle) => (request) => handle(storeOf(request), request);
    return {
      [`GET ${path}/secrets`]: [`${ofSecrets}=read`, on(listSecrets)],
      [`GET ${path}/secrets/public-key`]: [`${ofSecrets}=read`, on(publicKey)],
      [`PUT ${path}/secrets/{secret_name}`]: [`${ofSecrets}=write`, on(putSecret)],
      [`GET ${path}/variables`]: [`${ofVariables}=read`, on(listVariables)],
      [`POST ${path}/variables`]: [`${ofVariables}=write`, on(createVariable)],
    };
  }

  const shared = (list) => (request) => {
    if (world.ownerType !== 'Organization') throw new HttpError(422, 'Validation Failed');
    return list(world.stores.organization, request);
  };
  const ofEnvironment = (request) => environmentOf(world, request);
  return repositoryRoutes(world, {
    ...routesOf('/actions', () => world.stores.repository, 'secrets', 'actions-variables'),
    ...routesOf('/environments/{environment_name}', ofEnvironment, 'environments', 'environments'),
    'GET /actions/organization-secrets': ['secrets=read', shared(listSecrets)],
    'GET /actions/organization-variables': ['actions-variables=read', shared(listVariables)],
  });
}
