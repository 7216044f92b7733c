import { sha256Of } from '../base/digest.js';
import type { Note } from '../base/events.js';
import { memo } from '../base/memo.js';
import { invalidInput, type Refusal, toFailure } from '../base/refusal.js';
import { type GitHub, NotPermitted } from '../github/client.js';
import {
  type CommentMarker,
  type Comparer,
  keepComment,
  markerLimit,
  markerLine,
  type OwnComment,
} from '../github/comments.js';
import { isFork } from '../github/context.js';
import { guardedIn } from '../github/reviews/files.js';
import { baseOf, openPull, refreshReviews, type Reviewing } from '../github/reviews/open-pull.js';
import { peopleReader } from '../github/reviews/people.js';
import { verifiedHistory } from '../github/reviews/published.js';
import { rulesAt } from '../github/reviews/rules.js';
import { attest, writeReviewStatus } from '../github/reviews/status.js';
import { fingerprintsIn, historyBefore, type Ruled, ruledUnitsOf } from '../github/ruled.js';
import type { Published } from '../report/publish.js';
import { isUnknown } from '../reviews/model.js';
import type { SealedUnit } from '../seal/manifest.js';
import type { ActionStep } from './step.js';

type EventPull = NonNullable<GitHub['payload']['pull_request']>;

export const reviewingOf = ({ github, settings }: ActionStep): Reviewing => ({
  configPath: settings.config,
  people: peopleReader(github, settings['teams-token']),
});

/** A repository without rules needs no access to them, so where they cannot be read the checkout has the say. */
export async function isRuled({ github, settings }: ActionStep, pull: EventPull): Promise<boolean> {
  const written = await rulesAt(github, baseOf(pull), settings.config);
  return isUnknown(written) ? settings.file.reviews !== undefined : written.rules.length > 0;
}

export const commentIsNeeded = (): Refusal =>
  invalidInput(
    '`comment-pr: never` leaves reviewers no plan to approve, and the base branch has `reviews`.',
    "Remove `comment-pr` from the pull request's job.",
  );

/** Runs end in any order, and a re-run has the event of its first attempt. */
async function isCurrent(github: GitHub, { number, head, base }: EventPull): Promise<boolean> {
  const open = await openPull(github, number);
  return open?.head === head.sha && open.into.includes(base.ref);
}

const overtaken: Note = {
  level: 'notice',
  message:
    'This plan is not on the pull request, which was closed or has got another commit, base branch or plan since this run began. To plan it again, re-run its latest run, or close and reopen it.',
};

interface Planned {
  marker: CommentMarker;
  units: SealedUnit[];
  report: Published;
  comparer: Comparer;
}

/** Writes the comment, then the status that attests it, then who must review it. It does not throw. */
export async function publishPlan(
  step: ActionStep,
  pull: EventPull,
  { marker, units, report, comparer }: Planned,
): Promise<Note | undefined> {
  const { github, settings } = step;
  const address = { number: pull.number, head: pull.head.sha, before: baseOf(pull) };
  const diffs = new Map(report.units.map(({ name, diff = '' }) => [name, diff]));
  const draftOf = ({ name }: SealedUnit) => sha256Of(diffs.get(name) || address.head).slice(0, 32);
  const historyOf = memo((existing: OwnComment | undefined) =>
    verifiedHistory(github, pull.number, existing),
  );
  const isVoid = async (existing: OwnComment) =>
    existing.marker.head !== address.head ||
    existing.marker.ruled?.into !== pull.base.ref ||
    (await historyOf(existing)).length === 0;
  try {
    if (!(await isCurrent(github, pull))) return overtaken;
    const guarded = marker.reviewed && (await guardedIn(github, address, settings.config));
    const ruledAfter = async (existing: OwnComment | undefined): Promise<Ruled> => {
      const earlier = await historyOf(existing);
      const ruledWith = (shown: Ruled['units']): Ruled => {
        const fingerprint = isUnknown(guarded) ? undefined : guarded?.fingerprint;
        const ruled = { history: [], into: pull.base.ref, units: shown, guarded: fingerprint };
        return { ...ruled, ...historyBefore(earlier, fingerprintsIn({ ...marker, ruled })) };
      };
      const ruled = ruledWith(marker.reviewed && ruledUnitsOf(units, report, marker.reviewed, draftOf));
      return markerLine({ ...marker, ruled }).length <= markerLimit ? ruled : ruledWith(undefined);
    };
    const written = await keepComment(github, pull.number, marker, report, {
      create: true,
      isVoid,
      ruledAfter,
      // An edited comment could make the next one say that nothing has changed.
      compare: async (existing) =>
        comparer((await historyOf(existing)).length > 0 ? existing?.marker : undefined),
    });
    if (!written) return overtaken;
    const fingerprints = fingerprintsIn(written.marker);
    const attested = { id: marker.id, body: written.body, fingerprints, isFailed: !marker.reviewed };
    // Without that status no review counts, and the comment is to say so.
    await attest(github, address, attested).finally(async () => {
      const open = await openPull(github, pull.number);
      if (open?.head === address.head) await refreshReviews(github, open, reviewingOf(step));
    });
    return undefined;
  } catch (error) {
    return noteOnReviews(github, error);
  }
}

export const noRulesYet = 'The base branch has no review rules yet';

/** The status may be required already, and must not hold back the pull request that brings the first rules. */
export async function passUnruled({ github }: ActionStep, pull: EventPull): Promise<Note | undefined> {
  try {
    if (await isCurrent(github, pull))
      await writeReviewStatus(github, pull.head.sha, { state: 'success', description: noRulesYet });
    return undefined;
  } catch (error) {
    return noteOnReviews(github, error);
  }
}

export const isReadOnlyFork = (github: GitHub, error: unknown) =>
  isFork(github) && error instanceof NotPermitted;

export function noteOnReviews(github: GitHub, error: unknown): Note {
  if (isReadOnlyFork(github, error)) {
    const message =
      'A pull request from a fork gets a read-only token, so it has no comment and no status `tfseal/review`, and no review of it counts. Push its commits to a branch of this repository, and open a pull request from that.';
    return { level: 'notice', message };
  }
  const { message, remedy } = toFailure(error);
  return { level: 'warning', message: `Reviews of this plan may not count. ${message} ${remedy}` };
}
