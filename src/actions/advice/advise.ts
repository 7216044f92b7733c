import type { Step } from '../../base/events.js';
import type { Failure, FailureCode } from '../../base/refusal.js';
import type { WayOut } from '../../base/way-out.js';
import { isUnmerged } from '../../github/context.js';
import type { Outcome, UnitOutcome } from '../../report/outcome.js';
import { afterMerge } from './after-merge.js';
import { afterNothing, afterPlan } from './after-plan.js';
import { type Situation, stagesOf } from './situation.js';
import { wordWay, type Worded } from './ways.js';

/** After these the plan is of no more use, whatever else has to be done. */
const spending: FailureCode[] = [
  'plan-missing',
  'hash-mismatch',
  'already-applied',
  'superseded',
  'expired',
  'stale',
  'reality-moved',
  'state-locked',
  'apply-failed',
  'cancelled',
];

type Occasion = Omit<Situation, 'pipeline'>;

const hasChanges = ({ status }: UnitOutcome) => status !== 'no-changes' && status !== 'applied';

function wayOf({ code, way }: Failure, { outcome, settings }: Occasion): WayOut | undefined {
  if (way) return way;
  if (outcome.command !== 'apply') return code === 'superseded' ? { kind: 'plan-again' } : undefined;
  if (settings.approval === 'merge' && (code === 'not-approved' || code === 'needs-review'))
    return { kind: 'by-hash' };
  return spending.includes(code) ? { kind: 'plan-again' } : undefined;
}

/** Most reports leave nothing to do, and are not worth the reading of the workflows. */
export function needsAdvice(occasion: Occasion): boolean {
  const { error, notes, nextSteps } = occasion.outcome;
  const own = error ? wayOf(error, occasion) : whatFollows(occasion);
  return own !== undefined || [...notes, ...nextSteps].some(({ way }) => way);
}

function whatFollows({ outcome: { command, units, seal }, context, settings }: Occasion) {
  if (command === 'apply')
    return units.some(({ status }) => status === 'remaining') ? 'remaining' : undefined;
  // A run that was given a hash is itself the next step.
  if ((command !== 'plan' && command !== 'units') || settings.leg || settings.sha256) return undefined;
  if (units.length === 0) return context.origin.event === 'workflow_dispatch' ? 'nothing' : undefined;
  if (command === 'units' || !units.some(hasChanges)) return undefined;
  return isUnmerged(context) ? 'merge' : seal && 'approval';
}

/** The outcome with each way out in the repository's own terms, and with what comes next. */
export function advise(situation: Situation): Outcome {
  const { outcome } = situation;
  const word = (way: WayOut): Worded => {
    const stages =
      way.environment || way.kind === 'destroy-removed'
        ? []
        : stagesOf(situation, outcome.units.filter(hasChanges));
    const whole = { environment: way.environment ?? outcome.environment, units: [] };
    const all = (stages.length > 0 ? stages : [whole]).map((stage) => wordWay(situation, way, stage));
    const words = [...new Set(all.flatMap((one) => one.words ?? []))];
    return { words: words.length > 0 ? words.join(' ') : undefined, steps: all.flatMap((one) => one.steps) };
  };
  const reworded = (general: string, way: WayOut | undefined) => {
    const { words, steps = [] } = way ? word(way) : {};
    const text = way?.lead === undefined || words === undefined ? general : `${way.lead} ${words}`.trim();
    return { text, steps };
  };

  const { error } = outcome;
  const remedy = error && reworded(error.remedy, wayOf(error, situation));
  const notes = outcome.notes.map((note) => ({ note, ...reworded(note.message, note.way) }));
  const steps = [
    ...outcome.nextSteps.flatMap((step) => [step, ...(step.way ? word(step.way).steps : [])]),
    ...(remedy?.steps ?? []),
    ...notes.flatMap((told) => told.steps),
    ...(error ? [] : onSuccess(situation, word)),
  ];
  return {
    ...outcome,
    error: error && { ...error, remedy: remedy?.text ?? error.remedy },
    notes: notes.map(({ note, text }) => ({ ...note, message: text })),
    nextSteps: [...new Map(steps.map((step) => [step.command ?? step.text, step])).values()],
  };
}

function onSuccess(situation: Situation, word: (way: WayOut) => Worded): Step[] {
  const { units, seal } = situation.outcome;
  const stages = stagesOf(situation, units.filter(hasChanges));
  switch (whatFollows(situation)) {
    case 'remaining': {
      // Once a unit of a seal is applied, its hash is spent.
      const isUnspent =
        situation.settings.approval === 'merge' &&
        !units.some(({ status }) => status === 'applied') &&
        units.some(({ status, planSha256 }) => status === 'remaining' && planSha256);
      return word({ kind: isUnspent ? 'by-hash' : 'plan-again' }).steps;
    }
    case 'nothing':
      return afterNothing(situation);
    case 'merge':
      return afterMerge(situation, stages);
    case 'approval':
      return stages.flatMap((stage) => (seal ? afterPlan(situation, stage, seal.sha256) : []));
    case undefined:
      return [];
  }
}
