import { z } from 'zod';
import { messageOf, Refusal } from '../base/refusal.js';

export const requestError = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

export function statusOf(error: unknown): number | undefined {
  return requestError.safeParse(error).data?.status;
}

/** For a request to which this status is an answer. */
export const unless = (status: number) => (error: unknown) => {
  if (statusOf(error) !== status) throw error;
  return undefined;
};

export const isRateLimit = (error: unknown) =>
  statusOf(error) === 429 || /rate limit/i.test(messageOf(error));

export function isForbidden(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}

/** The repository of each failed request that a person made. A person has no job to give permissions to. */
const workstations = new WeakMap<object, string>();

export function markAsWorkstations(error: Error, repository: string): void {
  workstations.set(error, repository);
}

const workstationOf = (error: unknown) => (error instanceof Error ? workstations.get(error) : undefined);

export class NotPermitted extends Refusal {
  constructor(
    purpose: string,
    permission: string,
    remedy = `Add \`${permission}\` to the job's permissions.`,
  ) {
    super('github-failed', `The token may not ${purpose}. That takes \`${permission}\`.`, { remedy });
  }
}

export function notPermitted(purpose: string, permission: string, error: unknown): NotPermitted {
  const repository = workstationOf(error);
  return new NotPermitted(
    `${purpose} (${answerIn(error)})`,
    permission,
    repository && `Set GH_TOKEN to a token that has \`${permission}\` on ${repository}.`,
  );
}

const answerIn = (error: unknown) =>
  messageOf(error)
    .replace(/ - https:\S+$/, '')
    .replace(/\.$/, '')
    .slice(0, 300);

export function failedTo(purpose: string, error: unknown): Refusal {
  const inJob = !workstationOf(error);
  const lasting = lastingRemedy(error, inJob);
  const again = inJob ? 'Re-run the job' : 'Run the command again';
  const when = isRateLimit(error) ? "the token's rate limit has been reset" : 'GitHub answers again';
  return new Refusal(
    'github-failed',
    `GitHub ${lasting ? 'refused' : 'failed'} to ${purpose}: ${answerIn(error)}.`,
    { remedy: lasting ?? `${again} when ${when}.` },
  );
}

/** For an answer that a second try would get again. */
function lastingRemedy(error: unknown, inJob: boolean): string | undefined {
  switch (statusOf(error)) {
    case 401:
      return inJob
        ? "The token has expired, was revoked or is for another host. Give the `token` input a valid one, or leave it out to use the job's own."
        : 'The token has expired, was revoked or is for another host. Set GH_TOKEN to a valid one, such as `gh auth token` prints.';
    case 410:
      return /issues? (are|has been) disabled/i.test(messageOf(error))
        ? "Turn on Issues under Features in the repository's settings."
        : "What was asked for is deleted, has expired or is turned off, and will not come back by itself. Check the repository's settings, or start again from a new plan. If GitHub names its API version, update tfseal.";
    case 422:
      return 'GitHub rejects the request itself, so a second try would end the same way. Correct what its answer names. If that is nothing that you set, report this message to the tfseal project.';
    default:
      return undefined;
  }
}
