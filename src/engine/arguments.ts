import { splitArguments } from '../config/inputs.js';
import type { Settings } from '../config/settings.js';
import type { Job } from '../config/job.js';
import { Refusal } from '../base/refusal.js';

/** What kind of plan was made. It is read from the final arguments, wherever they came from. */
export interface PlanMode {
  destroy: boolean;
  refreshOnly: boolean;
  unrefreshed: boolean;
  /** `-target` and `-exclude` arguments. */
  limits: string[];
}

export function isWhole(mode: PlanMode): boolean {
  return !mode.destroy && !mode.refreshOnly && mode.limits.length === 0;
}

export function runArguments(settings: Settings): string[] {
  const parallelism = settings.parallelism ? [`-parallelism=${settings.parallelism}`] : [];
  return ['-input=false', '-no-color', `-lock-timeout=${settings['lock-timeout']}`, ...parallelism];
}

const takesValue = /^-(target|exclude|target-file|exclude-file|replace|var|var-file|invoke)$/;
const reserved = /^-(out|json|json-into|detailed-exitcode|state|chdir|show-sensitive|help|auto-approve)(=|$)/;

/** The arguments that the user's settings add to `plan`, each as one `-name=value`. */
export function planArguments({ settings, env }: Job): string[] {
  const free = [
    ...splitArguments(`${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_plan ?? ''}`),
    ...(settings['plan-args'] ?? []),
  ];
  const args = [
    ...(settings.destroy ? ['-destroy'] : []),
    ...(settings['refresh-only'] ? ['-refresh-only'] : []),
    ...(settings.refresh === false ? ['-refresh=false'] : []),
    ...(settings.lock === false ? ['-lock=false'] : []),
    ...(settings.target ?? []).map((address) => `-target=${address}`),
    ...(settings.replace ?? []).map((address) => `-replace=${address}`),
    ...joinValues(free),
  ];
  const taken = args.map((arg) => reserved.exec(arg)?.[1]).find(Boolean);
  if (taken) {
    throw new Refusal('invalid-input', `\`-${taken}\` cannot be passed to the plan.`, {
      remedy:
        'Take it out of `plan-args` and TF_CLI_ARGS. tfseal decides where the plan goes and how it is shown.',
    });
  }
  const mode = modeOf(args);
  if (mode.refreshOnly && (mode.destroy || mode.unrefreshed || settings.replace)) {
    throw new Refusal(
      'invalid-input',
      '`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.',
      {
        remedy: 'Choose one kind of plan.',
      },
    );
  }
  return args;
}

export function joinValues(args: string[]): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const last = joined.at(-1);
    if (last !== undefined && takesValue.test(last)) joined[joined.length - 1] = `${last}=${arg}`;
    else joined.push(arg.replace(/^--/, '-'));
  }
  return joined;
}

/** What `-name=value` and `-name value` give, with one dash or two. */
export function valuesOfFlag(args: string[], name: string): string[] {
  const flags = args.map((arg) => arg.replace(/^--/, '-'));
  return flags.flatMap((flag, index) => {
    if (flag === `-${name}`) return args.slice(index + 1, index + 2);
    return flag.startsWith(`-${name}=`) ? [flag.slice(name.length + 2)] : [];
  });
}

export function modeOf(args: string[]): PlanMode {
  const flag = (name: string) => {
    const last = args.findLast((arg) => arg === `-${name}` || arg.startsWith(`-${name}=`));
    return last === undefined ? undefined : !/=(0|f|false)$/i.test(last);
  };
  return {
    destroy: flag('destroy') ?? false,
    refreshOnly: flag('refresh-only') ?? false,
    unrefreshed: flag('refresh') === false,
    limits: args.filter((arg) => /^-((target|exclude)(-file)?|invoke)=/.test(arg)),
  };
}
