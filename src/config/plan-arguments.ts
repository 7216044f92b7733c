import { invalidInput } from '../base/refusal.js';
import { isWhole, modeOf } from './arguments.js';
import { joinValues, withRole } from './engine-flags.js';
import { type EngineSettings, flagsFor } from './engine-settings.js';
import type { Inputs } from './inputs.js';

/** What the inputs put on the command line of the plan that is reviewed. Variables go with the unit. */
export function planArguments(inputs: Inputs): string[] {
  return [
    ...(inputs.destroy ? ['-destroy'] : []),
    ...(inputs['refresh-only'] ? ['-refresh-only'] : []),
    ...(inputs.refresh === false ? ['-refresh=false'] : []),
    ...(inputs.lock === false ? ['-lock=false'] : []),
    ...(inputs.target ?? []).map((address) => `-target=${address}`),
    ...(inputs.replace ?? []).map((address) => `-replace=${address}`),
    ...withRole(joinValues(inputs['plan-args'] ?? []), 'plan', 'passed', 'tuning'),
  ];
}

/** Those arguments, after the flags of the environment that say what kind of plan it is. */
export const withMode = (settings: EngineSettings, args: readonly string[]) => [
  ...withRole(flagsFor(settings, 'plan'), 'plan', 'passed'),
  ...args,
];

export const replaces = (args: readonly string[]) => args.some((arg) => arg.startsWith('-replace='));

export function assertOneKind(args: readonly string[]): void {
  const mode = modeOf(args);
  if (!mode.refreshOnly || !(mode.destroy || mode.unrefreshed || replaces(args))) return;
  throw invalidInput(
    '`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.',
    'Choose one kind of plan, in the inputs, `plan-args` and TF_CLI_ARGS together.',
  );
}

export function assertFitForDrift(args: readonly string[]): void {
  const mode = modeOf(args);
  if (isWhole(mode) && !mode.unrefreshed && !replaces(args)) return;
  throw invalidInput(
    'A drift check needs a normal plan of the whole unit, with a refresh.',
    'Take -target, -exclude, -replace, -destroy, -refresh-only and -refresh=false out of `plan-args`, TF_CLI_ARGS and TF_CLI_ARGS_plan.',
  );
}
