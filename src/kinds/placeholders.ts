import type { Environment } from '../base/process.js';
import { invalidInput, unlessRefused } from '../base/refusal.js';
import { placeholdersOf } from './accounts/tree.js';
import { type Unit, workspaceNameOf } from './unit.js';

/** Fills in `${unit}` and its kin. It happens at each use, so that `${env.NAME}` is the running job's. */
export function expand(text: string, unit: Unit, env: Environment): string {
  const known = new Map<string, string | undefined>([
    ['unit', unit.name],
    ['path', unit.path],
    ['workspace', workspaceNameOf(unit)],
    ['environment', unit.environment],
    ...Object.entries(unit.kind === 'accounts' ? placeholdersOf(unit.path) : {}),
  ]);
  return text.replace(/\$\{([\w.-]+)\}/g, (placeholder, name: string) => {
    const value = name.startsWith('env.') ? env[name.slice('env.'.length)] : known.get(name);
    if (value) return value;
    throw invalidInput(
      `${unit.name} uses \`${placeholder}\`, which has no value here.`,
      name.startsWith('env.')
        ? 'Set that environment variable in this job.'
        : `Use one of ${[...known.keys()].join(', ')} or env.NAME, and give the unit that setting.`,
    );
  });
}

/** For comparing units. The job that plans one may have a variable that this job lacks. */
export const expandIfPossible = (text: string, unit: Unit) =>
  unlessRefused(() => expand(text, unit, process.env)) ?? text;
