import { childOf } from '../../base/paths.js';
import type { Checkout } from '../code/checkout.js';

export const terragruntFiles = ['terragrunt.hcl', 'terragrunt.hcl.json'];

/** Whether the last part of a `config_path` is a file, and not a unit's directory. */
export const isConfigName = (name: string) => name.includes('.hcl');

export const stackFile = 'terragrunt.stack.hcl';

export function terragruntFileIn(checkout: Checkout, directory: string): string | undefined {
  return terragruntFiles.map((name) => childOf(directory, name)).find((path) => checkout.has(path));
}
