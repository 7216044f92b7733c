import { sameEnvironment } from '../config/values.js';
import { ascending } from '../seal/coverage.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';

/** The comments that a report goes to. It is plain data, as a cancelled step hands it to its post step. */
export interface Audience {
  /** The ID of the comment, on a pull request that `pulls` gives no other. */
  id: string;
  pulls: { number: number; id?: string }[];
  /** Commits whose pull requests are yet to be looked up. */
  commits: string[];
  line?: string[];
}

/** Where the plan's comment is known, and which units of its seal an apply job was given. */
export interface Share {
  manifest: Manifest;
  own: SealedUnit[];
  /** The ID of the plan's comment, and that of one for this job alone. */
  ids: { planned: string; own: string };
  /** What an approval added to the pull requests of the seal, by the unit's name. */
  approved?: Map<string, number[]>;
}

/**
 * A job writes over the plan's comment unless that shows changes of the pull request which are for other jobs. The
 * legs of a matrix run side by side, so there the first takes it over and each of the others has a comment of its own.
 */
export function audienceOfApply({ manifest, own, ids, approved }: Share): Audience {
  const { commit, line, legs } = manifest;
  const pullsOf = (unit: SealedUnit) => unit.pulls ?? manifest.pulls ?? [];
  const isOwn = ({ name }: SealedUnit) => own.some((unit) => unit.name === name);
  const inLegs = new Set(legs?.flatMap(({ units = '' }) => units.split('\n')));
  const due = manifest.units.filter(
    ({ name, status }) => status !== 'no-changes' && (!legs || inLegs.has(name)),
  );
  const idFor = (units: SealedUnit[]) => {
    const [first] = units;
    const isTogether = units.every(({ environment }) => sameEnvironment(environment, first?.environment));
    const isFirstLeg = legs && isTogether && first && isOwn(first);
    return isFirstLeg || units.every(isOwn) ? ids.planned : ids.own;
  };

  const told = own.filter(({ status }) => status !== 'no-changes');
  // A pull request whose units do not change has the whole plan in its comment, which must not go on waiting.
  const awaiting = new Set(due.flatMap(pullsOf));
  const idle = manifest.units.filter(({ status }) => status === 'no-changes').flatMap(pullsOf);
  const onlookers = due[0] && isOwn(due[0]) ? idle.filter((number) => !awaiting.has(number)) : [];
  const sealed = ascending([...told.flatMap(pullsOf), ...onlookers]);
  const added = ascending([...(approved?.values() ?? [])].flat()).filter(
    (number) => !sealed.includes(number),
  );
  const isOlderSeal = told.some(({ pulls }) => !pulls) && !manifest.pulls?.length;
  return {
    // The other jobs do not know of a pull request that the seal does not name, and one may write in the plan's comment.
    id: manifest.pulls?.length && legs ? ids.own : idFor(due),
    pulls: [
      ...sealed.map((number) => ({
        number,
        id: idFor(due.filter((unit) => pullsOf(unit).includes(number))),
      })),
      ...added.map((number) => ({ number })),
    ],
    commits: isOlderSeal && commit ? [commit] : [...new Set(told.flatMap(({ unmatched = [] }) => unmatched))],
    line,
  };
}
