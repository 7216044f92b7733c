import { join, resolve } from 'node:path';
import { z } from 'zod';
import { sha256Of } from '../base/digest.js';
import { relativeTo } from '../base/paths.js';
import type { Engine } from './engine.js';
import { remoteExecution } from './failure.js';
import { locationOf, recordedBackend, type RecordedBackend } from './state-location.js';

export interface Backend extends RecordedBackend {
  /** A hash of where the state is kept. Credentials do not count. */
  id: string;
  /** The `id` of release 1.0, where that did not tell the whole place. */
  formerId?: string;
  /** For local state, its file. */
  localPath?: string;
}

/** The backend of an initialised unit. It must run locally. */
export async function backendOf(engine: Engine): Promise<Backend> {
  const { type, config } = await recordedBackend(engine.dataDir);
  if (type === 'cloud' || type === 'remote') await assertLocalExecution(engine);
  const workspace = await engine.workspaceName();
  const hash = (location: unknown) => sha256Of(JSON.stringify([type, workspace, location])).slice(0, 16);

  if (type !== 'local') return { type, config, id: hash(locationOf({ type, config }, engine.env)) };
  const setting = (name: string, fallback: string) => z.string().min(1).catch(fallback).parse(config[name]);
  const file =
    workspace === 'default'
      ? setting('path', 'terraform.tfstate')
      : join(setting('workspace_dir', 'terraform.tfstate.d'), workspace, 'terraform.tfstate');
  const localPath = resolve(engine.dir, file);
  return { type, config, localPath, id: hash(relativeTo(engine.job.root, localPath) ?? localPath) };
}

// No command prints the execution mode, but a remote one rejects `-parallelism` before it uploads any code.
async function assertLocalExecution(engine: Engine): Promise<void> {
  const idle = ['-input=false', '-lock=false', '-refresh=false', '-target=terraform_data.tfseal_nothing'];
  const { stderr } = await engine.run(['plan', '-no-color', '-parallelism=1', ...idle]);
  if (stderr.includes('Custom parallelism values')) throw remoteExecution(engine.unit.name);
}
