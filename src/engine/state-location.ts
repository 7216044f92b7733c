import { join } from 'node:path';
import { z } from 'zod';
import type { Environment } from '../base/process.js';
import { readTextIfPresent } from '../base/text.js';

export interface RecordedBackend {
  type: string;
  config: Record<string, unknown>;
}

const recorded = z.object({
  backend: z.object({ type: z.string(), config: z.record(z.string(), z.unknown()).nullish() }).nullish(),
});

const locationKeys = [
  ...['address', 'bucket', 'container_name', 'hostname', 'key', 'namespace', 'organization', 'path'],
  ...['prefix', 'schema_name', 'secret_suffix', 'storage_account_name', 'workspace_key_prefix', 'workspaces'],
];

/** The backend as `init` resolved it from the code, `backend-config` and the environment. */
export async function recordedBackend(dataDir: string): Promise<RecordedBackend> {
  const text = await readTextIfPresent(join(dataDir, 'terraform.tfstate'));
  const backend = text ? recorded.parse(JSON.parse(text)).backend : undefined;
  return { type: backend?.type ?? 'local', config: backend?.config ?? {} };
}

/** The settings that say where the state is kept. Credentials do not count. */
export function locationOf({ type, config }: RecordedBackend, env: Environment): unknown[] {
  const settings = { ...config };
  if (type === 'http') settings.address ??= env.TF_HTTP_ADDRESS;
  return locationKeys.map((key) => withoutCredentials(settings[key]));
}

function withoutCredentials(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\/\/[^/@]*@/, '//') : (value ?? null);
}
