import { parseDocument } from 'yaml';
import { decodeText } from '../../base/text.js';
import { createOnce, type Repository } from '../client.js';
import { reviewContext } from '../reviews/status.js';
import { unless } from '../failures.js';
import { must, NotInPlan, tryTo, Unread } from './permissions.js';

export interface ReviewSubjects {
  branch: string;
  /** Where the config file may be. */
  configPaths: string[];
  /** Each as `@org/team`. */
  teams: string[];
}

export interface ReviewSettings {
  /** `set-aside`: someone has turned off or changed the ruleset that `setup` made. */
  status: 'required' | 'optional' | 'set-aside' | 'not-in-plan' | Unread;
  /** Whether the branch has `reviews`, as GitHub has it and not as the checkout does. */
  hasRules: boolean | Unread;
  writers: string[] | Unread;
  /** Nothing for a team that GitHub does not know. */
  members: Map<string, string[] | Unread | undefined>;
}

export const rulesetName = (branch: string) => `tfseal reviews of ${branch}`;

export async function readReviewSettings(
  github: Repository,
  subjects: ReviewSubjects,
): Promise<ReviewSettings> {
  const { api, repo } = github;
  const loginsOf = (people: { login: string }[]) => people.map(({ login }) => login);
  const membersOf = (team: string) => {
    const [org = '', team_slug = ''] = team.slice(1).split('/');
    return tryTo('list the members of a team', 'Members: read', () =>
      api.paginate(api.teams.listMembersInOrg, { org, team_slug, per_page: 100 }).then(loginsOf, unless(404)),
    );
  };
  const [status, hasRules, writers, members] = await Promise.all([
    statusOn(github, subjects.branch),
    isRuled(github, subjects),
    tryTo('see who has write access', 'Metadata: read', () =>
      api
        .paginate(api.repos.listCollaborators, { ...repo, permission: 'push', per_page: 100 })
        .then(loginsOf),
    ),
    Promise.all([...new Set(subjects.teams)].map(async (team) => [team, await membersOf(team)] as const)),
  ]);
  return { status, hasRules, writers, members: new Map(members) };
}

/** A status can be required by a ruleset, the organisation's too, or by the older branch protection. */
async function statusOn({ api, repo }: Repository, branch: string): Promise<ReviewSettings['status']> {
  const page = { ...repo, per_page: 100 };
  const read = async () => {
    const rules = await api.paginate(api.repos.getBranchRules, { ...page, branch });
    const checks = rules.flatMap((rule) =>
      rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : [],
    );
    if (checks.some(({ context }) => context === reviewContext)) return 'required';
    const found = await api.repos.getBranch({ ...repo, branch }).catch(unless(404));
    if (found?.data.protection.required_status_checks?.contexts.includes(reviewContext)) return 'required';
    const rulesets = await api.paginate(api.repos.getRepoRulesets, page);
    return rulesets.some(({ name }) => name === rulesetName(branch)) ? 'set-aside' : 'optional';
  };
  return tryTo(`read the rules of ${branch}`, 'Contents: read', read).catch((error: unknown) => {
    if (error instanceof NotInPlan) return 'not-in-plan';
    throw error;
  });
}

function isRuled(
  { api, repo }: Repository,
  { branch, configPaths }: ReviewSubjects,
): Promise<boolean | Unread> {
  return tryTo(`read the files of ${branch}`, 'Contents: read', async () => {
    for (const path of configPaths) {
      const { data } = (await api.repos.getContent({ ...repo, path, ref: branch }).catch(unless(404))) ?? {};
      if (data && 'content' in data)
        return parseDocument(decodeText(Buffer.from(data.content, 'base64'))).has('reviews');
    }
    return false;
  });
}

/** Rulesets add up, so a new one leaves every other rule of the branch as it is. */
export async function requireStatus(github: Repository, branch: string): Promise<void> {
  const { api, repo } = github;
  const create: Parameters<typeof createOnce>[0] = (once) =>
    api.repos.createRepoRuleset({
      ...repo,
      ...once,
      name: rulesetName(branch),
      target: 'branch',
      enforcement: 'active',
      conditions: { ref_name: { include: [`refs/heads/${branch}`], exclude: [] } },
      rules: [
        {
          type: 'required_status_checks',
          parameters: {
            required_status_checks: [{ context: reviewContext }],
            strict_required_status_checks_policy: false,
          },
        },
      ],
    });
  await must(`make ${reviewContext} a required check`, 'Administration: write', () =>
    createOnce(create, async () => ((await statusOn(github, branch)) === 'required' ? true : undefined)),
  );
}
