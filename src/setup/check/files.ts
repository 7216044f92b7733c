import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { relativeTo } from '../../base/paths.js';
import { invalidInput } from '../../base/refusal.js';
import type { Checkout } from '../../kinds/code/checkout.js';

export interface Files {
  /** The files to check, relative to the checkout. */
  present: string[];
  /** Those that were named, or that git tracks or has staged. */
  committed: string[];
}

/** A directory stands for the files in it that git does not ignore. */
export async function filesNamedBy(checkout: Checkout, paths: string[]): Promise<Files> {
  const { root } = checkout;
  const inside = paths.map((path) => {
    const relative = relativeTo(root, path);
    if (relative !== undefined && existsSync(path)) return relative;
    throw invalidInput(
      `${path} ${existsSync(path) ? `is outside ${root}` : 'does not exist'}.`,
      'Name files or directories of this repository, or none for all of it.',
    );
  });
  const directories = inside.filter((path) => statSync(join(root, path)).isDirectory());
  const named = inside.filter((path) => !directories.includes(path));
  const { git } = checkout;
  const committed = [...new Set([...named, ...((await git?.tracked(directories))?.keys() ?? [])])];
  const others = git
    ? await git.untracked(directories)
    : directories.flatMap((path) => checkout.filesUnder(path));
  const isOwn = (path: string) =>
    !/(^|\/)\.(terraform|terragrunt-cache)\//.test(path) && existsSync(join(root, path));
  return { present: [...new Set([...committed, ...others])].filter(isOwn).sort(), committed };
}
