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

/** `marks` are those of one unit, newest first. */
export function standingOf(marks: Mark[], ref: string | undefined): Standing {
  const attempts = marks.filter(isAttempt);
  const own = marks.filter(({ entry }) => entry.ref === ref);
  const successes = own.filter(
    ({ unit, entry }) => unit.whole && entry.commit && ['applied', 'unchanged'].includes(unit.status),
  );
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

/** Whether a reader's success was planned with the outputs that an upstream's apply left. */
export function hasOutputsOf(success: Mark, change: Mark): boolean {
  // An apply checks the outputs that its plan read.
  return isAttempt(success) ? success.id >= change.id : (success.unit.after ?? success.id) >= change.entry.id;
}
