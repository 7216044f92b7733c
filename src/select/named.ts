import type { Settings } from '../config/settings.js';
import { Refusal } from '../base/refusal.js';
import { assertOwnStates } from './states.js';
import { directoryOf, isLaidOut, moduleAt } from '../kinds/accounts/tree.js';
import type { Checkout } from '../kinds/code/checkout.js';
import { terragruntFileIn } from '../kinds/terragrunt/trace.js';
import type { Code } from '../kinds/code/trace.js';
import type { Place } from '../kinds/configure.js';
import { assertFewEnough, discover } from './discover.js';
import { assertDistinctNames, linker } from './graph.js';
import { isCodeFile, parentOf, relativeTo, stackFile } from '../base/paths.js';
import { surveyor, type Surveyed } from '../kinds/survey.js';
import { sameEnvironment, type Unit } from '../kinds/unit.js';
import { workspaceFinder } from './workspaces.js';

/** The units that `working-directory` names, and those that they depend on. */
export function surveyNamed(
  code: Code,
  settings: Settings,
  directories: string[],
): { named: Surveyed[]; upstreams: Surveyed[] } {
  const workspacesOf = workspaceFinder(code.checkout, settings.file);
  const paths = new Set(
    directories.map((directory) => {
      assertNoFile(code.checkout, directory);
      return modulePath(code, settings, directory) ?? unitPath(code.checkout, directory);
    }),
  );
  const places = [...paths].flatMap((path): Place[] => {
    const kind = moduleAt(settings.file, path)
      ? 'accounts'
      : terragruntFileIn(code.checkout, path)
        ? 'terragrunt'
        : 'plain';
    const listed = settings.workspace ? [] : workspacesOf(path);
    return (listed.length > 0 ? listed : [settings.workspace]).map((workspace) => ({
      path,
      kind,
      workspace,
    }));
  });
  assertFewEnough(places.length);
  const named = places.map(surveyor(code, settings));
  const names = new Set(named.map(({ unit }) => unit.name));

  const looksOutside = ({ unit, trace }: Surveyed) =>
    unit.kind === 'accounts' ||
    unit.dependsOn.some((name) => !names.has(name) && !paths.has(name)) ||
    trace.links.some(({ kind }) => kind === 'remote-state');
  // The `workspace` input is for the named units. Their upstreams may be in it, or in the default one.
  const workspaces = named.some(looksOutside) ? [...new Set([undefined, settings.workspace])] : [];
  const isNamed = ({ path, workspace }: Place) =>
    places.some((place) => place.path === path && place.workspace === workspace);
  // A `backend-config` that has a part of each unit's name in it is meant for all of them.
  const isForAll = settings['backend-config']?.some((line) => /\$\{(unit|module)\}/.test(line));
  const forOthers = {
    ...settings,
    ...notForOthers,
    ...(isForAll && { 'backend-config': settings['backend-config'] }),
  };
  const others = new Map(
    workspaces
      .flatMap((workspace) => discover(code, { ...forOthers, workspace }).found)
      .filter(({ unit }) => !isNamed(unit) && !names.has(unit.name))
      .map((item) => [item.unit.name, item]),
  );
  assertDistinctNames(named.map(({ unit }) => unit));
  assertOwnStates([...named, ...others.values()], settings, ({ name }) => names.has(name));

  const link = linker([...named, ...others.values()]);
  const reached = new Set(named);
  for (const item of reached) {
    link(item);
    for (const name of item.unit.dependsOn) {
      const upstream = others.get(name);
      if (upstream) reached.add(upstream);
    }
  }
  for (const { unit } of named) {
    unit.environment = environmentOf(unit, settings.environment);
    unit.reasons.push('named');
  }
  return { named, upstreams: [...reached].slice(named.length) };
}

/** Inputs that describe the named units. Given to all, a `backend-config` would make every state the same. */
const notForOthers = { 'backend-config': undefined, 'init-args': undefined, 'var-file': undefined };

function environmentOf(unit: Unit, wanted: string | undefined): string | undefined {
  if (!wanted || !unit.environment || sameEnvironment(wanted, unit.environment))
    return unit.environment ?? wanted;
  throw new Refusal(
    'invalid-input',
    `${unit.name} belongs to the environment ${unit.environment}, not ${wanted}.`,
    {
      remedy: 'Correct the `environment` input, or the entry for this unit in tfseal.yml.',
    },
  );
}

/** The path of a module of the accounts layout, given by that or by its name. It may have no directory. */
function modulePath({ checkout, refs }: Code, { file }: Settings, directory: string): string | undefined {
  const given = relativeTo(checkout.root, directory);
  if (given === undefined || file.layout !== 'accounts') return undefined;
  const path = isLaidOut(file, given) || checkout.has(given) ? given : directoryOf(given);
  if (!isLaidOut(file, path)) return undefined;
  const name = moduleAt(file, path);
  const resolved = name === undefined ? undefined : refs.resolve(name);
  if (resolved instanceof Refusal) throw resolved;
  if (name && (resolved?.ref || refs.hasCode(name))) return path;
  throw new Refusal('invalid-input', `${given} is no unit of the accounts layout.`, {
    remedy:
      'Name an accounts/<account>/<environment>/<module> that `tfseal units` lists, or filter with `units`.',
  });
}

function assertNoFile(checkout: Checkout, directory: string): void {
  const path = relativeTo(checkout.root, directory);
  if (path === undefined || !checkout.entry(checkout.realPath(path))?.isFile()) return;
  throw new Refusal('invalid-input', `${path} is a file, not a directory.`, {
    remedy: `A unit is planned as a whole, so name its directory, such as \`${parentOf(path)}\`.`,
  });
}

function unitPath(checkout: Checkout, directory: string): string {
  const path = relativeTo(checkout.root, directory);
  const invalid = (problem: string, remedy: string) =>
    new Refusal('invalid-input', `The directory ${path ?? directory} ${problem}.`, { remedy });
  if (path === undefined) throw invalid('is outside the checkout', 'Name a directory inside it.');
  const files = checkout.fileNames(path);
  if (files.some(isCodeFile) || terragruntFileIn(checkout, path)) return path;
  if (checkout.unlisted.includes(path)) throw invalid('cannot be read', 'Check that this user may list it.');
  if (!checkout.has(path))
    throw invalid('does not exist', 'Check the spelling, and that the repository is checked out.');
  if (files.includes(stackFile)) {
    throw invalid(
      'is a Terragrunt stack, not a unit',
      'Run `terragrunt stack generate`, then name the generated units, or name none to have them found.',
    );
  }
  throw invalid('holds no .tf or .tofu file', 'Name the directory of a root module or of a Terragrunt unit.');
}
