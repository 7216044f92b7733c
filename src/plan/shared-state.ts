import { addTo } from '../base/memo.js';
import { type Failure, invalidInput, toFailure } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { PlanFacts } from '../seal/manifest.js';

interface Planned {
  name: string;
  plan?: Pick<PlanFacts, 'place' | 'state'>;
}

/** Each of two units with one state would destroy what the other made, so they are never one change. */
export function sharedState(units: readonly Planned[]): Failure | undefined {
  const byPlace = new Map<string, Planned[]>();
  for (const unit of units) if (unit.plan?.place) addTo(byPlace, unit.plan.place, unit);
  const shared = [...byPlace.values()].flatMap(byState).filter((names) => names.length > 1);
  if (shared.length === 0) return undefined;
  return toFailure(
    invalidInput(
      `One state is shared by ${shared.map((names) => few(names.map(labelOf), 10)).join(', and one by ')}, so each would destroy what another made.`,
      'Give each unit a state of its own in its `backend` block, `backend-config` or `workspaces`. If that state is in use, first move the objects of each to its new state.',
    ),
  );
}

/** A server can choose a state by who asks. Then equal settings give states that were written with other lineages. */
function byState(units: Planned[]): string[][] {
  const lineageOf = ({ plan }: Planned) => (plan?.state.serial ? plan.state.lineage : '');
  const lineages = new Map<string, string[]>();
  for (const unit of units) addTo(lineages, lineageOf(unit), unit.name);
  const areSeveral = [...lineages.keys()].filter(Boolean).length > 1;
  return areSeveral ? [...lineages.values()] : [units.map(({ name }) => name)];
}
