import { childOf, isAutoVarFile, nameOf } from '../../base/paths.js';
import type { Checkout } from '../code/checkout.js';
import type { Layer } from '../code/trace.js';
import { accountsDirectory, directoryOf, isModuleCode, levelsOf } from './tree.js';

const roots = ['.', accountsDirectory];
const namedFiles = ['account.tfvars', 'environment.tfvars', 'terraform.tfvars'];

/** Of equal names, only the one in the last directory counts. */
function laterWins(checkout: Checkout, directories: string[], takes: Layer['takes']): Layer[] {
  return directories.map((directory, index) => ({
    directory,
    takes: (name) =>
      takes(name) && !directories.slice(index + 1).some((at) => checkout.has(childOf(at, name))),
  }));
}

/** The code that a unit shares with others: that of its own root, account and environment. */
export function codeLayers(checkout: Checkout, name: string, source: string): Layer[] {
  const shared = [...roots, ...levelsOf(name).slice(0, 2).map(directoryOf)];
  return laterWins(checkout, [...shared, source], isModuleCode).slice(0, -1);
}

/** In the order in which they are given to the engine, where the later wins. */
export function variableLayers(checkout: Checkout, chain: string[]): Layer[] {
  const own = levelsOf(chain[0] ?? '');
  const visited = chain.toReversed().flatMap(levelsOf);
  const levels = visited.filter((level, index) => visited.lastIndexOf(level) === index);
  const named = new Map(roots.map((directory) => [directory, 'globals.tfvars']));
  for (const level of levels) {
    const depth = levelsOf(level).length;
    if (depth === 3 || own.includes(level)) named.set(directoryOf(level), namedFiles[depth - 1] ?? '');
  }
  const directories = [...roots, ...levels.map(directoryOf)];
  const automatic =
    chain.length === 1
      ? laterWins(checkout, directories, isAutoVarFile)
      : directories.map((directory) => ({ directory, takes: isAutoVarFile }));
  return automatic.flatMap((layer) => [
    {
      directory: layer.directory,
      takes: (name) => name.replace(/\.json$/, '') === named.get(layer.directory),
    },
    layer,
  ]);
}

export function filesOf(checkout: Checkout, layers: Layer[]): string[] {
  return layers.flatMap(({ directory, takes }) =>
    checkout
      .fileNames(directory)
      .filter(takes)
      .map((name) => childOf(directory, name)),
  );
}

/** A `providers.tf` that units share. By the layout's custom, a pull request does not plan them all for it. */
export const isSharedProviders = (path: string) =>
  nameOf(path) === 'providers.tf' && /^(accounts\/([^/]+\/){0,2})?[^/]+$/.test(path);
