import { closest } from 'fastest-levenshtein';
import { addTo, memo } from '../base/memo.js';
import { isGlob, isUnder, matcherOf } from '../base/paths.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { inOwnEnvironment } from '../kinds/counterparts.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Link, Unit } from '../kinds/unit.js';
import { stateOwners } from './state-owners.js';

export function assertDistinctNames(units: Unit[]): void {
  const byName = new Map<string, Unit>();
  for (const unit of units) {
    const other = byName.get(unit.name);
    if (other) {
      const place = ({ path, workspace }: Unit) => (workspace === undefined ? path : `${path}@${workspace}`);
      throw invalidInput(
        `${place(other)} and ${place(unit)} are both named ${unit.name}.`,
        'In tfseal.yml, set `name` only on an entry that matches one unit, and use each name once.',
      );
    }
    byName.set(unit.name, unit);
  }
}

/** Gives a unit its `links`, and turns its `dependsOn` into names among `known`. It may also name `absent` ones. */
export function linker(
  known: Surveyed[],
  absent: Pick<Unit, 'name' | 'path'>[] = [],
): (item: Surveyed) => Surveyed {
  const units = known.map(({ unit }) => unit);
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const byPath = new Map<string, Unit[]>();
  for (const unit of units) addTo(byPath, unit.path, unit);
  const ownersOf = stateOwners(known);

  const matching = memo((pattern: string): Unit[] => {
    const named = byName.get(pattern);
    const literal = named ? [named] : byPath.get(pattern);
    if (literal || !isGlob(pattern)) return literal ?? [];
    const matches = matcherOf([pattern]);
    return units.filter(({ name, path }) => matches(name) || matches(path));
  });

  return ({ unit, trace, watch }) => {
    // Of a directory with several workspaces, a unit means the one of its own name, if there is one.
    const nearest = (candidates: Unit[]) =>
      candidates.filter(
        ({ path, workspace }) =>
          workspace === unit.workspace ||
          !candidates.some((other) => other.path === path && other.workspace === unit.workspace),
      );
    const at = (directory: string) => {
      const there = byPath.get(directory);
      return there ? inOwnEnvironment(unit, nearest(there)).map(({ name }) => name) : [directory];
    };
    const isLeftOut = matcherOf(
      unit.dependsOn.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)),
    );
    const declared = unit.dependsOn
      .filter((pattern) => !pattern.startsWith('!'))
      .flatMap((pattern) => {
        const found = matching(pattern);
        const isAbsent = () =>
          absent.some(({ name, path }) =>
            [name, path].some((at) => isUnder(at, pattern) || matcherOf([pattern])(at)),
          );
        if (found.length === 0 && !isAbsent()) throw unknownDependency(unit, pattern, [...byName.keys()]);
        const near = pattern.includes('@') || unit.workspace === undefined ? found : nearest(found);
        return pattern.includes(':') ? near : inOwnEnvironment(unit, near);
      })
      .map(({ name }) => name)
      .filter((name) => !isLeftOut(name));

    const links = trace.links.flatMap(
      ({ kind, reader, label, file, outputs, mocked, mocks, ...target }): Link[] => {
        const owners = 'states' in target ? target.states.map((state) => ownersOf(state, unit)) : [];
        if (owners.includes(undefined))
          trace.unresolved.add(`${reader ?? 'terraform_remote_state'} "${label}" in ${file}`);
        const names = 'directory' in target ? at(target.directory) : owners.flatMap((names) => names ?? []);
        return names.map((upstream) => ({
          kind,
          ...(reader && { reader }),
          label,
          file,
          upstream,
          outputs,
          mocked,
          mocks,
        }));
      },
    );
    const distinct = [...new Map(links.map((link) => [JSON.stringify(link), link])).values()];
    // A module's number only orders it among the units that there are, and `!name` lifts that.
    const isKept = (path: string) => byPath.has(path) && !at(path).some(isLeftOut);
    const after = [...trace.after, ...(trace.siblings ?? []).filter(isKept)];
    const names = [...declared, ...after.flatMap(at), ...links.map(({ upstream }) => upstream)];
    const dependsOn = [...new Set(names)].filter((name) => name !== unit.name);
    return {
      unit: { ...unit, links: distinct, dependsOn },
      trace,
      watch,
      declared: [...declared, ...after.flatMap(at)],
    };
  };
}

function unknownDependency(unit: Unit, pattern: string, names: string[]): Refusal {
  return invalidInput(
    `${unit.name} depends on \`${pattern}\`, which matches no unit.`,
    `Correct \`depends-on\` in tfseal.yml: it takes names, or paths from the repository's root. The nearest is ${closest(pattern, names)}.`,
  );
}
