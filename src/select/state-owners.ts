import { addTo, once } from '../base/memo.js';
import { hole, isKnown } from '../hcl/values.js';
import { mayEqual, type StateAddress } from '../kinds/code/state.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';

interface Owner {
  unit: Unit;
  state: StateAddress;
}

/** A name that is wholly unknown would match any other. */
const isNameless = ({ name }: StateAddress) => name.endsWith(`:${hole}`) || name.startsWith(hole);

/** Finds the units that keep a state. The answer is missing where the code leaves it open. */
export function stateOwners(known: Surveyed[]): (state: StateAddress, reader: Unit) => string[] | undefined {
  const index = once(() => {
    const all = known.flatMap(({ unit, trace }) => trace.states().map((state) => ({ unit, state })));
    const byName = new Map<string, Owner[]>();
    for (const owner of all) addTo(byName, owner.state.name, owner);
    const partial = all.filter(({ state }) => !isKnown(state.name) && !isNameless(state));
    return { all, byName, partial, nameless: all.filter(({ state }) => isNameless(state)) };
  });

  return (wanted, reader) => {
    if (isNameless(wanted)) return undefined;
    const { all, byName, partial, nameless } = index();
    const fits = ({ unit, state }: Owner) =>
      unit.name !== reader.name &&
      mayEqual(state.name, wanted.name) &&
      state.within.every((part, at) => mayEqual(part, wanted.within[at] ?? hole));
    const isCertain = isKnown(wanted.name);
    const named = (isCertain ? (byName.get(wanted.name) ?? []) : all).filter(fits);
    const fitting = isCertain && named.length === 0 ? partial.filter(fits) : named;
    if (fitting.length === 0) return nameless.some(fits) ? undefined : [];
    const exact = fitting.filter(({ state }) => isCertain && state.terms.join() === wanted.terms.join());
    const names = [...new Set((exact.length > 0 ? exact : fitting).map(({ unit }) => unit.name))];
    // A guess could make a cycle that is not there, or feed a unit the outputs of the wrong one.
    return names.length === 1 && (isCertain || fitting[0]?.state.name === wanted.name) ? names : undefined;
  };
}
