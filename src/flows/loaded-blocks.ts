import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Reader } from '../engine/rendered.js';
import { openCheckout } from '../units/checkout.js';
import { blocksLoadedFrom, type Block } from '../units/code/terragrunt-dependencies.js';
import { codeOf } from '../units/code/trace.js';
import { childOf, relativeTo, terragruntFiles } from '../units/paths.js';

export type PlacedBlock = Required<Pick<Block, 'directory'>> & Block;

/**
 * The blocks with merged mocks in the files that Terragrunt loaded for the unit at `origin`, each with the
 * directory that it may stand for. Nothing unless every directory in `asked` is accounted for.
 */
export async function loadedBlocks(
  root: string,
  origin: string,
  asked: string[],
  readers: Reader[],
): Promise<PlacedBlock[] | undefined> {
  // Only Terragrunt's debug log names the readers. Should its wording change, none is found.
  if (!asked.every((directory) => readers.some((reader) => reader.directory === directory))) return undefined;
  const found: PlacedBlock[] = [];
  for (const file of new Set(readers.map((reader) => reader.file))) {
    const blocks = await blocksOfFile(realpathSync(root), origin, file);
    if (!blocks) return undefined;
    const directories = [
      ...new Set(readers.flatMap((other) => (other.file === file ? other.directory : []))),
    ];
    for (const block of blocks.filter(({ mocks }) => mocks?.merged)) {
      const own = directories.filter((directory) => directory === block.directory);
      found.push(...(own.length > 0 ? own : directories).map((directory) => ({ ...block, directory })));
    }
  }
  return found;
}

async function blocksOfFile(root: string, origin: string, file: string): Promise<Block[] | undefined> {
  if (!existsSync(file)) return undefined;
  const directory = realpathSync(dirname(file));
  const path = relativeTo(root, join(directory, basename(file)));
  if (terragruntFiles.some((name) => path === childOf(origin, name))) return [];
  if (path !== undefined) return blocksLoadedFrom(codeOf(await openCheckout(root)), path, origin);
  // The directories that a file outside the checkout names are not those of the checkout.
  const blocks = blocksLoadedFrom(codeOf(await openCheckout(directory)), basename(file), '.');
  return blocks?.map((block) => ({ ...block, directory: undefined }));
}
