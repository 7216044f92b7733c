import { messageOf, Refusal } from '../../base/refusal.js';
import { failedTo, isForbidden, requestError } from '../failures.js';

/** What a token may not do, and the permissions that it takes, as the page of a fine-grained token names them. */
export class Unread {
  constructor(
    readonly purpose: string,
    readonly permission: string,
  ) {}

  get advice(): string {
    const scope = this.permission.includes('Members') ? '`repo` and `read:org` scopes' : '`repo` scope';
    return `A classic token needs the ${scope}, and a fine-grained one ${this.permission}.`;
  }
}

/** GitHub's header, such as `administration=write,members=read; issues=write`, is right where this code is out of date. */
function acceptedIn(error: unknown): string | undefined {
  const header = requestError.safeParse(error).data?.response?.headers['x-accepted-github-permissions'];
  if (typeof header !== 'string' || !/=(read|write|admin)/.test(header)) return undefined;
  const titleOf = (entry: string) =>
    `"${entry
      .trim()
      .replace(/^actions_/, '')
      .replaceAll('_', ' ')
      .replace('=', ': ')
      .replace(/^./, (first) => first.toUpperCase())}"`;
  return header
    .split(';')
    .map((all) => all.split(',').map(titleOf).join(' and '))
    .join(', or ');
}

/** GitHub has no code for a feature that the owner's plan lacks, only these words. */
export class NotInPlan extends Error {}

/** What `send` gives, or the permission that the token lacks. Any other failure is thrown. */
export async function tryTo<Reply>(
  purpose: string,
  permission: string,
  send: () => Promise<Reply>,
): Promise<Reply | Unread> {
  try {
    return await send();
  } catch (error) {
    if (error instanceof Refusal || error instanceof NotInPlan) throw error;
    if (/billing plan|upgrade to GitHub/i.test(messageOf(error))) throw new NotInPlan(messageOf(error));
    if (/SAML enforcement/i.test(messageOf(error)))
      throw new Refusal(
        'github-failed',
        `The token may not ${purpose}: the organisation uses single sign-on.`,
        {
          remedy:
            'Authorise the token for the organisation, under "Configure SSO" on the page of your tokens.',
        },
      );
    if (!isForbidden(error)) throw failedTo(purpose, error);
    return new Unread(purpose, acceptedIn(error) ?? `"${permission}"`);
  }
}

export function lacking(all: Unread[]): Refusal {
  const each = (textOf: (one: Unread) => string) => [...new Set(all.map(textOf))];
  const { purpose, advice } = new Unread(
    each((one) => one.purpose).join(', nor '),
    each((one) => one.permission).join(', '),
  );
  return new Refusal('github-failed', `The token may not ${purpose}. ${advice}`, {
    remedy: 'Set GH_TOKEN to such a token of an admin of the repository, as `gh auth token` prints for one.',
  });
}

export async function must<Reply>(
  purpose: string,
  permission: string,
  send: () => Promise<Reply>,
): Promise<Reply> {
  const reply = await tryTo(purpose, permission, send);
  if (reply instanceof Unread) throw lacking([reply]);
  return reply;
}
