import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isModuleVarFile } from '../base/paths.js';
import { readTextIfPresent } from '../base/text.js';
import { valuesOfFlag } from '../config/arguments.js';
import { splitAssignment } from '../config/values.js';
import { parseHcl } from '../hcl/parse.js';
import { expressionsIn, literalOf, stringsIn } from '../hcl/query.js';
import type { Expression } from '../hcl/tree.js';
import { type Secret, secretsIn } from '../secrets/parts.js';
import { secretsOfBrokenVarFile } from '../secrets/var-file.js';
import { variableBlocks } from './declared.js';
import { largestEngineFile, readEngineFile } from './encoding.js';
import type { Engine } from './engine.js';

export interface SecretVariable {
  name: string;
  ephemeral: boolean;
  defaults: Secret[];
}

/** The variables that the unit's code declares sensitive or ephemeral. A failed plan has no JSON to ask. */
export async function secretVariables(engine: Engine): Promise<SecretVariable[]> {
  const { blocks } = await variableBlocks(engine, /sensitive|ephemeral/);
  return blocks.flatMap(({ labels: [name], body }) => {
    const isSet = (flag: string) => String(literalOf(body.attributes.get(flag))) === 'true';
    const fallback = body.attributes.get('default');
    if (!name || !(isSet('sensitive') || isSet('ephemeral'))) return [];
    return { name, ephemeral: isSet('ephemeral'), defaults: fallback ? secretsIn(dataOf(fallback)) : [] };
  });
}

/** Every value that any source gives to those variables, whichever of them wins. */
export async function valuesOf(engine: Engine, variables: SecretVariable[]): Promise<Secret[]> {
  const names = new Set(variables.map(({ name }) => name));
  const values = variables.flatMap(({ defaults }) => defaults);

  const flags = [...engine.allVariableFlags, ...engine.flags.initVariables];
  const given = [
    ...[...names].map((name) => engine.env[`TF_VAR_${name}`]),
    ...valuesOfFlag(flags, 'var')
      .map(splitAssignment)
      .map((pair) => (pair && names.has(pair[0]) ? pair[1] : undefined)),
  ];
  for (const value of given.filter((item) => item !== undefined)) {
    const parts = /^\s*[[{]/.test(value)
      ? await assigned(`value = ${value}\n`, 'value.tfvars', () => true)
      : [];
    // Each line of a secret is hidden by itself, and in a collection such a line may be as plain as `port = 5432`.
    const isSpread = value.includes('\n') && parts.some((part) => typeof part !== 'string');
    values.push(...(isSpread ? [] : [value]), ...parts);
  }

  for (const file of [
    ...(await varFilesOf(engine)),
    ...valuesOfFlag(engine.flags.initVariables, 'var-file'),
  ]) {
    const text = (await readEngineFile(engine, file)) ?? '';
    if (names.size > 0) values.push(...(await assigned(text, file, (name) => names.has(name))));
  }
  return values;
}

/** Absolute paths, the engine's own choices first. */
export async function varFilesOf(engine: Engine): Promise<string[]> {
  const automatic = (await readdir(engine.dir)).filter(isModuleVarFile);
  return [...automatic.map((name) => join(engine.dir, name)), ...engine.varFiles];
}

export async function assignedInVarFiles(engine: Engine, files?: string[]): Promise<string[]> {
  const names: string[] = [];
  for (const file of files ?? (await varFilesOf(engine))) {
    const text = await readTextIfPresent(file, { limit: largestEngineFile });
    if (text !== undefined) names.push(...(await parseHcl(text, file)).body.attributes.keys());
  }
  return names;
}

async function assigned(text: string, file: string, wanted: (name: string) => boolean): Promise<Secret[]> {
  const { body, errorLine } = await parseHcl(text, file);
  const expressions = [...body.attributes].flatMap(([name, value]) => (wanted(name) ? [value] : []));
  const parts = expressions.flatMap((expression) => [...expressionsIn(expression)]);
  const isData = parts.every(({ kind }) => kind === 'literal' || kind === 'object' || kind === 'tuple');
  const isValid = errorLine === undefined && isData && body.blocks.length === 0;
  return [
    ...secretsIn(expressions.flatMap(dataOf)),
    ...(isValid ? [] : secretsOfBrokenVarFile(text, wanted)),
  ];
}

/** The value of an expression, with its keys. For one that is more than data, each of its literals. */
function dataOf(expression: Expression): unknown[] {
  if (expression.kind === 'tuple') return [expression.items.flatMap(dataOf)];
  if (expression.kind !== 'object') return stringsIn(expression);
  return [
    expression.entries.map(({ key, value }) => ({ [String(literalOf(key) ?? 'secret')]: dataOf(value) })),
  ];
}
