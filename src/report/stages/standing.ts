import { sameEnvironment } from '../../config/values.js';
import { type Happening, mayHaveChanged, type UnitState } from '../../ledger/happenings.js';

/** Where a unit stands. One with no name stands for a job that came to no unit. */
export interface Standing {
  name: string;
  environment?: string;
  state: UnitState;
  by: Happening;
  /** The key of the report that says more. */
  report?: string;
}

export const isDone = ({ state }: Pick<Standing, 'state'>) => state === 'applied' || state === 'unchanged';

/** A plan job may name no environment where its apply job does. */
const mayBeSame = (one?: string, other?: string) => !one || !other || sameEnvironment(one, other);

const isOlder = ({ run }: Happening, { run: other }: Happening) =>
  run !== undefined && other !== undefined && (run.id - other.id || run.attempt - other.attempt) < 0;

/** An apply is always told, even that of an older run. A second try that is turned away is no news beside it. */
function replaces(state: UnitState, by: Happening, there: Standing): boolean {
  if (mayHaveChanged(state)) return true;
  if (isOlder(by, there.by)) return false;
  if (!mayHaveChanged(there.state)) return true;
  if (there.state === 'applied') return state === 'waiting';
  if (by.command === 'plan') return true;
  return state === 'refused' && by.run?.id !== there.by.run?.id && by.code !== 'already-applied';
}

/** `happenings` start with the oldest. */
export function standingsAfter(happenings: Happening[]): Standing[] {
  const byName = new Map<string, Standing[]>();
  const all = () => [...byName.values()].flat();
  for (const by of happenings) {
    const report = by.source === 'report' ? by.key : undefined;
    const isMoot = (one: Standing) =>
      mayBeSame(one.environment, by.environment) && !isOlder(by, one.by) && !isDone(one);
    byName.set('', byName.get('')?.filter((one) => !isMoot(one)) ?? []);
    for (const [name, state] of by.units.length > 0 ? by.units : impliedBy(by, all())) {
      const namesakes = byName.get(name) ?? [];
      const there = namesakes.find(({ environment }) => mayBeSame(environment, by.environment));
      const next = { name, environment: by.environment ?? there?.environment, state, by, report };
      if (!there) byName.set(name, [...namesakes, next]);
      else if (replaces(state, by, there)) Object.assign(there, next);
      // A job that died left no report, and that of the refused second try says how to go on.
      else if (state === 'refused' && mayHaveChanged(there.state) && !isDone(there)) there.report ??= report;
    }
  }
  return all();
}

/** A job that failed before it knew its units speaks for all that were still due in its environment. */
function impliedBy({ command, code, environment }: Happening, known: Standing[]): Happening['units'] {
  if (code === undefined) return [['', 'unchanged']];
  const state = command === 'apply' ? 'refused' : 'plan-failed';
  const here = known.filter((one) => one.name !== '' && mayBeSame(one.environment, environment));
  return here.length > 0
    ? here.filter((one) => !isDone(one)).map(({ name }) => [name, state])
    : [['', state]];
}
