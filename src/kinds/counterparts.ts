import { sameEnvironment } from '../config/values.js';
import type { Unit } from './unit.js';

/** Of several units that `tfseal.yml` makes of one directory, a unit means those of its own environment, if there are any. */
export function inOwnEnvironment(unit: Unit, candidates: Unit[]): Unit[] {
  const isOwn = (other: Unit) => sameEnvironment(other.environment, unit.environment);
  const paths = new Set(candidates.filter(isOwn).map(({ path }) => path));
  return candidates.filter(
    (other) => !other.variant || !unit.environment || isOwn(other) || !paths.has(other.path),
  );
}
