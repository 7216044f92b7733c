import { resolveCommit } from './git.js';
import { describePull } from './github/routes/code.js';
import { describeIssue } from './github/routes/issues.js';

/** Brings an open pull request up to date with its branches, as a push to either does. */
export function refreshPull(repo, { number, pull, state }) {
  if (state !== 'open') return;
  const [base, head] = [pull.base.ref, pull.head.ref].map((ref) => repo.git('rev-parse', ref));
  if (base === pull.base.sha && head === pull.head.sha) return;
  pull.base.sha = base;
  pull.head.sha = head;
  pull.commits = Number(repo.git('rev-list', '--count', `${base}..${head}`));
  pull.mergeCommit = repo.mergeCommit(base, head, `Merge ${head} into ${base}`);
  repo.git('update-ref', `refs/pull/${number}/head`, head);
  repo.git('update-ref', `refs/pull/${number}/merge`, pull.mergeCommit);
}

/** Starts a workflow run, with the ref, commit and payload that GitHub gives to its event. */
export function trigger(repo, job) {
  const { github } = repo;
  const { event = job.pr ? 'pull_request' : job.issue ? 'issues' : 'push', actor = 'alice' } = job;
  repo.commitPending();
  const { payload, ...where } = job.pr ? ofPull(repo, event, job) : ofBranch(repo, event, job);
  const given = Object.entries(job).filter(
    ([key, value]) => ['ref', 'sha', 'workflow'].includes(key) && value,
  );
  return github.createRun({
    ...where,
    ...Object.fromEntries(given),
    event,
    actor,
    payload: {
      repository: github.describeRepository(),
      sender: github.user(actor),
      ...payload,
      ...job.payload,
    },
  });
}

/** Each entry of a merge queue has a branch, with one commit on top of the entry ahead of it. */
function enqueue(repo, issues) {
  const { base } = issues[0].pull;
  let group = { head_sha: base.sha };
  for (const { number, pull } of issues) {
    const base_sha = group.head_sha;
    const head_ref = `refs/heads/gh-readonly-queue/${base.ref}/pr-${number}-${base_sha}`;
    const message = `Merge pull request #${number} from ${pull.head.ref}`;
    const head_sha = repo.mergeCommit(base_sha, pull.head.sha, message);
    repo.git('update-ref', head_ref, head_sha);
    group = { head_ref, head_sha, base_ref: `refs/heads/${base.ref}`, base_sha };
  }
  return group;
}

function ofPull(repo, event, { pr, ahead = [] }) {
  const issue = repo.github.issue(pr.number ?? pr);
  const { number, pull } = issue;
  refreshPull(repo, issue);
  const { head, base, mergeCommit, mergedBy } = pull;
  if (event === 'merge_group') {
    for (const other of ahead) refreshPull(repo, other);
    const merge_group = enqueue(repo, [...ahead, issue]);
    const { head_ref: ref, head_sha: sha } = merge_group;
    return { ref, sha, payload: { action: 'checks_requested', merge_group } };
  }
  const target = event === 'pull_request_target';
  const action = issue.state === 'open' ? 'synchronize' : 'closed';
  return {
    ref: target || mergedBy ? `refs/heads/${base.ref}` : `refs/pull/${number}/merge`,
    sha: target && !mergedBy ? base.sha : mergeCommit,
    headSha: head.sha,
    headBranch: head.ref,
    headRepository: head.repository,
    payload:
      event === 'pull_request_review'
        ? ofReview(repo.github, issue)
        : { action, number, pull_request: describePull(repo.github, issue) },
  };
}

/** Its pull request has `merged_at`, but neither `merged` nor `merged_by`. */
function ofReview(github, issue) {
  const last = github.reviews.findLast(({ pull }) => pull === issue.number);
  return {
    action: last?.state === 'DISMISSED' ? 'dismissed' : 'submitted',
    review: last && { ...last, pull: undefined, state: last.state.toLowerCase() },
    pull_request: { ...describePull(github, issue), merged: undefined, merged_by: undefined },
  };
}

// A dispatch payload holds every input as a string, booleans too.
const asText = (inputs) =>
  Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));

function ofBranch(repo, event, job) {
  const ref = job.ref ?? `refs/heads/${repo.branch}`;
  const sha = job.sha ?? resolveCommit(repo.dir, ref) ?? repo.git('rev-parse', 'HEAD');
  const payloads = {
    push: () => ({
      ref,
      after: sha,
      before: repo.pushes.get(sha) ?? resolveCommit(repo.dir, `${sha}^`) ?? '0'.repeat(40),
    }),
    workflow_dispatch: () => ({ ref, inputs: asText(job.inputs ?? {}) }),
    schedule: () => ({ schedule: '0 6 * * *' }),
    issues: () => ({
      action: 'closed',
      issue: describeIssue(repo.github, repo.github.issue(job.issue.number ?? job.issue)),
    }),
  };
  return { ref, sha, payload: payloads[event]?.() };
}
