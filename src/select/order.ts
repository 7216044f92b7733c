import { invalidInput, type Refusal } from '../base/refusal.js';

interface Node {
  name: string;
  dependsOn: readonly string[];
}

/**
 * The groups of items that depend on each other, by Tarjan's algorithm: dependencies first, and otherwise as given.
 * An item that is on no cycle is a group of one. Dependencies outside the list are passed over.
 */
export function componentsOf<Item extends Node>(items: Item[]): Item[][] {
  const byName = new Map(items.map((item) => [item.name, item]));
  const groups: Item[][] = [];
  const stack: Item[] = [];
  /** The lowest place on the stack that each item leads to. Infinite once it is in a group. */
  const lowest = new Map<Item, number>();

  const visit = (item: Item): number => {
    const known = lowest.get(item);
    if (known !== undefined) return known;
    const place = stack.push(item) - 1;
    let low = place;
    lowest.set(item, place);
    for (const name of item.dependsOn) {
      const upstream = byName.get(name);
      if (upstream) low = Math.min(low, visit(upstream));
    }
    lowest.set(item, low);
    if (low < place) return low;
    const group = stack.splice(place);
    for (const member of group) lowest.set(member, Infinity);
    groups.push(group);
    return Infinity;
  };
  items.forEach(visit);
  return groups;
}

/** Dependencies first, and otherwise as given. A cycle is refused. */
export function inDependencyOrder<Item extends Node>(items: Item[]): Item[] {
  const groups = componentsOf(items);
  const cycle = groups.find((group) => group.length > 1);
  if (cycle) throw dependOnEachOther(cycle);
  return groups.flat();
}

/** Prints one way round a group of `componentsOf`. */
export function dependOnEachOther(group: Node[]): Refusal {
  const next = new Map(group.map(({ name, dependsOn }) => [name, dependsOn]));
  const trail = new Set<string>();
  let at = group[0]?.name ?? '';
  while (!trail.has(at)) {
    trail.add(at);
    at = next.get(at)?.find((name) => next.has(name)) ?? at;
  }
  const names = [...trail];
  return invalidInput(
    `These units depend on each other: ${[...names.slice(names.indexOf(at)), at].join(' → ')}.`,
    'Remove one of these dependencies, or move what they share into a unit of its own.',
  );
}

/** Whether `from` is `to`, or comes after it at any distance. */
export function leadsTo(
  from: string,
  to: string,
  dependenciesOf: (name: string) => readonly string[],
): boolean {
  const reached = new Set([from]);
  for (const name of reached) for (const next of dependenciesOf(name)) reached.add(next);
  return reached.has(to);
}

/** Adds to each unit's dependencies the nearest ones that count, where only others of `graph` lead to them. */
export function bridged<Item extends Node>(
  units: Item[],
  graph: Node[],
  counts: (name: string) => boolean,
): Item[] {
  const above = new Map(graph.map(({ name, dependsOn }) => [name, dependsOn]));
  return units.map((unit) => {
    const reached = new Set(unit.dependsOn);
    for (const name of reached) {
      if (!counts(name)) for (const next of above.get(name) ?? []) reached.add(next);
    }
    return { ...unit, dependsOn: [...new Set([...unit.dependsOn, ...[...reached].filter(counts)])] };
  });
}

/** An apply job sees only its environment's units with changes, so those must name each other. */
export function orderedForApply<Item extends Node & { status: string; environment?: string }>(
  units: Item[],
  graph: Node[],
): Item[] {
  const environmentOf = (unit: Item) => unit.environment?.toLowerCase();
  const changing = units.filter(({ status }) => status !== 'no-changes');
  const result = new Map<string, Item>();
  for (const environment of new Set(changing.map(environmentOf))) {
    const own = changing.filter((unit) => environmentOf(unit) === environment);
    const names = new Set([...own, ...changing.filter((unit) => !unit.environment)].map(({ name }) => name));
    // A unit of no environment can be in any job.
    const counted = environment ? names : new Set(changing.map(({ name }) => name));
    for (const unit of bridged(own, graph, (name) => counted.has(name))) result.set(unit.name, unit);
  }
  return units.map((unit) => result.get(unit.name) ?? unit);
}
