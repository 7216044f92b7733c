import { plural } from '../base/wording.js';
import type { Concern } from '../changes/concerns.js';
import { planLine, sumCounts } from '../changes/counts.js';
import { approvalWords } from '../config/approval-modes.js';
import type { Outcome, UnitOutcome } from './outcome.js';

export const totalOf = (units: UnitOutcome[]) => sumCounts(units.map((unit) => unit.counts));
const hasCounts = (unit: UnitOutcome) => Object.values(unit.counts).some((count) => count !== 0);

export function totalsOf({ units }: Outcome): string | undefined {
  return units.some(hasCounts) ? `Plan: ${planLine(totalOf(units))}.` : undefined;
}

export function planLineOf(unit: UnitOutcome): string {
  return hasCounts(unit) ? planLine(unit.counts) : '';
}

export const statusWords: Record<UnitOutcome['status'], string> = {
  failed: 'failed',
  'not-started': 'not started',
  changes: 'with changes',
  provisional: 'waiting for outputs',
  remaining: 'remaining',
  applied: 'applied',
  'no-changes': 'unchanged',
  selected: 'selected',
};

/** Such as `3 units: 1 failed, 2 unchanged.` Left out for one unit, where the verdict says it all. */
export function tallyOf({ command, units }: Outcome): string | undefined {
  if (command === 'units' || command === 'sync' || units.length < 2) return undefined;
  const [only, other] = new Set(units.map(({ status }) => status));
  return `${units.length} units${only && !other ? ` ${statusWords[only]}` : `: ${statusesOf(units)}`}.`;
}

export function statusesOf(units: UnitOutcome[]): string {
  const parts = Object.entries(statusWords).flatMap(([status, words]) => {
    const count = units.filter((unit) => unit.status === status).length;
    return count ? [`${count} ${words}`] : [];
  });
  return parts.join(', ');
}

export function provisionalOf({ command, units }: Outcome): string | undefined {
  const provisional = units.filter(({ status }) => status === 'provisional');
  if (command === 'apply' || provisional.length === 0) return undefined;
  const going = provisional.filter(({ continues }) => continues).length;
  const waiting = provisional.length - going;
  const needing = (count: number) =>
    `${plural(count, 'unit')} ${count === 1 ? 'needs' : 'need'} outputs that do not exist yet`;
  return [
    going > 0 &&
      `${needing(going)}. ${going === 1 ? 'It' : 'Each'} is planned again once they do, and applied without another approval only if it does the same as shown here.`,
    waiting > 0 &&
      `${needing(waiting)}, so this plan does not apply ${waiting === 1 ? 'it' : 'them'}. Plan again once the others are applied.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const isDestructive = ({ kind }: Concern) => kind === 'destroy' || kind === 'replace';

/** Failures first, then destroys, and unchanged units last. Equals keep their order. */
export function byAttention(units: UnitOutcome[]): UnitOutcome[] {
  const rank = ({ status, counts, concerns }: UnitOutcome) => {
    if (status === 'failed') return 0;
    if (counts.destroy > 0) return 1;
    if (status === 'no-changes') return 4;
    return concerns.length > 0 ? 2 : 3;
  };
  return units.toSorted((a, b) => rank(a) - rank(b));
}

/** Only then does a reader need each resource's result: otherwise all were applied, or none. */
export function stoppedPartWay({ units, error }: Outcome): boolean {
  return units.some(({ status }) => status === 'failed' || (status === 'applied' && error !== undefined));
}

/** A unit's own failure, unless the report already gives the same one for the whole change. */
export function ownFailure({ error }: UnitOutcome, outcome: Outcome) {
  const repeated = error?.message === outcome.error?.message && error?.detail === outcome.error?.detail;
  return repeated ? undefined : error;
}

export interface UnitConcern {
  unit: string;
  concern: Concern;
}

/** After an apply the time for a careful look is over: it keeps a record of the losses, and the warnings. */
export function concernsToShow({ command, units }: Outcome): UnitConcern[] {
  return byAttention(units).flatMap(({ name, status, concerns }) =>
    concerns.flatMap((concern) => {
      const isPast = command === 'apply' || status === 'applied';
      if (!isPast || concern.kind === 'warning') return { unit: name, concern };
      if (!isDestructive(concern) && concern.kind !== 'forget') return [];
      const message = concern.message.replace(/^Will be/, status === 'applied' ? 'Was' : 'Was planned to be');
      return { unit: name, concern: { ...concern, message } };
    }),
  );
}

export const concernsTitle = ({ command }: Outcome) =>
  command === 'apply' ? 'For the record' : 'Needs a careful look';

/** A plan that has been applied no longer expires. */
export const expiryOf = ({ command, error, seal }: Outcome) =>
  seal && (command !== 'apply' || error) ? timeOf(seal.expiresAt) : undefined;

export const concernWords: Record<Concern['kind'], string> = {
  destroy: 'Destroy',
  replace: 'Replace',
  forget: 'Forget',
  'outside-change': 'Changed outside',
  'empty-state': 'Empty state',
  'partial-plan': 'Partial plan',
  'failed-check': 'Failed check',
  'secret-in-state': 'Secret in state',
  warning: 'Warning',
};

/** What follows a concern's label and address, without the verb that the label has already said. */
export function restOf(message: string): string {
  return /^Will be (?:destroyed|replaced)([^]*)/.exec(message)?.[1] ?? `: ${message}`;
}

const promises = {
  exact: 'Exact: only the reviewed plan is applied, byte for byte.',
  equivalent: 'Equivalent: only a fresh plan that matches the reviewed one is applied.',
};

export function approvalOf({ approval }: Outcome, name: (approver: string) => string): string | undefined {
  if (!approval || approval.promise === 'unreviewed') return undefined;
  const who = approval.approver ? ` by ${name(approval.approver)},` : '';
  const how = approval.byRules ? 'under the review rules' : approvalWords[approval.mode];
  return `Approved${who} ${how}. ${promises[approval.promise]}`;
}

export function timeOf(iso: string): string {
  return iso.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d:\d\d)(?:\.\d+)?Z$/, '$1 $2 UTC');
}
