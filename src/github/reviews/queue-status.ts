import { isDeepStrictEqual } from 'node:util';
import { ask, type GitHub } from '../client.js';
import { planContext, type ReviewStatus, tagOf, writeReviewStatus, writeStatus } from './status.js';

/** What one job found in a merge queue. */
export interface Finding {
  status: ReviewStatus;
  /** The IDs of the pull request's comments with a plan, and of those that this job has planned again. */
  expected: string[];
  covered: string[];
}

/**
 * Several jobs can each plan a part of one entry, and the queue merges as soon as the status is green. So each job
 * leaves its finding on the commit, and writes the status that follows from all of them.
 */
export async function reportFinding(github: GitHub, commentId: string, finding: Finding): Promise<void> {
  const { commit } = github.origin;
  const { state, description } = finding.status;
  for (const id of new Set([commentId, ...finding.covered])) {
    const signed = `In queue ${tagOf(commentId)} ${tagOf(id)}: ${description}`;
    await writeStatus(github, commit, planContext, { state, description: signed });
  }
  // Another job can finish between this one's reading and its writing.
  let written: ReviewStatus | undefined;
  for (;;) {
    const status = await jointStatus(github, tagOf(commentId), finding);
    if (isDeepStrictEqual(status, written)) return;
    await writeReviewStatus(github, commit, status);
    written = status;
  }
}

async function jointStatus(github: GitHub, ownTag: string, finding: Finding): Promise<ReviewStatus> {
  if (finding.status.state !== 'success') return finding.status;
  const { api, repo, origin } = github;
  const statuses = await ask("read the statuses of the queue's commit", 'statuses: read', () =>
    api.paginate(api.repos.listCommitStatusesForRef, { ...repo, ref: origin.commit, per_page: 100 }),
  );
  const done = new Set(finding.covered.map(tagOf));
  const failures = new Map<string, string>();
  for (const { context, state, description, creator } of statuses.toSorted((a, b) => a.id - b.id)) {
    const [, job, comment, text] = /^In queue (\w+) (\w+): (.*)/.exec(description ?? '') ?? [];
    if (context !== planContext || !job || !comment || job === ownTag) continue;
    if (!(await github.isSelf(creator?.login))) continue;
    done.add(comment);
    if (state === 'success') failures.delete(job);
    else failures.set(job, text ?? '');
  }
  const [failure] = failures.values();
  if (failure !== undefined) return { state: 'failure', description: failure };
  return finding.expected.every((id) => done.has(tagOf(id)))
    ? finding.status
    : {
        state: 'pending',
        description: "Waiting for the pull request's other plans. Each of their jobs must run on merge_group",
      };
}
