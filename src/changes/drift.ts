import { child, isObject, itemsOf, type Json, stringifyJson } from '../base/json.js';
import { driftedAttributes, realDifferences } from './concerns.js';
import { changedResources, plannedChanges } from './counts.js';
import { keyOf, type OutputChange, type Plan, type ResourceChange } from './model.js';
import { isStateRead, outputsTakenBy } from './state-reads.js';
import { markAt, type Path, valueAt } from './values.js';

/** One planned change, and why the world and the code disagree there. */
export interface DriftedObject {
  address: string;
  action: string;
  /** `follows`: it changes only because an object that was changed outside is put back. */
  cause: 'outside' | 'code' | 'both' | 'follows';
  /** The attributes that were changed outside. Empty for an object that is gone. */
  attributes: string[];
}

/** What an apply would have to do. A refresh that leads to no change is not drift. */
export function driftOf(plan: Plan): DriftedObject[] {
  const refreshed = new Map(plan.drift.map((change) => [keyOf(change), change]));
  const resources = changedResources(plan);
  const planned = plannedChanges(plan);
  const outputs = new Map(plan.outputs.map((output) => [`output.${output.name}`, output]));
  const isOnlyOutputs = plan.deferred.length === 0 && planned.every(({ address }) => outputs.has(address));

  const found = planned.flatMap((change, index): DriftedObject[] => {
    const resource = resources[index];
    if (resource) return [{ ...change, ...causeOf(resource, refreshed.get(keyOf(resource))) }];
    const output = outputs.get(change.address);
    if (output && (isNoise(output, plan) || (isOnlyOutputs && mayMoveAlone(output, plan)))) return [];
    const follows = output ? output.action === 'update' && output.unknown !== false : false;
    return [{ ...change, cause: follows ? 'follows' : 'code', attributes: [] }];
  });
  for (const { address } of plan.deferred)
    found.push({ address, action: 'deferred', cause: 'code', attributes: [] });
  return found.some(isOutside) ? found : found.map((object) => ({ ...object, cause: 'code' }));
}

export const isOutside = ({ cause }: DriftedObject) => cause === 'outside' || cause === 'both';

function causeOf(
  change: ResourceChange,
  refresh: ResourceChange | undefined,
): Pick<DriftedObject, 'cause' | 'attributes'> {
  if (change.action === 'create' && refresh?.action === 'delete') return { cause: 'outside', attributes: [] };
  if (change.action !== 'update' && change.action !== 'replace') return { cause: 'code', attributes: [] };

  const isKnown = (path: Path) => path.reduce(markAt, change.afterUnknown) !== true;
  const paths = realDifferences(change);
  const planned = paths.filter(isKnown);
  const byHand = refresh ? realDifferences(refresh) : [];
  const undone = (path: Path) => byHand.some((other) => overlap(path, other));
  if (refresh && [...planned, ...change.replacePaths].some(undone))
    return { cause: planned.every(undone) ? 'outside' : 'both', attributes: driftedAttributes(refresh) };
  const waits = planned.length === 0 && paths.length > 0 && change.reason !== 'replace_because_tainted';
  return { cause: waits ? 'follows' : 'code', attributes: [] };
}

/** Members of a set change places, so paths are compared only as far as their first index. */
function overlap(a: Path, b: Path): boolean {
  const end = a.findIndex((step) => typeof step === 'number');
  return a.slice(0, end < 0 ? b.length : Math.min(end, b.length)).every((step, depth) => step === b[depth]);
}

/** An output that only passes on what a refresh or a data source read. Another unit's outputs do count. */
function isNoise(output: OutputChange, plan: Plan): boolean {
  if (output.action !== 'update' || output.unknown !== false) return false;
  if (realDifferences(output).length === 0) return true;
  const references = referencesOf(expressionOf(output, plan));
  return references.length > 0 && references.every((name) => name.startsWith('data.') && !isStateRead(name));
}

/** The plan does not say what a local or a module reads, so it may be a data source. */
function mayMoveAlone(output: OutputChange, plan: Plan): boolean {
  const expression = expressionOf(output, plan);
  if (output.action !== 'update' || expression === undefined) return false;
  const references = referencesOf(expression);
  const isPlain = references.every((name) => name.startsWith('var.') || isStateRead(name));
  return isPlain ? output.unknown !== false : !takesNewUpstreamValue(output, plan);
}

/** Nor does it hold a remote state's earlier outputs, so a change there shows only as a value that is new here. */
function takesNewUpstreamValue({ before, after }: OutputChange, { priorObjects }: Plan): boolean {
  const [old, now] = [scalarsOf(before), scalarsOf(after)];
  const holds = (scalars: Json[], read: Json) =>
    scalars.some((scalar) =>
      typeof read === 'string' && typeof scalar === 'string' && read.length >= shortestPart
        ? scalar.includes(read)
        : stringifyJson(scalar) === stringifyJson(read),
    );
  return priorObjects
    .flatMap(outputsTakenBy)
    .flatMap(scalarsOf)
    .some((read) => holds(now, read) && !holds(old, read));
}

/** A shorter text turns up inside another by chance. */
const shortestPart = 4;

function scalarsOf(value: Json): Json[] {
  if (Array.isArray(value)) return value.flatMap(scalarsOf);
  if (isObject(value)) return Object.values(value).flatMap(scalarsOf);
  return value === null ? [] : [value];
}

const expressionOf = ({ name }: OutputChange, { configuration }: Plan) =>
  valueAt(configuration, ['root_module', 'outputs', name, 'expression']);

const referencesOf = (expression: Json | undefined) =>
  itemsOf(child(expression, 'references')).filter((name) => typeof name === 'string');
