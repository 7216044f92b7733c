import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringifyJson } from '../../base/json.js';
import type { Outputs } from '../../engine/outputs.js';
import { typeOf } from './values.js';

/** Overrides are merged in the order of their names, and this one has to win. */
export const overrideFile = 'zzz_tfseal_override.tf.json';

/** Outputs as `output -json` prints them, and as a state holds them. */
export function printed(outputs: Outputs) {
  return Object.fromEntries(
    [...outputs].map(([name, { value, sensitive, type }]) => [
      name,
      { value, sensitive, type: value === null || !type ? typeOf(value) : type },
    ]),
  );
}

/** Points a module's `terraform_remote_state` blocks, by label, at local states that hold the given outputs. */
export async function overrideRemoteStates(
  directory: string,
  states: Map<string, Outputs>,
  newFile: () => string,
): Promise<void> {
  const blocks: Record<string, unknown> = {};
  for (const [label, outputs] of states) {
    const path = newFile();
    const header = { version: 4, terraform_version: '1.0.0', serial: 1, lineage: 'mock' };
    await writeFile(path, stringifyJson({ ...header, outputs: printed(outputs), resources: [] }), {
      mode: 0o600,
    });
    blocks[label] = { backend: 'local', workspace: 'default', config: { path } };
  }
  const override = JSON.stringify({ data: { terraform_remote_state: blocks } });
  // `wx` follows no link.
  await writeFile(join(directory, overrideFile), override, { flag: 'wx' });
}
