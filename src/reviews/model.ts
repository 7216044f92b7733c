import type { Effects } from '../changes/effects.js';
import type { ReviewRule } from '../config/reviews.js';

/** Why a fact could not be read, in whole sentences, with the remedy if there is one. */
export interface CannotTell {
  cannotTell: string;
}
export type Known<Fact> = Fact | CannotTell;

export const isUnknown = (fact: unknown): fact is CannotTell =>
  typeof fact === 'object' && fact !== null && 'cannotTell' in fact;

/** Only for choosing what else to read. A decision takes the list itself, and refuses if it is not known. */
export const knownOf = <Item>(list: Known<readonly Item[]>) => (isUnknown(list) ? [] : list);

export interface Identity {
  name: string;
  path?: string;
  environment?: string;
}

/** A unit with changes, as far as rules ask about it. */
export interface Matchable {
  /** The present one is first, and former ones follow. */
  identities: readonly Identity[];
  /** A change without `effects` matches every `types` and `actions`, and so does an empty list. */
  changes: readonly { effects?: Effects }[];
}

/** A unit with changes in a pull request's last publication. One change for each distinct `effects` is enough. */
export interface Shown extends Matchable {
  id: string;
  fingerprint: string;
}

/** A unit's fresh plan. */
export interface Subject extends Shown {
  changes: readonly { address: string; digest: string; effects?: Effects }[];
}

/** A review on GitHub. */
export interface Vote {
  login: string;
  state: 'approved' | 'changes-requested' | 'dismissed' | 'commented' | 'pending';
  /** In milliseconds, by GitHub's clock. */
  at: number;
  commit: string;
}

export interface Person {
  login: string;
  isBot: boolean;
  canWrite: Known<boolean>;
  /** By the team as a rule has it, `@org/team`. Of one that is missing, nobody can tell. */
  teams: Readonly<Record<string, Known<boolean>>>;
}

/** By unit ID. A unit with no changes has none. */
export type Fingerprints = Readonly<Record<string, string>>;

/** One verified review comment of a pull request. */
export interface Showing {
  units: readonly Shown[];
  /** Each publication that the reviewer may have been reading. With none, the review counts for nothing here. */
  seenBy: (vote: Vote) => readonly Fingerprints[];
}

/** The key of the guarded files among a publication's fingerprints. */
export const guardedId = ':guarded';

/** What a pull request edits of tfseal.yml, the policy, the exceptions and the workflows. */
export interface Guarded {
  files: readonly string[];
  /** Of their paths and contents at the head. Without it, only a review of the head counts. */
  fingerprint?: string;
  head: string;
  /** The rules as the pull request leaves them. None, if they cannot be read. */
  rulesAfter: readonly ReviewRule[];
}

export interface Pull {
  number: number;
  /** Those of its target branch before the merge. */
  rules: Known<readonly ReviewRule[]>;
  author: string;
  committers: Known<readonly string[]>;
  /** In GitHub's order. */
  votes: Known<readonly Vote[]>;
  showings: readonly Showing[];
  guarded?: Guarded;
}

/** What a rule is not met for: changes of a unit, or the guarded files. */
export type About =
  { kind: 'unit'; name: string; pull?: number } | { kind: 'files'; files: readonly string[]; pull: number };

/** An approval that does not count. */
export interface Discounted {
  login: string;
  why: 'author' | 'committer' | 'bot' | 'reader' | 'not-named' | 'lapsed' | 'unseen' | 'spent' | 'dismissed';
}

export type Unmet = { about: About } & (
  | {
      kind: 'short';
      rule: ReviewRule;
      missing: number;
      /** The logins and teams of `from` that can still approve. Without `from`, any writer can who is not `barred`. */
      candidates?: string[];
      barred: string[];
      discounted: Discounted[];
    }
  | { kind: 'blocked'; by: string }
  | { kind: 'unknown'; cause: string }
);

/** The rules are met if nothing is `unmet`. */
export interface Decision {
  /** Everyone whose approval counted for a rule. */
  counted: string[];
  unmet: Unmet[];
}
