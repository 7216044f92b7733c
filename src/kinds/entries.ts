import { addTo } from '../base/memo.js';
import { matcherOf } from '../base/paths.js';
import type { Config, UnitEntry } from '../config/file.js';
import { sameEnvironment } from '../config/values.js';
import type { UnitSettings } from '../engine/unit.js';
import { aliasOf } from './registry.js';

/** A directory, or one of the units in it. */
export type Spot = Pick<UnitSettings, 'path' | 'workspace' | 'variant'>;

export interface Entries {
  /** Those that apply, in the order of the file. */
  own: UnitEntry[];
  /** The names that several entries give to one literal path. Each is a unit. */
  rivals: string[];
  /** Whether an entry's `environment` only stands until `environments` replaces it. */
  isDefault: (entry: UnitEntry) => boolean;
}

/** Finds what `tfseal.yml` says about a directory, or about one unit in it. */
export function entryReader(config: Config): (spot: Spot) => Entries {
  const entries = config.units.map((entry) => ({ entry, matches: matcherOf([entry.path]) }));
  return ({ path, workspace, variant: { name, environment } = {} }) => {
    const places = [...new Set([path, aliasOf(config, path)?.name ?? path])];
    const spell = (at: string) => (workspace === undefined ? [at] : [at, `${at}@${workspace}`]);
    const plain = places.flatMap(spell);
    const all = [...plain, ...(environment ? places.flatMap((at) => spell(`${at}:${environment}`)) : [])];
    const matched = entries
      .filter(({ entry, matches }) => (entry.path.includes(':') ? all : plain).some((text) => matches(text)))
      .map(({ entry }) => entry);
    const rivals = rivalsIn(matched.filter((entry) => all.includes(entry.path)));
    const named = matched.filter(
      (entry) => !name || entry.name === name || !rivals.includes(entry.name ?? ''),
    );
    const isDefault = (entry: UnitEntry) =>
      !all.includes(entry.path) && named.slice(named.indexOf(entry)).some((later) => later.environments);
    const fits = (entry: UnitEntry) =>
      !environment ||
      !entry.environment ||
      sameEnvironment(entry.environment, environment) ||
      isDefault(entry);
    return { own: named.filter(fits), rivals, isDefault };
  };
}

export function entryFinder(config: Config): (spot: Spot) => UnitEntry[] {
  const read = entryReader(config);
  return (spot) => read(spot).own;
}

function rivalsIn(literal: UnitEntry[]): string[] {
  const names = new Map<string, string[]>();
  for (const { path, name } of literal) if (name) addTo(names, path, name);
  return [...new Set([...names.values()].filter((group) => new Set(group).size > 1).flat())];
}
