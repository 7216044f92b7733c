import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isCodeFile } from '../base/paths.js';
import { readTextIfPresent } from '../base/text.js';
import { parseHcl } from '../hcl/parse.js';
import { blocksOf } from '../hcl/query.js';
import type { Block } from '../hcl/tree.js';
import { largestEngineFile } from './encoding.js';

/** The unit's `variable` blocks, and whether their files parse. `hint` spares the parser files that cannot matter. */
export async function variableBlocks(
  { dir }: { dir: string },
  hint?: RegExp,
): Promise<{ blocks: Block[]; whole: boolean }> {
  const blocks: Block[] = [];
  let whole = true;
  for (const file of (await readdir(dir)).filter(isCodeFile)) {
    const text = (await readTextIfPresent(join(dir, file), { limit: largestEngineFile })) ?? '';
    if (!text.includes('variable') || hint?.test(text) === false) continue;
    const { body, errorLine } = await parseHcl(text, file);
    blocks.push(...blocksOf(body, 'variable'));
    whole &&= errorLine === undefined;
  }
  return { blocks, whole };
}

/** The names of the unit's variables. Nothing if its code does not parse. */
export async function declaredVariables(engine: { dir: string }): Promise<Set<string> | undefined> {
  const { blocks, whole } = await variableBlocks(engine);
  return whole ? new Set(blocks.map(({ labels }) => labels[0] ?? '')) : undefined;
}
