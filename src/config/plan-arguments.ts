import type { Environment } from '../base/process.js';
import { invalidInput } from '../base/refusal.js';
import { isWhole, joinValues, modeOf, splitArguments } from './arguments.js';
import type { Inputs } from './inputs.js';

const reserved = /^-(out|json|json-into|detailed-exitcode|state|chdir|show-sensitive|help|auto-approve)(=|$)/;

/** The arguments that the user's settings add to `plan`, each as one `-name=value`. */
export function planArguments(settings: Inputs, env: Environment): string[] {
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
    throw invalidInput(
      `\`-${taken}\` cannot be passed to the plan.`,
      'Take it out of `plan-args` and TF_CLI_ARGS. tfseal decides where the plan goes and how it is shown.',
    );
  }
  const mode = modeOf(args);
  if (mode.refreshOnly && (mode.destroy || mode.unrefreshed || settings.replace)) {
    throw invalidInput(
      '`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.',
      'Choose one kind of plan.',
    );
  }
  return args;
}

export function checkArguments(inputs: Inputs, env: Environment): string[] {
  const args = planArguments(inputs, env);
  const mode = modeOf(args);
  if (isWhole(mode) && !mode.unrefreshed) return [...args, '-lock=false'];
  throw invalidInput(
    'A drift check needs a normal plan of the whole unit, with a refresh.',
    'Take -target, -exclude, -destroy, -refresh-only and -refresh=false out of `plan-args` and TF_CLI_ARGS.',
  );
}
