import { groupBy } from '../base/group-by.js';
import { branchOf, short } from '../base/wording.js';
import { idOf, type Unit, upstreamsOf } from '../kinds/unit.js';
import type { History } from '../ledger/entry.js';
import { type Mark, marksOf } from '../ledger/marks.js';
import { namesakeFinder } from '../ledger/progress.js';
import { aliasFinder, follows, isSuccess, outputChangeIn, standingOf } from '../ledger/standing.js';

/** A commit to compare a unit with, or the reason why it is planned whatever changed. */
export type Base = ({ commit: string; entry?: number } | { reason: string }) & {
  /** The commit of its last success. */
  last?: string;
};

export interface LedgerScope {
  kind: 'ledger';
  read: () => Promise<History>;
  ref: string;
  since?: string;
  /** Whether a person started the run, as after rotating a secret. */
  isManual?: boolean;
}

export async function basesOf(
  units: Unit[],
  all: Unit[],
  { read, ref, since }: LedgerScope,
  environment: string | undefined,
  { isStaged = false } = {},
): Promise<Map<Unit, Base>> {
  const { entries, cutAt } = await read();
  const every = marksOf(entries);
  const [byId, aliasOf] = [groupBy(every, ({ unit }) => unit.id), aliasFinder(every)];
  const names = new Set(every.map(({ unit }) => unit.name));
  const marks = new Map(all.map((unit) => [unit.name, byId.get(idOf(unit, environment)) ?? []]));
  const changes = new Map([...marks].map(([name, own]) => [name, outputChangeIn(own)]));
  const namesakeOf = namesakeFinder(isStaged ? every : [], ref);
  // Later stages go by the newest ID of a name. When a revert brings an earlier one back, a plan has to tell them.
  const isOvertaken = (base: Mark) => {
    const [newest] = namesakeOf(base.unit.name);
    if (!newest || newest.unit.id === base.unit.id) return false;
    return !(isSuccess(newest) && newest.entry.commit === base.entry.commit);
  };

  const baseOf = (unit: Unit): Base => {
    const { base, disturbance, pending } = standingOf(marks.get(unit.name) ?? [], ref);
    const [last, doubt] = [base?.entry.commit, disturbance ?? pending[0]];
    if (doubt) return { last, reason: doubtOf(doubt, ref) };
    const alias = base && aliasOf(base);
    if (alias && !follows(base, alias))
      return {
        last,
        reason: 'its state was planned or applied with other settings since it was last up to date',
      };
    if (base && isOvertaken(base))
      return { last, reason: 'it was last planned with other settings that choose its state' };
    const upstream = upstreamsOf(unit).find((name) => {
      const change = changes.get(name);
      return change && !(base && follows(base, change));
    });
    if (upstream && (base || since))
      return { last, reason: `the outputs of ${upstream} changed since it was last up to date` };
    if (base && base.unit.given !== unit.given?.digest)
      return { last, reason: 'its variables or `plan-args` may have changed since it was last up to date' };
    if (base && last) return { last, commit: last, entry: base.id };

    // What chooses its state has changed, and `since` need not show that, as the workflow can do it.
    if (names.has(unit.name) && !byId.has(idOf(unit, environment)))
      return {
        reason: 'its backend or workspace settings have changed, so earlier applies may be of another state',
      };
    const never = `never applied by tfseal from ${branchOf(ref)}`;
    // Past the cut there may be a base, or a failure, that is older than `since`.
    if (cutAt) return { reason: `not applied by tfseal from ${branchOf(ref)} since ${cutAt}` };
    // A commit says nothing of the values that a unit was given.
    return since && !unit.given ? { commit: since } : { reason: never };
  };
  return new Map(units.map((unit) => [unit, baseOf(unit)]));
}

function doubtOf(
  { entry: { commit, ref, breakGlass, actor }, unit: { status, whole } }: Mark,
  ownRef: string,
): string {
  const where =
    (commit ? ` at ${short(commit)}` : '') + (ref && ref !== ownRef ? ` on ${branchOf(ref)}` : '');
  if (breakGlass)
    return `${actor ?? 'someone'} applied it${where} from a workstation, so it may differ from the merged code, which this plan goes by`;
  switch (status) {
    case 'pending':
      return `its plan${where} is pending: it was neither applied nor found to change nothing`;
    case 'started':
      return `an apply${where} was started and has no outcome`;
    case 'failed':
      return `its apply${where} failed`;
    case 'remaining':
    case 'not-started':
      return `the apply${where} did not get to it`;
    default:
      return whole
        ? `it was last applied${where}`
        : `its last run${where} was targeted, a destroy or a refresh`;
  }
}
