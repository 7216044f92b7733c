import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isAutoVarFile } from '../../base/paths.js';
import type { Environment } from '../../base/process.js';
import { readTextIfPresent } from '../../base/text.js';
import { splitAssignment } from '../../config/values.js';
import { largestEngineFile } from '../../engine/encoding.js';
import { type HclReader, hclReader } from '../../hcl/parse.js';
import { type Block, sourceTextOf } from '../../hcl/tree.js';
import { dataOf, quoted } from './native.js';

/** What the engine's `plan` is started with. */
export interface Given {
  env: Environment;
  args: string[];
}

/**
 * One var file with the value that the engine will take for each variable. Checkov itself would give `TF_VAR_` values
 * and var files to every module with a variable of that name, and has no `-var`.
 */
export async function varFileFor(variables: Block[], dir: string, { env, args }: Given): Promise<string> {
  const types = new Map<string, string | undefined>();
  for (const {
    labels: [name = ''],
    body,
  } of variables) {
    const type = body.attributes.get('type');
    types.set(name, type ? sourceTextOf(type).replaceAll('"', '') : types.get(name));
  }
  const parse = await hclReader();
  const values = new Map<string, string>();
  const assign = (name: string, text: string | undefined) => {
    if (text !== undefined) values.set(name, valueOf(parse, text, types.get(name)));
  };
  const load = async (file: string) => {
    const text = (await readTextIfPresent(resolve(dir, file), { limit: largestEngineFile })) ?? '';
    for (const [name, value] of parse(text, file).body.attributes) values.set(name, dataOf(value));
  };

  for (const name of types.keys()) assign(name, env[`TF_VAR_${name}`]);
  const automatic = (await readdir(dir)).filter(isAutoVarFile).sort();
  for (const file of ['terraform.tfvars', 'terraform.tfvars.json', ...automatic]) await load(file);
  for (const [index, arg] of args.entries()) {
    const [, flag, value = args[index + 1] ?? ''] = /^--?(var|var-file)(?:=(.*))?$/s.exec(arg) ?? [];
    const pair = splitAssignment(value);
    if (flag === 'var-file') await load(value);
    else if (flag && pair) assign(...pair);
  }
  return [...values].flatMap(([name, value]) => (types.has(name) ? `${name} = ${value}\n` : [])).join('');
}

function valueOf(parse: HclReader, text: string, type = 'string'): string {
  const { body, errorLine } = parse(`value = ${text}\n`, 'value.tfvars');
  const value = type === 'string' || errorLine !== undefined ? undefined : body.attributes.get('value');
  return value && value.kind !== 'reference' ? dataOf(value) : quoted(text);
}
