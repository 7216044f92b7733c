import { sha256Of } from '../../base/digest.js';
import { stringifyJson } from '../../base/json.js';
import type { Link } from '../unit.js';
import type { DependencyReading } from './readings.js';

type Hashes = Record<string, string>;

type Fed = Map<string, DependencyReading[]>;

const separator = ': output ';
const keyOf = (directory: string, name: string) => directory + separator + name;
const directoryIn = (key: string) => key.slice(0, key.lastIndexOf(separator));

/** A default or a `try` may have stood in for an output that was not there, so it must stay away. */
const absent = 'absent';
const everyOther = '*';

const namesIn = (readings: DependencyReading[]) => readings.flatMap(({ outputs }) => [...outputs.keys()]);

function hashOf(readings: DependencyReading[], name: string): string {
  const found = readings.flatMap(({ state, outputs }) => {
    const output = outputs.get(name);
    // Several configs in one directory could trade values, so each value is tied to its state.
    return output ? (readings.length > 1 ? state : '') + stringifyJson(output.value) : [];
  });
  return found.length === 0 ? absent : sha256Of(found.sort().join('\n'));
}

/**
 * A hash of each output of the unit's Terragrunt dependencies. Given the directory of each upstream's name, it leaves
 * out those that the unit does not read.
 */
export function dependencyHashes(fed: Fed, read: readonly Link[], pathOf?: (name: string) => string): Hashes {
  const hashes: Hashes = {};
  for (const [directory, readings] of fed) {
    const links = read.filter(({ upstream }) => pathOf?.(upstream) === directory);
    const readsAll = links.length === 0 || links.some(({ outputs }) => !outputs);
    const names = readsAll
      ? [...namesIn(readings), everyOther]
      : links.flatMap(({ outputs }) => outputs ?? []);
    for (const name of names) hashes[keyOf(directory, name)] = hashOf(readings, name);
  }
  return hashes;
}

/** The outputs that Terragrunt last found otherwise than the plan did, or did not read. */
export function movedOutputs(fed: Fed, planned: Hashes): string[] {
  return [...byDirectory(planned)].flatMap(([directory, hashes]) => {
    const readings = fed.get(directory);
    const names = new Set([...hashes.keys(), ...(hashes.has(everyOther) ? namesIn(readings ?? []) : [])]);
    return [...names]
      .filter((name) => !readings || hashOf(readings, name) !== (hashes.get(name) ?? absent))
      .map((name) => keyOf(directory, name));
  });
}

/** Whether Terragrunt has read each dependency that a planned output came from. */
export function hasReadAll(fed: Fed, planned: Hashes): boolean {
  const directories = [...byDirectory(planned).keys()];
  return directories.every((directory) => fed.has(directory));
}

function byDirectory(planned: Hashes): Map<string, Map<string, string>> {
  const directories = new Map<string, Map<string, string>>();
  for (const [key, hash] of Object.entries(planned)) {
    const directory = directoryIn(key);
    const hashes = directories.get(directory) ?? new Map<string, string>();
    directories.set(directory, hashes.set(key.slice(directory.length + separator.length), hash));
  }
  return directories;
}
