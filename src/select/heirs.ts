import { sameEnvironment } from '../config/values.js';
import { expandIfPossible } from '../kinds/placeholders.js';
import type { Unit } from '../kinds/unit.js';

const backendOf = (unit: Unit) => unit.backendConfig.map((line) => expandIfPossible(line, unit)).join('\n');

/** Which of the units in its directory, or in the one that this moved to, a unit of the base has become. */
export function heirOf(old: Unit, there: Unit[], formerNames: Set<string>): Unit | undefined {
  const peers = there.filter(({ workspace }) => workspace === old.workspace);
  const fresh = peers.filter(({ name }) => !formerNames.has(name));
  return (
    peers.find(({ name }) => name === old.name) ??
    fresh.find((unit) => backendOf(unit) === backendOf(old)) ??
    fresh.find(({ environment }) => environment && sameEnvironment(environment, old.environment)) ??
    // A directory that was one unit lives on in whatever it holds now.
    (old.variant ? undefined : peers[0])
  );
}
