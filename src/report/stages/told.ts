import { addTo } from '../../base/memo.js';
import { type Happening, mayHaveChanged, type UnitState } from '../../ledger/happenings.js';
import type { UnitOutcome } from '../outcome.js';
import type { Published } from '../publish.js';

type Origin = Pick<Happening, 'key' | 'order' | 'at' | 'run'>;

/** What a report says of some of its units, or of all, in each environment. */
export function happeningsOf(report: Published, origin: Origin, names?: readonly string[]): Happening[] {
  const wanted = names && new Set(names);
  const byEnvironment = new Map<string | undefined, Happening['units']>();
  const isBegun = report.units.some(({ status }) => status === 'applied' || status === 'failed');
  for (const unit of report.units) {
    if (wanted && !wanted.has(unit.name)) continue;
    addTo(byEnvironment, unit.environment ?? report.environment, [unit.name, stateOf(unit, report, isBegun)]);
  }
  if (byEnvironment.size === 0) byEnvironment.set(report.environment, []);
  const command = report.command === 'apply' ? 'apply' : 'plan';
  return [...byEnvironment].map(([environment, units]) => ({
    ...origin,
    source: 'report',
    command,
    at: (command === 'plan' ? report.seal?.createdAt : undefined) ?? origin.at,
    environment,
    seal: report.seal?.sha256,
    approvers: report.approval?.approver,
    awaits: report.nextSteps.find(({ awaits }) => awaits && awaits.environment === environment)?.awaits?.what,
    code: report.error?.code,
    units,
  }));
}

function stateOf({ status }: UnitOutcome, { command, error, seal }: Published, isBegun: boolean): UnitState {
  if (status === 'no-changes') return 'unchanged';
  if (command !== 'apply') return error ? 'plan-failed' : seal ? 'waiting' : 'previewed';
  if (status === 'applied' || status === 'failed') return status;
  if (error && !isBegun) return 'refused';
  return status === 'remaining' ? status : 'not-started';
}

/** A job that finds its plan spent has started nothing, but the job before it has. */
export function withEarlierResults(report: Published, happenings: Happening[]): Published {
  const ofSeal = happenings.filter(({ seal }) => seal !== undefined && seal === report.seal?.sha256);
  const states = new Map(ofSeal.flatMap(({ units }) => units.filter(([, state]) => mayHaveChanged(state))));
  const units = report.units.map((unit): UnitOutcome => {
    const state = states.get(unit.name);
    if (!state || unit.status !== 'not-started') return unit;
    return { ...unit, status: state === 'applied' ? 'applied' : 'failed' };
  });
  return { ...report, units };
}
