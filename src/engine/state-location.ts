import { join, resolve } from 'node:path';
import { z } from 'zod';
import { sha256Of } from '../base/digest.js';
import { relativeTo } from '../base/paths.js';
import type { Environment } from '../base/process.js';
import { readTextIfPresent } from '../base/text.js';
import { withoutCredentials } from './places/addresses.js';
import { backends } from './places/backends.js';
import { serverInKubeconfig } from './places/kubeconfig.js';
import { noEnvironment, placeOf, type Sources } from './places/place.js';

export interface RecordedBackend {
  type: string;
  config: Record<string, unknown>;
}

/** Hashes of where a state is kept. Credentials do not count. */
export interface StateIdentity {
  id: string;
  /** The `id` of release 1.0, where that did not tell the whole place. */
  formerId?: string;
  /** The same however the place is spelt. Missing where two units with equal settings may still have two states. */
  place?: string;
  /** For local state, its file. */
  localPath?: string;
}

/** How an engine was run, and the checkout that it ran in. */
interface Run {
  env: Environment;
  workspace: string;
  dir: string;
  root: string;
}

const recorded = z.object({
  backend: z.object({ type: z.string(), config: z.record(z.string(), z.unknown()).nullish() }).nullish(),
});

/** The backend as `init` resolved it from the code and `backend-config`. What the environment adds is not in it. */
export async function recordedBackend(dataDir: string): Promise<RecordedBackend> {
  const text = await readTextIfPresent(join(dataDir, 'terraform.tfstate'));
  const backend = text ? recorded.parse(JSON.parse(text)).backend : undefined;
  return { type: backend?.type ?? 'local', config: backend?.config ?? {} };
}

const members = z.record(z.string(), z.unknown());
const scalar = z.union([z.string(), z.number(), z.boolean()]);

function sourcesOf(config: unknown, env: Sources['env']): Sources {
  // Older engines record a block as a list of one.
  const member = (value: unknown, name: string) => members.safeParse([value].flat()[0]).data?.[name];
  return {
    env,
    setting: (name) => scalar.safeParse(name.split('.').reduce(member, config)).data?.toString(),
  };
}

export const localStateFile = (config: unknown, workspace: string, dir: string) =>
  resolve(dir, placeOf('local', sourcesOf(config, noEnvironment), workspace).name);

const hash = (value: unknown) => sha256Of(JSON.stringify(value)).slice(0, 16);

/** What release 1.0 hashed. Ledgers hold that hash, so it stays the ID of every state that these settings place. */
const releasedKeys = [
  ...['address', 'bucket', 'container_name', 'hostname', 'key', 'namespace', 'organization', 'path'],
  ...['prefix', 'schema_name', 'secret_suffix', 'storage_account_name', 'workspace_key_prefix', 'workspaces'],
];

export async function identityOf({ type, config }: RecordedBackend, run: Run): Promise<StateIdentity> {
  const { env, workspace, dir, root } = run;
  if (type === 'local') {
    const localPath = localStateFile(config, workspace, dir);
    const file = relativeTo(root, localPath) ?? localPath;
    return { localPath, id: hash([type, workspace, file]), place: hash([type, file]) };
  }
  const hashPlace = (settings: unknown, variables: Sources['env']) => {
    const { family, name, within } = placeOf(type, sourcesOf(settings, variables), workspace);
    return hash([family, name, Object.entries(within).filter(([, part]) => part)]);
  };
  const host = type === 'kubernetes' ? await serverInKubeconfig(config, env, dir) : undefined;
  const whole = hashPlace(host ? { ...config, host } : config, (name) => env[name]);
  const place = backends.has(type) && type !== 'inmem' ? whole : undefined;

  const given: RecordedBackend['config'] =
    type === 'http' ? { address: config.address ?? env.TF_HTTP_ADDRESS } : config;
  const released = Object.fromEntries(releasedKeys.map((key) => [key, given[key] ?? null]));
  const hashReleased = (clean: (text: string) => string) =>
    hash([
      type,
      workspace,
      Object.values(released).map((value) => (typeof value === 'string' ? clean(value) : value)),
    ]);
  const id = hashReleased((text) => (text.includes('://') ? withoutCredentials(text) : withoutUser(text)));
  if (hashPlace(released, noEnvironment) === whole) return { id, place };
  // The released hash of an address with a token in it is a digest of that token.
  return { id: whole, place, ...(id === hashReleased(withoutUser) && { formerId: id }) };
}

const withoutUser = (text: string) => text.replace(/\/\/[^/@]*@/, '//');
