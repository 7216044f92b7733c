import { posix } from 'node:path';
import { few, labelOf } from '../../base/wording.js';
import type { Git } from '../../git/git.js';
import type { Project } from './project.js';

/** They stay out of the printed `git add`, as a unit's directory can hold var files with secrets. */
export async function untrackedNotes({ units }: Project, git: Git | undefined): Promise<string[]> {
  const files = (await git?.untracked()) ?? [];
  const code = files.filter((file) => /\.(tf|tofu)(\.json)?$|(^|\/)terragrunt\.hcl$/.test(file));
  const directories = new Set(code.map((file) => posix.dirname(file)));
  const paths = [...new Set(units.map(({ path }) => path))].filter((path) => directories.has(path));
  return paths.length > 0
    ? [`Git does not track the code of ${few(paths.map(labelOf))} yet, or not all of it. Commit that too.`]
    : [];
}
