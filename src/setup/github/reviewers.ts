import { invalidInput } from '../../base/refusal.js';
import { Unread } from '../../github/settings/permissions.js';
import { named, type Reviewer, sameName } from '../../github/settings/state.js';
import { error, warning } from '../findings.js';
import { quote } from '../../base/shell.js';
import { type Difference, notChecked, said, type Situation } from './difference.js';
import { distinct, type EnvironmentNeed } from './needs.js';

const area = 'environments';
const mostReviewers = 6;

export const namesOf = (accounts: { name: string }[]) => accounts.map(({ name }) => name).join(', ');

export interface Reviewers {
  present: Reviewer[];
  /** Those who were asked for, and have access or will be given it. */
  added: Reviewer[];
  /** Those who were asked for, and have yet to accept their invitation. */
  invited: Reviewer[];
  /** Those who are reviewers, but have no access and are not to get it. */
  lapsed: Reviewer[];
  wished: Reviewer[];
  /** Whether the token's user stands in, as nobody else was named. */
  isSelf: boolean;
}

export function reviewersOf({ name, use }: EnvironmentNeed, { state, wishes }: Situation): Reviewers {
  const environment = named(state.environments, name);
  const lookUp = (names: string[]) => distinct(names).flatMap((one) => named(state.reviewers, one) ?? []);
  const present = lookUp(environment?.rules.reviewers.map((one) => one.name) ?? []);
  const given = wishes.reviewers
    .filter((wish) => sameName(wish.environment ?? name, name))
    .map((wish) => wish.name);
  const self = given.length === 0 && !environment?.isReviewed ? wishes.self : undefined;
  const wished = use === 'guarded' ? lookUp(self ? [self] : given) : [];
  const missing = wished.filter((one) => !present.includes(one));
  if (present.length + missing.length > mostReviewers)
    throw invalidInput(
      `${name} would have ${present.length + missing.length} reviewers (${namesOf([...present, ...missing])}), and GitHub allows ${mostReviewers}.`,
      'Put the people in a team, and give that as --reviewer ORG/TEAM.',
    );
  return {
    present,
    added: missing.filter(({ access }) => access !== 'invited'),
    invited: missing.filter(({ access }) => access === 'invited'),
    lapsed: present.filter(
      (one) => one.access === 'invited' || (one.access === 'none' && !wished.includes(one)),
    ),
    wished,
    isSelf: self !== undefined,
  };
}

/** How many people could approve, as far as it matters: 0, 1 or more. */
export function headCount(reviewers: Reviewer[]): number | Unread {
  const lists = reviewers.map(({ people }) => people);
  const count = distinct(lists.flatMap((people) => (people instanceof Unread ? [] : people))).length;
  return (count < 2 && lists.find((people) => people instanceof Unread)) || count;
}

/** GitHub drops a reviewer without access in silence, so access comes first. */
export function compareAccess(need: EnvironmentNeed, situation: Situation): Difference[] {
  const { present, invited, lapsed, wished } = reviewersOf(need, situation);
  const { name: environment } = need;
  const grant = (account: Reviewer): Difference => {
    const { name, type } = account;
    const line =
      type === 'Team'
        ? `Give the team ${name} read access, which a reviewer needs.`
        : situation.state.isOrganization
          ? `Give ${name} read access, which a reviewer needs. Someone outside the organisation gets an invitation.`
          : `Invite ${name} as a collaborator, which a reviewer has to be. In a personal repository, that gives write access.`;
    const finding = error(
      area,
      `${name} has no access to the repository.`,
      'Give it under Settings → Collaborators and teams.',
    );
    return { findings: [finding], change: { kind: 'access', account, lines: [line] } };
  };
  const again = (name: string) => `\`tfseal setup --reviewer ${quote(`${environment}=${name}`)}\``;
  return [
    ...wished.filter(({ access }) => access === 'none').map(grant),
    said(
      ...invited.map(({ name }) =>
        warning(
          area,
          `${name} cannot review ${environment} yet: the invitation to the repository is pending until it is accepted.`,
          `When it is, run ${again(name)}.`,
        ),
      ),
      ...lapsed.map(({ name }) =>
        warning(
          area,
          `${name} is a reviewer of ${environment}, but has no access to the repository, and so cannot approve.`,
          `Remove the reviewer under Settings → Environments → ${environment}, or give access with ${again(name)}.`,
        ),
      ),
      ...present.flatMap(({ name, access }) =>
        access instanceof Unread ? notChecked(area, `whether ${name} has access`, access) : [],
      ),
    ),
  ];
}
