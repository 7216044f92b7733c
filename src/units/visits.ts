import type { Task } from '../job/pool.js';
import type { Unit } from './unit.js';

/** Stands for the directories of all Terragrunt units. No path holds a NUL. */
const everywhere = '\0terragrunt';

const mayHideDependencies = ({ unplaced, partial, absent, hooks }: Unit) =>
  unplaced !== undefined || partial === true || (absent !== undefined && 'before-plan' in hooks);

/** Sets the `visits` of units that are in dependency order. */
export function noteVisits(ordered: Unit[]): void {
  const byName = new Map(ordered.map((unit) => [unit.name, unit]));
  for (const unit of ordered) {
    const visits = new Set<string>();
    let isKnown = !mayHideDependencies(unit);
    for (const name of new Set(unit.links.map(({ upstream }) => upstream))) {
      const upstream = byName.get(name);
      // To read one dependency, Terragrunt may read that one's own.
      const further = upstream?.kind === 'terragrunt' ? upstream.visits : [];
      if (upstream && further) for (const path of [upstream.path, ...further]) visits.add(path);
      else isKnown = false;
    }
    if (isKnown) unit.visits = [...visits];
  }
}

/** Keeps a unit's turn apart from those of the units that it visits, whose code a visit copies and initialises anew. */
export function placesOf({ path, kind, visits }: Unit): Pick<Task, 'uses' | 'shares'> {
  if (!visits) return { uses: [path, everywhere] };
  return { uses: [path], shares: kind === 'terragrunt' || visits.length > 0 ? [...visits, everywhere] : [] };
}

/** Only a unit that reads outputs has to wait for another's plan. */
export const planningTaskOf = (unit: Unit): Task => ({
  name: unit.name,
  after: unit.links.map(({ upstream }) => upstream),
  ...placesOf(unit),
});
