import { sha256Of } from '../../base/digest.js';
import { isUnder } from '../../base/paths.js';
import { type Guarded, isUnknown, type Known } from '../../reviews/model.js';
import { ask, type GitHub } from '../client.js';
import { asUnknown } from './known.js';
import { rulesAt } from './rules.js';

export interface Sides {
  number: number;
  head: string;
  /** The commit whose rules hold. */
  before: string;
  /** The merge of the two, if there is one. The head alone may lack rules that its base has gained. */
  after?: string;
}

const mostListedFiles = 3000;
const workflows = '.github/workflows';

/** What a pull request edits of the files that decide what is checked and by whom. Nothing, if it edits none. */
export async function guardedIn(
  github: GitHub,
  { number, head, before, after = head }: Sides,
  configPath: string | undefined,
): Promise<Known<Guarded | undefined>> {
  const { api, repo } = github;
  const written = await rulesAt(github, before, configPath);
  if (isUnknown(written)) return written;
  const listed = await ask(`list the files of pull request ${number}`, 'pull-requests: read', () =>
    api.paginate(api.pulls.listFiles, { ...repo, pull_number: number, per_page: 100 }, ({ data }) =>
      data.flatMap(({ filename, previous_filename, status, sha }) => ({
        ...{ filename, previous_filename },
        blob: status === 'removed' ? null : sha,
      })),
    ),
  ).catch(asUnknown);
  if (isUnknown(listed)) return listed;

  const edits = listed.flatMap(({ filename: path, previous_filename, blob }) => [
    { path, blob },
    ...(previous_filename ? [{ path: previous_filename, blob: null }] : []),
  ]);
  // An entry above a guarded path is a link or a submodule, which brings other contents with it.
  const editsOf = (paths: string[]) =>
    edits.filter(({ path }) => paths.some((guarded) => isUnder(guarded, path) || isUnder(path, guarded)));
  const guarded = editsOf([...written.configPaths, ...written.gatePaths, workflows]);
  const isWhole = listed.length < mostListedFiles;
  if (isWhole && guarded.length === 0) return undefined;

  const keepsConfig = isWhole && editsOf(written.configPaths).length === 0;
  const left = keepsConfig ? written : await rulesAt(github, after, configPath);
  if (isUnknown(left)) return left;
  const rulesAfter = keepsConfig || !left.fault ? left.rules : [];
  const files = [...new Set(guarded.map(({ path }) => path))].sort();
  if (!isWhole) return { files: [...files, 'more files than GitHub lists'], head, rulesAfter };
  const lines = guarded.map(({ path, blob }) => JSON.stringify([path, blob])).sort();
  return { files, fingerprint: sha256Of(lines.join('\n')), head, rulesAfter };
}
