import { groupBy } from '../base/group-by.js';
import { dateOf, isAttempt, type Mark } from './marks.js';

/** What the marks of one unit say of it, for one branch. */
export interface Standing {
  /** The success with whose commit the unit is compared. */
  base?: Mark;
  /** An apply after which the state is not known to be that of the base. */
  disturbance?: Mark;
  /** The plans with changes that were neither applied nor found to be needless, newest first. */
  pending: Mark[];
}

const waiting = new Set(['pending', 'remaining', 'not-started']);

/** Whether the whole unit was brought in line with a commit, or found to be so. */
export const isSuccess = ({ unit, entry }: Mark) =>
  Boolean(unit.whole && entry.commit) && !entry.breakGlass && ['applied', 'unchanged'].includes(unit.status);

/** `marks` are those of one unit, newest first. */
export function standingOf(marks: Mark[], ref: string | undefined): Standing {
  const attempts = marks.filter(isAttempt);
  const own = marks.filter(({ entry }) => entry.ref === ref);
  const successes = own.filter(isSuccess);
  // "No changes" is true of the state as the plan saw it, and says nothing of an apply that ran meanwhile.
  const current = successes.filter((success) =>
    isAttempt(success) ? success === attempts[0] : attempts.every((attempt) => comesAfter(success, attempt)),
  );
  return {
    base: newestOf(current.length > 0 ? current : successes),
    disturbance: current.length > 0 ? undefined : attempts[0],
    pending: own.filter(
      (mark) => waiting.has(mark.unit.status) && !successes.some((success) => settles(success, mark)),
    ),
  };
}

/** Whether a success was planned after a mark was made, and of no older code. */
function comesAfter(success: Mark, mark: Mark): boolean {
  if (success.unit.after !== undefined) return mark.entry.id <= success.unit.after;
  const isOtherCode = mark.entry.ref === success.entry.ref && mark.entry.commit !== success.entry.commit;
  return mark.entry.id < success.entry.id && !(isOtherCode && dateOf(mark) >= dateOf(success));
}

function settles(success: Mark, waits: Mark): boolean {
  if (comesAfter(success, waits)) return true;
  // A re-run of a failed leg goes by what `discover` read, which was before the failure was recorded.
  const { run, commit } = success.entry;
  if (run && run.id === waits.entry.run?.id && commit === waits.entry.commit && waits.id < success.id)
    return true;
  if (!isAttempt(success)) return false;
  const { seal } = success.entry;
  return (
    (seal !== undefined && seal === waits.entry.seal) ||
    (waits.id < success.id && dateOf(waits) < dateOf(success))
  );
}

function newestOf(successes: Mark[]): Mark | undefined {
  const replaces = (next: Mark, base: Mark) =>
    isAttempt(next) ||
    comesAfter(next, base) ||
    next.entry.commit === base.entry.commit ||
    dateOf(next) > dateOf(base);
  return successes.reduceRight<Mark | undefined>(
    (base, next) => (base && !replaces(next, base) ? base : next),
    undefined,
  );
}

/** The apply of a unit that last may have changed its outputs. */
export const outputChangeIn = (marks: Mark[]) => marks.find((mark) => isAttempt(mark) && mark.unit.outputs);

/** Whether a success was planned after a mark of another unit, such as the apply of an upstream. */
export function follows(success: Mark, other: Mark): boolean {
  // An apply checks its own state, and the outputs that its plan read.
  return isAttempt(success) ? success.id >= other.id : (success.unit.after ?? success.id) >= other.entry.id;
}

/**
 * Finds the last apply or pending plan of a base's state under another ID. A unit's ID changes with its name and its
 * var files, and a revert brings the earlier one back.
 */
export function aliasFinder(marks: Mark[]): (base: Mark) => Mark | undefined {
  const moves = marks.filter(
    (mark) => mark.unit.backend && (isAttempt(mark) || mark.unit.status === 'pending'),
  );
  const byBackend = groupBy(moves, ({ unit }) => unit.backend);
  const byLineage = groupBy(moves, ({ unit }) => `${unit.name} ${unit.lineage}`);
  return ({ unit: { id, name, backend, lineage }, entry: { ref } }) => {
    const isAlias = (mark: Mark) =>
      mark.unit.id !== id &&
      (!lineage || (mark.unit.lineage ?? lineage) === lineage) &&
      (isAttempt(mark) || mark.entry.ref === ref);
    const groups = [byBackend.get(backend), lineage ? byLineage.get(`${name} ${lineage}`) : []];
    return groups.flatMap((group) => group?.find(isAlias) ?? []).sort((a, b) => b.id - a.id)[0];
  };
}
