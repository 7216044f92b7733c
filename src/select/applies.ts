import { closest } from 'fastest-levenshtein';
import type { Note } from '../base/events.js';
import type { ProcessHost } from '../base/process.js';
import { invalidInput } from '../base/refusal.js';
import type { SelectRequest } from '../config/requests.js';
import type { GitHost } from '../git/run.js';
import type { AttemptQuery, Attempts } from '../ledger/attempts.js';
import { environmentOf, isSameState, pullsOf } from '../ledger/instances.js';
import { groupedBy, isOpen, type Mark } from '../ledger/marks.js';
import { livenessFinder } from '../ledger/running.js';
import { knownUnits, rowFilterOf } from './known.js';
import type { StatusSource } from './status.js';

/** One attempt to apply one unit. */
export interface PastApply {
  at: string;
  unit: string;
  environment?: string;
  /** `started` has no outcome, and its job could not be looked up. */
  status: 'applied' | 'failed' | 'running' | 'interrupted' | 'started';
  commit?: string;
  ref?: string;
  sha256?: string;
  actor?: string;
  approvers: string[];
  pulls: number[];
  reason?: string;
  breakGlass: boolean;
  destroy: boolean;
  run?: number;
}

export interface PastApplies extends Pick<Attempts, 'rest'> {
  entries: PastApply[];
  notes: Note[];
}

const statusOfOpen = { running: 'running', ended: 'interrupted', unknown: 'started' } as const;

export async function pastApplies(
  request: SelectRequest,
  window: Omit<AttemptQuery, 'pick'>,
  { ledger, environments }: StatusSource,
  host: GitHost & ProcessHost,
): Promise<PastApplies> {
  const { units } = await knownUnits(request, environments, host);
  const isWanted = rowFilterOf(request, units);
  const environmentAt = (mark: Mark) => environmentOf(mark, units.get(mark.unit.name));
  const pick = (marks: Mark[]) => {
    const own = new Set(
      marks.filter((mark) => isWanted({ name: mark.unit.name, environment: environmentAt(mark) })),
    );
    const byBackend = groupedBy([...own], ({ unit }) => unit.backend);
    const isFormerName = (mark: Mark) =>
      !units.has(mark.unit.name) &&
      byBackend.get(mark.unit.backend)?.some((other) => other.id > mark.id && isSameState(mark, other));
    return marks.filter((mark) => own.has(mark) || isFormerName(mark));
  };
  const { marks, rest, notes } = await ledger.attempts({ ...window, pick });
  const [named] = request.units;
  if (
    named &&
    marks.length === 0 &&
    !rest &&
    !window.from &&
    units.size > 0 &&
    ![...units.values()].some(isWanted)
  ) {
    throw invalidInput(
      `Neither the checkout nor the ledger has a unit that matches ${named}${request.environment ? ` in ${request.environment}` : ''}.`,
      `\`tfseal units\` lists every unit. The nearest name is ${closest(named, [...units.keys()])}.`,
    );
  }

  const livenessOf = livenessFinder(ledger);
  const entries: PastApply[] = [];
  for (const mark of marks.toSorted((a, b) => b.entry.id - a.entry.id)) {
    const { entry, unit } = mark;
    const ended = unit.status === 'applied' ? 'applied' : 'failed';
    entries.push({
      at: entry.recordedAt,
      unit: unit.name,
      environment: environmentAt(mark),
      status: isOpen(mark) ? statusOfOpen[await livenessOf(entry)] : ended,
      commit: entry.commit,
      ref: entry.ref,
      sha256: entry.seal,
      actor: entry.actor,
      approvers: entry.approvers ?? [],
      pulls: pullsOf(mark),
      reason: entry.reason,
      breakGlass: entry.breakGlass ?? false,
      destroy: unit.destroy ?? false,
      run: entry.run?.id,
    });
  }
  return { entries, rest, notes };
}
