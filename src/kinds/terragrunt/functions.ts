import { posix } from 'node:path';
import { ancestorsOf, childOf } from '../../base/paths.js';
import { absolute, hole, isKnown, itemsOf, pathOf, textsOf, unknown, type Values } from '../../hcl/values.js';
import type { Caller } from './caller.js';
import { followCommand } from './expressions.js';
import { inCheckout, terragruntFiles } from './files.js';

const between = (from: string, to: string) => posix.relative(absolute(from), absolute(to)) || '.';

/** Terragrunt's functions for paths and the environment. Nothing for any other name. */
export function callTerragrunt(name: string, args: Values[], caller: Caller): Values | undefined {
  const { reading, directory } = caller;
  const [first, second] = args;
  const [argument] = textsOf(first ?? []);
  switch (name) {
    case 'get_terragrunt_dir':
      return [absolute(directory)];
    case 'get_original_terragrunt_dir':
      return [absolute(reading.origin)];
    case 'get_parent_terragrunt_dir':
      return [absolute(caller.parent(argument))];
    case 'get_repo_root':
      return [absolute(repositoryOf(caller))];
    case 'get_path_to_repo_root':
      return [between(directory, repositoryOf(caller))];
    case 'get_path_from_repo_root':
      return [between(repositoryOf(caller), directory)];
    case 'path_relative_to_include':
      return [between(caller.parent(argument), directory)];
    case 'path_relative_from_include':
      return [between(directory, caller.parent(argument))];
    case 'get_env':
      return textsOf(first ?? unknown).flatMap((variable) => takeVariable(variable, second, caller));
    case 'find_in_parent_folders':
      return textsOf(first ?? ['']).flatMap((file) =>
        findAbove(file || (terragruntFiles[0] ?? ''), second, caller),
      );
    case 'mark_as_read':
      return first;
    case 'run_cmd': {
      // A list may be spread into the arguments.
      const words = textsOf([...args.flat(), ...itemsOf(args.flat())]);
      followCommand(reading.trace, words, directory, caller.via);
      return unknown;
    }
    default:
      return undefined;
  }
}

/** A submodule, or a repository that was checked out below the workspace, has a root of its own. */
function repositoryOf({ reading, directory }: Caller): string {
  const { checkout } = reading.trace.code;
  return [directory, ...ancestorsOf(directory)].find((path) => checkout.has(childOf(path, '.git'))) ?? '.';
}

function takeVariable(name: string, fallback: Values | undefined, { reading, file }: Caller): Values {
  const { trace, env } = reading;
  const { checkout } = trace.code;
  if (!isKnown(name)) {
    const [start = '', end = ''] = [name.split(hole)[0], name.split(hole).at(-1)];
    const fits = (other: string) =>
      start || end
        ? other.startsWith(start) && other.endsWith(end)
        : checkout.file(file).text?.includes(other);
    for (const other of Object.keys(process.env).filter(fits)) trace.variables.add(other);
    return [...(fallback ?? []), hole];
  }
  trace.variables.add(name);
  const value = env(name);
  // The job that plans the unit may have a variable that this one lacks.
  return value === undefined ? [...(fallback ?? []), hole] : [inCheckout(checkout, value)];
}

function findAbove(name: string, fallback: Values | undefined, caller: Caller): Values {
  const { via, directory } = caller;
  const { trace } = caller.reading;
  const { checkout } = trace.code;
  if (!isKnown(name)) {
    const candidates = ancestorsOf(directory).map((above) => `${absolute(above)}/${name}`);
    for (const text of candidates) trace.readText(text, directory, via);
    return [...candidates, ...(fallback ?? [])];
  }
  for (const above of ancestorsOf(directory)) {
    const path = pathOf(name, above);
    if (path === undefined) continue;
    // What was added here, or deleted, decides what is found.
    if (checkout.entries(path).size > 0) trace.sought.add(path);
    else if (name !== '.git') trace.read(path, via);
    if (checkout.has(path)) return [absolute(path)];
    trace.absent.add(path);
  }
  // Terragrunt does not stop at the checkout. Of a file above it, only that it is outside counts.
  return checkout.hasAbove(name) ? [`/${posix.basename(name)}`] : (fallback ?? ['']);
}
