import { type FailureCode, Refusal } from '../../base/refusal.js';
import { approveByHash } from '../../base/way-out.js';
import { few, labelOf, short } from '../../base/wording.js';
import type { Obstacle } from '../../seal/consent.js';
import { mostPulls, pullsLabel } from '../../seal/coverage.js';
import type { Case } from './merge-case.js';
import type { MergedPull } from './merged-pull.js';
import type { Reviewing } from './review-check.js';
import { adviceOn, notMet, shortfallOf } from './reviews.js';

/** Why a unit is not applied on the merges. */
export interface Hold {
  code: FailureCode;
  cause: string;
  details: string[];
  /** The pull requests that need only the label. */
  unlabelled?: number[];
  advice?: string;
}

export const tooMany = (name: string): Hold => ({
  code: 'not-approved',
  cause: `More than ${mostPulls} pull requests have changed ${labelOf(name)} since it was last applied.`,
  details: [],
});

export const heldWith = (pull: number, name: string): Hold => ({
  code: 'needs-review',
  cause: `Pull request ${pull} also changes ${labelOf(name)}, whose fresh plan is not the reviewed one.`,
  details: [],
});

export const unreviewed = (result: Reviewing, isRecorded: boolean): Hold => ({
  code: 'not-approved',
  cause: [notMet, ...shortfallOf([result])].join(' '),
  details: [],
  advice: adviceOn([result], 'merge', isRecorded),
});

export const unreviewedWith = (pull: number, name: string): Hold => ({
  code: 'not-approved',
  cause: `Pull request ${pull} also changes ${labelOf(name)}, which lacks reviews.`,
  details: [],
});

export function holdOf(obstacles: [Obstacle, ...Obstacle[]], { unit, pulls, direct }: Case): Hold {
  const [{ kind, pulls: numbers }] = obstacles;
  const details = obstacles.flatMap((obstacle) => obstacle.details);
  const flawsOf = (some: MergedPull[]) => some.flatMap(({ flaw }) => flaw ?? []);
  const pushes =
    direct.length > 0 ? [`Commit ${few(direct.map(short), 3)} is not the merge of a pull request.`] : [];
  const unplanned = flawsOf(pulls).filter(({ isLabel }) => !isLabel);
  const context = [...pushes, ...unplanned.slice(0, 3).map(({ cause }) => cause)];
  switch (kind) {
    case 'differs': {
      const cause = `The fresh plan does not do the same as what was reviewed in ${pullsLabel(numbers)}.`;
      return { code: 'needs-review', cause: [cause, ...context].join(' '), details };
    }
    case 'spent': {
      const cause = `The approval of ${pullsLabel(numbers)} was already used for an apply. Either that apply failed, or something has changed since, so the fresh plan needs a new approval.`;
      return { code: 'already-applied', cause, details };
    }
    case 'withheld': {
      const flaws = flawsOf(pulls.filter(({ number }) => numbers.includes(number)));
      const cause = flaws
        .slice(0, 3)
        .map((flaw) => flaw.cause)
        .join(' ');
      return { code: 'not-approved', cause, details, unlabelled: numbers };
    }
    case 'unpublished': {
      const silent = pulls.filter(({ shown }) => !shown.has(unit.id)).map(({ number }) => number);
      const unshown =
        silent.length > 0
          ? `${labelOf(unit.name)} has no plan of its own on ${pullsLabel(silent)}. It was left out there, waited for the outputs of another unit, or was not planned with the same \`environment\` and \`workspace\`.`
          : 'No pull request that was merged since the last apply showed these changes.';
      const cause = context.join(' ') || unshown;
      const late = direct.length > 0 ? 'If it was merged a moment ago, re-run this job.' : undefined;
      return { code: 'not-approved', cause, details, advice: late ?? unplanned[0]?.advice };
    }
  }
}

/** What a report says of a unit that stays behind while others are applied. */
export function reasonOf({ cause, details, unlabelled }: Hold): string {
  const remedy = unlabelled ? 'Add the label. Then re-run all jobs, or the next merge applies it.' : '';
  return [cause, ...details.slice(0, 3).map((text) => `(${text})`), remedy].join(' ').trim();
}

const gravity: FailureCode[] = ['needs-review', 'already-applied', 'not-approved'];

/** The refusal of a job that can apply none of its units. `holds` are by the unit's name. */
export function refusalOf(holds: Map<string, Hold>): Refusal {
  const all = [...holds.values()];
  const code = gravity.find((one) => all.some((hold) => hold.code === one)) ?? 'not-approved';
  const causes = [...new Set(all.map(({ cause }) => cause))];
  const detail = [...holds].flatMap(([name, { details }]) =>
    details.map((text) => `${labelOf(name)}: ${text}`),
  );
  const unlabelled = [...new Set(all.flatMap((hold) => hold.unlabelled ?? []))];
  const relabel = `add the label to ${pullsLabel(unlabelled)} and re-run this job.`;
  const advice = new Set(all.flatMap((hold) => hold.advice ?? []));
  if (unlabelled.length > 0) advice.add(`For what lacks only the label, ${relabel}`);
  const remedy = all.every((hold) => hold.unlabelled)
    ? { remedy: `To apply it, ${relabel}` }
    : approveByHash(['Nothing was applied.', ...advice].join(' '));
  return new Refusal(code, causes.slice(0, 5).join(' '), {
    ...remedy,
    detail: detail.join('\n') || undefined,
  });
}
