import { z } from 'zod';
import { changedResources } from './counts.js';
import type { Plan, ResourceChange } from './model.js';

export const effectActions = [
  'create',
  'update',
  'delete',
  'replace',
  'forget',
  'import',
  'move',
  'invoke',
] as const;

/** What a plan does at one address, as far as a rule can ask. An output has no type and no actions. */
export const effectsSchema = z.object({ type: z.string().optional(), actions: z.array(z.string()) });
export type Effects = z.output<typeof effectsSchema>;

/** A replacement has its steps too, so a rule on `delete` covers it. */
function actionsOf({ action, steps, importing, previousAddress }: ResourceChange): string[] {
  if (action === 'unknown') return [...effectActions];
  return [action, ...steps, importing ? 'import' : '', previousAddress === undefined ? '' : 'move'];
}

/** By the addresses of `describeChanges`. An address is left out where `scrub` hides its type, or joins two types. */
export function effectsOf(plan: Plan, scrub: (text: string) => string): Record<string, Effects> {
  const found = new Map<string, Effects | undefined>();
  const note = (address: string, type: string | undefined, actions: string[]) => {
    const key = scrub(address);
    const known = found.has(key) ? found.get(key) : { type, actions: [] };
    if (!known || known.type !== type || (type && scrub(type) !== type)) found.set(key, undefined);
    else {
      const all = [...known.actions, ...actions];
      found.set(key, { type, actions: effectActions.filter((action) => all.includes(action)) });
    }
  };
  for (const change of [...changedResources(plan), ...plan.deferred])
    note(change.address, change.type, actionsOf(change));
  // A refresh-only plan touches no object, but drops from the state those that are gone.
  if (plan.resources.length === 0) {
    for (const { address, type, action } of plan.drift)
      note(address, type, action === 'delete' ? ['forget'] : []);
  }
  for (const { address, type } of plan.invocations) note(address, type, ['invoke']);
  for (const { name, action } of plan.outputs) if (action !== 'no-op') note(`output.${name}`, undefined, []);
  return Object.fromEntries([...found].flatMap(([key, effects]) => (effects ? [[key, effects]] : [])));
}
