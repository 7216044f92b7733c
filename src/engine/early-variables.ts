import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { stringifyJson } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import { literalOf } from '../hcl/query.js';
import type { Block } from '../hcl/tree.js';
import { fileOfFlag, variableOfFlag } from './arguments.js';
import { can, type Release, takesVariables } from './capabilities.js';
import { variableBlocks } from './declared.js';
import type { Tool } from '../config/values.js';

/** A root module, and the variables of its plan. */
export interface EarlyReader {
  dir: string;
  release: Release;
  /** `-var` and `-var-file`, in the engine's order. */
  flags: readonly string[];
}

const isSet = ({ body }: Block, flag: string) => String(literalOf(body.attributes.get(flag))) === 'true';

/** Terraform reads only `const` variables before a plan. OpenTofu may read any. */
async function earlyBlocks(dir: string, tool: Tool): Promise<Block[]> {
  const readsAll = can({ tool }, 'earlyVariables');
  const { blocks } = await variableBlocks({ dir }, readsAll ? undefined : /\bconst\b/);
  return blocks.filter((block) => readsAll || isSet(block, 'const'));
}

const commandOf = ([verb = '', noun = '']: readonly string[]) =>
  verb === 'state' || verb === 'workspace' ? [verb, noun] : [verb];

/** Puts flags right after the command, where its own override them. */
export const withFlags = (args: readonly string[], flags: readonly string[]) =>
  args.toSpliced(commandOf(args).length, 0, ...flags);

/** The variables for a command that reads some without planning: for module sources, a backend or encryption. */
export async function earlyVariables(args: readonly string[], reader: EarlyReader): Promise<string[]> {
  const { dir, release, flags } = reader;
  const command = commandOf(args).join(' ');
  if (flags.length === 0 || !takesVariables(release, command)) return [];
  const names = (await earlyBlocks(dir, release.tool)).map(({ labels }) => labels[0]);
  if (names.length === 0) return [];
  // A value for a variable that is not declared is an error, and so is a file that a hook has yet to write.
  return flags.filter((flag) => {
    const file = fileOfFlag(flag);
    return file === undefined ? names.includes(variableOfFlag(flag)) : existsSync(resolve(dir, file));
  });
}

/** The plan's values of those variables, as a var file. A secret, such as a passphrase, is for each job to give. */
export async function earlyValuesOf(plan: Plan, dir: string, tool: Tool): Promise<string | undefined> {
  const blocks = await earlyBlocks(dir, tool);
  const namesOf = (some: Block[]) => new Set(some.map(({ labels }) => labels[0]));
  const early = namesOf(blocks);
  const secret = namesOf(blocks.filter((block) => isSet(block, 'sensitive') || isSet(block, 'ephemeral')));
  const values = Object.entries(plan.variables).filter(([name]) => early.has(name) && !secret.has(name));
  return values.length > 0 ? stringifyJson(Object.fromEntries(values)) : undefined;
}

export async function varFileFlag(path: string, text: string): Promise<string> {
  await writeFile(path, text, { mode: 0o600 });
  return `-var-file=${path}`;
}
