import type { Note } from '../base/events.js';
import type { Surveyed } from '../kinds/survey.js';
import { withVisits } from '../kinds/visits.js';
import { componentsOf, dependOnEachOther } from './order.js';

export interface Ordered {
  /** Dependencies first, each with the places that it visits. */
  items: Surveyed[];
  /** The groups of units whose declared dependencies form a cycle. */
  cycles: Surveyed[][];
}

const groupsOf = (items: Surveyed[]) =>
  componentsOf(items.map((item) => ({ name: item.unit.name, dependsOn: item.unit.dependsOn, item }))).map(
    (group) => group.map(({ item }) => item),
  );

/** Orders linked units. Those that only read each other's remote states get no order among them. */
export function inOrder(linked: Surveyed[]): Ordered {
  const groups = groupsOf(linked).flatMap((group) => (group.length > 1 ? groupsOf(untied(group)) : [group]));
  return { items: withVisits(groups.flat()), cycles: groups.filter((group) => group.length > 1) };
}

function untied(group: Surveyed[]): Surveyed[] {
  const members = new Set(group.map(({ unit }) => unit.name));
  return group
    .toSorted((a, b) => (a.unit.name < b.unit.name ? -1 : 1))
    .map((item) => {
      const { unit, declared = [] } = item;
      const links = unit.links.map((link) =>
        link.kind === 'remote-state' && members.has(link.upstream) ? { ...link, cyclic: true } : link,
      );
      const isFirm = (name: string) =>
        !members.has(name) ||
        declared.includes(name) ||
        links.some(({ upstream, cyclic }) => upstream === name && !cyclic);
      return { ...item, unit: { ...unit, links, dependsOn: unit.dependsOn.filter(isFirm) } };
    });
}

/** Refuses a cycle that holds a unit of this run, and warns of the others. */
export function cycleNotes(cycles: Surveyed[][], isInRun: (name: string) => boolean): Note[] {
  const refusals = cycles.map((cycle) => {
    const refusal = dependOnEachOther(cycle.map(({ unit }) => unit));
    if (cycle.some(({ unit }) => isInRun(unit.name))) throw refusal;
    return refusal;
  });
  return refusals.map(({ message, remedy }) => ({
    level: 'warning',
    message: `${message} A run that plans one of them will fail. ${remedy}`,
  }));
}
