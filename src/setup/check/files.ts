import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import { git, splitPaths } from '../../git/git.js';
import { relativeTo } from '../../base/paths.js';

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
    throw new Refusal(
      'invalid-input',
      `${path} ${existsSync(path) ? `is outside ${root}` : 'does not exist'}.`,
      {
        remedy: 'Name files or directories of this repository, or none for all of it.',
      },
    );
  });
  const directories = inside.filter((path) => statSync(join(root, path)).isDirectory());
  const named = inside.filter((path) => !directories.includes(path));
  const list = async (...flags: string[]) =>
    directories.length > 0 ? git(root, 'ls-files', '-z', ...flags, '--', ...directories) : '';
  const [tracked, untracked] = await Promise.all([list('--cached'), list('--others', '--exclude-standard')]);
  const committed = [...new Set([...named, ...splitPaths(tracked ?? '')])];
  const others =
    untracked === undefined
      ? directories.flatMap((path) => checkout.filesUnder(path))
      : splitPaths(untracked);
  const isOwn = (path: string) =>
    !/(^|\/)\.(terraform|terragrunt-cache)\//.test(path) && existsSync(join(root, path));
  return { present: [...new Set([...committed, ...others])].filter(isOwn).sort(), committed };
}
