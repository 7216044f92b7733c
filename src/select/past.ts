import { memo } from '../base/memo.js';
import { relativeTo } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { type Config, configSchema } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { parseYaml } from '../config/yaml.js';
import type { Git } from '../git/git.js';
import { GitHistory } from '../git/history.js';
import { unlessGitFailed } from '../git/run.js';
import type { Trail } from '../seal/coverage.js';
import type { Past } from '../seal/part.js';
import type { Choice } from './choose.js';
import { configPathsOf } from './config-change.js';
import { formerIdentities } from './identities.js';

/** The config file at an earlier commit. */
export interface Version {
  /** Missing if it was not valid, or could not be read. */
  config?: Config;
  mayHaveRules: boolean;
}

export interface PastScope {
  /** The base of a pull request, or where the branch was before this push. */
  before?: string;
  trail?: Trail;
  /** Reads a commit that git cannot fetch, as in a shallow checkout that kept no credentials. */
  elsewhere?: (commit: string) => Promise<Version>;
}

/**
 * Whether review rules hold for a change, and what its units were called before. A change can remove the rules that it
 * is held to, so the apply job cannot tell that from its checkout.
 */
export async function pastOf(choice: Choice, request: SelectRequest, scope: PastScope): Promise<Past> {
  const units = [...choice.selected, ...choice.followers];
  const code = choice.survey?.code;
  const git = code?.checkout.git;
  const hasRules = request.config.reviews !== undefined;
  if (!code || !git || units.length === 0) return { ruled: hasRules, formerly: {} };

  const { before, trail } = scope;
  const line = trail?.line ?? [];
  const paths = configPathsOf(request);
  const changed = line.length > 1 ? await git.pathsChangedBy('HEAD', line.length).catch(unlessGitFailed) : undefined;
  const parents = line.slice(1).filter((_, index) => {
    const edits = changed?.get(line[index] ?? '');
    return edits?.some((path) => paths.includes(path)) ?? true;
  });
  const [oldest] = await git.parentsOf(line.at(-1) ?? 'HEAD').catch(unlessGitFailed) ?? [];
  const bases = units.map(({ name }) => choice.bases?.get(name));
  const starts = [...new Set([before, ...bases, oldest])].filter((commit) => commit !== undefined);

  const versionAt = versionFinder(git, request, scope);
  const versions: Version[] = [];
  for (const commit of new Set([...parents, ...starts.filter((start) => !line.includes(start))]))
    versions.push(await versionAt(commit));
  if (!hasRules && !versions.some(({ mayHaveRules }) => mayHaveRules)) return { ruled: false, formerly: {} };

  const configs = [request.config, ...versions.flatMap(({ config }) => config ?? [])];
  const renames = [];
  for (const commit of starts) renames.push(...((await git.changesSince(commit).catch(unlessGitFailed)) ?? []));
  return { ruled: true, formerly: formerIdentities(units, { all: choice.all, code, request }, configs, renames) };
}

export function versionFinder(
  git: Git,
  request: SelectRequest,
  { elsewhere }: Pick<PastScope, 'elsewhere'>,
): (commit: string) => Promise<Version> {
  const history = new GitHistory(git);
  const paths = configPathsOf(request).filter((path) => relativeTo(request.root, path));
  const read = async (commit: string) => {
    const found = await history.find(commit);
    return typeof found === 'string' ? git.filesAt(found, paths) : undefined;
  };
  return memo(async (commit) => {
    const files = await read(commit).catch(unlessGitFailed);
    if (!files) return (await elsewhere?.(commit)) ?? { mayHaveRules: true };
    const [[name, bytes] = ['', undefined]] = files;
    const text = bytes ? decodeText(bytes) : '';
    const config = unlessRefused(() => parseYaml(text, name, configSchema));
    return { config, mayHaveRules: config ? config.reviews !== undefined : /\breviews\b/.test(text) };
  });
}
