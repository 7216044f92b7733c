import { joinValues, withRole } from './engine-flags.js';
import type { EngineSettings } from './engine-settings.js';
import type { Inputs } from './inputs.js';
import { splitAssignment } from './values.js';

/** GitHub stores the names of variables in upper case, so each is exported in lower case as well. */
export function exportedVars(
  vars: Record<string, string> = {},
  { bothCases = true } = {},
): [string, string][] {
  return Object.entries(vars).flatMap(([name, value]): [string, string][] => {
    if (!name.startsWith('TF_VAR_')) return [];
    const lower = `TF_VAR_${name.slice('TF_VAR_'.length).toLowerCase()}`;
    return bothCases && name === name.toUpperCase()
      ? [
          [name, value],
          [lower, value],
        ]
      : [[name, value]];
  });
}

/** A value from outside the repository. One without a name is an argument of `plan`. */
export interface Outside {
  source: string;
  name?: string;
  value: string;
}

const prefix = 'TF_VAR_';

export function exportedValues(source: string, pairs: [string, string | undefined][]): Outside[] {
  return pairs
    .filter(([name]) => name.startsWith(prefix))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value = '']) => ({ source, name: name.slice(prefix.length), value }));
}

function assigned(source: string, line: string): Outside[] {
  const pair = splitAssignment(line);
  return pair ? [{ source, name: pair[0], value: pair[1] }] : [];
}

/** The arguments that a plan gets from these settings, and then from `more`. */
export function argumentValues({ all, plan }: EngineSettings, more: string[] = []): Outside[] {
  // One that only `init` has may be a credential of the backend.
  const common = withRole(all?.flags ?? [], 'plan', 'variable', 'tuning', 'passed', 'idle');
  return [...common, ...(plan?.flags ?? []), ...joinValues(more)].flatMap((arg) =>
    arg.startsWith('-var=') ? assigned('args', arg.slice('-var='.length)) : { source: 'args', value: arg },
  );
}

export function outsideValues(settings: Inputs & { engine?: EngineSettings }): Outside[] {
  return [
    ...exportedValues('vars', exportedVars(settings.vars)),
    ...exportedValues('env', Object.entries(process.env)),
    ...(settings.variables ?? []).flatMap((line) => assigned('variables', line)),
    ...argumentValues(settings.engine ?? {}, settings['plan-args']),
  ];
}
