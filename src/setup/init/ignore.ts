import { posix } from 'node:path';
import type { Git } from '../../git/git.js';
import { unlessGitFailed } from '../../git/run.js';
import type { Project } from './project.js';

export const ignoreFile = '.gitignore';

const directoriesOf = ({ terragrunt }: Project) => [
  '.terraform/',
  ...(terragrunt ? ['.terragrunt-cache/'] : []),
];

export function ignoreText(project: Project): string {
  return [
    "# The engines' working files can hold secrets. .terraform.lock.hcl belongs in git.",
    ...directoriesOf(project),
    '*.tfstate',
    '*.tfstate.*',
    '',
  ].join('\n');
}

/** For a repository that has its own file. Git is asked, as a rule can be spelt in many ways and places. */
export async function ignoreNotes(project: Project, git: Git | undefined): Promise<string[]> {
  if (!git) return [];
  const lines = [];
  for (const line of directoriesOf(project)) {
    const paths = [...new Set(project.units.map(({ path }) => posix.join(path, line, 'terraform.tfstate')))];
    if ((await git.ignoresAll(paths).catch(unlessGitFailed)) === false) lines.push(`\`${line}\``);
  }
  return lines.length > 0
    ? [
        `Add ${lines.join(' and ')} to ${ignoreFile}. The engine keeps the backend's settings there, and plans fail once those are committed.`,
      ]
    : [];
}
