import { parentOf, relativeTo } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Code } from '../kinds/code/trace.js';
import type { Place } from '../kinds/configure.js';
import { assertOwnStates } from '../kinds/own-states.js';
import { holdsCode, kindAt, kinds, unitNames } from '../kinds/registry.js';
import { type Surveyed, surveyor } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import { assertFewEnough, discover } from './discover.js';
import { assertDistinctNames, linker } from './graph.js';
import { workspaceFinder } from './workspaces.js';

/** The units that `working-directory` names, and those that they depend on. */
export function surveyNamed(
  code: Code,
  request: SelectRequest,
  directories: string[],
): { named: Surveyed[]; upstreams: Surveyed[] } {
  const workspacesOf = workspaceFinder(code.checkout, request.config);
  const paths = new Set(
    directories.map((directory) => {
      assertNoFile(code.checkout, directory);
      return unitPath(code, request.config, directory);
    }),
  );
  const places = [...paths].flatMap((path): Place[] => {
    const kind = kindAt(code.checkout, path, request.config).name;
    const listed = request.workspace ? [] : workspacesOf(path);
    return (listed.length > 0 ? listed : [request.workspace]).map((workspace) => ({
      path,
      kind,
      workspace,
    }));
  });
  assertFewEnough(places.length);
  const named = places.map(surveyor(code, request));
  const names = new Set(named.map(({ unit }) => unit.name));

  const looksOutside = ({ unit, trace }: Surveyed) =>
    trace.siblings !== undefined ||
    unit.dependsOn.some((name) => !names.has(name) && !paths.has(name)) ||
    trace.links.some(({ kind }) => kind === 'remote-state');
  // The `workspace` input is for the named units. Their upstreams may be in it, or in the default one.
  const workspaces = named.some(looksOutside) ? [...new Set([undefined, request.workspace])] : [];
  const isNamed = ({ path, workspace }: Place) =>
    places.some((place) => place.path === path && place.workspace === workspace);
  // A `backend-config` that has a part of each unit's name in it is meant for all of them.
  const isForAll = request.backendConfig.some((line) => /\$\{(unit|module)\}/.test(line));
  const forOthers = {
    ...request,
    ...notForOthers,
    ...(isForAll && { backendConfig: request.backendConfig }),
  };
  const others = new Map(
    workspaces
      .flatMap((workspace) => discover(code, { ...forOthers, workspace }).found)
      .filter(({ unit }) => !isNamed(unit) && !names.has(unit.name))
      .map((item) => [item.unit.name, item]),
  );
  assertDistinctNames(named.map(({ unit }) => unit));
  assertOwnStates([...named, ...others.values()], request, ({ name }) => names.has(name));

  const link = linker([...named, ...others.values()]);
  const reached = new Set(named);
  const linked: Surveyed[] = [];
  for (const item of reached) {
    linked.push(link(item));
    for (const name of linked.at(-1)?.unit.dependsOn ?? []) {
      const upstream = others.get(name);
      if (upstream) reached.add(upstream);
    }
  }
  const chosen = linked.slice(0, named.length).map(({ unit, ...rest }) => ({
    ...rest,
    unit: { ...unit, environment: environmentOf(unit, request.environment), reasons: ['named'] },
  }));
  return { named: chosen, upstreams: linked.slice(named.length) };
}

/** Inputs that describe the named units. Given to all, a `backend-config` would make every state the same. */
const notForOthers = { backendConfig: [], initArgs: [], varFiles: [] };

function environmentOf(unit: Unit, wanted: string | undefined): string | undefined {
  if (!wanted || !unit.environment || sameEnvironment(wanted, unit.environment))
    return unit.environment ?? wanted;
  throw invalidInput(
    `${unit.name} belongs to the environment ${unit.environment}, not ${wanted}.`,
    'Correct the `environment` input, or the entry for this unit in tfseal.yml.',
  );
}

function assertNoFile(checkout: Checkout, directory: string): void {
  const path = relativeTo(checkout.root, directory);
  if (path === undefined || !checkout.entry(checkout.realPath(path))?.isFile()) return;
  throw invalidInput(
    `${path} is a file, not a directory.`,
    `A unit is planned as a whole, so name its directory, such as \`${parentOf(path)}\`.`,
  );
}

function unitPath(code: Code, config: Config, directory: string): string {
  const { checkout } = code;
  const path = relativeTo(checkout.root, directory);
  const invalid = (problem: string, remedy: string) =>
    invalidInput(`The directory ${path ?? directory} ${problem}.`, remedy);
  if (path === undefined) throw invalid('is outside the checkout', 'Name a directory inside it.');
  for (const kind of kinds) {
    const meant = kind.resolve?.(code, config, path);
    if (meant !== undefined) return meant;
  }
  if (holdsCode(checkout, path)) return path;
  if (checkout.unlisted.includes(path)) throw invalid('cannot be read', 'Check that this user may list it.');
  if (!checkout.has(path))
    throw invalid('does not exist', 'Check the spelling, and that the repository is checked out.');
  throw invalid('holds no .tf or .tofu file', `Name the directory of ${unitNames}.`);
}
