import { addTo, memo } from '../base/memo.js';
import { relativeTo } from '../base/paths.js';
import { unlessRefused } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { type Config, configSchema } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import type { ReviewRule } from '../config/reviews.js';
import { parseYaml } from '../config/yaml.js';
import type { Git } from '../git/git.js';
import { GitHistory } from '../git/history.js';
import { unlessGitFailed } from '../git/run.js';
import type { Unit } from '../kinds/unit.js';
import type { Trail } from '../seal/coverage.js';
import type { Past } from '../seal/part.js';
import type { Choice } from './choose.js';
import { configPathsOf } from './config-change.js';
import { formerIdentities } from './identities.js';

/** The config file at an earlier commit. */
export interface Version {
  /** Missing if it was not valid, or could not be read. */
  config?: Config;
  /** Missing if it could not be read. */
  hasRules?: boolean;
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

  const line = scope.trail?.line ?? [];
  const [edited, [oldest] = []] = await Promise.all([
    beforeEdits(git, line, configPathsOf(request)),
    git.parentsOf(line.at(-1) ?? 'HEAD').catch(unlessGitFailed),
  ]);
  const byBase = new Map<string | undefined, Unit[]>();
  for (const unit of units) addTo(byBase, choice.bases?.get(unit.name), unit);
  const versionAt = versionFinder(git, request, scope);
  const groups = [];
  let hadRules = false;
  for (const [base, own] of byBase) {
    const since = line.includes(base ?? '') ? line.slice(0, line.indexOf(base ?? '') + 1) : line;
    const ends = [scope.before, base, since === line ? oldest : undefined];
    const starts = [...new Set(ends)].filter((commit) => commit !== undefined);
    // The config of any other commit of the line is that of the one after it.
    const distinct = [
      ...edited.filter((one) => since.includes(one)),
      ...starts.filter((one) => !line.includes(one)),
    ];
    const versions = [];
    for (const commit of distinct) {
      const version = await versionAt(commit);
      // The apply job looks for itself at what could not be read here. But a base can be gone for good.
      hadRules ||= version.hasRules ?? (commit !== base || commit === scope.before);
      versions.push(version);
    }
    groups.push({ own, starts, versions });
  }
  if (!hasRules && !hadRules) return { ruled: false, formerly: {} };

  const changesSince = memo(
    async (commit: string) => (await git.changesSince(commit).catch(unlessGitFailed)) ?? [],
  );
  const formerly: Past['formerly'] = {};
  for (const { own, starts, versions } of groups) {
    const configs = [request.config, ...versions.flatMap(({ config }) => config ?? [])];
    const changes = (await Promise.all(starts.map(changesSince))).flat();
    Object.assign(formerly, formerIdentities(own, { all: choice.all, code, request }, configs, changes));
  }
  return { ruled: true, formerly };
}

/** The commits of a line whose successor changed one of the files. */
async function beforeEdits(git: Git, line: string[], paths: string[]): Promise<string[]> {
  if (line.length < 2) return [];
  const changed = await git.pathsChangedBy('HEAD', line.length - 1).catch(unlessGitFailed);
  const edits = (commit = '') => changed?.get(commit)?.some((path) => paths.includes(path)) ?? true;
  return line.slice(1).filter((_, index) => edits(line[index]));
}

function versionFinder(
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
    if (!files) return (await elsewhere?.(commit)) ?? {};
    const [[name, bytes] = ['', undefined]] = files;
    const text = bytes ? decodeText(bytes) : '';
    const config = unlessRefused(() => parseYaml(text, name, configSchema));
    return { config, hasRules: config ? config.reviews !== undefined : /\breviews\b/.test(text) };
  });
}

/** The rules of this commit, and those from just before it, so that a push cannot free itself of them. */
export async function recentRules(
  git: Git | undefined,
  request: SelectRequest,
  scope: PastScope,
): Promise<ReviewRule[]> {
  const rules = [...(request.config.reviews ?? [])];
  if (!git) return rules;
  const versionAt = versionFinder(git, request, scope);
  const [parent] = (await git.parentsOf('HEAD').catch(unlessGitFailed)) ?? [];
  for (const commit of [scope.before, parent]) {
    const { config, hasRules = true } = commit ? await versionAt(commit) : { hasRules: false };
    // Rules that cannot be read may match anything.
    if (hasRules) rules.push(...(config?.reviews ?? [{ count: 1 }]));
  }
  return rules;
}
