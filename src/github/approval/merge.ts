import { notApproved } from '../../base/refusal.js';
import { awaitVisible } from '../../base/retry.js';
import { branchOf } from '../../base/wording.js';
import type { Approver, Proof } from '../../seal/approval.js';
import { areSkippable } from '../../select/skip.js';
import { ask, type GitHub } from '../client.js';
import { ownComments, pullOfCommit } from '../comments.js';
import { assertThisRun } from './run.js';

const nothingCovered = (evidence: string): Proof => ({
  mode: 'merge',
  promise: 'equivalent',
  evidence,
  reviewed: new Map(),
});

export function mergeApprover(github: GitHub, label: string | undefined, skipTypes: string[]): Approver {
  const { api, repo, origin } = github;
  const otherwise =
    'Review the fresh plan in this report and apply it with `approval: dispatch`, or open a new pull request.';

  return async ({ manifest }, units) => {
    assertThisRun(github, manifest);
    const commit = manifest.commit ?? origin.commit;
    if (!units.some(({ status }) => status === 'changes'))
      return nothingCovered('there is nothing to approve');
    // For some seconds after a merge, GitHub may not yet know the pull request of its commit.
    const number = await awaitVisible(() => pullOfCommit(github, commit));
    if (number === undefined)
      throw notApproved(
        `Commit ${commit.slice(0, 7)} is not the merge of a pull request.`,
        `If it was merged a moment ago, re-run this job. ${otherwise}`,
      );

    const { data: pull } = await ask('read the pull request', 'pull-requests: read', () =>
      api.pulls.get({ ...repo, pull_number: number }),
    );
    if (pull.base.ref !== branchOf(origin.ref)) {
      throw notApproved(
        `Pull request ${number} was merged into ${pull.base.ref}, not into this branch.`,
        otherwise,
      );
    }
    if (await isSkipped(github, number, skipTypes))
      return nothingCovered(`\`skip-commit-types\` skips pull request ${number}, so nothing is applied`);
    if (label && !pull.labels.some(({ name }) => name.toLowerCase() === label.toLowerCase())) {
      throw notApproved(
        `Pull request ${number} does not have the label ${label}.`,
        'To apply it, add the label and re-run this job.',
      );
    }

    const ofHead = (await ownComments(github, number)).filter(
      ({ marker }) => marker.slot === 'review' && marker.head === pull.head.sha && marker.reviewed,
    );
    const reviews = ofHead.filter(
      ({ updatedAt }) => Date.parse(updatedAt) <= Date.parse(pull.merged_at ?? ''),
    );
    if (reviews.length === 0) {
      throw notApproved(
        ofHead.length > 0
          ? `The plan on pull request ${number} was written after the merge, so the merge did not approve it.`
          : `Pull request ${number} has no comment with a successful plan of its last commit.`,
        `${otherwise} Make the plan a required check, so that no merge comes before it.`,
      );
    }
    return {
      mode: 'merge',
      promise: 'equivalent',
      approver: pull.merged_by?.login,
      grant: `pull/${number}`,
      evidence: `pull request ${number} was merged with an equivalent plan`,
      reviewed: new Map(reviews.flatMap(({ marker }) => Object.entries(marker.reviewed ?? {}))),
    };
  };
}

const mostListedCommits = 250;

async function isSkipped({ api, repo }: GitHub, number: number, types: string[]): Promise<boolean> {
  if (types.length === 0) return false;
  const commits = await ask("read the pull request's commits", 'pull-requests: read', () =>
    api.paginate(api.pulls.listCommits, { ...repo, pull_number: number, per_page: 100 }),
  );
  const subjects = commits
    .filter(({ parents }) => parents.length < 2)
    .map(({ commit }) => commit.message.split('\n')[0] ?? '');
  return commits.length < mostListedCommits && areSkippable(subjects, types);
}
