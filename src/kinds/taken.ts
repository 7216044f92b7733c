import { unlessRefused } from '../base/refusal.js';
import type { Outside } from '../config/outside.js';
import { expand } from './placeholders.js';
import type { Unit } from './unit.js';

/** The values that a unit's own code takes from the job's environment. A plan of stale files is no base for fresh ones, so they count too. */
export function takenBy(unit: Unit): Outside[] {
  const generated = [...(unit.stale ?? []), ...(unit.generated ?? [])].map((value) => ({
    source: 'generated',
    value,
  }));
  const variables = (unit.takes ?? []).flatMap((name) => {
    const own = unit.env[name];
    const value = own === undefined ? process.env[name] : unlessRefused(() => expand(own, unit, process.env));
    return value === undefined ? [] : { source: 'code', name, value };
  });
  return [...variables, ...generated];
}
