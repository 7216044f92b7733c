import { type EngineCommand, joinValues, nameOfFlag, withRole } from '../config/engine-flags.js';
import { type EngineSettings, flagsFor } from '../config/engine-settings.js';
import type { Job } from '../config/job.js';
import { defaultLockTimeout } from '../config/values.js';
import type { Planned, UnitSettings } from './unit.js';

/** The flags of the environment and of `init-args` and `plan-args`, by what they are for. Each list is in the engine's order. */
export interface UnitFlags {
  /** For `init`: those of the environment, and `init-args`, which follow `backend-config`. */
  init: { before: string[]; after: string[] };
  /** The `-var` and `-var-file` that `var-file` and `variables` override, and those that override them. */
  variables: { before: string[]; after: string[] };
  /** Those that only `init` was given, and those for `apply`, which can set nothing but ephemeral variables. */
  initVariables: string[];
  applyVariables: string[];
  /** What kind of plan to make. */
  mode: string[];
  tuning: Record<'plan' | 'apply', string[]>;
  /** What the saved plan has settled, unless it sets an ephemeral variable. */
  leftOutAtApply: string[];
}

export function flagsOfUnit(unit: UnitSettings, settings: EngineSettings): UnitFlags {
  const { planned } = unit;
  const [init, plan, apply] = [
    flagsFor(settings, 'init'),
    flagsFor(settings, 'plan'),
    flagsFor(settings, 'apply'),
  ];
  const initArgs = joinValues(unit.initArgs);
  const here = withRole(init, 'init', 'passed', 'tuning');
  // This job may give only its own credentials. Of two values for one setting, `init` takes the later.
  const isReplaced = (flag: string) =>
    nameOfFlag(flag) === 'backend-config'
      ? here.includes(flag)
      : here.map(nameOfFlag).includes(nameOfFlag(flag));
  const lacking = planned?.init.filter((flag) => !isReplaced(flag)) ?? [];
  return {
    init: { before: [...lacking, ...here], after: withRole(initArgs, 'init', 'passed', 'tuning') },
    variables: {
      before: [...withRole(plan, 'plan', 'variable'), ...(planned?.variables ?? [])],
      after: [...(planned?.overrides ?? unit.overrides ?? [])],
    },
    initVariables: withRole([...(settings.init?.flags ?? []), ...initArgs], 'init', 'variable'),
    applyVariables: planned ? withRole(apply, 'apply', 'variable') : [],
    // In the job that applies, a plan is of the kind that the seal says.
    mode: planned ? [] : withRole(plan, 'plan', 'passed'),
    tuning: {
      plan: withRole(planned ? [...apply, ...plan] : plan, 'plan', 'tuning'),
      apply: withRole(apply, 'apply', 'tuning', 'passed'),
    },
    leftOutAtApply: withRole(settings.apply?.flags ?? [], 'apply', 'decided', 'variable'),
  };
}

// The others describe the job that planned, as `-get=false` does.
const lasts = /^-(backend-config|plugin-dir)=/;

/** What the job that applies needs of the plan's flags. It has to give ephemeral values itself. */
export function flagsToSeal(
  { init, variables }: UnitFlags,
  ephemeral: readonly string[],
): Pick<Planned, 'init' | 'variables' | 'overrides'> {
  const lasting = (flags: string[]) =>
    flags.filter((flag) => !ephemeral.includes(variableOfFlag(flag) ?? ''));
  return {
    init: init.before.filter((flag) => lasts.test(flag)),
    variables: lasting(variables.before),
    overrides: lasting(variables.after),
  };
}

/** The name that a `-var` sets. */
export const variableOfFlag = (flag: string) => /^-var=([^=]*)=/.exec(flag)?.[1];

export const fileOfFlag = (flag: string) => /^-var-file=(.*)/s.exec(flag)?.[1];

/** Whether a flag can give one of those variables its value. */
export const maySet = (flag: string, names: readonly string[]) =>
  fileOfFlag(flag) === undefined ? names.includes(variableOfFlag(flag) ?? '') : names.length > 0;

/** Adds what tfseal gives a command in front, where every setting of the user's overrides it. */
export function withDefaults([verb = '', ...rest]: readonly string[]): string[] {
  const waits = verb === 'plan' || verb === 'apply';
  return [verb, ...(waits ? [`-lock-timeout=${defaultLockTimeout}`] : []), ...rest];
}

/** The inputs stand for the command line, so they override the environment. */
export const runArguments = (
  { flags, job }: { flags: UnitFlags; job: Job },
  command: Exclude<EngineCommand, 'init'>,
) => [...['-input=false', '-no-color'], ...flags.tuning[command], ...job.runArguments];
