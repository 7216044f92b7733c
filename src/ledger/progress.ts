import { groupBy } from '../base/group-by.js';
import { short } from '../base/wording.js';
import { isAttempt, type Mark } from './marks.js';
import { isSuccess, standingOf } from './standing.js';

/** How far a unit has come, seen from one commit. */
export type Progress =
  | { kind: 'current' }
  | ({ kind: 'unfinished' } & Lack)
  /** It has this commit's changes unless its code differs from that of `base`. It may have had no success yet. */
  | { kind: 'since'; base?: string; unplanned?: Lack };

export interface Lack {
  why: string;
  pulls: number[];
}

/** The events whose runs plan a unit although nothing was merged. */
const askedFor = new Set<string | undefined>(['workflow_dispatch', 'schedule', 'issues']);

/**
 * Finds the marks of another job's unit. That job may choose the state with inputs that this one lacks, so its ID is
 * taken from the newest mark of its name, to which a `workspace` input adds.
 */
export function namesakeFinder(marks: Mark[], ref: string): (name: string) => Mark[] {
  const byId = groupBy(marks, ({ unit }) => unit.id);
  const byName = groupBy(marks, ({ unit }) => unit.name);
  const byStem = groupBy(marks, ({ unit }) => unit.name.replace(/@[^@/]*$/, ''));
  return (name) => {
    const named = byName.get(name) ?? byStem.get(name) ?? [];
    const newest = named.find(({ entry }) => entry.ref === ref) ?? named[0];
    return (newest && byId.get(newest.unit.id)) ?? [];
  };
}

/** `marks` are those of one unit. What was planned or tried at a later commit says nothing of this one. */
export async function progressOf(
  marks: Mark[],
  { ref, commit }: { ref: string; commit?: string },
  isLater: (mark: Mark) => Promise<boolean>,
): Promise<Progress> {
  // A tag or a hotfix branch goes by the branch from which the unit is deployed.
  const successes = marks.filter(isSuccess);
  const line = successes.some(({ entry }) => entry.ref === ref) ? ref : (successes[0]?.entry.ref ?? ref);
  const { base, disturbance, pending } = standingOf(marks, line);
  if (base && (await isLater(base))) return { kind: 'current' };

  const isBroken = disturbance?.entry.ref === line && disturbance.unit.status !== 'applied';
  // A further plan of what the unit has already is of drift, or of a `replace`.
  const isOfBase = ({ entry, unit }: Mark) =>
    unit.status === 'pending' &&
    entry.commit === base?.entry.commit &&
    (!unit.whole || unit.given === base?.unit.given);
  const open: Mark[] = [];
  for (const mark of [...(isBroken ? [disturbance] : []), ...pending]) {
    if (mark.unit.whole !== false && !isOfBase(mark) && !(await isLater(mark))) open.push(mark);
  }
  // A plan that failed shows no change, and one that was asked for may show only drift or a `replace`. The code decides.
  const isUnplanned = ({ unit, entry }: Mark) =>
    unit.status === 'pending' &&
    (!unit.whole || (askedFor.has(entry.event) && unit.given === base?.unit.given));
  const [sure] = open.filter((mark) => !isUnplanned(mark));
  const pulls = [...new Set(open.flatMap(({ unit, entry }) => unit.pulls ?? entry.pulls ?? []))];
  if (sure) return { kind: 'unfinished', why: whyOf(sure), pulls };
  if (base && base.entry.commit === commit) return { kind: 'current' };
  return { kind: 'since', base: base?.entry.commit, unplanned: open[0] && { why: whyOf(open[0]), pulls } };
}

function whyOf(mark: Mark): string {
  const { status, whole } = mark.unit;
  const at = mark.entry.commit ? ` of ${short(mark.entry.commit)}` : '';
  if (isAttempt(mark)) return `its apply${at} ${status === 'failed' ? 'failed' : 'has not finished'}`;
  if (status !== 'pending') return `the apply${at} did not get to it`;
  return whole ? `its plan${at} is not applied` : `its plan${at} failed, or waits for another unit`;
}
