import { basename, resolve } from 'node:path';
import type { Environment } from '../base/process.js';
import { valuesOfFlag } from '../config/arguments.js';
import { isSecretName } from '../secrets/names.js';
import type { Engine } from './engine.js';

/** For the name of an environment variable whose value is a path. */
export const pointsAtCredentials = (name: string) =>
  /CRED|KUBE_?CONFIG|TOKEN|PASS|SECRET|CONFIG_FILE|NETRC|(CLIENT|PRIVATE|SSH|SSL|TLS)_?(CERT|KEY)|KEY_?(FILE|PATH)/.test(
    name,
  );

/** The paths that variables such as GOOGLE_APPLICATION_CREDENTIALS and KUBECONFIG give to providers. */
export function credentialFilesIn(env: Environment, directory: string): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    value && pointsAtCredentials(name) && !name.startsWith('TF_VAR_') ? resolve(directory, value) : [],
  );
}

/** The files that `init` is given for the backend. The place of the state is compared by itself. */
export function backendFilesOf(engine: Engine): string[] {
  const lines = valuesOfFlag(engine.initFlags, 'backend-config');
  return lines.map((line) => resolve(engine.dir, line));
}

/** Whether a setting of a provider or a backend gives it a credential, or the path of one. */
export const isCredentialSetting = (name: string) =>
  /cred|token|cert|key|pass|secret|config_path|config_file|kubeconfig|auth/i.test(name) &&
  !/_(url|endpoint|host|region|method|type)$/.test(name);

const credentialFile =
  /(^|\/)(\.kube\/|id_(rsa|ed25519|ecdsa)$|\.(pgpass|htpasswd|netrc)$|sa\.json$)|kubeconfig[^/]*$|\.(pem|key|p12|pfx|jks|env)$|(^|\/)\.env\.[^/]*$/i;
const data = /^[^.]*(\.(json|ya?ml|txt|ini|conf|cfg|toml))?$/;

/** Whether a file's name says that it holds a credential. That of a program or an archive says what it deals with. */
export function looksLikeCredential(path: string): boolean {
  const name = basename(path).replace(/^\./, '');
  const isNamed = /credentials|creds/i.test(name) || isSecretName(name.replace(/\..*/, ''));
  return credentialFile.test(path.replaceAll('\\', '/')) || (data.test(name) && isNamed);
}
