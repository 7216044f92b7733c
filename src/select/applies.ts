import type { Note } from '../base/events.js';
import { groupBy } from '../base/group-by.js';
import type { ProcessHost } from '../base/process.js';
import type { SelectRequest } from '../config/requests.js';
import type { GitHost } from '../git/run.js';
import type { AttemptQuery, Attempts } from '../ledger/attempts.js';
import { environmentOf, isSameState, pullsOf } from '../ledger/instances.js';
import { isOpen, type Mark } from '../ledger/marks.js';
import { livenessFinder } from '../ledger/running.js';
import { nothingMatches } from './filter.js';
import { isSlip, knownUnits, rowFilterOf } from './known.js';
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
  /** Whether it was targeted or only a refresh, so that the unit may lack some of the commit. */
  partial: boolean;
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
    const byBackend = groupBy([...own], ({ unit }) => unit.backend);
    const isFormerName = (mark: Mark) =>
      !units.has(mark.unit.name) &&
      byBackend.get(mark.unit.backend)?.some((other) => other.id > mark.id && isSameState(mark, other));
    return marks.filter((mark) => own.has(mark) || isFormerName(mark));
  };
  const { marks, rest, notes } = await ledger.attempts({ ...window, pick });
  const [isAllRead, all] = [!rest && !window.from, [...units.values()]];
  if (isAllRead && marks.length === 0 && all.length > 0 && isSlip(request) && !all.some(isWanted))
    throw nothingMatches({ ...request, units: [...new Set(request.units)] }, all);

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
      approvers: unit.approvers ?? entry.approvers ?? [],
      pulls: pullsOf(mark),
      reason: entry.reason,
      breakGlass: entry.breakGlass ?? false,
      destroy: unit.destroy ?? false,
      partial: unit.whole === false && !unit.destroy,
      run: entry.run?.id,
    });
  }
  return { entries, rest, notes };
}
