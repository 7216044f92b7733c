import { valuesOfFlag } from '../config/arguments.js';
import { splitAssignment } from '../config/values.js';
import { parseHcl } from '../hcl/parse.js';
import { literalOf, stringsIn } from '../hcl/query.js';
import type { Expression } from '../hcl/tree.js';
import { leavesOf } from '../secrets/leaves.js';
import { isSecretName } from '../secrets/names.js';
import { readEngineFile } from './encoding.js';
import type { Engine } from './engine.js';

type Credential = [name: string, values: string[]];

/** The credentials among `name=value` pairs and in files given to `init`, by name. */
export async function backendCredentials(engine: Engine): Promise<Map<string, string[]>> {
  const found: Credential[] = [];
  for (const line of valuesOfFlag(engine.initFlags, 'backend-config')) {
    const pair = splitAssignment(line);
    if (pair) found.push(...(await inPair(...pair)));
    // An empty one only drops the settings of an earlier `init`.
    const text = pair || line === '' ? undefined : await readEngineFile(engine, line);
    if (text !== undefined) found.push(...(await inFile(text, line)));
  }
  const valuesOf = (wanted: string) => found.flatMap(([name, values]) => (name === wanted ? values : []));
  return new Map(found.map(([name]) => [name, valuesOf(name)]));
}

/** The values of the credentials that a command line gives as `name=value`. */
export async function credentialsAmong(args: string[]): Promise<string[]> {
  const found: Credential[] = [];
  for (const line of valuesOfFlag(args, 'backend-config')) {
    const pair = splitAssignment(line);
    if (pair) found.push(...(await inPair(...pair)));
  }
  return found.flatMap(([, values]) => values);
}

async function inPair(name: string, value: string): Promise<Credential[]> {
  if (isBackendCredential(name)) return [[name, leavesOf(value)]];
  return value.startsWith('{') ? inFile(`${name} = ${value}`, 'pair.hcl') : [];
}

async function inFile(text: string, fileName: string): Promise<Credential[]> {
  const { attributes } = (await parseHcl(text, fileName)).body;
  return [...attributes].flatMap(([name, value]) => inSetting(name, value));
}

function inSetting(name: string, value: Expression): Credential[] {
  if (isBackendCredential(name)) return [[name, stringsIn(value)]];
  if (value.kind !== 'object') return [];
  return value.entries.flatMap((entry) => inSetting(String(literalOf(entry.key)), entry.value));
}

function isBackendCredential(name: string): boolean {
  return (
    name === 'conn_str' ||
    (isSecretName(name) && !['key', 'secret_suffix', 'workspace_key_prefix'].includes(name))
  );
}
