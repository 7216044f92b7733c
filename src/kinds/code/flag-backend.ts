import { isAbsolute, posix, relative, resolve } from 'node:path';
import { valuesOfFlag } from '../../config/arguments.js';
import { splitAssignment } from '../../config/values.js';
import { evaluateBody } from '../../hcl/evaluate.js';
import { type Structure, unknown, type Values } from '../../hcl/values.js';
import type { Checkout } from './checkout.js';

/** What the `-backend-config` among some flags set, and the files among them that are not there yet. */
export interface FlagBackend {
  settings: Structure;
  unread: string[];
}

/** A path as the engine in a directory of the checkout would find it. It may lead out of the checkout. */
const fromCheckout = ({ root }: Checkout, directory: string, path: string) =>
  isAbsolute(path) ? relative(root, resolve(path)).replaceAll('\\', '/') : posix.join(directory, path);

export function backendOfFlags(checkout: Checkout, directory: string, flags: readonly string[]): FlagBackend {
  const unread: string[] = [];
  const names = { directory, lookUp: () => unknown };
  const settingsIn = (line: string): [string, () => Values][] => {
    if (line === '') return [];
    const pair = splitAssignment(line);
    // The engine reads an object as HCL, and any other value as it stands.
    if (pair && !pair[1].startsWith('{')) return [[pair[0], () => [pair[1]]]];
    const file = pair
      ? { path: 'pair.hcl', text: `${line}\n` }
      : checkout.file(fromCheckout(checkout, directory, line));
    if (file.text === undefined) unread.push(line);
    return [...evaluateBody(checkout.parse(file).body, names)];
  };
  return { settings: new Map(valuesOfFlag(flags, 'backend-config').flatMap(settingsIn)), unread };
}
