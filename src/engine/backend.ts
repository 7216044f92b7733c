import type { Engine } from './engine.js';
import { remoteExecution } from './failure.js';
import { identityOf, recordedBackend, type RecordedBackend, type StateIdentity } from './state-location.js';

export type Backend = RecordedBackend & StateIdentity;

/** The backend of an initialised unit. It must run locally. */
export async function backendOf(engine: Engine): Promise<Backend> {
  const backend = await recordedBackend(engine.dataDir);
  if (backend.type === 'cloud' || backend.type === 'remote') await assertLocalExecution(engine);
  const { env, dir, job } = engine;
  const workspace = engine.workspaceName();
  return { ...backend, ...(await identityOf(backend, { env, workspace, dir, root: job.root })) };
}

// No command prints the execution mode, but a remote one rejects `-parallelism` before it uploads any code.
async function assertLocalExecution(engine: Engine): Promise<void> {
  const idle = ['-input=false', '-lock=false', '-refresh=false', '-target=terraform_data.tfseal_nothing'];
  const { stderr } = await engine.run(['plan', '-no-color', '-parallelism=1', ...idle]);
  if (stderr.includes('Custom parallelism values')) throw remoteExecution(engine.unit.name);
}
