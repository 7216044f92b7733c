import { splitArguments } from '../config/inputs.js';
import { splitAssignment } from '../config/values.js';
import { isSecretName, leavesOf } from '../secrets/collect.js';
import { parseHcl } from '../units/hcl/parse.js';
import { stringsIn } from '../units/hcl/query.js';
import { valuesOfFlag } from './arguments.js';
import { readEngineFile } from './encoding.js';
import type { Engine } from './engine.js';

/** The credentials among `name=value` pairs and in files given to `init`, by name. */
export async function backendCredentials(engine: Engine): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  const args = [...engine.unit.initArgs, ...splitArguments(engine.env.TF_CLI_ARGS_init ?? '')];
  for (const line of [...engine.backendConfig, ...valuesOfFlag(args, 'backend-config')]) {
    const pair = splitAssignment(line);
    if (pair && isBackendCredential(pair[0])) found.set(pair[0], leavesOf(pair[1]));
    const text = pair ? undefined : await readEngineFile(engine, line);
    if (text === undefined) continue;
    for (const [name, value] of (await parseHcl(text, line)).body.attributes) {
      if (isBackendCredential(name)) found.set(name, stringsIn(value));
    }
  }
  return found;
}

/** The values of the credentials that a command line gives as `name=value`. */
export function credentialsAmong(args: string[]): string[] {
  return valuesOfFlag(args, 'backend-config').flatMap((line) => {
    const pair = splitAssignment(line);
    return pair && isBackendCredential(pair[0]) ? leavesOf(pair[1]) : [];
  });
}

function isBackendCredential(name: string): boolean {
  return (
    name === 'conn_str' ||
    (isSecretName(name) && !['key', 'secret_suffix', 'workspace_key_prefix'].includes(name))
  );
}
