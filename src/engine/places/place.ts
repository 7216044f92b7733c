import { memo } from '../../base/memo.js';
import { backends, otherBackend } from './backends.js';
import type { Place } from './rule.js';

/** Where a backend's settings come from. */
export interface Sources {
  /** `a.b` is a nested setting. */
  setting: (name: string) => string | undefined;
  env: (name: string) => string | undefined;
}

export const noEnvironment = () => undefined;

/** The place of a state. `family` is the same for two types of backend that can keep one state. */
export function placeOf(
  type: string,
  { setting, env }: Sources,
  workspace: string,
): Place & { family: string } {
  const exact = (name: string) => (name.startsWith('$') ? env(name.slice(1)) : setting(name));
  const get = (...names: string[]) => {
    for (const name of names) {
      const value = exact(name);
      if (value) return value;
    }
    return undefined;
  };
  const rule = backends.get(type) ?? otherBackend;
  return { family: type === 'cloud' ? 'remote' : type, ...rule({ get, exact, workspace }) };
}

/** The settings and variables that can choose a state: with none of them set, a rule asks for them all. */
export function choosersOf(type: string): { settings: string[]; variables: string[] } {
  const [settings, variables] = [new Set<string>(), new Set<string>()];
  const noting = (names: Set<string>) => (name: string) => void names.add(name);
  placeOf(type, { setting: noting(settings), env: noting(variables) }, 'default');
  return { settings: [...settings], variables: [...variables] };
}

export const variablesOf = memo((type: string) => choosersOf(type).variables);
