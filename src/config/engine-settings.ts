import type { Environment } from '../base/process.js';
import { invalidInput } from '../base/refusal.js';
import { isSecretName } from '../secrets/names.js';
import { valuesOfFlag } from './arguments.js';
import {
  type EngineCommand,
  engineCommands,
  isKnownFlag,
  joinValues,
  problemOf,
  withRole,
} from './engine-flags.js';
import { splitWords } from './shell-words.js';
import { cleanPath, splitAssignment } from './values.js';

/** The flags of one variable, each as one word, or why they cannot be honoured. */
export interface Flags {
  readonly flags: readonly string[];
  readonly problem?: string;
}

/**
 * What the engine's own environment variables say. A variable that is not set has no key, so that a unit's
 * settings can be spread over the job's.
 */
export interface EngineSettings extends Partial<Readonly<Record<EngineCommand | 'all', Flags>>> {
  /** TF_WORKSPACE. */
  readonly workspace?: string;
  /** TF_DATA_DIR, unless it names the usual place. */
  readonly dataDir?: string;
}

export const usualDataDir = '.terraform';

const variableOf = (scope: EngineCommand | 'all') =>
  scope === 'all' ? 'TF_CLI_ARGS' : `TF_CLI_ARGS_${scope}`;
const scopes = ['all', ...engineCommands] as const;

/** The only reader of TF_WORKSPACE, TF_DATA_DIR and TF_CLI_ARGS: for the job, and for a unit's own `env`. */
export function readEngineSettings(env: Environment): EngineSettings {
  const { TF_WORKSPACE: workspace, TF_DATA_DIR: dataDir } = env;
  const given = scopes.flatMap((scope): [string, Flags][] => {
    const line = env[variableOf(scope)];
    return line === undefined ? [] : [[scope, flagsIn(line, scope === 'all' ? engineCommands : [scope])]];
  });
  return {
    ...Object.fromEntries(given),
    ...(workspace !== undefined && { workspace: workspace || undefined }),
    ...(dataDir !== undefined && {
      dataDir: dataDir === '' || cleanPath(dataDir) === usualDataDir ? undefined : dataDir,
    }),
  };
}

export function flagsIn(line: string, commands: readonly EngineCommand[]): Flags {
  const split = splitWords(line);
  if ('problem' in split) return { flags: [], problem: split.problem };
  const flags = joinValues(split.words);
  return { flags, problem: problemOf(flags, commands) };
}

/**
 * In the engine's order, in which the later wins: the command's own variable, then TF_CLI_ARGS. The command line
 * follows both. Of TF_CLI_ARGS, a flag that tfseal does not know goes to `plan` alone.
 */
export function flagsFor(settings: EngineSettings, command: EngineCommand): string[] {
  const common = (settings.all?.flags ?? []).filter((flag) => command === 'plan' || isKnownFlag(flag));
  return [...(settings[command]?.flags ?? []), ...common];
}

/** TF_WORKSPACE, unless it names the workspace that there is anyway. */
export const namedIn = ({ workspace }: EngineSettings) => (workspace === 'default' ? undefined : workspace);

export const lockTimeoutIn = (settings: EngineSettings) =>
  valuesOfFlag(flagsFor(settings, 'plan'), 'lock-timeout').at(-1);

/** `place` says where the variables were set, if not in the job's environment. */
export function assertHonoured(settings: EngineSettings, place = ''): EngineSettings {
  for (const scope of scopes) {
    const problem = settings[scope]?.problem;
    if (problem)
      throw invalidInput(
        `${variableOf(scope)}${place} ${problem}.`,
        'Correct it, or take that part out. Write a flag as `-name=value`, and put a value with spaces or signs in single quotes.',
      );
  }
  const { workspace } = settings;
  // The engine takes a name that needs no escaping in the path of a URL.
  if (workspace !== undefined && !/^[\w.~$&+=:@-]+$/.test(workspace))
    throw invalidInput(
      `TF_WORKSPACE${place} is no valid name of a workspace.`,
      'Use letters, digits, `-`, `_` and `.` only.',
    );
  return settings;
}

/** For a unit that the job's backend settings were not meant for. It may need the same credentials. */
export function withoutPlace(settings: EngineSettings): EngineSettings {
  const isKept = (flag: string) =>
    valuesOfFlag([flag], 'backend-config').every((line) => isSecretName(splitAssignment(line)?.[0] ?? ''));
  const kept = (given?: Flags) => given && { ...given, flags: given.flags.filter(isKept) };
  return { ...settings, all: kept(settings.all), init: kept(settings.init) };
}

/** For a check of the code, which touches no state. A lint job may well have `-backend=false`. */
export function onlyVariables({ all, init, plan }: EngineSettings): EngineSettings {
  const kept = (given?: Flags) => given && { flags: withRole(given.flags, 'plan', 'variable') };
  return { all: kept(all), init: kept(init), plan: kept(plan) };
}

const ownCommands = /^TF_CLI_ARGS(_(init|plan|apply|show|output|version|state_pull|workspace_(list|new)))?$/;

/** For a command whose arguments tfseal has put together. The engine would add those of these variables again. */
export const withoutArguments = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !ownCommands.test(name)));
