import { z } from 'zod';
import { groupBy } from '../base/group-by.js';
import type { LedgerEntry, LedgerUnit } from './entry.js';
import { marksOf } from './marks.js';

const stateSchema = z.enum([
  'failed',
  'plan-failed',
  'refused',
  'started',
  'not-started',
  'remaining',
  'waiting',
  'previewed',
  'applied',
  'unchanged',
]);
export type UnitState = z.output<typeof stateSchema>;
/** What most needs a person comes first. */
export const unitStates = stateSchema.options;

/** What one job did in one environment to the units of one pull request. The ledger or the job's report tells it. */
export const happeningSchema = z.object({
  /** The nonce of its ledger entry, or the name of its report. */
  key: z.string(),
  source: z.enum(['ledger', 'report']),
  command: z.enum(['plan', 'apply']),
  /** The ID of its entry. A report stands between the entries that it had read and the next. */
  order: z.number(),
  at: z.string(),
  run: z.object({ id: z.number(), attempt: z.number() }).optional(),
  actor: z.string().optional(),
  environment: z.string().optional(),
  seal: z.string().optional(),
  approvers: z.string().optional(),
  /** Ends "It waits for …". */
  awaits: z.string().optional(),
  /** Why the job failed. */
  code: z.string().optional(),
  units: z.array(z.tuple([z.string(), stateSchema])),
});
export type Happening = z.output<typeof happeningSchema>;

export const mayHaveChanged = (state: UnitState) => ['started', 'applied', 'failed'].includes(state);

export const isApply = ({ units }: Happening) => units.some(([, state]) => mayHaveChanged(state));

/** An entry does not say why a plan has no seal. */
const stateOf = ({ status }: LedgerUnit, { seal }: LedgerEntry): UnitState | undefined =>
  status !== 'pending' ? status : seal ? 'waiting' : undefined;

export function happeningsIn(entries: LedgerEntry[], pull: number): Happening[] {
  const marks = marksOf(entries).filter(({ unit, entry }) => (unit.pulls ?? entry.pulls)?.includes(pull));
  return [...groupBy(marks, ({ entry }) => entry)].flatMap(([entry, ofEntry]) =>
    [...groupBy(ofEntry, ({ unit }) => unit.environment ?? entry.environment)].map(
      ([environment, own]): Happening => ({
        key: entry.nonce,
        source: 'ledger',
        command: entry.kind === 'start' || entry.kind === 'outcome' ? 'apply' : 'plan',
        order: entry.id,
        at: entry.recordedAt,
        run: entry.run,
        actor: entry.actor,
        environment,
        seal: entry.seal,
        approvers: entry.approvers?.join(', '),
        units: own.flatMap(({ unit }): Happening['units'] => {
          const state = stateOf(unit, entry);
          return state ? [[unit.name, state]] : [];
        }),
      }),
    ),
  );
}

/** Joins what several sources know, each of which may lack a part or be behind. The oldest comes first. */
export function joinHappenings(all: Happening[]): Happening[] {
  const byKey = new Map<string, Happening>();
  for (const next of all.toSorted((a, b) => a.order - b.order)) {
    const key = JSON.stringify([next.key, next.environment]);
    const units = new Map(byKey.get(key)?.units);
    for (const [name, state] of next.units)
      if (state !== 'started' || !units.has(name)) units.set(name, state);
    byKey.set(key, { ...next, units: [...units] });
  }
  const joined = [...byKey.values()].sort((a, b) => a.order - b.order);

  // A job's report says all that its entries do, and more.
  const factOf = ({ command, run, seal }: Happening, name: string) =>
    JSON.stringify([command, run?.id, run?.attempt, seal, name]);
  const reported = new Map(
    joined.flatMap((one) =>
      one.source === 'report' ? one.units.map(([name, state]) => [factOf(one, name), state] as const) : [],
    ),
  );
  return joined.flatMap((one) => {
    if (one.source === 'report') return one;
    const units = one.units.filter(([name, state]) => {
      const told = reported.get(factOf(one, name));
      if (told === undefined) return true;
      return state === 'started' ? !mayHaveChanged(told) : mayHaveChanged(state) && state !== told;
    });
    return units.length > 0 ? { ...one, units } : [];
  });
}
