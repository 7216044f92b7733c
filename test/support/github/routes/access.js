import { describedRoutes, found, page, repositoryRoutes } from '../rest.js';

const roleOf = (permission) => ({ pull: 'read', push: 'write' })[permission] ?? permission;

/** The repository as its caller sees it, the organisation, its teams, and who has access. */
export function accessRoutes(world) {
  const loginOf = ({ params }) =>
    found(world.people.find((login) => login.toLowerCase() === params.username.toLowerCase()));
  const assertOrganization = ({ org }) => found(world.ownerType === 'Organization' && org === world.owner);
  const teamOf = ({ params }) => assertOrganization(params) && found(world.teams.get(params.team_slug));

  function repository({ caller: { role } }) {
    const { owner, ...rest } = world.describeRepository();
    const permissions = role && {
      admin: role === 'admin',
      push: !['none', 'read', 'triage'].includes(role),
      pull: true,
    };
    return { body: { ...rest, owner: { ...owner, type: world.ownerType }, permissions } };
  }

  function organization({ params, caller }) {
    assertOrganization(params);
    const seesPlan = caller.scopes && world.organizationOwners.includes(caller.login);
    return { body: { login: world.owner, plan: seesPlan ? { name: world.plan } : undefined } };
  }

  function team(request) {
    const { id, slug, members } = teamOf(request);
    return { body: { id, slug, name: slug, members_count: members.length } };
  }

  /** This sets the role, and so can lower it. */
  function grantTeam(request) {
    teamOf(request).role = roleOf(request.body?.permission ?? 'pull');
    return { status: 204 };
  }

  const describeInvitation = (login) => ({
    invitee: world.user(login),
    permissions: world.invitations.get(login),
  });

  /** A member of the organisation has access at once. In a personal repository, every collaborator may write. */
  function addCollaborator(request) {
    const login = loginOf(request);
    const role = roleOf((world.ownerType === 'Organization' && request.body?.permission) || 'push');
    const isInvited = world.strangers.includes(login) && !world.collaborators.has(login);
    (isInvited ? world.invitations : world.collaborators).set(login, role);
    return isInvited ? { status: 201, body: describeInvitation(login) } : { status: 204 };
  }

  const hasAccess = (name) => found(world.roleOf(name) !== 'none') && { status: 204 };
  const ofTeam = '/orgs/{org}/teams/{team_slug}';
  return [
    ...describedRoutes(world, {
      'GET /users/{username}': ['metadata=read', (request) => ({ body: world.user(loginOf(request)) })],
      'GET /orgs/{org}': ['metadata=read', organization],
      'GET /orgs/{org}/teams': [
        'members=read',
        (request) =>
          page(
            request,
            [...world.teams.values()].map(({ id, slug }) => ({ id, slug })),
          ),
      ],
      [`GET ${ofTeam}`]: ['members=read', team],
      [`GET ${ofTeam}/members`]: [
        'members=read',
        (request) =>
          page(
            request,
            teamOf(request).members.map((login) => world.user(login)),
          ),
      ],
      [`GET ${ofTeam}/repos/{owner}/{repo}`]: [
        'members=read,metadata=read',
        (request) => hasAccess(`${world.owner}/${teamOf(request).slug}`),
      ],
      [`PUT ${ofTeam}/repos/{owner}/{repo}`]: ['administration=write,members=read,metadata=read', grantTeam],
    }),
    ...repositoryRoutes(world, {
      GET: ['metadata=read', repository],
      'GET /collaborators/{username}': ['metadata=read', (request) => hasAccess(loginOf(request))],
      'PUT /collaborators/{username}': ['administration=write', addCollaborator],
      'GET /invitations': [
        'administration=read',
        (request) => page(request, [...world.invitations.keys()].map(describeInvitation)),
      ],
    }),
  ];
}
