import type { Wants } from '../base/locks.js';
import { nameOf } from '../base/paths.js';
import type { Task } from '../base/pool.js';
import type { Surveyed } from './survey.js';
import type { Unit } from './unit.js';

/** Stands for the directories of all Terragrunt units. No path holds a NUL. */
const everywhere = '\0terragrunt';

function mayHideDependencies({ unit, trace }: Surveyed): boolean {
  if (unit.kind !== 'terragrunt') return false;
  const { partial, absent = [], hooks, reads } = unit;
  // A search upwards leaves absent paths behind also where it finds its file.
  const isNowhere = (path: string) => !reads.some((read) => nameOf(read) === nameOf(path));
  const mayBeMade = 'before-plan' in hooks && absent.some(isNowhere);
  return partial === true || mayBeMade || trace.namesOtherConfig;
}

/** Gives units that are in dependency order their `visits` and `rewrites`. */
export function withVisits(ordered: Surveyed[]): Surveyed[] {
  const rewritten = rewrittenPaths(ordered);
  // On a cycle, an upstream may come later.
  const done = new Map(ordered.map(({ unit }) => [unit.name, unit]));
  const visitsThrough = (name: string) => {
    const upstream = done.get(name);
    // To read one dependency, Terragrunt may read that one's own.
    const further = upstream?.kind === 'terragrunt' ? upstream.visits : [];
    return upstream && further && [upstream.path, ...further];
  };
  return ordered.map((item) => {
    const ways = item.unit.links.map(({ upstream }) => visitsThrough(upstream));
    const isKnown = !mayHideDependencies(item) && ways.every((way) => way !== undefined);
    const visits = [...new Set(ways.flatMap((way) => way ?? []))];
    const unit = isKnown
      ? { ...item.unit, visits, rewrites: visits.filter((path) => rewritten.has(path)) }
      : item.unit;
    done.set(unit.name, unit);
    return { ...item, unit };
  });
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
export function wantsOf({ path, kind, visits, rewrites }: Unit): Wants {
  if (!visits) return { uses: [path, everywhere] };
  const runsTerragrunt = kind === 'terragrunt' || rewrites?.length;
  return { uses: [path], shares: runsTerragrunt ? [...visits, everywhere] : visits };
}

/** Its links, but for those on a cycle along which it takes today's outputs. */
export const orderingLinks = ({ links, dependsOn }: Unit) =>
  links.filter(({ cyclic, upstream }) => !cyclic || dependsOn.includes(upstream));

/** Only a unit that reads outputs has to wait for another's plan. */
export const planningTaskOf = (unit: Unit): Task => ({
  name: unit.name,
  after: orderingLinks(unit).map(({ upstream }) => upstream),
  ...wantsOf(unit),
});

export const whyAlone = ({ visits }: Unit) =>
  visits
    ? undefined
    : 'does not run at the same time as any Terragrunt unit, as the code may not show all that it reads';

/** With a saved plan, only Terragrunt goes to the upstreams again. */
export const wantsAtApply = (unit: Unit): Wants =>
  unit.kind === 'terragrunt' ? wantsOf(unit) : { uses: [unit.path] };
