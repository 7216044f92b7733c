import type { Note } from '../base/events.js';
import { few, labelOf, short } from '../base/wording.js';
import type { LedgerEntry } from '../ledger/entry.js';
import { groupedBy, type Mark } from '../ledger/marks.js';
import type { Published } from './publish.js';

const mostAttempts = 10;

/**
 * Adds the applies that came before, from the ledger, so that no later report hides one. `attempts` are newest first.
 * They hold only what the ledger has published already.
 */
export function withAttempts(report: Published, attempts: Mark[]): Published {
  if (attempts.length === 0) return report;
  const rows = [...groupedBy(attempts, ({ entry }) => entry)].slice(0, mostAttempts).map(rowOf);
  const note: Note = {
    level: attempts.every(({ unit }) => unit.status === 'applied') ? 'notice' : 'warning',
    message: 'Earlier applies of this change:',
    table: [['When', 'Run', 'Commit', 'Applied', 'Failed', 'Outcome not recorded'], ...rows],
  };
  const ofSeal = attempts.filter(
    ({ entry }) => entry.seal !== undefined && entry.seal === report.seal?.sha256,
  );
  const units = report.units.map((unit) => {
    const status = ofSeal.find((mark) => mark.unit.name === unit.name)?.unit.status;
    if (!status || unit.status !== 'not-started') return unit;
    return { ...unit, status: status === 'applied' ? ('applied' as const) : ('failed' as const) };
  });
  return { ...report, units, notes: [...report.notes, note] };
}

function rowOf([{ recordedAt, run, actor, commit = '' }, marks]: [LedgerEntry, Mark[]]): string[] {
  const named = (status: string) =>
    few(marks.flatMap(({ unit }) => (unit.status === status ? labelOf(unit.name) : [])));
  const by = run ? `${run.id}, attempt ${run.attempt}` : `none: applied by ${actor ?? 'hand'}`;
  return [recordedAt, by, short(commit), named('applied'), named('failed'), named('started')];
}
