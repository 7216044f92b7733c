import type { Note } from '../base/events.js';
import { memo, once } from '../base/memo.js';
import { few, labelOf, short } from '../base/wording.js';
import { selectRequest } from '../config/to-request.js';
import { GitFailure } from '../git/run.js';
import { type Audience, pullsWithUnits } from '../github/audience.js';
import { NotPermitted } from '../github/client.js';
import { isUnmerged } from '../github/context.js';
import { Coverer, isAboutItsCommit } from '../github/coverage.js';
import { unlessOutOfReach } from '../plan/briefing.js';
import type { Outcome } from '../report/outcome.js';
import {
  type Coverable,
  type Covered,
  mostPulls,
  pullsIn,
  pullsLabel,
  type Trail,
} from '../seal/coverage.js';
import type { Choice } from '../select/choose.js';
import { trailOf } from '../select/trail.js';
import { type ActionStep, ledgerFor } from './step.js';

/** The pull requests that the plan of one step covers. Only a plan of merged code covers any. */
class Coverage {
  readonly #coverer: Coverer;
  #trail = (): Promise<Trail | undefined> => Promise.resolve(undefined);

  constructor(private readonly step: ActionStep) {
    this.#coverer = new Coverer(step.github);
  }

  get #isOfBranch(): boolean {
    return !isUnmerged(this.step.github) && !this.step.settings['pr-number'];
  }

  /** For a step that has the history. Its trail is what `discover` hands on. */
  follow(choice: Choice): Promise<Trail | undefined> {
    const { settings, github } = this.step;
    const find = async () => {
      const history = await ledgerFor(this.step)?.read({ reuse: true }).catch(unlessOutOfReach);
      const scope = { ref: github.origin.ref, before: github.payload.before, entries: history?.entries };
      return trailOf(choice, selectRequest(settings), scope).catch((error: unknown): Trail => {
        if (!(error instanceof GitFailure)) throw error;
        return { line: [], units: {}, doubt: error.message };
      });
    };
    if (this.#isOfBranch) this.#trail = once(find);
    return this.#trail();
  }

  /** For a step that gets the trail from `discover`. */
  adopt(trail: () => Promise<Trail | undefined>): void {
    this.#trail = once(trail);
  }

  readonly cover = async (commit: string, units: readonly Coverable[]) => {
    if (!this.#isOfBranch) return undefined;
    const found = await this.#trail();
    // The units can be in another repository than the workflow's, whose commits are of none of its pull requests.
    const trail = found?.line[0] === commit ? found : undefined;
    return { line: trail?.line, units: await this.#coverer.cover(commit, units, trail) };
  };

  /** Who is to hear of a plan, and what its report says of them. */
  async of(outcome: Outcome, id: string): Promise<{ audience: Audience; notes: Note[] }> {
    const { github, settings, job } = this.step;
    const commit = outcome.commit ?? github.origin.commit;
    const hasTime = !job.cancellation.requested.aborted;
    if (outcome.units.length === 0 || !hasTime) {
      const isNews = outcome.error !== undefined || outcome.notes.some(({ level }) => level === 'warning');
      const commits = isNews && this.#isOfBranch && isAboutItsCommit(github) ? [commit] : [];
      return { audience: { id, pulls: [], commits }, notes: [] };
    }
    const covered = (await this.cover(commit, outcome.units))?.units ?? new Map<string, Covered>();
    const { failure } = this.#coverer;
    // A revert reports to its issue, so its job needs no access to pull requests.
    const needsPulls = settings['comment-pr'] !== 'never' && github.origin.event !== 'issues';
    const isUnwanted = failure instanceof NotPermitted && !needsPulls;
    const doubts = [
      (await this.#trail())?.doubt,
      failure && !isUnwanted && `${failure.message} ${failure.remedy}`,
    ];
    const warnings = doubts.flatMap((doubt): Note[] =>
      doubt
        ? [
            {
              level: 'warning',
              message: `Some pull requests of this change may not be listed, and get no comment. ${doubt}`,
            },
          ]
        : [],
    );
    return {
      audience: {
        id,
        pulls: pullsWithUnits([...covered].map(([name, { pulls = [] }]) => [name, pulls])),
        commits: [],
      },
      notes: [...warnings, ...listOf(covered, !failure)],
    };
  }
}

export const coverageOf = memo((step: ActionStep) => new Coverage(step));

function listOf(covered: Map<string, Covered>, areDirect: boolean): Note[] {
  const unitsWith = (has: (one: Covered) => boolean | undefined) =>
    few([...covered].flatMap(([name, one]) => (has(one) ? labelOf(name) : [])));
  const pulls = pullsIn(covered.values());
  const pushes = areDirect
    ? [...new Set([...covered.values()].flatMap(({ unmatched = [] }) => unmatched))]
    : [];
  const rows = [
    ...pulls.map((number) => [`#${number}`, unitsWith((one) => one.pulls?.includes(number))]),
    ...pushes.map((commit) => [
      `none: ${short(commit)} was pushed`,
      unitsWith((one) => one.unmatched?.includes(commit)),
    ]),
  ];
  const crowded = unitsWith((one) => one.hasMorePulls);
  const notes: Note[] = [];
  if (pulls.length > 0)
    notes.push({
      level: 'notice',
      message: `This run includes the changes of ${pullsLabel(pulls)}.`,
      table: [['Pull request', 'Units'], ...rows],
    });
  if (crowded)
    notes.push({
      level: 'warning',
      message: `More than ${mostPulls} pull requests have changed ${crowded} since the last apply. Only the newest are listed, and their merges cannot approve this plan.`,
    });
  return notes;
}
