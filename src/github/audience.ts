import { addTo } from '../base/memo.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';

/** The comments that a report goes to. It is plain data, as a cancelled step hands it to its post step. */
export interface Audience {
  /** The ID of the comment. */
  id: string;
  /** Each with the units that it changed, if those are known. */
  pulls: { number: number; units?: string[] }[];
  /** Commits whose pull requests are yet to be looked up. */
  commits: string[];
  line?: string[];
}

/** Turns the pull requests of each unit into the units of each pull request. */
export function pullsWithUnits(units: Iterable<readonly [string, readonly number[]]>): Audience['pulls'] {
  const byPull = new Map<number, string[]>();
  for (const [name, pulls] of units) for (const number of new Set(pulls)) addTo(byPull, number, name);
  return [...byPull].map(([number, names]) => ({ number, units: names }));
}

export interface Share {
  id: string;
  manifest: Manifest;
  /** The units of the seal that the job was given. */
  own: SealedUnit[];
  /** What an approval added to the pull requests of the seal, by the unit's name. */
  approved?: Map<string, number[]>;
}

export function audienceOfApply({ id, manifest, own, approved }: Share): Audience {
  const { commit, line } = manifest;
  const told = own.filter(({ status }) => status !== 'no-changes');
  const isOlderSeal = told.some(({ pulls }) => !pulls) && !manifest.pulls?.length;
  return {
    id,
    pulls: pullsWithUnits(
      told.map(({ name, pulls = manifest.pulls ?? [] }) => [
        name,
        [...pulls, ...(approved?.get(name) ?? [])],
      ]),
    ),
    commits: isOlderSeal && commit ? [commit] : [...new Set(told.flatMap(({ unmatched = [] }) => unmatched))],
    line,
  };
}
