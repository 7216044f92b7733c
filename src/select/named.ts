import { invalidInput } from '../base/refusal.js';
import { withoutPlace } from '../config/engine-settings.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import type { Code } from '../kinds/code/trace.js';
import type { Place } from '../kinds/configure.js';
import { assertOwnStates } from '../kinds/own-states.js';
import { type Surveyed, surveyor } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import { assertFewEnough, discover, standingFinder } from './discover.js';
import { assertDistinctStates } from './distinct-states.js';
import { assertDistinctNames, linker } from './graph.js';
import { namedPlaceFinder } from './named-places.js';
import { assertStaged } from './promotion.js';

const keyOf = ({ path, workspace, variant }: Place) =>
  JSON.stringify([path, workspace, variant?.name, variant?.environment]);

/** The units that `working-directory` names, and those that they depend on. */
export function surveyNamed(
  code: Code,
  request: SelectRequest,
  absent: Pick<Unit, 'name' | 'path'>[],
): { named: Surveyed[]; upstreams: Surveyed[] } {
  const placesOf = namedPlaceFinder(code, request);
  const byKey = new Map(request.directories.flatMap(placesOf).map((place) => [keyOf(place), place]));
  const places = [...byKey.values()];
  const paths = new Set(places.map(({ path }) => path));
  assertFewEnough(places.length);
  const named = places.map(surveyor(code, request));
  // An excluded directory, such as a bootstrap, is outside the stages.
  const standingOf = standingFinder(code.checkout, request.config);
  const staged = named.flatMap(({ unit }) => (standingOf(unit.path) === 'excluded' ? [] : unit));
  if (staged.length > 0) assertStaged(staged, request);
  const names = new Set(named.map(({ unit }) => unit.name));

  const looksOutside = ({ unit, trace }: Surveyed) =>
    trace.siblings !== undefined ||
    unit.dependsOn.some((name) => !names.has(name) && !paths.has(name)) ||
    trace.links.some(({ kind }) => kind === 'remote-state');
  // The `workspace` input is for the named units. Their upstreams may be in it, or in the default one.
  const workspaces = named.some(looksOutside) ? [...new Set([undefined, request.workspace])] : [];
  // A `backend-config` that has a part of each unit's name in it is meant for all of them.
  const isForAll = request.backendConfig.some((line) => /\$\{(unit|module)\}/.test(line));
  const forOthers = {
    ...request,
    ...notForOthers,
    inherited: withoutPlace(request.inherited),
    ...(isForAll && { backendConfig: request.backendConfig }),
  };
  const others = new Map(
    workspaces
      .flatMap((workspace) => discover(code, { ...forOthers, workspace }).found)
      .filter(({ unit }) => !byKey.has(keyOf(unit)) && !names.has(unit.name))
      .map((item) => [item.unit.name, item]),
  );
  assertDistinctNames(named.map(({ unit }) => unit));
  assertOwnStates([...named, ...others.values()], request, ({ name }) => names.has(name));
  assertDistinctStates(named, request, () => true);

  const link = linker([...named, ...others.values()], absent);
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
