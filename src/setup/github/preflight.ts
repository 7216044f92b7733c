import { Refusal } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import { lacking, Unread } from '../../github/settings/permissions.js';
import { unreadIn } from '../../github/settings/read.js';
import { named } from '../../github/settings/state.js';
import type { Change, Situation } from './difference.js';

/** Refuses what would be done blind, or is known to fail half-way. What a fine-grained token may write is not told. */
export function assertPermitted(changes: Change[], { state }: Situation): void {
  const { name, role, scopes } = state;
  const refusal = (cause: string, remedy: string) => new Refusal('github-failed', cause, { remedy });
  const unread = unreadIn(state);
  const writes = changes.filter(({ kind }) => kind !== 'key-file');
  if (scopes && !scopes.includes('repo') && writes.length + unread.length > 0)
    throw refusal(
      'The token lacks the `repo` scope, which changing the settings of a repository takes.',
      'Add the scope to the token. For that of `gh`, run `gh auth refresh --scopes repo`.',
    );
  const takesAdmin = writes.some(
    (change) =>
      ['access', 'environment', 'status'].includes(change.kind) ||
      ('slot' in change && change.slot.environment),
  );
  if (role && ((takesAdmin && !role.admin) || (writes.length > 0 && !role.push)))
    throw refusal(
      `The token's user lacks the ${takesAdmin ? 'admin' : 'write'} role in ${name}, which these changes take.`,
      'Ask an admin to run `tfseal setup`. A classic token needs the `repo` scope, and a fine-grained one "Administration: write" and what docs/getting-started.md lists.',
    );
  if (unread.length > 0) throw lacking(unread);

  // Sending the rules replaces the reviewers, so all of them must have been seen.
  const blind = changes.flatMap((change) =>
    change.kind === 'environment' && change.rules && named(state.environments, change.name)?.isReviewed
      ? change.name
      : [],
  );
  if (state.hiddenTeams && blind.length > 0) {
    const purpose = `see which teams review ${few(blind)}, so a change could drop them`;
    throw lacking([new Unread(purpose, state.hiddenTeams.permission)]);
  }
}
