import { git, resolveCommit } from '../../git.js';
import { HttpError } from '../../server.js';
import { found, invalid, page, repositoryRoutes } from '../rest.js';

const fileStatus = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

/** Reviews, the files of a pull request, and commit statuses. */
export function reviewRoutes(world) {
  const issueOf = ({ params }) =>
    found(world.issue(params.pull_number)?.pull && world.issue(params.pull_number));

  /** "The list of reviews returns in chronological order." Only its writer sees a pending one. */
  function reviews(request) {
    const { number } = issueOf(request);
    const isVisible = ({ state, user }) => state !== 'PENDING' || user?.login === request.caller.login;
    const listed = world.reviews.filter((review) => review.pull === number && isVisible(review));
    return page(
      request,
      listed.map((review) => ({ ...review, pull: undefined })),
    );
  }

  /** "Responses include a maximum of 3000 files." A removed file has the ID of the blob that it had. */
  function files(request) {
    const { base, head } = issueOf(request).pull;
    const raw = git(world.gitDir, 'diff', '--raw', '-z', '-M', '--no-abbrev', `${base.sha}...${head.sha}`);
    const entries = [...raw.matchAll(/:\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|([A-Z]))\0([^\0]+)/g)];
    const listed = entries.map(([, before, after, previous_filename, letter = 'R', filename]) => ({
      ...{ filename, previous_filename },
      status: fileStatus[letter],
      sha: letter === 'D' ? before : after,
    }));
    return page(request, listed.slice(0, 3000));
  }

  function createStatus({ params: { sha }, body, caller }) {
    if (resolveCommit(world.gitDir, sha) !== sha) throw new HttpError(422, `No commit found for SHA: ${sha}`);
    const { context = 'default', description } = body;
    if ([...(description ?? '')].length > 140)
      throw invalid('Status', 'description', 'description is too long (maximum is 140 characters)');
    if (/[\u{10000}-\u{10FFFF}]/u.test(description ?? ''))
      throw invalid('Status', 'description', "description doesn't accept 4-byte Unicode");
    if (world.statusesOn(sha, context).length >= 1000)
      throw invalid('Status', 'context', 'This SHA and context has reached the maximum number of statuses.');
    return { status: 201, body: { ...world.addStatus(sha, body, caller.login), sha: undefined } };
  }

  /** "Statuses are returned in reverse chronological order." */
  function statuses(request) {
    const listed = world.statusesOn(found(resolveCommit(world.gitDir, request.params.ref))).reverse();
    return page(
      request,
      listed.map((status) => ({ ...status, sha: undefined })),
    );
  }

  return repositoryRoutes(world, {
    'GET /pulls/{pull_number}/reviews': ['pull-requests=read', reviews],
    'GET /pulls/{pull_number}/files': ['pull-requests=read', files],
    'GET /commits/{ref}/statuses': ['statuses=read', statuses],
    'POST /statuses/{sha}': ['statuses=write', createStatus],
  });
}
