import { stringifyJson } from '../changes/json.js';
import type { Engine } from '../engine/engine.js';
import { sha256Of } from '../seal/digest.js';

type Hashes = Record<string, string>;

const prefixOf = (directory: string) => `${directory}: output `;

/**
 * A hash of each output of the unit's Terragrunt dependencies. Given the directory of each upstream's name, it leaves
 * out those that the unit does not read.
 */
export function dependencyHashes({ terragrunt, unit }: Engine, pathOf?: (name: string) => string): Hashes {
  const hashes: Hashes = {};
  for (const [directory, outputs] of terragrunt?.dependencies ?? []) {
    const links = unit.links.filter(({ upstream }) => pathOf?.(upstream) === directory);
    const isRead = (name: string) =>
      links.length === 0 || links.some((link) => link.outputs?.includes(name) ?? true);
    for (const [name, { value }] of outputs) {
      if (isRead(name)) hashes[prefixOf(directory) + name] = sha256Of(stringifyJson(value));
    }
  }
  return hashes;
}

/** The planned outputs that Terragrunt last found otherwise, or not at all. */
export function movedOutputs(engine: Engine, planned: Hashes): string[] {
  const now = dependencyHashes(engine);
  return Object.keys(planned).filter((output) => now[output] !== planned[output]);
}

/** Whether Terragrunt has read each dependency that a planned output came from. */
export function hasReadAll({ terragrunt }: Engine, planned: Hashes): boolean {
  const prefixes = [...(terragrunt?.dependencies.keys() ?? [])].map(prefixOf);
  return Object.keys(planned).every((output) => prefixes.some((prefix) => output.startsWith(prefix)));
}
