import type { Command, Environment } from '../../base/process.js';
import { type EngineCommand, withoutUpgrade, withRole } from '../../config/engine-flags.js';
import { assertHonoured, flagsFor, readEngineSettings } from '../../config/engine-settings.js';
import { joinWords } from '../../config/shell-words.js';
import type { Call } from './relay.js';

export type Started = Pick<Command, 'args' | 'env'>;

/** The arguments of a call, with those of each TF_CLI_ARGS variable that the config has added to `given`. */
export function withConfigFlags(verb: EngineCommand, { args, env }: Started, given: Environment): string[] {
  const added = Object.entries(env).filter(([name, value]) => given[name] !== value);
  const settings = assertHonoured(
    readEngineSettings(Object.fromEntries(added)),
    " in Terragrunt's `env_vars`",
  );
  const flags = flagsFor(settings, verb);
  const variables = verb === 'apply' ? [] : (['variable'] as const);
  return args.toSpliced(1, 0, ...withRole(flags, verb, 'tuning', 'passed', ...variables));
}

/** The call without `-upgrade`, be it from `extra_arguments` or from the environment. */
export function keepingProviders(call: Call): Call {
  if (call.args[0] !== 'init') return call;
  const { all, init } = readEngineSettings(call.env);
  const lines = Object.entries({ TF_CLI_ARGS: all, TF_CLI_ARGS_init: init }).flatMap(
    ([name, { flags = [] } = {}]): [string, string][] => {
      const kept = withoutUpgrade(flags);
      return kept.length < flags.length ? [[name, joinWords(kept)]] : [];
    },
  );
  return { ...call, args: withoutUpgrade(call.args), env: { ...call.env, ...Object.fromEntries(lines) } };
}
