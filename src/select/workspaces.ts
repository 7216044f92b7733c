import picomatch from 'picomatch';
import { isGlob, matcherOf, nameOf, parentOf } from '../base/paths.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import type { Config } from '../config/file.js';
import { pathOf } from '../hcl/values.js';
import type { Checkout } from '../kinds/code/checkout.js';
import { entryFinder, type Spot } from '../kinds/entries.js';

/** Splits the `path` of an entry. A directory may have an `@` in its own name. */
export function splitEntryPath(checkout: Checkout, path: string): { directory: string; workspace?: string } {
  const [, directory, workspace] = /^(.*[^/])@([^/@]+)$/.exec(path) ?? [];
  return directory === undefined || checkout.has(path) ? { directory: path } : { directory, workspace };
}

/** Finds the workspaces that `tfseal.yml` gives a directory. None means that it is one unit. */
export function workspaceFinder(checkout: Checkout, config: Config): (spot: Spot) => string[] {
  const entriesOf = entryFinder(config);
  const suffixed = config.units.flatMap(({ path }) => {
    const { directory, workspace } = splitEntryPath(checkout, path);
    return workspace === undefined || isGlob(workspace) ? [] : [{ directory, workspace }];
  });
  const mentioned = [
    ...suffixed.map(({ workspace }) => workspace),
    ...config.units.flatMap((entry) => entry.workspaces ?? []).filter((name) => !isGlob(name)),
  ];

  return ({ path, variant }) => {
    const entries = entriesOf({ path, variant });
    const spellings = [path, ...(variant?.environment ? [`${path}:${variant.environment}`] : [])];
    const listed = entries.flatMap((entry) => entry.workspaces ?? []);
    const names = [
      ...listed.filter((name) => !isGlob(name)),
      ...suffixed.filter(({ directory }) => spellings.includes(directory)).map(({ workspace }) => workspace),
    ];
    const negated = listed.filter((name) => name.startsWith('!'));
    const varFiles = entries
      .flatMap((entry) => entry['var-files'] ?? [])
      .map((file) => file.replaceAll('${environment}', (text) => variant?.environment ?? text));
    for (const glob of listed.filter((name) => isGlob(name) && !negated.includes(name))) {
      const known = [...new Set([...namesOfVarFiles(checkout, path, varFiles), ...mentioned])];
      const matched = known.filter(matcherOf([glob]));
      if (matched.length === 0) throw noWorkspace(path, glob, known);
      names.push(...matched);
    }
    const isLeftOut = matcherOf(negated.map((name) => name.slice(1)));
    return [...new Set(names)].filter((name) => !isLeftOut(name));
  };
}

/** The names that `${workspace}` can take in the unit's var files, or else the names of those it holds. */
function namesOfVarFiles(checkout: Checkout, path: string, varFiles: string[]): string[] {
  const placeholder = '${workspace}';
  const patterns = varFiles.filter((file) => file.includes(placeholder));
  if (patterns.length === 0) {
    return checkout
      .filesUnder(path)
      .filter((file) => !varFiles.some((shared) => pathOf(shared, path) === file))
      .flatMap((file) => /^(?!terraform\.)(.+)(?<!\.auto)\.tfvars(\.json)?$/.exec(nameOf(file))?.[1] ?? []);
  }
  return patterns.flatMap((pattern) => {
    const glob = pathOf(pattern.replaceAll(placeholder, '*'), path);
    if (glob === undefined) return [];
    const matcher = picomatch.makeRe(glob, { capture: true, dot: true });
    const base = parentOf(glob.slice(0, glob.indexOf('*') + 1));
    return checkout.filesUnder(base).flatMap((file) => matcher.exec(file)?.[1] ?? []);
  });
}

function noWorkspace(path: string, glob: string, known: string[]): Refusal {
  const seen = known.length > 0 ? `only ${known.join(', ')}` : 'no name';
  return invalidInput(
    `The workspaces \`${glob}\` of ${path} match nothing: its var files and tfseal.yml give ${seen}.`,
    'List the workspaces by name, or add a NAME.tfvars for each. The backend is not asked for them.',
  );
}
