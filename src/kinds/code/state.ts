import { memo } from '../../base/memo.js';
import { choosersOf, placeOf, type Sources } from '../../engine/places/place.js';
import { combinations, hole, isKnown, resolveIn, textsOf, type Value } from '../../hcl/values.js';

/** Where a state is kept, in a form that a backend and the data source that reads it have in common. */
export interface StateAddress {
  /** The backend's type and the state's own name in it. */
  name: string;
  /** What holds it, such as a bucket. A part that nothing sets here is unknown, as another job may set it. */
  within: string[];
  /** Its name, and each part that is set and is not the default, as `name=value`. */
  terms: string[];
  /** The variable that has to say where it is, and that this job lacks. */
  lacks?: string;
}

/** A backend as the code has it. Its `config` is a text where the code does not tell its settings. */
export interface TracedBackend {
  type: string;
  config: Value;
  workspaces: string[];
  directory: string;
}

const unset = '\0';
const settingsOf = memo((type: string) => choosersOf(type).settings);

function valuesAt(value: Value, [name, ...rest]: string[]): string[] {
  if (name === undefined) return textsOf([value]);
  if (typeof value === 'string') return [value === '' ? unset : hole];
  const members = value.get(name)?.() ?? [];
  return members.length > 0 ? members.flatMap((member) => valuesAt(member, rest)) : [unset];
}

/** Every place that a backend may mean. */
export function addressesOf(backend: TracedBackend, env: Sources['env']): StateAddress[] {
  const { type, config, workspaces, directory } = backend;
  const names = settingsOf(type);
  const choices = names.map((name) => [...new Set(valuesAt(config, name.split('.')))]);
  const addresses = combinations([workspaces, ...choices]).map(([workspace = '', ...values]) => {
    const setting = (name: string) => {
      const value = values[names.indexOf(name)];
      return value === unset ? undefined : value;
    };
    const { family, name, within, lacks } = placeOf(type, { setting, env }, workspace || 'default');
    const state = `${family}:${type === 'local' && name !== hole ? resolveIn(directory, name) : name}`;
    return {
      name: state,
      terms: Object.entries({ state, ...within }).flatMap(([key, part]) => (part ? `${key}=${part}` : [])),
      within: Object.values(within).map((part) => part ?? hole),
      ...(lacks && { lacks }),
    };
  });
  if (addresses.length < 2) return addresses;
  return [...new Map(addresses.map((address) => [JSON.stringify(address), address])).values()];
}

/** Whether two texts can be the same, whatever their unknown parts turn out to be. */
export function mayEqual(a: string, b: string): boolean {
  if (isKnown(a) && isKnown(b)) return a === b;
  const [partsA, partsB] = [a.split(hole), b.split(hole)];
  const [startA = '', startB = '', endA = '', endB = ''] = [
    partsA[0],
    partsB[0],
    partsA.at(-1),
    partsB.at(-1),
  ];
  return (
    (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA))
  );
}
