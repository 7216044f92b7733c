import type { Note } from '../base/note.js';
import {
  ancestorsOf,
  childOf,
  isCodeFile,
  isGlob,
  isUnder,
  matcherOf,
  parentOf,
  stackFile,
} from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { Settings } from '../config/settings.js';
import { type Modules, modulesIn } from '../kinds/accounts/discover.js';
import { directoryOf, isLaidOut } from '../kinds/accounts/tree.js';
import { type Checkout, generatedStack } from '../kinds/code/checkout.js';
import { type Code, Trace } from '../kinds/code/trace.js';
import type { Place } from '../kinds/configure.js';
import { type Surveyed, surveyor } from '../kinds/survey.js';
import { stackSources, terragruntFileIn } from '../kinds/terragrunt/trace.js';
import { idleEntries } from './idle-entries.js';
import { isPart, kindOf, linkedDirectories, type Standing } from './recognise.js';
import { splitEntryPath, workspaceFinder } from './workspaces.js';

const mostUnits = 5000;

export function standingFinder(checkout: Checkout, config: Config): (path: string) => Standing {
  const excluded = matcherOf(config.exclude);
  const listed = config.units.map(({ path }) => splitEntryPath(checkout, path).directory);
  const named = new Set(listed);
  const matched = matcherOf(listed.filter((path) => isGlob(path) && !path.startsWith('!')));
  return (path) => {
    if ([path, ...ancestorsOf(path).slice(0, -1)].some(excluded)) return 'excluded';
    if (named.has(path)) return 'named';
    if (/\{\{|(^|\/)\.boilerplate(\/|$)/.test(path)) return 'excluded';
    return matched(path) && !path.split('/').includes('modules') ? 'matched' : 'unlisted';
  };
}

export interface Discovery {
  found: Surveyed[];
  broken: Modules['broken'];
  notes: Note[];
  /** The refusal for a caller that needs a unit and has none. */
  nothingFound: () => Refusal;
}

export function discover(code: Code, settings: Settings): Discovery {
  const { checkout } = code;
  const standingOf = standingFinder(checkout, settings.file);
  const workspacesOf = workspaceFinder(checkout, settings.file);
  const named = settings.file.units
    .map(({ path }) => splitEntryPath(checkout, path).directory)
    .filter((path) => (!isGlob(path) || checkout.has(path)) && !isUnder('..', path) && !path.startsWith('/'));
  const directories = [...new Set([...checkout.tree('.'), ...named])];
  const holdsCode = (path: string) =>
    checkout.fileNames(path).some(isCodeFile) || terragruntFileIn(checkout, path);
  const withCode = directories.filter(holdsCode);
  const stacks = directories
    .filter((path) => checkout.entries(path).has(stackFile) && standingOf(path) !== 'excluded')
    .map((path) => childOf(path, stackFile));
  const templates = new Set(stacks.flatMap((file) => stackSources(new Trace(code), file)));

  const modules = modulesIn(code, settings.file, (path) => standingOf(path) === 'excluded');
  const assembled = new Set(modules.paths);
  const others = withCode.filter(
    (path) => !isLaidOut(settings.file, path) && standingOf(path) !== 'excluded',
  );

  const declared = new Map<string, string[]>();
  const places = [...others, ...assembled].flatMap((path): Place[] => {
    const kind = assembled.has(path) ? 'accounts' : kindOf(code, path, standingOf(path), templates);
    if (!kind) return [];
    const workspaces = workspacesOf(path);
    if (workspaces.length > 0) declared.set(path, workspaces);
    return (workspaces.length > 0 ? workspaces : [settings.workspace]).map((workspace) => ({
      path,
      kind,
      workspace,
    }));
  });
  assertFewEnough(places.length);
  for (const { path } of places) code.boundaries.add(path);

  const surveyed = places.map(surveyor(code, settings));
  const parts = new Set(
    surveyed.flatMap(({ trace, unit }) => [...trace.parts].filter((part) => part !== unit.path)),
  );
  const lenders = new Set(surveyed.flatMap(({ unit }) => linkedDirectories(code, unit.path)));
  const found = surveyed.filter(({ unit }) => !isPart(code, unit, standingOf(unit.path), parts, lenders));
  code.boundaries.clear();
  for (const { unit } of found) code.boundaries.add(unit.path);

  const ungenerated = stacks.filter(
    (file) => !templates.has(parentOf(file)) && !checkout.has(childOf(parentOf(file), generatedStack)),
  );
  const known = new Set([...assembled, ...modules.broken.map(({ path }) => path)]);
  const warnings = [
    ...modules.warnings,
    ...ungenerated.map(
      (file) => `The units of the Terragrunt stack ${file} are not planned. ${generateStack}`,
    ),
    ...[...new Set(named)]
      .filter((path) => !holdsCode(path) && !known.has(path) && !known.has(directoryOf(path)))
      .map(
        (path) =>
          `tfseal.yml lists the unit ${labelOf(path)}, but there is no code there. Correct or remove the entry.`,
      ),
    ...checkout.unlisted.map((path) => `The directory ${path} cannot be read, so no unit in it was found.`),
  ];
  const excluded = withCode.filter((path) => standingOf(path) === 'excluded');
  const claimed = [...found.map(({ unit }) => unit.path), ...known, ...excluded];
  const idle = idleEntries(checkout, settings.file, claimed, declared);
  return {
    found,
    broken: modules.broken,
    notes: [
      ...warnings.map((message): Note => ({ level: 'warning', message })),
      // A warning would say that units may have been missed, and a glob is also left over when its last unit goes.
      ...idle.map((glob): Note => ({
        level: 'notice',
        message: `The entry \`${glob}\` of \`units\` in tfseal.yml matches no unit, so its settings are not used. Correct or remove it.`,
      })),
    ],
    nothingFound: () =>
      nothingFound(withCode, (path) => standingOf(path) === 'excluded', ungenerated, idle, settings.file),
  };
}

export function assertFewEnough(count: number): void {
  if (count <= mostUnits) return;
  throw new Refusal('too-large', `There are ${count} units; the limit is ${mostUnits}.`, {
    remedy: 'Leave some out with `exclude`, and give each part of the repository a `config` file of its own.',
  });
}

const generateStack = 'Run `terragrunt stack generate` before tfseal, which then finds them.';

function nothingFound(
  withCode: string[],
  isExcluded: (path: string) => boolean,
  stacks: string[],
  idle: string[],
  { layout }: Config,
): Refusal {
  const unclaimed = withCode.filter((path) => !isExcluded(path));
  const groups: [string, string[]][] = [
    ['Terragrunt stacks that are not generated', stacks],
    ['Code with no backend, or only used by other code', unclaimed],
    ['Excluded', withCode.filter(isExcluded)],
  ];
  const seen = groups
    .filter(([, paths]) => paths.length > 0)
    .map(([title, paths]) => `${title}: ${few(paths.map(labelOf), 10)}.`);
  const nothing = 'There is no .tf, .tofu or terragrunt.hcl file here.';
  const entries = idle.length > 0 ? ` These entries of \`units\` match nothing: ${few(idle)}.` : '';
  return new Refusal('invalid-input', `No unit was found. ${seen.join(' ') || nothing}${entries}`, {
    remedy: stacks.length > 0 ? generateStack : howToFind(layout, unclaimed, withCode.length > 0),
  });
}

function howToFind(layout: Config['layout'], unclaimed: string[], hasCode: boolean): string {
  if (!hasCode) return 'Check out the repository first, and run tfseal inside it.';
  if (layout === 'accounts') return 'Put each root module in accounts/<account>/<environment>/<module>.';
  const example = unclaimed.find((path) => !path.split('/').includes('modules')) ?? unclaimed[0];
  if (example === undefined) return 'Take the root modules out of `exclude` in tfseal.yml.';
  return `Name the root module, as in \`tfseal plan ${/\s/.test(example) ? `"${example}"` : example}\` from the top directory, or with \`working-directory\`. To have it found, add a \`backend\` block, or list it under \`units\` in tfseal.yml.`;
}
