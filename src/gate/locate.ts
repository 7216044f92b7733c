import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { memo } from '../base/memo.js';
import { relativeTo } from '../base/paths.js';
import { readText } from '../base/text.js';
import { withoutKeys } from '../changes/addresses.js';
import type { Finding } from '../changes/finding.js';
import { parseHcl } from '../hcl/parse.js';
import { literalOf } from '../hcl/query.js';
import type { Block } from '../hcl/tree.js';

type Place = Pick<Finding, 'file' | 'line'>;
type Blocks = Map<string, { path: string; block: Block }>;

/** Finds the block of an address, or the call of the nearest module whose code is not in the checkout. */
export function locator(root: string, dir: string): (address: string) => Promise<Place | undefined> {
  // A finding without its place is still a finding.
  const blocksIn = memo((directory: string) => readBlocks(directory).catch((): Blocks => new Map()));

  const find = async (directory: string, steps: string[]): Promise<Place | undefined> => {
    const isCall = steps[0] === 'module';
    const found = (await blocksIn(directory)).get((isCall ? steps.slice(0, 2) : steps).join('.'));
    const file = found && relativeTo(root, found.path);
    if (!found || file === undefined) return undefined;
    const source = literalOf(found.block.body.attributes.get('source'));
    const isLocal = isCall && typeof source === 'string' && /^\.\.?[\\/]/.test(source);
    const inner = isLocal ? await find(resolve(directory, source), steps.slice(2)) : undefined;
    return inner ?? { file, line: found.block.line };
  };
  return (address) => find(resolve(root, dir), withoutKeys(address).split('.'));
}

async function readBlocks(directory: string): Promise<Blocks> {
  const blocks: Blocks = new Map();
  const isOverride = (name: string) => Number(/(^|_)override\./.test(name));
  const names = (await readdir(directory)).filter((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name));
  for (const name of names.sort((a, b) => isOverride(a) - isOverride(b))) {
    const path = join(directory, name);
    for (const block of (await parseHcl(await readText(path), name)).body.blocks) {
      const address = [...(block.type === 'resource' ? [] : [block.type]), ...block.labels].join('.');
      if (!blocks.has(address)) blocks.set(address, { path, block });
    }
  }
  return blocks;
}
