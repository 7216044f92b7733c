import type { Note } from '../base/events.js';
import { ancestorsOf, childOf, isCodeFile, isGlob, isUnder, matcherOf, parentOf } from '../base/paths.js';
import { invalidInput, Refusal } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Code } from '../kinds/code/trace.js';
import type { Place } from '../kinds/configure.js';
import type { Broken, Finds, Standing } from '../kinds/kind.js';
import { aliasOf, codeFileNames, holdsCode, kindAt, kindOf, kinds } from '../kinds/registry.js';
import { type Surveyed, surveyor } from '../kinds/survey.js';
import { idleEntries } from './idle-entries.js';
import { mixedEntries, placeFinder } from './places.js';
import { splitEntryPath } from './workspaces.js';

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
  broken: (Broken & Place)[];
  notes: Note[];
  /** The refusal for a caller that needs a unit and has none. */
  nothingFound: () => Refusal;
}

export function discover(code: Code, request: SelectRequest): Discovery {
  const { checkout } = code;
  const standingOf = standingFinder(checkout, request.config);
  const named = request.config.units
    .map(({ path }) => splitEntryPath(checkout, path).directory)
    .filter((path) => (!isGlob(path) || checkout.has(path)) && !isUnder('..', path) && !path.startsWith('/'));
  const directories = [...new Set([...checkout.tree('.'), ...named])];
  const withCode = directories.filter((path) => holdsCode(checkout, path));
  const finds = new Map(
    kinds.map((kind) => [kind, kind.find({ code, config: request.config, directories, standingOf })]),
  );
  const seen = [...finds.values()];
  const laidOut = [...finds].flatMap(([{ name: kind }, { laidOut = [] }]) =>
    laidOut.map((path) => ({ path, kind })),
  );
  const broken = [...finds].flatMap(([{ name: kind }, { broken = [] }]) =>
    broken.map((one) => ({ ...one, kind })),
  );
  const recognised = withCode
    .filter((path) => standingOf(path) !== 'excluded')
    .flatMap((path) => {
      const kind = kindAt(checkout, path, request.config);
      return finds.get(kind)?.isUnit(path) ? { path, kind: kind.name } : [];
    });

  const places = [...recognised, ...laidOut].flatMap(placeFinder(checkout, request));
  assertFewEnough(places.length);
  for (const { path } of places) code.boundaries.add(path);

  const surveyed = places.map(surveyor(code, request));
  const parts = new Set(
    surveyed.flatMap(({ trace, unit }) => [...trace.parts].filter((part) => part !== unit.path)),
  );
  const lenders = new Set(surveyed.flatMap(({ unit }) => linkedDirectories(code, unit.path)));
  const found = surveyed.filter(({ unit }) => {
    const standing = standingOf(unit.path);
    return standing === 'named' || !kindOf(unit).isPart(code, unit.path, standing, { parts, lenders });
  });
  code.boundaries.clear();
  for (const { unit } of found) code.boundaries.add(unit.path);

  const spellingsOf = (path: string) => [path, aliasOf(request.config, path)?.name ?? path];
  const known = new Set([
    ...[...laidOut, ...broken].flatMap(({ path }) => spellingsOf(path)),
    ...places.flatMap(({ path, variant: { environment } = {} }) =>
      environment ? spellingsOf(path).map((at) => `${at}:${environment}`) : [],
    ),
  ]);
  const warnings = [
    ...seen.flatMap(({ warnings = [] }) => warnings),
    ...[...new Set(named)]
      .filter(
        (path) =>
          !holdsCode(checkout, path) && !known.has(path) && !checkout.hides(path.replace(/:[^:/]*$/, '')),
      )
      .map(
        (path) =>
          `tfseal.yml lists the unit ${labelOf(path)}, but there is no code there. Correct or remove the entry.`,
      ),
    ...mixedEntries(request.config),
    ...checkout.unlisted.map((path) => `The directory ${path} cannot be read, so no unit in it was found.`),
  ];
  const excluded = withCode.filter((path) => standingOf(path) === 'excluded');
  const claimed = [
    ...found.map(({ unit }) => unit.path),
    ...known,
    ...excluded,
    ...checkout.inventory.leftOut.map(parentOf),
  ];
  const idle = idleEntries(checkout, request.config, claimed, places);
  return {
    found,
    broken,
    notes: [
      ...warnings.map((message): Note => ({ level: 'warning', message })),
      // A warning would say that units may have been missed, and a glob is also left over when its last unit goes.
      ...idle.map((glob): Note => ({
        level: 'notice',
        message: `The entry \`${glob}\` of \`units\` in tfseal.yml matches no unit, so its settings are not used. Correct or remove it.`,
      })),
    ],
    nothingFound: () => nothingFound(withCode, (path) => standingOf(path) === 'excluded', seen, idle),
  };
}

export function assertFewEnough(count: number): void {
  if (count <= mostUnits) return;
  throw new Refusal('too-large', `There are ${count} units; the limit is ${mostUnits}.`, {
    remedy: 'Leave some out with `exclude`, and give each part of the repository a `config` file of its own.',
  });
}

function nothingFound(
  withCode: string[],
  isExcluded: (path: string) => boolean,
  finds: Finds[],
  idle: string[],
): Refusal {
  const unclaimed = withCode.filter((path) => !isExcluded(path));
  const unfinished = finds.flatMap((found) => (found.unfinished?.paths.length ? found.unfinished : []));
  const groups: [string, string[]][] = [
    ...unfinished.map(({ title, paths }): [string, string[]] => [title, paths]),
    ['Code with no backend, or only used by other code', unclaimed],
    ['Excluded', withCode.filter(isExcluded)],
  ];
  const seen = groups
    .filter(([, paths]) => paths.length > 0)
    .map(([title, paths]) => `${title}: ${few(paths.map(labelOf), 10)}.`);
  const nothing = `There is no ${codeFileNames} file here.`;
  const entries = idle.length > 0 ? ` These entries of \`units\` match nothing: ${few(idle)}.` : '';
  return invalidInput(
    `No unit was found. ${seen.join(' ') || nothing}${entries}`,
    unfinished[0]?.remedy ??
      howToFind(finds.find(({ advice }) => advice)?.advice, unclaimed, withCode.length > 0),
  );
}

function howToFind(advice: string | undefined, unclaimed: string[], hasCode: boolean): string {
  if (!hasCode) return 'Check out the repository first, and run tfseal inside it.';
  if (advice) return advice;
  const example = unclaimed.find((path) => !path.split('/').includes('modules')) ?? unclaimed[0];
  if (example === undefined) return 'Take the root modules out of `exclude` in tfseal.yml.';
  return `Name the root module, as in \`tfseal plan ${/\s/.test(example) ? `"${example}"` : example}\` from the top directory, or with \`working-directory\`. To have it found, add a \`backend\` block, or list it under \`units\` in tfseal.yml.`;
}

/** The other directories that hold the targets of a directory's linked code files. */
function linkedDirectories({ checkout }: Code, path: string): string[] {
  return checkout
    .fileNames(path)
    .filter(isCodeFile)
    .flatMap((name) => checkout.targetOf(childOf(path, name)) ?? [])
    .map(parentOf)
    .filter((directory) => directory !== path);
}
