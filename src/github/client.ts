import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';
import pRetry, { AbortError } from 'p-retry';
import { z } from 'zod';
import { request } from '../base/http.js';
import { Refusal } from '../base/refusal.js';
import { isLoopback } from '../config/gate.js';
import type { RunContext } from './context.js';
import {
  failedTo,
  isForbidden,
  isRateLimit,
  markAsWorkstations,
  NotPermitted,
  notPermitted,
  requestError,
  statusOf,
} from './failures.js';

export interface RepositoryAddress {
  repo: { owner: string; repo: string };
  apiUrl: string;
}

/** A client for one repository, in a job or on a workstation. */
export interface Repository extends RepositoryAddress {
  api: Octokit;
  /** For a request whose failure does not matter: it is sent at once, not repeated, and not awaited for long. */
  courtesy: Octokit;
  token: string | undefined;
}

/** The client of a job, which also knows its run. */
export interface GitHub extends Repository, RunContext {
  /** The logins that this token may write as. An app's name can come with or without its suffix. */
  logins: () => Promise<string[]>;
  /** Whether a login is the one that this token writes as. */
  isSelf: (login: string | undefined) => Promise<boolean>;
}

// The next version has no `merge_commit_sha`.
const apiVersion = '2022-11-28';
const requestTimeoutMs = 30_000;
const courtesyTimeoutMs = 3000;
const longestWaitSeconds = 120;
const ignore = () => undefined;

function clientsFor(apiUrl: string, token: string | undefined) {
  const onLimit = (seconds: number, _options: unknown, _api: unknown, retries: number) =>
    seconds <= longestWaitSeconds && retries < 3;
  const optionsFor = (timeoutMs: number) => {
    const timed: typeof fetch = (url, options) =>
      request(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
    return {
      auth: token,
      baseUrl: apiUrl,
      userAgent: 'tfseal',
      request: { fetch: timed },
      log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    };
  };
  // The pauses between writes are for GitHub's sake. A limit that a server announces is obeyed anywhere.
  const pauses = isLoopback(new URL(apiUrl).hostname)
    ? { write: new Bottleneck.Group(), notifications: new Bottleneck.Group() }
    : {};
  const api = new (Octokit.plugin(retry, throttling))({
    ...optionsFor(requestTimeoutMs),
    throttle: { ...pauses, onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
  });
  const courtesy = new Octokit(optionsFor(courtesyTimeoutMs));
  // The throttle counts a GraphQL query as a write, and would make the comment wait a second after it.
  const unpaced = new (Octokit.plugin(retry))(optionsFor(requestTimeoutMs));
  for (const client of [api, courtesy, unpaced]) {
    client.hook.before('request', ({ headers }) => {
      headers['x-github-api-version'] = apiVersion;
    });
  }
  return { api, courtesy, unpaced };
}

/** The client of a person, whose token is in GH_TOKEN. */
export function connectWorkstation({ repo, apiUrl }: RepositoryAddress, token: string): Repository {
  const { api, courtesy } = clientsFor(apiUrl, token);
  api.hook.error('request', (error) => {
    markAsWorkstations(error, `${repo.owner}/${repo.repo}`);
    throw error;
  });
  return { repo, apiUrl, api, courtesy, token };
}

export const workflowLogin = 'github-actions[bot]';

export function connect(context: RunContext, token: string | undefined): GitHub {
  const { api, courtesy, unpaced } = clientsFor(context.apiUrl, token);
  let viewer: Promise<string> | undefined;
  const logins = async () => {
    // REST has no way for a workflow's token to ask who it is.
    viewer ??= unpaced.graphql('query { viewer { login } }').then(
      (reply) => z.object({ viewer: z.object({ login: z.string() }) }).parse(reply).viewer.login,
      (error: unknown) => {
        // A token that may not ask is the workflow's own. An outage says nothing, and the wrong login would be trusted.
        const status = statusOf(error) ?? 0;
        if (status < 500 && !isRateLimit(error)) return workflowLogin;
        viewer = undefined;
        throw failedTo('say whose token this is', error);
      },
    );
    const self = await viewer;
    return self.endsWith('[bot]') ? [self] : [self, `${self}[bot]`];
  };
  const isSelf = async (login: string | undefined) => (await logins()).includes(login ?? '');
  return { ...context, api, courtesy, token, logins, isSelf };
}

export { isForbidden, NotPermitted, statusOf };

/** Runs requests, and turns their failure into one that names the permission they need. */
export async function ask<Reply>(
  purpose: string,
  permission: string,
  send: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await send();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw isForbidden(error) ? notPermitted(purpose, permission, error) : failedTo(purpose, error);
  }
}

/** Creates something once. A failed reply does not mean that nothing was stored, so look before trying again. */
export async function createOnce<Thing>(
  create: (once: { request: { retries: number } }) => Promise<Thing>,
  find: () => Promise<Thing | undefined>,
): Promise<Thing> {
  const createOrFind = (attempt: number) =>
    create({ request: { retries: 0 } }).catch(async (error: unknown) => {
      const { status = 500, response } = requestError.safeParse(error).data ?? {};
      const seconds = Number(response?.headers['retry-after'] ?? attempt) || attempt;
      const giveUp = (cause: unknown) =>
        Promise.reject(new AbortError(cause instanceof Error ? cause : String(cause)));
      if ((status < 500 && status !== 429) || seconds > longestWaitSeconds) return giveUp(error);
      await sleep(seconds * 1000);
      const found = await find().catch(giveUp);
      if (found === undefined) throw error;
      return found;
    });
  return pRetry(createOrFind, { retries: 2, minTimeout: 0 });
}
