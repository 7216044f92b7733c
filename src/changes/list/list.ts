import { child, stringifyJson } from '../../base/json.js';
import { causeOf } from '../concerns.js';
import { changedResources } from '../counts.js';
import type { Action, Invocation, OutputChange, Plan, ResourceChange } from '../model.js';
import type { Change, ChangeAction, Remark } from './change.js';
import { attributeRows, rowsOf } from './rows.js';
import { remembering, type Scrub } from './text.js';

/**
 * Lists a plan's changes once the secrets of the whole change are known. Until then the values stay in a
 * function, where nothing can print or store them.
 */
export type ListChanges = (scrub: Scrub) => Change[];

export function listerOf(plan: Plan): ListChanges {
  const { deferred, invocations } = plan;
  const changed = new Set(changedResources(plan));
  const resources = plan.resources.filter((change) => changed.has(change) || change.action === 'read');
  const outputs = plan.outputs.filter(({ action }) => action !== 'no-op');
  return listing(resources, deferred, invocations, outputs);
}

/** Apart from `listerOf`, so that the function does not keep the rest of the plan in memory. */
function listing(
  resources: ResourceChange[],
  deferred: ResourceChange[],
  invocations: Invocation[],
  outputs: OutputChange[],
): ListChanges {
  return (scrubOnce) => {
    const scrub = remembering(scrubOnce);
    return [
      ...resources.map((change) => ofResource(change, scrub)),
      ...deferred.map((change) => ofDeferred(change, scrub)),
      ...invocations.map((invocation) => ofInvocation(invocation, scrub)),
      ...outputs.map((output) => ofOutput(output, scrub)),
    ];
  };
}

const plainly = (action: Action): ChangeAction =>
  action === 'no-op' || action === 'open' ? 'unknown' : action;

function notesOf(texts: Record<string, string | false | undefined>, scrub: Scrub): Remark[] {
  return Object.entries(texts).flatMap(([label, text]) => (text ? { label, text: scrub(text) } : []));
}

function ofResource(change: ResourceChange, scrub: Scrub): Change {
  const { action, steps, importing, importSource } = change;
  const source = child(importSource, 'id') ?? child(importSource, 'identity') ?? importSource;
  const isReplaced = action === 'replace';
  const notes = {
    because: (action === 'delete' || isReplaced) && causeOf(change),
    'the new object is': isReplaced && steps[0] === 'create' && 'created first',
    'the old object is': isReplaced && steps.includes('forget') && 'forgotten, not destroyed',
    'deposed object': change.deposed,
    'moved from': change.previousAddress,
    'imported from': importing && stringifyJson(source),
    'the engine calls it': action === 'unknown' && steps.join(', '),
  };
  const pair = {
    before: change.before ?? undefined,
    after: change.after ?? undefined,
    unknown: change.afterUnknown,
    beforeSensitive: change.beforeSensitive,
    afterSensitive: change.afterSensitive,
    forcing: change.replacePaths,
  };
  return {
    address: scrub(change.address),
    type: change.type,
    action: action === 'no-op' ? (importing ? 'import' : 'move') : plainly(action),
    notes: notesOf(notes, scrub),
    rows: action === 'forget' || action === 'no-op' ? [] : attributeRows(pair, scrub),
  };
}

function ofDeferred(change: ResourceChange, scrub: Scrub): Change {
  const notes = { 'deferred for': change.reason?.replaceAll('_', ' '), 'a later plan will': change.action };
  return { ...ofResource(change, scrub), action: 'defer', notes: notesOf(notes, scrub) };
}

function ofInvocation(invocation: Invocation, scrub: Scrub): Change {
  const { address, type, triggeredBy, values, sensitive, unknown } = invocation;
  return {
    address: scrub(address),
    type,
    action: 'invoke',
    notes: notesOf({ 'invoked by': triggeredBy }, scrub),
    rows: attributeRows({ before: undefined, after: values, afterSensitive: sensitive, unknown }, scrub),
  };
}

function ofOutput({ name, action, before, after, unknown, sensitive }: OutputChange, scrub: Scrub): Change {
  const pair = {
    before: action === 'create' ? undefined : before,
    after: action === 'delete' ? undefined : after,
    unknown,
    afterSensitive: sensitive,
  };
  const rows = rowsOf(pair, scrub);
  return { address: scrub(`output.${name}`), type: 'output', action: plainly(action), notes: [], rows };
}
