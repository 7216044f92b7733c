import { commitsIn, git, resolveCommit } from '../../git.js';
import { HttpError } from '../../server.js';
import { found, page, repositoryRoutes } from '../rest.js';

export function describePull(world, { pull, ...issue }) {
  const { id, number, title, body, state, user, created_at, updated_at, closed_at } = issue;
  const side = ({ ref, sha, repository }) => ({ ref, sha, repo: world.describeRepository(repository) });
  return {
    ...{ id, number, title, body, state, user, created_at, updated_at, closed_at },
    html_url: world.link(`/pull/${number}`),
    labels: issue.labels.map((name) => world.label(name)),
    head: side(pull.head),
    base: side(pull.base),
    ...(pull.stack && { stack: { base: { ref: pull.stack.base.ref, sha: pull.stack.base.sha } } }),
    merge_commit_sha: pull.mergeCommit ?? null,
    merged_at: pull.mergedBy ? closed_at : null,
    merged: Boolean(pull.mergedBy),
    merged_by: pull.mergedBy ? world.user(pull.mergedBy) : null,
  };
}

/** The repository, its commits and its pull requests, answered from the real git repository. */
export function codeRoutes(world) {
  const pullOf = ({ params }) =>
    found(world.issues.find(({ pull, number }) => pull && number === Number(params.pull_number)));
  const between = (base, head) => commitsIn(world.gitDir, `${base}..${head}`);
  const commitAt = (sha) => describeCommit(commitsIn(world.gitDir, '-1', sha)[0]);

  function describeCommit({ sha, tree, parents, message, author, committer, date }) {
    const signed = { author: { email: author, date }, committer: { email: committer } };
    const commit = { message, tree: { sha: tree }, ...signed };
    const accounts = { author: world.accountOf(author), committer: world.accountOf(committer) };
    return {
      sha,
      commit,
      ...accounts,
      html_url: world.link(`/commit/${sha}`),
      parents: parents.map((sha) => ({ sha })),
    };
  }

  function existing(ref) {
    const sha = resolveCommit(world.gitDir, ref);
    if (!sha) throw new HttpError(422, `No commit found for SHA: ${ref}`);
    return sha;
  }

  function mergeBase(base, head) {
    try {
      return git(world.gitDir, 'merge-base', base, head);
    } catch {
      throw new HttpError(404, `No common ancestor between ${base} and ${head}.`);
    }
  }

  function compare(request) {
    const [base, head] = request.params.basehead
      .split('...')
      .map((ref) => found(resolveCommit(world.gitDir, ref)));
    const merge_base_commit = commitAt(mergeBase(base, found(head)));
    const ahead = between(base, head);
    const behind_by = between(head, base).length;
    const status =
      ahead.length > 0 ? (behind_by > 0 ? 'diverged' : 'ahead') : behind_by > 0 ? 'behind' : 'identical';
    const summary = { status, ahead_by: ahead.length, behind_by, total_commits: ahead.length };
    const present = (slice) => ({
      ...summary,
      base_commit: commitAt(base),
      merge_base_commit,
      commits: slice.map(describeCommit),
    });
    return request.query.per_page ? page(request, ahead, present) : { body: present(ahead.slice(-250)) };
  }

  function wholePull(request) {
    const issue = pullOf(request);
    return { body: { ...describePull(world, issue), commits: issue.pull.commits } };
  }

  function pullCommits(request) {
    const { base, head } = pullOf(request).pull;
    return page(request, between(base.sha, head.sha).slice(0, 250).map(describeCommit));
  }

  function history(request) {
    const { sha = world.defaultBranch, path } = request.query;
    const commits = commitsIn(
      world.gitDir,
      found(resolveCommit(world.gitDir, sha)),
      '--',
      ...(path ? [path] : []),
    );
    return page(request, commits.reverse().map(describeCommit));
  }

  function branchesAt({ params }) {
    const sha = existing(params.commit_sha);
    const names = git(world.gitDir, 'branch', '--format=%(refname:short)', '--points-at', sha).split('\n');
    return { body: names.filter(Boolean).map((name) => ({ name, commit: { sha } })) };
  }

  // A listed pull request has `merged_at`, but neither `merged` nor `merged_by`.
  const listed = (issue) => ({ ...describePull(world, issue), merged: undefined, merged_by: undefined });

  /**
   * "Lists the merged pull request that introduced the commit to the repository. If the commit is not present in the
   * default branch, it will return merged and open pull requests associated with the commit."
   */
  function pullsOfCommit(request) {
    const sha = existing(request.params.commit_sha);
    const isInDefault = between(world.defaultBranch, sha).length === 0;
    const holds = ({ base, head, mergeCommit }) =>
      mergeCommit === sha || between(base.sha, head.sha).some((commit) => commit.sha === sha);
    const pulls = world.issues.filter(
      ({ pull, state }) =>
        pull &&
        ((pull.mergedBy && (pull.introduced?.includes(sha) ?? pull.mergeCommit === sha)) ||
          (!isInDefault && (state === 'open' || pull.mergedBy) && holds(pull))),
    );
    return page(request, pulls.map(listed));
  }

  function pulls(request) {
    const {
      state = 'open',
      base,
      sort = 'created',
      direction = sort === 'created' ? 'desc' : 'asc',
    } = request.query;
    const matching = world.issues
      .filter(({ pull }) => pull && (!base || pull.base.ref === base))
      .filter((issue) => state === 'all' || issue.state === state)
      .sort((a, b) => a[`${sort}_at`].localeCompare(b[`${sort}_at`]));
    return page(request, (direction === 'desc' ? matching.reverse() : matching).map(listed));
  }

  function permission({ params: { username } }) {
    const login = world.people.find((one) => one.toLowerCase() === username.toLowerCase()) ?? username;
    if (login.toLowerCase() === 'copilot') throw new HttpError(404, 'Copilot is not a user');
    const role_name = world.roleOf(login);
    const legacy = { maintain: 'write', triage: 'read' }[role_name] ?? role_name;
    return { body: { permission: legacy, role_name, user: { ...world.user(login), role_name } } };
  }

  return repositoryRoutes(world, {
    'GET /collaborators/{username}/permission': ['metadata=read', permission],
    'GET /commits': ['contents=read', history],
    'GET /commits/{ref}': ['contents=read', ({ params }) => ({ body: commitAt(existing(params.ref)) })],
    'GET /commits/{commit_sha}/branches-where-head': ['contents=read', branchesAt],
    'GET /commits/{commit_sha}/pulls': ['pull-requests=read', pullsOfCommit],
    'GET /compare/{basehead}': ['contents=read', compare],
    'GET /pulls': ['pull-requests=read', pulls],
    'GET /pulls/{pull_number}': ['pull-requests=read', 'contents=read', wholePull],
    'GET /pulls/{pull_number}/commits': ['pull-requests=read', pullCommits],
  });
}
