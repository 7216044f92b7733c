import { exitCodeOf } from '../base/refusal.js';
import { plural } from '../base/wording.js';
import type { Outcome, UnitOutcome } from './outcome.js';
import { totalOf } from './wording.js';

export interface Headline {
  tone: 'good' | 'review' | 'warning' | 'bad';
  /** Fixed words and numbers only: nothing in it comes from a plan. */
  text: string;
}

export function headlineOf(outcome: Outcome): Headline {
  if (outcome.command === 'units') return withRemovals(selectionHeadline(outcome), outcome);
  const { command, error } = outcome;
  if (command === 'review')
    return error ? { tone: 'bad', text: 'Review check failed' } : { tone: 'review', text: 'Review check' };
  const verdict = (command === 'sync' ? syncHeadline : command === 'apply' ? applyHeadline : planHeadline)(
    outcome,
  );
  if (outcome.approval?.promise !== 'unreviewed') return withRemovals(verdict, outcome);
  return {
    tone: verdict.tone === 'bad' ? 'bad' : 'warning',
    text: `${verdict.text}: nobody reviewed this plan`,
  };
}

/** A removed unit has no plan, so the verdict on the others says nothing of it. */
function withRemovals(verdict: Headline, { notes }: Outcome): Headline {
  const { length } = notes.filter(({ way }) => way?.kind === 'destroy-removed');
  if (length === 0 || verdict.tone === 'bad') return verdict;
  const removal = `${plural(length, 'unit')} removed, but not destroyed`;
  return { tone: 'warning', text: verdict.tone === 'good' ? removal : `${verdict.text}; ${removal}` };
}

function selectionHeadline({ error, units }: Outcome): Headline {
  if (error) return { tone: 'bad', text: 'Could not choose the units to plan' };
  if (units.length === 0) return { tone: 'good', text: 'No unit is selected' };
  return { tone: 'review', text: `${plural(units.length, 'unit')} selected` };
}

function planHeadline({ error, gate, units, changes }: Outcome): Headline {
  if (error && error.code !== 'denied') {
    return { tone: 'bad', text: error.code === 'cancelled' ? 'Plan cancelled' : 'Plan failed' };
  }
  if (!error && units.some(({ status }) => status === 'failed')) return { tone: 'bad', text: 'Plan failed' };
  if (error || !gate.allowed) return { tone: 'bad', text: 'Plan denied' };
  if (units.length === 0) return { tone: 'good', text: 'No changes: no unit was selected' };
  if (!changes) return { tone: 'good', text: 'No changes' };
  const { destroy } = totalOf(units);
  if (destroy === 0) return { tone: 'review', text: 'Plan has changes' };
  return { tone: 'warning', text: `Plan destroys ${plural(destroy, 'resource')}` };
}

function applyHeadline({ error, units }: Outcome): Headline {
  const count = (status: UnitOutcome['status']) => units.filter((unit) => unit.status === status).length;
  const [applied, remaining] = [count('applied'), count('remaining')];
  if (error?.code === 'cancelled') return { tone: 'bad', text: 'Apply cancelled' };
  if (error && exitCodeOf(error.code) === 1) return { tone: 'bad', text: 'Apply failed' };
  if (error)
    return {
      tone: 'bad',
      text: applied ? `Apply stopped after ${plural(applied, 'unit')}` : 'Apply refused',
    };
  if (remaining)
    return { tone: 'warning', text: `Applied ${plural(applied, 'unit')}, ${remaining} remaining` };
  return { tone: 'good', text: applied ? 'Applied' : 'Nothing to apply' };
}

function syncHeadline({ error, units }: Outcome): Headline {
  const count = (...statuses: UnitOutcome['status'][]) =>
    units.filter(({ status }) => statuses.includes(status)).length;
  const counts = {
    applied: count('applied'),
    failed: count('failed'),
    pending: count('changes', 'remaining'),
  };
  const parts = Object.entries(counts).flatMap(([word, number]) => (number > 0 ? `${number} ${word}` : []));
  if (error?.code === 'cancelled') return { tone: 'bad', text: 'Ref sync cancelled' };
  if (parts.length === 0)
    return error ? { tone: 'bad', text: 'Ref sync failed' } : { tone: 'good', text: 'Nothing to sync' };
  return {
    tone: error ? 'bad' : counts.pending > 0 ? 'review' : 'good',
    text: `Ref sync: ${parts.join(', ')}`,
  };
}

export const icons: Record<Headline['tone'], string> = { good: '✅', review: '📋', warning: '⚠️', bad: '❌' };
