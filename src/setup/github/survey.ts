import { existsSync } from 'node:fs';
import { invalidInput } from '../../base/refusal.js';
import { readText } from '../../base/text.js';
import { isTeam } from '../../config/reviews.js';
import type { Repository } from '../../github/client.js';
import { readState } from '../../github/settings/read.js';
import type { Account, Profile, State } from '../../github/settings/state.js';
import { parseKey } from '../../seal/keys.js';
import type { Redactor } from '../../secrets/redactor.js';
import type { LocalKey } from './difference.js';
import type { Needs } from './needs.js';

/** Reads all that the needs speak of. */
export function survey(
  github: Repository,
  profile: Profile,
  needs: Needs,
  accounts: Account[] = [],
): Promise<State> {
  const environments = needs.environments.map(({ name }) => name);
  const reviews = needs.reviews && {
    ...needs.reviews,
    teams: needs.reviews.rules.flatMap(({ from = [] }) => from.filter(isTeam)),
  };
  return readState(github, profile, { environments, accounts, labels: needs.labels.length > 0, reviews });
}

export async function readLocalKey(
  path: string,
  redactor: Redactor,
): Promise<LocalKey & { identities: string[] }> {
  if (!existsSync(path)) return { path, recipients: [], identities: [] };
  const key = await parseKey(await readText(path), redactor);
  if ('identities' in key) return { path, ...key };
  throw invalidInput(
    `${path} holds no age key.`,
    'Give --key-out the file that `tfseal init` made, or a new one.',
  );
}
