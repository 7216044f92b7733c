import { branchOf, short } from '../base/wording.js';
import { idOf, type Unit } from '../kinds/unit.js';
import type { History, Ledger, LedgerEntry, LedgerUnit } from '../ledger/entry.js';

/** A commit to compare a unit with, or the reason why it is planned whatever changed. */
export type Base = { commit: string; entry?: number } | { reason: string };

export interface LedgerScope {
  kind: 'ledger';
  read: Ledger['read'];
  ref: string;
  since?: string;
  /** Whether a person started the run, as after rotating a secret. */
  isManual?: boolean;
}

interface Standing {
  base?: { commit: string; entry: number; given?: string };
  /** What happened to the unit after its base. */
  doubt?: string;
  /** The newest entry that started to change its outputs. */
  outputsAt?: number;
}

/** Reads the ledger until each of `units` has a base. */
export async function basesOf(
  units: Unit[],
  all: Unit[],
  scope: LedgerScope,
  environment: string | undefined,
): Promise<Map<Unit, Base>> {
  const ids = new Map(all.map((unit) => [unit.name, idOf(unit, environment)]));
  const standingsIn = (entries: LedgerEntry[]) => {
    const standings = standingsOf(entries, scope.ref);
    return (name: string) => standings.get(ids.get(name) ?? '') ?? {};
  };
  const history = await scope.read((entries) => {
    const standingOf = standingsIn(entries);
    return units.every(({ name }) => standingOf(name).base);
  });
  const standingOf = standingsIn(history.entries);

  const baseOf = (unit: Unit): Base => {
    const { base, doubt } = standingOf(unit.name);
    if (doubt) return { reason: doubt };
    const upstream = [...unit.dependsOn, ...unit.links.map((link) => link.upstream)].find(
      (name) => (standingOf(name).outputsAt ?? -1) > (base?.entry ?? -1),
    );
    if (upstream && (base || scope.since))
      return { reason: `the outputs of ${upstream} changed after its last success` };
    if (base && base.given !== unit.given?.digest)
      return { reason: 'its variables or `plan-args` are not known to be those of its last success' };
    // A commit says nothing of the values that a unit was given.
    return base ?? fallback(history, unit.given ? { ...scope, since: undefined } : scope);
  };
  return new Map(units.map((unit) => [unit, baseOf(unit)]));
}

function fallback({ cutAt }: History, { since, ref }: LedgerScope): Base {
  // Past the cut there may be a base, or a failure, that is older than `since`.
  if (cutAt) return { reason: `the ledger shows no success on ${branchOf(ref)} since ${cutAt}` };
  return since ? { commit: since } : { reason: `the ledger shows no success on ${branchOf(ref)}` };
}

function standingsOf(entries: LedgerEntry[], ref: string): Map<string, Standing> {
  const standings = new Map<string, Standing>();
  for (const entry of entries) {
    for (const unit of entry.units) {
      const standing = standings.get(unit.id) ?? {};
      standings.set(unit.id, standing);
      if (unit.status === 'started' && unit.outputs) standing.outputsAt ??= entry.id;
      if (standing.base) continue;
      const isSuccess = unit.whole && (unit.status === 'applied' || unit.status === 'unchanged');
      if (isSuccess && entry.ref === ref && entry.commit)
        standing.base = { commit: entry.commit, entry: entry.id, given: unit.given };
      else if (!isSuccess || unit.status === 'applied') standing.doubt ??= doubtOf(entry, unit, ref);
    }
  }
  return standings;
}

function doubtOf({ commit, ref }: LedgerEntry, { status, whole }: LedgerUnit, ownRef: string): string {
  const where =
    (commit ? ` at ${short(commit)}` : '') + (ref && ref !== ownRef ? ` on ${branchOf(ref)}` : '');
  switch (status) {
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
