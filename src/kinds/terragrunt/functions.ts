import { posix } from 'node:path';
import { ancestorsOf } from '../../base/paths.js';
import { absolute, hole, isKnown, pathOf, textsOf, top, unknown, type Values } from '../../hcl/values.js';
import type { Given } from '../code/settings.js';
import type { Trace } from '../code/trace.js';
import { terragruntFiles } from './files.js';

/** The file in which a function is called. */
interface Caller {
  trace: Trace;
  via: string[];
  env: Given['env'];
  /** The unit's directory, and the one that the file's paths start from. */
  origin: string;
  directory: string;
  /** The directory of the included file. */
  parentOf: (label: string | undefined) => string;
}

const between = (from: string, to: string) => posix.relative(absolute(from), absolute(to)) || '.';

/** Terragrunt's functions for paths and the environment. Nothing for any other name. */
export function callTerragrunt(name: string, [first, second]: Values[], caller: Caller): Values | undefined {
  const { env, origin, directory, parentOf } = caller;
  const [argument] = textsOf(first ?? []);
  switch (name) {
    case 'get_terragrunt_dir':
      return [absolute(directory)];
    case 'get_original_terragrunt_dir':
      return [absolute(origin)];
    case 'get_parent_terragrunt_dir':
      return [absolute(parentOf(argument))];
    case 'get_repo_root':
      return [top];
    case 'get_path_to_repo_root':
      return [between(directory, '.')];
    case 'get_path_from_repo_root':
      return [directory];
    case 'path_relative_to_include':
      return [between(parentOf(argument), directory)];
    case 'path_relative_from_include':
      return [between(directory, parentOf(argument))];
    case 'get_env': {
      const value = env(argument ?? '');
      return value === undefined ? [...(second ?? []), hole] : [value];
    }
    case 'find_in_parent_folders':
      return textsOf(first ?? terragruntFiles.slice(0, 1)).flatMap((file) => findAbove(file, second, caller));
    default:
      return undefined;
  }
}

function findAbove(name: string, fallback: Values | undefined, { trace, via, directory }: Caller): Values {
  for (const above of ancestorsOf(directory)) {
    const path = pathOf(name, above);
    if (path === undefined) continue;
    if (isKnown(name) && trace.code.checkout.has(path)) return [absolute(path)];
    // A nearer file that was deleted, or whose name is not known, decides what is found.
    trace.read(path, via);
    if (isKnown(name)) trace.absent.add(path);
  }
  if (!isKnown(name)) return unknown;
  // Terragrunt does not stop at the checkout. Of a file above it, only that it is outside counts.
  return trace.code.checkout.hasAbove(name) ? [`/${posix.basename(name)}`] : (fallback ?? ['']);
}
