import { resolve } from 'node:path';
import { valuesOfFlag } from '../config/arguments.js';
import type { Environment } from '../base/process.js';
import type { Engine } from './engine.js';

const pointsAtCredentials = /CRED|KUBE_?CONFIG|TOKEN|CERT|KEY|PASS|SECRET|CONFIG_FILE|NETRC/i;

/** The paths that variables such as GOOGLE_APPLICATION_CREDENTIALS and KUBECONFIG give to providers. */
export function credentialFilesIn(env: Environment, directory: string): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    value && pointsAtCredentials.test(name) && !name.startsWith('TF_VAR_') ? resolve(directory, value) : [],
  );
}

/** The files that `init` is given for the backend. The place of the state is compared by itself. */
export function backendFilesOf(engine: Engine): string[] {
  const lines = [...engine.backendConfig, ...valuesOfFlag(engine.unit.initArgs, 'backend-config')];
  return lines.map((line) => resolve(engine.dir, line));
}

/** Whether a setting of a provider or a backend gives it a credential, or the path of one. */
export const isCredentialSetting = (name: string) =>
  /cred|token|cert|key|pass|secret|config_path|config_file|kubeconfig|auth/i.test(name) &&
  !/_(url|endpoint|host|region|method|type)$/.test(name);
