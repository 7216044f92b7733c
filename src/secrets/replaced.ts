import { documentIn, type Json } from '../base/json.js';
import { stepsOf, withoutKeys } from '../changes/addresses.js';
import type { Plan } from '../changes/model.js';
import { differences, valueAt } from '../changes/values.js';
import { leavesOf } from './leaves.js';

/** What a plan replaces with an upstream's secret. That is the secret before it was rotated, and nothing marks it. */
export function replacedBy(plan: Plan, secrets: string[]): string[] {
  if (secrets.length === 0) return [];
  const inValue = (before: Json | undefined, after: Json | undefined): string[] =>
    differences(before, after).flatMap((path) => {
      const [old, next] = [valueAt(before, path), valueAt(after, path)];
      const fresh = secrets.filter((secret) => holds(next, secret) && !holds(old, secret));
      if (fresh.length === 0) return [];
      if (typeof old !== 'string' || typeof next !== 'string') return gone(leavesOf(old), leavesOf(next));
      if (documentIn(old) && documentIn(next)) return inValue(documentIn(old), documentIn(next));
      return fresh.flatMap((secret) => {
        const at = next.indexOf(secret);
        const [start, end] = [next.slice(0, at), next.slice(at + secret.length)];
        const isInPlace = old.startsWith(start) && old.endsWith(end);
        return isInPlace ? old.slice(at, old.length - end.length) : gone(wordsIn(old), wordsIn(next));
      });
    });
  const changes = [...plan.resources, ...plan.outputs].filter(({ action }) => action !== 'no-op');
  const addresses = (wanted: string) =>
    plan.resources.flatMap(({ address, action }) => (action === wanted ? address : []));
  const keyed = new Set(
    addresses('create')
      .filter((address) => secrets.some((secret) => address.includes(secret)))
      .map(withoutKeys),
  );
  const keys = addresses('delete').flatMap((address) =>
    keyed.has(withoutKeys(address)) ? stepsOf(address) : [],
  );
  return [
    ...changes.flatMap(({ before, after }) => inValue(before, after)),
    ...keys.flatMap((step) => (step.startsWith('["') ? leavesOf(documentIn(step)) : [])),
  ];
}

const holds = (value: Json | undefined, secret: string) =>
  leavesOf(value).some((text) => text.includes(secret));
const wordsIn = (text: string) => text.split(/[\s"'=:@,;]+/);

/** Where more than the secret has changed, any text that went away may be the old one. */
const gone = (old: string[], next: string[]) =>
  old.filter((text) => text.length >= 6 && !next.includes(text));
