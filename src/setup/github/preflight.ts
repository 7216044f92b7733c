import { Refusal } from '../../base/refusal.js';
import { lacking } from '../../github/settings/permissions.js';
import { unreadIn } from '../../github/settings/read.js';
import type { Change, Situation } from './difference.js';
import { assertReviewersSeen } from './environments.js';

/** Refuses what would be done blind, or is known to fail half-way. What a fine-grained token may write is not told. */
export function assertPermitted(changes: Change[], situation: Situation): void {
  const { state } = situation;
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
      ['access', 'environment'].includes(change.kind) || ('slot' in change && change.slot.environment),
  );
  if (role && ((takesAdmin && !role.admin) || (writes.length > 0 && !role.push)))
    throw refusal(
      `The token's user lacks the ${takesAdmin ? 'admin' : 'write'} role in ${name}, which these changes take.`,
      'Ask an admin to run `tfseal setup`. A classic token needs the `repo` scope, and a fine-grained one "Administration: write" and what docs/setup.md lists.',
    );
  if (unread.length > 0) throw lacking(unread);
  for (const change of changes)
    if (change.kind === 'environment' && change.rules) assertReviewersSeen(change.name, situation);
}
