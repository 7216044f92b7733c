import { child, isObject, type Json, keysOf, stringifyJson } from '../base/json.js';
import { addTo } from '../base/memo.js';
import { changedResources } from './counts.js';
import type { Plan, ResourceChange } from './model.js';
import { only, touchedAttributes } from './touched.js';
import { hasMark, markAt } from './values.js';

type Scrub = (text: string) => string;
type Value = Json | undefined;

/** What a plan does at each address, in a canonical form that holds no secret. */
export function describeChanges(plan: Plan, scrub: Scrub): Record<string, string> {
  const clean = timeless(plan, scrub);
  const described = new Map<string, string[]>();
  const note = (address: string, description: string) => addTo(described, scrub(address), description);

  for (const change of changedResources(plan)) note(change.address, describe(change, clean));
  for (const change of plan.deferred) note(change.address, `deferred ${describe(change, clean)}`);
  // Only a refresh-only plan has drift and no resources, and recording that drift is all it does.
  if (plan.resources.length === 0) {
    for (const change of plan.drift) note(change.address, `refresh ${describe(change, clean)}`);
  }
  for (const { address, triggeredBy, values, sensitive, unknown } of plan.invocations) {
    const trigger = triggeredBy === undefined ? '' : ` by ${scrub(triggeredBy)}`;
    note(address, `invoke${trigger} ${canonical(values, [sensitive], unknown, clean)}`);
  }
  for (const { name, action, before, after, sensitive, unknown } of plan.outputs) {
    if (action === 'no-op') continue;
    const values = [
      canonical(before, [sensitive], false, clean),
      canonical(after, [sensitive], unknown, clean),
    ];
    note(`output.${name}`, `${action} ${values.join(' -> ')}`);
  }
  const addresses = [...described.keys()].sort();
  return Object.fromEntries(addresses.map((key) => [key, (described.get(key) ?? []).sort().join('\n')]));
}

/** The same for one value. */
export function describeValue(
  plan: Plan,
  of: Record<'value' | 'sensitive' | 'unknown', Json>,
  scrub: Scrub,
): string {
  return canonical(of.value, [of.sensitive], of.unknown, timeless(plan, scrub));
}

/** plantimestamp() differs between any two plans, and says nothing about what they do. */
const timeless =
  ({ timestamp }: Plan, scrub: Scrub): Scrub =>
  (text) =>
    scrub(timestamp && text.includes(timestamp) ? text.replaceAll(timestamp, '(plan time)') : text);

function describe(change: ResourceChange, scrub: Scrub): string {
  // A value that is marked on one side only is just as secret on the other.
  const sensitive = [change.beforeSensitive, change.afterSensitive].filter(hasMark);
  const words = [
    change.action === 'replace' ? `replace (${change.steps.join(', ')})` : change.steps.join(', '),
  ];
  if (change.deposed !== undefined) words.push(`deposed ${change.deposed}`);
  if (change.previousAddress !== undefined) words.push(`moved from ${scrub(change.previousAddress)}`);
  if (change.importing) words.push(`import ${canonical(change.importSource, [], false, scrub)}`);
  const touched = touchedAttributes(change);
  const before = canonical(only(change.before, touched), sensitive, false, scrub);
  const after = canonical(only(change.after, touched), sensitive, only(change.afterUnknown, touched), scrub);
  return `${words.join(' ')} ${before} -> ${after}`;
}

function canonical(value: Value, sensitive: Value[], unknown: Value, scrub: Scrub): string {
  if (unknown === true) return '(unknown)';
  if ((value ?? null) !== null && sensitive.includes(true)) return '(sensitive)';
  if (typeof value === 'string') return JSON.stringify(scrub(value));
  const below = (key: string | number) =>
    canonical(
      child(value, key),
      sensitive.map((marks) => markAt(marks, key)),
      markAt(unknown, key),
      scrub,
    );
  if (Array.isArray(value)) return `[${value.map((_, index) => below(index)).join(',')}]`;
  if (isObject(value)) {
    // Sorted after scrubbing, or the order would tell something about a secret key.
    const members = keysOf(value, unknown).map((key) => `${JSON.stringify(scrub(key))}:${below(key)}`);
    return `{${members.sort().join(',')}}`;
  }
  return typeof value === 'boolean' ? String(value) : scrub(stringifyJson(value));
}
