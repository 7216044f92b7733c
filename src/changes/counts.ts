import { z } from 'zod';
import type { Plan, ResourceChange } from './model.js';

const count = z.number().int().nonnegative();
export const countsSchema = z.object({
  add: count,
  change: count,
  destroy: count,
  import: count,
  move: count,
  forget: count,
  output: count,
  invoke: count,
});
export type Counts = z.output<typeof countsSchema>;

const kinds = countsSchema.keyof().options;
export const noCounts = Object.freeze(countsSchema.parse(Object.fromEntries(kinds.map((kind) => [kind, 0]))));

/** The resources that an apply would touch. Data sources and ephemeral values are not among them. */
export function changedResources(plan: Plan): ResourceChange[] {
  return plan.resources.filter(({ mode, action, importing, previousAddress }) => {
    if (action === 'unknown') return true;
    if (mode === 'data' || mode === 'ephemeral' || action === 'read' || action === 'open') return false;
    return action !== 'no-op' || importing || previousAddress !== undefined;
  });
}

export function countChanges(plan: Plan): Counts {
  const counts = { ...noCounts, invoke: plan.invocations.length };
  counts.output = plan.outputs.filter(({ action }) => action !== 'no-op').length;
  for (const { action, steps, importing, previousAddress } of changedResources(plan)) {
    if (steps.includes('create')) counts.add++;
    if (steps.includes('delete')) counts.destroy++;
    if (steps.includes('forget')) counts.forget++;
    if (action === 'update' || action === 'unknown') counts.change++;
    if (importing) counts.import++;
    if (previousAddress !== undefined) counts.move++;
  }
  return counts;
}

export function sumCounts(list: Counts[]): Counts {
  const sum = { ...noCounts };
  for (const counts of list) for (const kind of kinds) sum[kind] += counts[kind];
  return sum;
}

export function hasChanges(plan: Plan, options: { refreshOnly?: boolean } = {}): boolean {
  if (options.refreshOnly && plan.drift.length > 0) return true;
  return plannedChanges(plan).length > 0 || plan.deferred.length > 0;
}

export function planLine(counts: Counts): string {
  if (kinds.every((kind) => counts[kind] === 0)) return 'No changes';
  return kinds
    .filter((kind) => counts[kind] > 0 || kind === 'add' || kind === 'change' || kind === 'destroy')
    .map((kind) => {
      if (kind !== 'output') return `${counts[kind]} to ${kind}`;
      return counts.output === 1 ? '1 output to change' : `${counts.output} outputs to change`;
    })
    .join(', ');
}

/** One entry for each object, invocation and output. An import or move that also updates is an update. */
export function plannedChanges(plan: Plan): { address: string; action: string }[] {
  return [
    ...changedResources(plan).map(({ address, action, importing }) => {
      if (action !== 'no-op') return { address, action };
      return { address, action: importing ? 'import' : 'move' };
    }),
    ...plan.invocations.map(({ address }) => ({ address, action: 'invoke' })),
    ...plan.outputs
      .filter(({ action }) => action !== 'no-op')
      .map(({ name, action }) => ({ address: `output.${name}`, action })),
  ];
}
