import { memo } from '../../base/memo.js';
import { mapPool } from '../../base/pool.js';
import { messageOf } from '../../base/refusal.js';
import type { ReviewRule } from '../../config/reviews.js';
import { teamsIn } from '../../reviews/match.js';
import { isUnknown, type Known, type Person } from '../../reviews/model.js';
import { loginKey } from '../../reviews/votes.js';
import { ask, connect, type GitHub, isForbidden, statusOf } from '../client.js';
import { failedTo } from '../failures.js';
import { asUnknown } from './known.js';

/** Looks up these people, and whether they are in the teams that the rules name. */
export type PeopleReader = (logins: readonly string[], rules: readonly ReviewRule[]) => Promise<Person[]>;

const requestsAtOnce = 4;
const needs = "`teams-token` must be a token that may read the organisation's members";

/** It asks about each person and each team once. */
export function peopleReader(github: GitHub, teamsToken: string | undefined): PeopleReader {
  const organisation = teamsToken ? connect(github, teamsToken) : undefined;
  const accessOf = memo((login: string) => readAccess(github, login).catch(asUnknown));
  const membersOf = memo((team: string) => readMembers(organisation, team));

  async function personOf(login: string, rules: readonly ReviewRule[]): Promise<Person> {
    const name = loginKey(login);
    if (name.endsWith('[bot]')) return { login, isBot: true, canWrite: false, teams: {} };
    const access = await accessOf(name);
    const { isBot, canWrite } = isUnknown(access) ? { isBot: false, canWrite: access } : access;
    const teams: Record<string, Known<boolean>> = {};
    for (const team of canWrite === false ? [] : teamsIn(rules)) {
      const members = await membersOf(team);
      teams[team] = isUnknown(members) ? members : members.has(name);
    }
    return { login, isBot, canWrite, teams };
  }

  return (logins, rules) =>
    mapPool(
      [...new Set(logins)],
      requestsAtOnce,
      () => ({ uses: [] }),
      (login) => personOf(login, rules),
    );
}

function readAccess({ api, repo }: GitHub, username: string) {
  return ask(`say whether ${username} has write access`, 'metadata: read', async () => {
    try {
      const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repo, username });
      // `permission` is the base role, also for maintainers and for an organisation's own roles.
      return { isBot: data.user?.type === 'Bot', canWrite: ['admin', 'write'].includes(data.permission) };
    } catch (error) {
      // Such as Copilot, whose reviews have a login that is no account.
      if (statusOf(error) === 404 && /is not a user/.test(messageOf(error)))
        return { isBot: false, canWrite: false };
      throw error;
    }
  });
}

/** Asked about one person, GitHub answers 404 both for a stranger and for a team that is hidden. The list does not. */
async function readMembers(client: GitHub | undefined, team: string): Promise<Known<Set<string>>> {
  if (!client)
    return { cannotTell: `The job's own token cannot see who is in ${team}. ${needs}, and is not set.` };
  const [org = '', team_slug = ''] = team.slice(1).split('/');
  const { api } = client;
  try {
    const members = await api.paginate(api.teams.listMembersInOrg, { org, team_slug, per_page: 100 });
    return new Set(members.map(({ login }) => loginKey(login)));
  } catch (error) {
    if (statusOf(error) === 401)
      return {
        cannotTell: `GitHub rejects \`teams-token\`, so it cannot list ${team}. Replace it: it has expired or was revoked.`,
      };
    if (isForbidden(error))
      return {
        cannotTell: `The team ${team} does not exist, or is hidden from \`teams-token\`. Check its name; ${needs}.`,
      };
    return asUnknown(failedTo(`list the members of ${team}`, error));
  }
}
