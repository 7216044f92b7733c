import { invalidInput } from '../../base/refusal.js';
import type { Repository } from '../client.js';
import { unless } from '../failures.js';
import { must, tryTo, Unread } from './permissions.js';
import { type Account, type Profile, type Reviewer, sameName } from './state.js';

const teamOf = ({ repo }: Repository, name: string) => ({
  org: repo.owner,
  team_slug: name.split('/')[1] ?? '',
});

/** The login of the token's user. The token of a job or an app has none. */
export async function readSelf({ api }: Repository): Promise<string | undefined> {
  const reply = await tryTo('say whose it is', 'Metadata: read', () => api.users.getAuthenticated());
  return reply instanceof Unread ? undefined : reply.data.login;
}

export async function findAccount(github: Repository, name: string): Promise<Account> {
  const { api, repo } = github;
  if (!name.includes('/')) {
    const user = await must(`look up ${name}`, 'Metadata: read', () =>
      api.users.getByUsername({ username: name }).catch(unless(404)),
    );
    if (user?.data.type === 'User') return { type: 'User', name: user.data.login, id: user.data.id };
    throw invalidInput(
      `GitHub has no user ${name}.`,
      `Check the spelling. A team is written ${repo.owner}/TEAM.`,
    );
  }
  if (!sameName(name.split('/')[0] ?? '', repo.owner))
    throw invalidInput(
      `${name} cannot review here, as the repository belongs to ${repo.owner}.`,
      'Name a user, or a team of the organisation that owns the repository.',
    );
  const team = await must(`look up the team ${name}`, 'Members: read', () =>
    api.teams.getByName(teamOf(github, name.toLowerCase())).catch(unless(404)),
  );
  if (team) return { type: 'Team', name: `${repo.owner}/${team.data.slug}`, id: team.data.id };
  throw invalidInput(
    `GitHub shows this token no team ${name}.`,
    'Write it as in the address of the team\'s page. To see teams, a classic token needs the `read:org` scope, and a fine-grained one "Members: read".',
  );
}

export async function readReviewer(github: Repository, account: Account): Promise<Reviewer> {
  const { api, repo } = github;
  const { name } = account;
  if (account.type === 'User')
    return { ...account, access: await accessOfUser(github, name), people: [name] };
  const team = teamOf(github, name);
  const [access, people] = await Promise.all([
    tryTo('see which teams have access', 'Members: read', async () =>
      (await api.teams.checkPermissionsForRepoInOrg({ ...team, ...repo }).catch(unless(404)))
        ? ('granted' as const)
        : ('none' as const),
    ),
    // It only matters whether there are two.
    tryTo('list the members of a team', 'Members: read', async () =>
      (await api.teams.listMembersInOrg({ ...team, per_page: 2 })).data.map(({ login }) => login),
    ),
  ]);
  // A token that cannot see the team gets the same 404 as a team without access.
  return { ...account, access: access === 'none' && people instanceof Unread ? people : access, people };
}

async function accessOfUser({ api, repo }: Repository, username: string): Promise<Reviewer['access']> {
  const has = await tryTo('see who has access', 'Metadata: read', () =>
    api.repos.checkCollaborator({ ...repo, username }).catch(unless(404)),
  );
  if (has) return has instanceof Unread ? has : 'granted';
  const invitations = await tryTo('list the invitations', 'Administration: read', () =>
    api.paginate(api.repos.listInvitations, { ...repo, per_page: 100 }),
  );
  if (invitations instanceof Unread) return 'none';
  const isPending = invitations.some(
    ({ invitee, expired }) => !expired && sameName(invitee?.login ?? '', username),
  );
  return isPending ? 'invited' : 'none';
}

/** Read access is all that a reviewer needs. The request sets the role, so it is only for one who has none. */
export async function grantAccess(
  github: Repository,
  { type, name }: Account,
  { isOrganization }: Profile,
): Promise<void> {
  const { api, repo } = github;
  await must(`give ${name} access`, 'Administration: write', async () => {
    if (type === 'User')
      await api.repos.addCollaborator({
        ...repo,
        username: name,
        ...(isOrganization && { permission: 'pull' }),
      });
    else
      await api.teams.addOrUpdateRepoPermissionsInOrg({
        ...teamOf(github, name),
        ...repo,
        permission: 'pull',
      });
  });
}
