import type { Task } from '../base/pool.js';
import { nameOf } from '../base/paths.js';
import type { Surveyed } from './survey.js';
import type { Unit } from './unit.js';

/** Stands for the directories of all Terragrunt units. No path holds a NUL. */
const everywhere = '\0terragrunt';

function mayHideDependencies({ unit: { unplaced, partial, absent = [], hooks, reads }, trace }: Surveyed) {
  // A search upwards leaves absent paths behind also where it finds its file.
  const isNowhere = (path: string) => !reads.some((read) => nameOf(read) === nameOf(path));
  const mayBeMade = 'before-plan' in hooks && absent.some(isNowhere);
  return unplaced !== undefined || partial === true || mayBeMade || trace.namesOtherConfig;
}

/** Sets the `visits` and `rewrites` of units that are in dependency order. */
export function noteVisits(ordered: Unit[], surveyed: Surveyed[]): void {
  const byName = new Map(surveyed.map((item) => [item.unit.name, item]));
  const hiding = new Set(surveyed.filter(mayHideDependencies).map(({ unit }) => unit));
  const rewritten = rewrittenPaths(surveyed);
  for (const unit of ordered) {
    const visits = new Set<string>();
    let isKnown = !hiding.has(unit);
    for (const name of new Set(unit.links.map(({ upstream }) => upstream))) {
      const upstream = byName.get(name)?.unit;
      // To read one dependency, Terragrunt may read that one's own.
      const further = upstream?.kind === 'terragrunt' ? upstream.visits : [];
      if (upstream && further) for (const path of [upstream.path, ...further]) visits.add(path);
      else isKnown = false;
    }
    if (!isKnown) continue;
    unit.visits = [...visits];
    unit.rewrites = unit.visits.filter((path) => rewritten.has(path));
  }
}

/** For a reader of its remote state, tfseal itself initialises a Terragrunt unit, whatever blocks that has. */
function rewrittenPaths(surveyed: Surveyed[]): Set<string> {
  const links = surveyed.flatMap(({ unit }) => unit.links);
  const initialised = new Set(
    links.flatMap(({ kind, upstream }) => (kind === 'remote-state' ? upstream : [])),
  );
  const isRewritten = ({ unit, trace }: Surveyed) =>
    unit.kind === 'terragrunt' && (!trace.isReadByState || initialised.has(unit.name));
  return new Set(surveyed.filter(isRewritten).map(({ unit }) => unit.path));
}

/** Keeps a unit's turn apart from those of the units that it visits. */
export function placesOf({ path, kind, visits, rewrites }: Unit): Pick<Task, 'uses' | 'shares'> {
  if (!visits) return { uses: [path, everywhere] };
  const runsTerragrunt = kind === 'terragrunt' || rewrites?.length;
  return { uses: [path], shares: runsTerragrunt ? [...visits, everywhere] : visits };
}

/** Only a unit that reads outputs has to wait for another's plan. */
export const planningTaskOf = (unit: Unit): Task => ({
  name: unit.name,
  after: unit.links.map(({ upstream }) => upstream),
  ...placesOf(unit),
});
