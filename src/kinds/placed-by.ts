import type { Note } from '../base/events.js';
import { few } from '../base/wording.js';
import { splitAssignment } from '../config/values.js';
import { spellsCredential } from '../engine/places/addresses.js';
import { noEnvironment, variablesOf } from '../engine/places/place.js';
import { hole } from '../hcl/values.js';
import { addressesOf } from './code/state.js';
import { Trace } from './code/trace.js';
import type { Unit } from './unit.js';

/** The lines of `backend-config` that may choose a state, and that a unit's ID leaves out as secret. */
export const looksSecret = (line: string) =>
  splitAssignment(line)?.[0] === 'secret_suffix' || spellsCredential(line);

/**
 * What the environment says about the place of a unit's state: how that differs from its place with no environment.
 * `retrace` follows the unit's code once more.
 */
export function placedByOf(unit: Unit, trace: Trace, retrace: (trace: Trace, unit: Unit) => void): string[] {
  const states = trace.states();
  let bare = trace;
  if (trace.takesEnvironment || unit.backendConfig.some(looksSecret)) {
    bare = new Trace(trace.code, {});
    retrace(bare, {
      ...unit,
      env: {},
      backendConfig: unit.backendConfig.filter((line) => !looksSecret(line)),
    });
  }
  const isAsInCode =
    bare === trace && !trace.backends().some(({ type }) => variablesOf(type).some(trace.engineEnv));
  const inCode = isAsInCode
    ? states
    : bare.backends().flatMap((backend) => addressesOf(backend, noEnvironment));
  const told = new Set(inCode.flatMap(({ terms }) => terms));
  // A job that cannot tell the place must not take the history of any state for this one's.
  const terms = states.flatMap(({ terms, lacks }) => (lacks ? `${lacks}=${hole}` : terms));
  return [...new Set(terms)].filter((term) => !told.has(term));
}

/** For a job that selects units and leaves their plans to other jobs. */
export function unplacedNotes(units: readonly Unit[]): Note[] {
  const lacked = ({ placedBy = [] }: Unit) =>
    placedBy.flatMap((term) => new RegExp(`^([A-Z_]+)=${hole}$`).exec(term)?.[1] ?? []);
  const names = units.filter((unit) => lacked(unit).length > 0).map(({ name }) => name);
  if (names.length === 0) return [];
  const variables = few([...new Set(units.flatMap(lacked))]);
  const message = `This job cannot tell where the state of ${few(names)} is. If only the plan jobs have ${variables}, these units are planned in every run. Set it here too; it needs no credential.`;
  return [{ level: 'notice', message }];
}
