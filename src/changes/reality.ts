import { child, keysOf } from '../base/json.js';
import { wildcard } from './addresses.js';
import { changedResources } from './counts.js';
import { keyOf, type Plan, type PriorObject } from './model.js';
import { isBlockOf, readsState, type StateReader } from './state-reads.js';
import { differences, namePaths } from './values.js';

export interface MovedObject {
  address: string;
  gone: boolean;
  attributes: string[];
}

/** The `-target` addresses of a plan that reads afresh all that the saved one relies on. */
export function probeTargets(plan: Plan): string[] {
  const watched = watchedObjects(plan).map(({ address }) => address);
  if (watched.length === 0) return [];
  // The engine refuses a targeted plan that leaves out either end of a move.
  const required = plan.resources.flatMap(({ address, previousAddress, importing }) => {
    if (previousAddress !== undefined) return [previousAddress, address];
    return importing ? [address] : [];
  });
  return [...new Set([...watched, ...required])];
}

export function movedObjects(saved: Plan, probe: Plan, ignore: string[]): MovedObject[] {
  const globs = ignore.map(toRegExp);
  const current = objectsByKey(probe);
  return watchedObjects(saved).flatMap((then): MovedObject[] => {
    const { address } = then;
    const now = current.get(keyOf(then));
    if (!now) return [{ address, gone: true, attributes: [] }];
    const names = withinModules(address);
    const paths = differences(then.values, now.values).filter(
      (path) => !names.some((name) => globs.some((glob) => glob.test([name, ...path].join('.')))),
    );
    if (paths.length === 0) return [];
    const sides = [then, now].map((object) => ({ value: object.values, marks: object.sensitiveValues }));
    return [{ address, gone: false, attributes: namePaths(paths, sides) }];
  });
}

export function watchedObjects(plan: Plan): PriorObject[] {
  const objects = objectsByKey(plan);
  const touched = changedResources(plan)
    .filter(({ action }) => ['update', 'replace', 'delete', 'unknown'].includes(action))
    .flatMap((change) => objects.get(keyOf(change)) ?? []);
  const readAtApply = new Set(plan.resources.filter(({ action }) => action === 'read').map(keyOf));
  const remoteStates = plan.priorObjects
    .map(byOutput)
    .filter((object) => readsState(object.type) && !readAtApply.has(keyOf(object)));
  return [...touched, ...remoteStates];
}

/** A `tfe_outputs` in the form of a remote state, so that a difference names the output and no more. */
function byOutput(object: PriorObject): PriorObject {
  if (object.type !== 'tfe_outputs') return object;
  const outputs = child(object.values, 'values') ?? null;
  const marks = Object.fromEntries(keysOf(outputs).map((name) => [name, true]));
  return { ...object, values: { outputs }, sensitiveValues: { outputs: marks } };
}

function objectsByKey(plan: Plan): Map<string, PriorObject> {
  const objects = new Map(plan.priorObjects.map((object) => [keyOf(object), byOutput(object)]));
  for (const change of plan.resources) {
    if (change.before === null || objects.has(keyOf(change))) continue;
    const { address, deposed, mode, type, before, beforeSensitive } = change;
    objects.set(keyOf(change), {
      address,
      deposed,
      mode,
      type,
      values: before,
      sensitiveValues: beforeSensitive,
    });
  }
  return objects;
}

/** The address as seen from the root and from each module on the way down. */
function withinModules(address: string): string[] {
  const outer = /^module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\./.exec(address);
  return outer ? [address, ...withinModules(address.slice(outer[0].length))] : [address];
}

/** A match covers all below that attribute. */
const toRegExp = (glob: string) => new RegExp(wildcard(glob).source.replace(/\$$/, '(?:\\.|$)'), 's');

/** An upstream may change outputs that the unit does not read, also by an apply of this very job. */
export function onlyWhatIsRead(
  object: MovedObject,
  links: { kind: string; label: string; reader?: StateReader; outputs?: string[] }[],
): MovedObject[] {
  const own = links.filter((link) => isBlockOf(object.address, link));
  if (object.gone || own.length === 0) return [object];
  const attributes = object.attributes.filter((path) => {
    const output = /^outputs\.([\w-]+)/.exec(path)?.[1];
    return output === undefined || own.some(({ outputs }) => outputs?.includes(output) ?? true);
  });
  return attributes.length > 0 ? [{ ...object, attributes }] : [];
}
