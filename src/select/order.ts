import { invalidInput } from '../base/refusal.js';

interface Node {
  name: string;
  dependsOn: readonly string[];
}

/** Dependencies first, and otherwise as given. Dependencies outside the list are passed over. */
export function inDependencyOrder<Item extends Node>(items: Item[]): Item[] {
  const byName = new Map(items.map((item) => [item.name, item]));
  const ordered = new Set<Item>();
  const trail = new Set<string>();

  const visit = (item: Item) => {
    if (ordered.has(item)) return;
    if (trail.has(item.name)) {
      const names = [...trail];
      const cycle = [...names.slice(names.indexOf(item.name)), item.name].join(' → ');
      throw invalidInput(
        `These units depend on each other: ${cycle}.`,
        'Remove one of these dependencies, or move what they share into a unit of its own.',
      );
    }
    trail.add(item.name);
    for (const name of item.dependsOn) {
      const upstream = byName.get(name);
      if (upstream) visit(upstream);
    }
    trail.delete(item.name);
    ordered.add(item);
  };
  items.forEach(visit);
  return [...ordered];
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
