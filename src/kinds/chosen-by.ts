import { flagsOfUnit } from '../engine/arguments.js';
import { backends } from '../engine/places/backends.js';
import { noEnvironment } from '../engine/places/place.js';
import type { Structure } from '../hcl/values.js';
import { backendOfFlags } from './code/flag-backend.js';
import { addressesOf } from './code/state.js';
import type { Trace } from './code/trace.js';
import { settingsOf } from './inherited.js';
import type { Unit } from './unit.js';

/** The unit as its code and `tfseal.yml` have it, with nothing that a job gives to the engine. */
export const withoutFlags = (unit: Unit): Unit => ({
  ...unit,
  initArgs: [],
  overrides: [],
  inherited: undefined,
});

/**
 * What the flags of `init` say about a unit's state that its traced place cannot show: a backend file that a hook
 * has yet to write, and settings for a backend whose block is in a remote source.
 */
export function chosenBy(unit: Unit, trace: Trace): string[] {
  const { before, after } = flagsOfUnit(unit, settingsOf(unit)).init;
  const { settings, unread } = backendOfFlags(trace.code.checkout, unit.path, [...before, ...after]);
  const files = unread.map((file) => `backend-config=${file}`);
  if (settings.size === 0 || trace.backends().some(({ type }) => type !== 'unknown')) return files;
  const termsOf = (config: Structure) =>
    [...backends.keys()]
      .flatMap((type) =>
        addressesOf({ type, config, workspaces: ['default'], directory: unit.path }, noEnvironment),
      )
      .flatMap(({ terms }) => terms);
  const usual = new Set(termsOf(new Map()));
  return [...files, ...termsOf(settings).filter((term) => !usual.has(term))];
}
