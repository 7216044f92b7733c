import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Engine } from '../engine/engine.js';
import type { Reader } from '../engine/rendered.js';
import { openCheckout } from '../units/checkout.js';
import { blocksLoadedFrom, type Block } from '../units/code/terragrunt-dependencies.js';
import { codeOf } from '../units/code/trace.js';
import { childOf, relativeTo, terragruntFiles } from '../units/paths.js';

export type PlacedBlock = Required<Pick<Block, 'directory'>> & Block;

type Loader = Pick<Engine, 'unit' | 'env' | 'job'>;

/** Whether Terragrunt may have read a config file that the code did not show, such as one that a hook wrote. */
export function mayHaveLoadedMore({ unit, job }: Loader): boolean {
  return unit.partial ?? unit.absent?.some((path) => existsSync(join(job.settings.root, path))) ?? false;
}

/**
 * The blocks with merged mocks in the files that Terragrunt loaded for a unit, each with the directory that it may
 * stand for. Nothing unless every directory in `asked` is accounted for.
 */
export async function loadedBlocks(
  loader: Loader,
  asked: string[],
  all: Reader[],
): Promise<PlacedBlock[] | undefined> {
  // The readers come from a log. Should its wording change, none is found.
  if (!asked.every((directory) => all.some((reader) => reader.directory === directory))) return undefined;
  const readers = all.filter(({ isNested }) => !isNested);
  const found: PlacedBlock[] = [];
  for (const file of new Set(readers.map((reader) => reader.file))) {
    const blocks = await blocksOfFile(loader, file);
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

async function blocksOfFile({ unit, env, job }: Loader, file: string): Promise<Block[] | undefined> {
  if (!existsSync(file)) return undefined;
  const root = realpathSync(job.settings.root);
  const directory = realpathSync(dirname(file));
  const path = relativeTo(root, join(directory, basename(file)));
  if (terragruntFiles.some((name) => path === childOf(unit.path, name))) return [];
  const from = async (top: string, name: string, origin: string) =>
    blocksLoadedFrom(codeOf(await openCheckout(top)), name, { origin, env: (variable) => env[variable] });
  if (path !== undefined) return from(root, path, unit.path);
  // The directories that a file outside the checkout names are not those of the checkout.
  const blocks = await from(directory, basename(file), '.');
  return blocks?.map((block) => ({ ...block, directory: undefined }));
}
