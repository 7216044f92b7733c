import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { addTo, once } from '../../base/memo.js';
import { childOf, nameOf, relativeTo } from '../../base/paths.js';
import type { Engine } from '../../engine/engine.js';
import { type Checkout, openCheckout } from '../code/checkout.js';
import { codeOf } from '../code/trace.js';
import type { TerragruntUnit } from '../unit.js';
import { blocksLoadedFrom, takesDependencyOfAnother, type WrittenBlock } from './dependencies.js';
import { terragruntFiles } from './files.js';
import type { Reader } from './rendered.js';

export type PlacedBlock = WrittenBlock & { directory: string };

type Loader = Pick<Engine<TerragruntUnit>, 'unit' | 'env' | 'job'>;

/** Whether Terragrunt may have read a config file that the code did not show, such as one that a hook wrote. */
export function mayHaveLoadedMore({ unit, job }: Loader): boolean {
  return unit.partial ?? unit.absent?.some((path) => existsSync(join(job.root, path))) ?? false;
}

/**
 * The blocks with merged mocks in the files that Terragrunt loaded for a unit, each with the directory that it may
 * stand for. Nothing if there may be more.
 */
export async function loadedBlocks(
  loader: Loader,
  asked: string[],
  readers: Reader[],
): Promise<PlacedBlock[] | undefined> {
  const checkout = await openCheckout(realpathSync(loader.job.root), loader.job);
  const shared = once(() => sharedFilesOf(checkout));
  // The readers come from a log. If `render` fails, or its wording changes, any shared file may be one.
  if (!asked.every((directory) => readers.some((reader) => reader.directory === directory)))
    return shared().some(({ text }) => text?.includes('mock_outputs_merge') ?? true) ? undefined : [];

  // The log does not name a file that only takes the outputs of another's block.
  const isHandedOn = once(() =>
    [...shared(), ...ownFilesOf(loader).map(checkout.file)].some((file) =>
      takesDependencyOfAnother(checkout.parse(file)),
    ),
  );
  const readBy = new Map<string, string[]>();
  for (const { file, directory, isNested } of readers) if (!isNested) addTo(readBy, file, directory);
  const found: PlacedBlock[] = [];
  for (const [file, read] of readBy) {
    const blocks = await blocksOfFile(loader, checkout, file);
    if (!blocks) return undefined;
    const directories = [...new Set(read)];
    for (const block of blocks.filter(({ mocks }) => mocks?.merged)) {
      const own = directories.filter((directory) => directory === block.directory);
      const outputs = isHandedOn() ? undefined : block.outputs;
      for (const directory of own.length > 0 ? own : directories)
        found.push({ ...block, directory, outputs });
    }
  }
  return found;
}

const ownFilesOf = ({ unit }: Loader) => terragruntFiles.map((name) => childOf(unit.path, name));

const sharedFilesOf = (checkout: Checkout) =>
  checkout
    .filesUnder('.')
    .filter((path) => /\.hcl(\.json)?$/.test(path) && !terragruntFiles.includes(nameOf(path)))
    .map(checkout.file);

async function blocksOfFile(
  loader: Loader,
  checkout: Checkout,
  file: string,
): Promise<WrittenBlock[] | undefined> {
  if (!existsSync(file)) return undefined;
  const directory = realpathSync(dirname(file));
  const path = relativeTo(checkout.root, join(directory, basename(file)));
  const env = (name: string) => loader.env[name];
  if (path !== undefined) {
    if (ownFilesOf(loader).includes(path)) return [];
    return blocksLoadedFrom(codeOf(checkout), path, { origin: loader.unit.path, env });
  }
  // The directories that a file outside the checkout names are not those of the checkout.
  const blocks = blocksLoadedFrom(codeOf(await openCheckout(directory, loader.job)), basename(file), {
    origin: '.',
    env,
  });
  return blocks?.map((block) => ({ ...block, directory: undefined, outputs: undefined }));
}
