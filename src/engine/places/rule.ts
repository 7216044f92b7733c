import { serverAt } from './addresses.js';

/** What a backend is told. In traced code, any text can have an unknown part. */
export interface Told {
  /** The first that is set and not empty. `a.b` is a nested setting, and `$NAME` an environment variable. */
  get: (...names: string[]) => string | undefined;
  /** For a setting whose empty value is not its default. */
  exact: (name: string) => string | undefined;
  workspace: string;
}

/** Where a state is. It holds nothing that only says who asks, or how. */
export interface Place {
  /** The state's own name. */
  name: string;
  /** What holds it, the most telling first. A part that nothing sets is missing, and an empty one is the default. */
  within: Record<string, string | undefined>;
  /** The variable that has to say where it is, if neither that nor a setting does. */
  lacks?: string;
}

export type Rule = (told: Told) => Place;

export const unlessDefault = (workspace: string, text: string) => (workspace === 'default' ? '' : text);

/** An endpoint, unless it is just another way to the vendor's own service. */
export function elsewhere(endpoint: string | undefined, usual: RegExp): string | undefined {
  if (endpoint === undefined) return undefined;
  const server = serverAt(endpoint).replace(/\/$/, '');
  return usual.test(server) ? '' : server;
}
