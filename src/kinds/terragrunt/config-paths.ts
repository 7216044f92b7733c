import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../../base/json.js';
import { workDirectoryPrefix } from '../../base/paths.js';
import type { ConfigPaths } from './hidden-dependencies.js';
import type { Terragrunt } from './runner.js';

const answerSchema = z.record(z.string(), z.record(z.string(), z.string().nullable()).nullable());

/** It hands its one value to the relay, whose refusal then stops Terragrunt. */
const question = (mark: string) => `inputs = { answer = run_cmd(
  "--terragrunt-quiet", get_env("TFSEAL_NODE"), get_env("TFSEAL_SCRIPT"), "${mark}",
  jsonencode({ for file in jsondecode(get_env("TFSEAL_FILES")) : file => try({
    for label, block in read_terragrunt_config(file).dependency :
    label => block.enabled == false || block.skip == true ? null : block.config_path
  }, null) })
) }
`;

/**
 * Has Terragrunt evaluate the `config_path` of each block in some files, under the command that it last ran. `render`
 * would evaluate them under its own name. What it cannot tell is left out.
 */
export async function configPathsIn(
  files: string[],
  home: string,
  terragrunt: Terragrunt,
): Promise<ConfigPaths> {
  const mark = randomUUID();
  // `get_original_terragrunt_dir()` has to be the unit's directory.
  const config = join(home, `${workDirectoryPrefix}${mark}.hcl`);
  await writeFile(config, question(mark));
  try {
    const answer = await terragrunt.evaluate(config, mark, { TFSEAL_FILES: JSON.stringify(files) });
    return answerSchema.safeParse(tryParseJson(answer ?? '')).data ?? {};
  } finally {
    await rm(config, { force: true });
  }
}
