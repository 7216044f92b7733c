import { memo } from '../base/memo.js';
import { flagsOfUnit } from '../engine/arguments.js';
import { backends } from '../engine/places/backends.js';
import { noEnvironment, type Sources, variablesOf } from '../engine/places/place.js';
import type { Structure } from '../hcl/values.js';
import { backendOfFlags } from './code/flag-backend.js';
import { addressesOf, type StateAddress } from './code/state.js';
import type { Trace } from './code/trace.js';
import { fillIn, settingsOf } from './inherited.js';
import { looksSecret } from './placed-by.js';
import type { Unit } from './unit.js';

/** The unit as its code and `tfseal.yml` have it, with nothing that a job gives to the engine. */
export const withoutFlags = (unit: Unit): Unit => ({
  ...unit,
  initArgs: [],
  overrides: [],
  inherited: undefined,
});

const types = [...backends.keys()];

const termsOf = (type: string, config: Structure, env: Sources['env']) =>
  addressesOf({ type, config, workspaces: ['default'], directory: '.' }, env).flatMap(({ terms }) => terms);
const usualTermsOf = memo((type: string) => new Set(termsOf(type, new Map(), noEnvironment)));

/** The block may be in a remote source, or in a file that a hook has yet to write. */
function hasUnseenBackend({ hooks }: Unit, trace: Trace): boolean {
  const mayBeWritten = 'before-plan' in hooks && !trace.roots.some((root) => root.backend());
  const isUnseen = ({ name }: StateAddress) =>
    name.startsWith('unknown:') || (mayBeWritten && name.startsWith('local:'));
  return trace.states().every(isUnseen);
}

/**
 * What a job says about a unit's state that its traced place cannot show: a backend file that a hook has yet to
 * write, and the settings and variables of whichever backend an unseen block may name.
 */
export function chosenBy(unit: Unit, trace: Trace): string[] {
  const { before, after } = flagsOfUnit(unit, settingsOf(unit)).init;
  // Any other line is in the ID as it stands.
  const lines = unit.backendConfig
    .filter((line) => line.includes('${env.') || looksSecret(line))
    .map((line) => `-backend-config=${fillIn(line, unit)}`);
  const { settings, unread } = backendOfFlags(trace.code.checkout, unit.path, [
    ...before,
    ...lines,
    ...after,
  ]);
  const files = unread.map((file) => `backend-config=${file}`);
  if (!hasUnseenBackend(unit, trace)) return files;
  const terms = types
    .filter((type) => settings.size > 0 || variablesOf(type).some(trace.engineEnv))
    .flatMap((type) =>
      termsOf(type, settings, trace.engineEnv).filter((term) => !usualTermsOf(type).has(term)),
    );
  return [...files, ...terms];
}
