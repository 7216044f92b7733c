import type { Unread } from '../../github/settings/permissions.js';
import type { Account, Rules, State } from '../../github/settings/state.js';
import type { Slot } from '../../github/settings/stores.js';
import { type Finding, notice } from '../findings.js';
import type { Needs } from './needs.js';

/** An addition to GitHub's settings. `lines` tell the user all that it does. */
export type Change = { lines: string[] } & (
  | { kind: 'access'; account: Account }
  | { kind: 'environment'; name: string; rules: Rules | undefined; branches: string[] }
  | { kind: 'key-file' }
  /** The public key of a pair that is yet to be made has no value. */
  | { kind: 'variable'; slot: Slot; value: string | undefined }
  | { kind: 'label'; name: string }
  /** `name` is the branch that is to require tfseal/review. */
  | { kind: 'status'; name: string }
  /** `isReady` once the protection and the recipients that it relies on have been read back. */
  | { kind: 'secret'; slot: Slot; isReady: boolean }
);

/** What `doctor` reports, and if `setup` can mend it, how. */
export interface Difference {
  findings: Finding[];
  change?: Change;
}

export interface Wishes {
  /** With no environment, for every guarded one. */
  reviewers: { name: string; environment: string | undefined }[];
  /** Reviews where nobody else does. */
  self: string | undefined;
  variables: (Slot & { value: string })[];
}

export const noWishes: Wishes = { reviewers: [], self: undefined, variables: [] };

export interface LocalKey {
  /** Where it is, or would be made. */
  path: string;
  /** The public keys of those in the file. None if there is no file. */
  recipients: string[];
}

/** The two sides of the comparison, and what the user adds to them. */
export interface Situation {
  needs: Needs;
  state: State;
  wishes: Wishes;
  key: LocalKey;
}

export const runSetup = 'Run `tfseal setup`.';

export const said = (...findings: Finding[]): Difference => ({ findings });

export const whereOf = ({ environment }: Slot) =>
  environment ? `the environment ${environment}` : 'the repository';

export const notChecked = (area: string, what: string, unread: Unread) =>
  notice(area, `Not checked: ${what}. The token may not ${unread.purpose}.`, unread.advice);

/** Tells a change from all others, also after GitHub has been read again. */
export function idOf(change: Change): string {
  if ('slot' in change) return JSON.stringify([change.kind, change.slot.name, change.slot.environment]);
  return `${change.kind} ${'account' in change ? change.account.name : 'name' in change ? change.name : ''}`;
}
