import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { childOf } from '../../base/paths.js';
import type { Link, TerragruntUnit } from '../unit.js';
import type { PlacedBlock } from './loaded-blocks.js';
import { anyKey } from './mock-outputs.js';
import type { RenderedDependency } from './rendered.js';

type Block = Partial<Pick<Link, 'label' | 'file' | 'outputs' | 'mocked' | 'mocks'>>;

/** What Terragrunt itself showed of a unit's blocks. */
interface Shown {
  own: RenderedDependency[];
  /** Those with merged mocks in the files that it loads. */
  loaded: PlacedBlock[];
  /** Whether there may be more. */
  isDoubted: boolean;
}

const anything: Block = { mocks: { paths: [[anyKey]], merged: true, deep: true } };

/**
 * The Terragrunt links that a unit lacks. `asked` are the directories whose outputs Terragrunt read. A block that
 * cannot be placed may be that of any of them, so its merged mocks count against them all.
 */
export function hiddenDependencies(
  { path, links, unplaced = [] }: Pick<TerragruntUnit, 'path' | 'links' | 'unplaced'>,
  asked: string[],
  shown: Shown,
  namesAt: (directory: string) => string[],
): Link[] {
  const known = links.filter(({ kind }) => kind === 'terragrunt');
  const found: Link[] = [];
  const linksTo = (directory: string) =>
    [...known, ...found].filter(({ upstream }) => namesAt(directory).includes(upstream));
  const link = (directory: string, block: Block = {}) => {
    const { label = '', file = childOf(path, 'terragrunt.hcl'), outputs, mocked = [], mocks } = block;
    const covers = (other: Link) =>
      other.label === label &&
      other.file === file &&
      (!other.outputs || isDeepStrictEqual(other.outputs, outputs)) &&
      isDeepStrictEqual(other.mocks, mocks);
    if (linksTo(directory).some(covers)) return;
    for (const upstream of namesAt(directory))
      found.push({ kind: 'terragrunt', label, file, upstream, outputs, mocked, mocks });
  };

  for (const { label, directory, mocks } of shown.own) {
    const written = unplaced.find((block) => !block.loaded && block.label === label);
    const seen = linksTo(directory).filter(
      (other) => other.label === label && other.file === (written ?? other).file,
    );
    // A link names its outputs only where all of the code was read, and then it has the mocks too.
    if (seen.some(({ outputs }) => outputs || !mocks?.merged)) continue;
    link(directory, { ...(written ?? seen[0]), label, outputs: undefined, ...(mocks?.merged && { mocks }) });
  }

  const loaded = unplaced.filter((block) => block.loaded);
  const doubts = [...loaded.filter(({ mocks }) => mocks?.merged), ...(shown.isDoubted ? [anything] : [])];
  for (const directory of asked) {
    for (const block of doubts) link(directory, block);
    if (linksTo(directory).length > 0) continue;
    const isOnly = asked.length === 1 && loaded.length === 1;
    link(
      directory,
      loaded.find(({ label }) => isOnly || label === basename(directory)),
    );
  }
  // These come last, as they must not stand in for blocks without mocks, which may read any output.
  for (const block of shown.loaded) link(block.directory, block);
  return found;
}

/** Whether a link stands for blocks that Terragrunt could not show. */
export const isUnrendered = ({ label, mocks }: Link) => label === '' && mocks !== undefined;
