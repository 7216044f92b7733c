import { failureOf } from '../../base/cancellation.js';
import { type CommonEvent, type Emit, noted } from '../../base/events.js';
import type { Failure } from '../../base/refusal.js';
import type { Runtime } from '../../config/job.js';
import type { DriftEvent } from '../../drift/drift.js';
import { gateOf } from '../../gate/verdict.js';
import type { Unit } from '../../kinds/unit.js';
import type { CollectEvent } from '../../plan/matrix/collect.js';
import { listChoice } from '../../plan/matrix/discover.js';
import type { ShowEvent } from '../../plan/show.js';
import type { RolloutEvent } from '../../rollout/rollout.js';
import { type Choice, notesOf } from '../../select/choose.js';
import type { SyncEvent } from '../../sync/sync.js';
import type { Synced } from '../../sync/synced.js';
import { emptyOutcome, isGateDue, type Outcome, type UnitOutcome } from '../outcome.js';
import { describePlan } from './plan-file.js';
import { aboutSeal, approved, opened, summaryOf } from './seal.js';
import { listing, ofChecked, ofLostPart, ofPlanned, ofSealed, ofSelected, ofSynced } from './units.js';

/** Everything that a flow or a front can tell a report. */
export type ReportEvent =
  | CommonEvent
  | CollectEvent
  | ShowEvent
  | RolloutEvent
  | DriftEvent
  | SyncEvent
  | { kind: 'selected'; units: Unit[] }
  | { kind: 'filed'; name: string; issue: { number: number; url: string } }
  | { kind: 'failed'; failure: Failure };

/** The only place where an outcome is made. It changes none. */
export function fold(outcome: Outcome, events: readonly ReportEvent[]): Outcome {
  return events.reduce((before, event) => ({ ...before, ...changeBy(event, before) }), outcome);
}

/** Runs a flow, and folds what it tells. If it throws, the outcome keeps what was told until then. */
export async function conclude<Result extends { failure?: Failure } | undefined>(
  command: Outcome['command'],
  runtime: Runtime,
  flow: (emit: Emit<ReportEvent>) => Promise<Result>,
): Promise<{ outcome: Outcome; events: ReportEvent[]; result?: Result }> {
  const events: ReportEvent[] = [];
  const { result, failure } = await flow((event) => void events.push(event)).then(
    (value) => ({ result: value, failure: value?.failure }),
    (error: unknown) => ({ result: undefined, failure: failureOf(error, runtime) }),
  );
  if (failure) events.push({ kind: 'failed', failure });
  return { outcome: fold(emptyOutcome(command), events), events, result };
}

export const failedOutcome = (command: Outcome['command'], failure: Failure) =>
  fold(emptyOutcome(command), [{ kind: 'failed', failure }]);

function changeBy(event: ReportEvent, outcome: Outcome): Partial<Outcome> {
  const { units, gate } = outcome;
  const edit = (name: string, change: (unit: UnitOutcome) => Partial<UnitOutcome>) => ({
    units: units.map((unit) => (unit.name === name ? { ...unit, ...change(unit) } : unit)),
  });
  switch (event.kind) {
    case 'subject':
      return {
        environment: event.environment ?? outcome.environment,
        commit: event.commit ?? outcome.commit,
      };
    case 'note':
      return { notes: [...outcome.notes, event.note] };
    case 'next-step':
      return { nextSteps: [...outcome.nextSteps, event.step] };
    case 'failed':
      return { error: event.failure, gate: { ...gate, allowed: isAllowedDespite(event.failure, outcome) } };
    case 'preview':
      return { preview: event.why };
    case 'selected':
      return { units: event.units.map(ofSelected) };
    case 'planned':
      return listing(event.units.map(ofPlanned));
    case 'gathered':
      return listing([
        ...event.failed.map(ofLostPart),
        ...event.units.map((unit) => ofSealed(unit, event.details)),
      ]);
    case 'plan-read': {
      const unit = describePlan(event.path, event.plan, event.detail);
      return listing([...units, { ...unit, name: event.name }]);
    }
    case 'graded':
      return { gate: gateOf(event.verdict) };
    case 'sealed':
      return { seal: { ...summaryOf(event.seal), path: event.path } };
    case 'seal-read':
      return { ...aboutSeal(event), environment: event.seal.manifest.environment };
    case 'opened':
      return opened(event, outcome);
    case 'checked': {
      const { name, result, detail } = event;
      return {
        checks: [
          ...new Map(outcome.checks.map((row) => [row.name, row]))
            .set(name, { name, result, detail })
            .values(),
        ],
      };
    }
    case 'approved':
      return approved(event, outcome);
    case 'turn-over': {
      const { sealed, ...result } = event.result;
      return edit(sealed.name, () => result);
    }
    case 'replanned':
      return edit(event.name, () => ({
        diff: event.summary.diff,
        listChanges: event.summary.listChanges,
        counts: event.summary.counts,
        planSha256: event.planSha256,
      }));
    case 'regraded': {
      const { allowed, findings } = gateOf(event.verdict);
      const kept = gate.findings.filter(({ unit }) => unit !== event.name);
      return { gate: { allowed: gate.allowed && allowed, findings: [...kept, ...findings] } };
    }
    case 'equivalent': {
      const { approval } = outcome;
      const reason = 'planned again with real outputs, and does the same as was reviewed';
      return {
        ...edit(event.name, ({ reasons }) => ({ reasons: [...reasons, reason] })),
        approval: approval?.promise === 'exact' ? { ...approval, promise: 'equivalent' } : approval,
      };
    }
    case 'drift-checked':
      return listing(event.units.map(ofChecked));
    case 'synced':
      return synced(event.units, outcome);
    case 'filed':
      return edit(event.name, ({ issue }) => ({ issue: issue ?? event.issue }));
  }
}

/** A gate that allowed a change has still done so when a later step fails. One that never ran has not. */
function isAllowedDespite({ code }: Failure, { command, gate, units }: Outcome): boolean {
  const hasRun = isGateDue(command) || (command === 'sync' && units.length > 0);
  return gate.allowed && hasRun && code !== 'denied';
}

const failedUngraded = (one: Synced) =>
  one.kind === 'attempt' && one.error && !fold(emptyOutcome('apply'), one.events).gate.allowed;

/** Each target that was attempted has an outcome of its own, and the run shows what those have to say. */
function synced(targets: Synced[], outcome: Outcome): Partial<Outcome> {
  const own = targets.flatMap((one) =>
    one.kind === 'attempt' ? fold(emptyOutcome('apply'), one.events) : [],
  );
  const applies = own.filter(({ approval }) => approval);
  const units = targets.map(ofSynced);
  const notes = [...outcome.notes, ...own.flatMap((one) => one.notes)];
  return {
    ...listing(units),
    gate: {
      allowed: !units.some(({ error }) => error?.code === 'denied') && !targets.some(failedUngraded),
      findings: own.flatMap(({ gate }) => gate.findings),
    },
    notes: notes.filter(
      (note, index) => notes.findIndex(({ message }) => message === note.message) === index,
    ),
    nextSteps: [...outcome.nextSteps, ...own.flatMap(({ nextSteps }) => nextSteps)],
    checks: applies.length === 1 ? applies.flatMap(({ checks }) => checks) : [],
    approval: (applies.find(({ approval }) => approval?.promise === 'unreviewed') ?? applies[0])?.approval,
  };
}

export const eventsOfChoice = (choice: Choice): ReportEvent[] => [
  ...notesOf(choice).map(noted),
  { kind: 'selected', units: listChoice(choice) },
];
