import { Octokit } from '@octokit/rest';
import { request } from '../base/http.js';
import { Refusal } from '../base/refusal.js';
import type { Protection } from '../setup/doctor/environments.js';
import { ask, isForbidden, statusOf } from './client.js';

/** Reads the rules of environments from outside a workflow. */
export function environmentReader(apiUrl: string, token: string, repo: { owner: string; repo: string }) {
  const ignore = () => undefined;
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const api = new Octokit({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'tfseal',
    request: { fetch: request },
    log,
  });
  const unreadable = (error: unknown) => {
    if (!isForbidden(error)) throw error;
    throw new Refusal(
      'github-failed',
      `The token may not read the environments of ${repo.owner}/${repo.repo}.`,
      {
        remedy: 'Use a valid token with `actions: read` on that repository, such as `gh auth token` prints.',
      },
    );
  };

  return (name: string): Promise<Protection | undefined> =>
    ask('read the environment', 'actions: read', async () => {
      const request = { signal: AbortSignal.timeout(30_000) };
      const found = await api.repos
        .getEnvironment({ ...repo, environment_name: name, request })
        .catch((error: unknown) => (statusOf(error) === 404 ? undefined : unreadable(error)));
      if (!found) {
        // A repository that the token cannot see gives the same answer as a missing environment.
        await api.repos.get({ ...repo, request }).catch(unreadable);
        return undefined;
      }
      const rules = found.data.protection_rules?.flatMap((rule) => ('reviewers' in rule ? rule : [])) ?? [];
      return {
        reviewers: rules
          .flatMap(({ reviewers = [] }) => reviewers)
          .flatMap(({ reviewer }) =>
            reviewer ? ('login' in reviewer ? reviewer.login : reviewer.slug) : [],
          ),
        preventsSelfReview: rules.some((rule) => rule.prevent_self_review),
        anyBranch: found.data.deployment_branch_policy === null,
      };
    });
}
