import type { Unread } from './permissions.js';
import type { ReviewSettings } from './reviews.js';

export interface Account {
  type: 'User' | 'Team';
  /** A login, or `org/team`. */
  name: string;
  id: number;
}

export interface Reviewer extends Account {
  access: 'granted' | 'invited' | 'none' | Unread;
  /** The logins that can approve through it. */
  people: string[] | Unread;
}

/** All that one request sets for an environment. */
export interface Rules {
  reviewers: Account[];
  preventsSelfReview: boolean;
  waitMinutes: number;
  /** An older GitHub Enterprise Server does not tell. */
  adminsBypass: boolean | undefined;
  branches: 'all' | 'protected' | 'selected';
}

/** Names are in upper case, as GitHub keeps them. A secret's value cannot be read. */
export interface Store {
  secrets: Set<string> | Unread;
  variables: Map<string, string> | Unread;
}

export interface Environment extends Store {
  name: string;
  rules: Rules;
  /** True even where the token sees none of the reviewers. */
  isReviewed: boolean;
  /** The selected branches and tags. */
  patterns: { name: string; type: 'branch' | 'tag' }[];
}

/** The repository, and the token's standing in it. */
export interface Profile {
  name: string;
  isOrganization: boolean;
  defaultBranch: string;
  /** Of a private repository's owner, such as `free`. GitHub shows it to few. */
  plan: string | undefined;
  /** The role of the token's user, and the scopes of a classic token. */
  role: { admin: boolean; push: boolean } | undefined;
  scopes: string[] | undefined;
}

/** What the repository's Settings pages hold, as far as it was asked for. */
export interface State extends Profile {
  /** Set if a list of reviewers may lack its teams. */
  hiddenTeams: Unread | undefined;
  environments: Environment[];
  repository: Store;
  organization: Store;
  labels: string[] | Unread;
  reviewers: Reviewer[];
  reviews: ReviewSettings | undefined;
}

/** GitHub ignores case in the names of accounts, environments and labels. */
export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const named = <Item extends { name: string }>(items: readonly Item[], name: string | undefined) =>
  items.find((item) => name !== undefined && sameName(item.name, name));

export const emptyStore: Store = { secrets: new Set(), variables: new Map() };
