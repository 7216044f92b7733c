import type { Repository } from '../client.js';
import { readEnvironment } from './environments.js';
import { must, NotInPlan, tryTo, Unread } from './permissions.js';
import { readReviewer } from './reviewers.js';
import { readReviewSettings, type ReviewSubjects } from './reviews.js';
import { type Account, emptyStore, type Profile, sameName, type State } from './state.js';
import { readSharedStore, readStore } from './stores.js';

export interface Subjects {
  environments: string[];
  /** Those who are to become reviewers. */
  accounts: Account[];
  labels: boolean;
  reviews: ReviewSubjects | undefined;
}

export async function readProfile(github: Repository): Promise<Profile> {
  const { api, repo } = github;
  const name = `${repo.owner}/${repo.repo}`;
  const { data, headers } = await must(`see ${name}, or there is no such repository`, 'Metadata: read', () =>
    api.repos.get(repo),
  );
  const isOrganization = data.owner.type === 'Organization';
  return {
    ...{ name, isOrganization, defaultBranch: data.default_branch },
    plan: data.private ? await planOf(github, isOrganization) : undefined,
    role: data.permissions,
    scopes: headers['x-oauth-scopes']?.split(/,\s*/),
  };
}

/** What the token may not read is marked. Only without the environments is there nothing to say. */
export async function readState(github: Repository, profile: Profile, subjects: Subjects): Promise<State> {
  const { api, repo } = github;
  const { isOrganization } = profile;
  const found = await Promise.all(subjects.environments.map((one) => readEnvironment(github, one)));
  const environments = found.filter((one) => one !== undefined);
  const accounts = [...environments.flatMap(({ rules }) => rules.reviewers), ...subjects.accounts];
  const distinct = new Map(accounts.map((account) => [account.name.toLowerCase(), account]));
  const mayHideTeams = isOrganization && environments.some(({ isReviewed }) => isReviewed);

  const [teams, repository, organization, labels, reviewers, reviews] = await Promise.all([
    mayHideTeams &&
      tryTo('see teams', 'Members: read', () => api.teams.list({ org: repo.owner, per_page: 1 })),
    readStore(github),
    // On GitHub Free, the jobs of a private repository get nothing of the organisation's.
    isOrganization && profile.plan !== 'free' ? readSharedStore(github) : emptyStore,
    subjects.labels ? labelsOf(github) : [],
    Promise.all([...distinct.values()].map((account) => readReviewer(github, account))),
    subjects.reviews && readReviewSettings(github, subjects.reviews),
  ]);
  const hiddenTeams = teams instanceof Unread ? teams : undefined;
  // Where GitHub has dropped every reviewer, it may keep the rule.
  const seen = environments.map((one) =>
    hiddenTeams ? one : { ...one, isReviewed: one.rules.reviewers.length > 0 },
  );
  return {
    ...profile,
    hiddenTeams,
    environments: seen,
    repository,
    organization,
    labels,
    reviewers,
    reviews,
  };
}

/** Only the owner is told. Anyone can see GitHub Free, where asking for rulesets gets a call to upgrade. */
async function planOf({ api, repo }: Repository, isOrganization: boolean): Promise<string | undefined> {
  const owner = await tryTo('read the plan', 'Plan: read', async () =>
    isOrganization
      ? (await api.orgs.get({ org: repo.owner })).data
      : (await api.users.getAuthenticated()).data,
  );
  if (!(owner instanceof Unread) && sameName(owner.login, repo.owner) && owner.plan) return owner.plan.name;
  try {
    await tryTo('list the rulesets', 'Metadata: read', () =>
      api.repos.getRepoRulesets({ ...repo, per_page: 1 }),
    );
    return undefined;
  } catch (error) {
    if (error instanceof NotInPlan) return 'free';
    throw error;
  }
}

function labelsOf({ api, repo }: Repository): Promise<State['labels']> {
  return tryTo('list the labels', 'Issues: read', async () =>
    (await api.paginate(api.issues.listLabelsForRepo, { ...repo, per_page: 100 })).map(({ name }) => name),
  );
}

/** All that the token may not read. */
export function unreadIn(state: State): Unread[] {
  const stores = [...state.environments, state.repository, state.organization];
  return [
    ...stores.flatMap(({ secrets, variables }) => [secrets, variables]),
    ...state.reviewers.flatMap(({ access, people }) => [access, people]),
    state.labels,
  ].filter((part) => part instanceof Unread);
}
