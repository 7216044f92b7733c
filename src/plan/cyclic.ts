import { Refusal } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { Need } from '../kinds/needs.js';
import type { Unit } from '../kinds/unit.js';
import type { Graph } from './graph.js';
import type { PlannedUnit } from './planned.js';
import type { Upstreams } from './upstreams.js';

// Units that read each other's remote states have no order in the code. Each is planned on today's outputs, and the
// plans then give one: a unit comes after another whose outputs it lacks, or whose plan changes what it reads.

/** Puts a unit after those on its cycle whose outputs it cannot be planned without. */
export function waitForMissing(graph: Graph, unit: Unit, missing: Need[]): void {
  const stuck = missing.filter(({ link }) => link.cyclic && !graph.tryFollow(unit, link.upstream));
  if (stuck.length === 0) return;
  const others = few([...new Set(stuck.map(({ link }) => labelOf(link.upstream)))]);
  throw new Refusal(
    'plan-failed',
    `${labelOf(unit.name)} reads outputs that ${others} does not have yet, and ${others} in turn waits for it, so neither can go first.`,
    {
      remedy:
        'Let one of them do without the other for a first apply: put `count = 0` on its `terraform_remote_state` and `try()` around what it reads, or apply a part of it with `target`.',
    },
  );
}

/** Puts each unit after those on its cycle that change what it reads, as far as that leaves one to go first. */
export function waitForChanges(upstreams: Upstreams, units: Unit[]): void {
  for (const unit of units.toReversed())
    for (const { link } of upstreams.changingLater(unit)) upstreams.graph.tryFollow(unit, link.upstream);
}

/**
 * The units that have to stay behind although their plans stand: `depends-on` puts them after a unit that this run
 * applies, and they change what that one reads. Applied together, the reader would count as up to date.
 */
export function overtakers(upstreams: Upstreams, results: Map<string, PlannedUnit>): Map<string, string> {
  const isExact = (name: string) => results.get(name)?.kind === 'exact';
  return new Map(
    [...results.values()]
      .filter(({ kind }) => kind === 'exact')
      .flatMap(({ unit }) =>
        upstreams
          .changingLater(unit)
          .filter(({ link }) => isExact(link.upstream))
          .map(
            ({ link }) =>
              [link.upstream, `waits for ${unit.name}, which reads outputs that it changes`] as const,
          ),
      ),
  );
}
