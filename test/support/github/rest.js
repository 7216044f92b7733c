import { HttpError } from '../server.js';
import { checkRequest, completeReply } from './openapi.js';

const levels = { none: 0, read: 1, write: 2 };

export const bearerOf = (request) => request.headers.authorization?.replace(/^(bearer|token) /i, '');

export function authenticate(world, request) {
  request.caller = world.tokens.get(bearerOf(request));
  if (!request.caller) throw new HttpError(401, 'Bad credentials');
  return request.caller;
}

const forAdmins = ['administration', 'environments'];

function isGranted({ permissions, scopes, role }, entry) {
  const [name, level] = entry.split('=');
  if (name === 'members' && scopes) return scopes.some((scope) => /^(repo|\w+:org)$/.test(scope));
  if (role && role !== 'admin' && forAdmins.includes(name)) return false;
  if (name === 'metadata') return true;
  return scopes ? scopes.includes('repo') : levels[permissions[name] ?? 'none'] >= levels[level];
}

/** Passes if the caller has any of `accepted`, each such as `issues=write`, or all of `a=read,b=write`. */
export function permit({ caller }, ...accepted) {
  if (accepted.some((all) => all.split(',').every((entry) => isGranted(caller, entry)))) return;
  if (caller.scopes) {
    const headers = { 'x-oauth-scopes': caller.scopes.join(', '), 'x-accepted-oauth-scopes': 'repo' };
    throw new HttpError(403, 'Must have admin rights to Repository.', { headers });
  }
  throw new HttpError(
    403,
    `Resource not accessible by ${caller.role ? 'personal access token' : 'integration'}`,
    {
      headers: { 'x-accepted-github-permissions': accepted.join('; ').replaceAll('-', '_') },
    },
  );
}

export function found(value) {
  if (!value) throw new HttpError(404, 'Not Found');
  return value;
}

export function invalid(resource, field, message) {
  return new HttpError(422, 'Validation Failed', { errors: [{ resource, code: 'custom', field, message }] });
}

/** One page of a list, with GitHub's Link header. */
export function page({ url, query }, items, present = (slice) => slice) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const number = Number(query.page ?? 1);
  const last = Math.ceil(items.length / size);
  const links = Object.entries({
    ...(number > 1 && { prev: number - 1, first: 1 }),
    ...(number < last && { next: number + 1, last }),
  }).map(([relation, target]) => {
    const link = new URL(url);
    link.searchParams.set('page', target);
    return `<${link}>; rel="${relation}"`;
  });
  const headers = links.length > 0 ? { link: links.join(', ') } : {};
  return { headers, body: present(items.slice((number - 1) * size, number * size)) };
}

/**
 * Turns `{ 'GET /issues': ['issues=read', handler] }` into routes under the repository, with
 * authentication, permissions and both directions checked against GitHub's description.
 */
export function repositoryRoutes(world, table) {
  const entries = Object.entries(table).map(([short, entry]) => [
    short.replace(/ |$/, ' /repos/{owner}/{repo}'),
    entry,
  ]);
  return describedRoutes(world, Object.fromEntries(entries));
}

/** The same for routes that are written in full. */
export function describedRoutes(world, table) {
  return Object.entries(table).map(([route, entry]) => ({
    route,
    async handle(request) {
      const flag = (side, problems) =>
        world.violations.push(...problems.map((why) => `${side} ${request.route}: ${why}`));
      const { scopes } = authenticate(world, request);
      const { owner, repo } = request.params;
      if (repo) found(`${owner}/${repo}` === world.repository);
      // A private repository does not exist for a classic token without the scope.
      if (repo && scopes && world.private) found(scopes.includes('repo'));
      permit(request, ...entry.slice(0, -1));

      const mistakes = checkRequest(request);
      flag('Request to', mistakes);
      if (mistakes.length > 0) throw new HttpError(422, `Invalid request. ${mistakes.join('; ')}`);

      const reply = { status: 200, ...(await entry.at(-1)(request)) };
      const { body, problems } = completeReply(request.route, reply.status, reply.body);
      flag('Reply of', problems);
      const headers = { ...reply.headers, ...(scopes && { 'x-oauth-scopes': scopes.join(', ') }) };
      return { ...reply, headers, body };
    },
  }));
}
