import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { invalidInput } from '../base/refusal.js';
import type { Origin } from '../seal/manifest.js';

const side = z.object({
  sha: z.string(),
  ref: z.string(),
  repo: z.object({ full_name: z.string() }).nullish(),
});
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** A pull request in a stack is merged into the stack's trunk, and not into the branch below it. */
export const pullSchema = z
  .object({
    number: z.number(),
    merged: z.boolean().nullish(),
    head: side,
    base: side,
    stack: optional(z.object({ base: z.object({ ref: z.string(), sha: z.string() }) })),
  })
  .transform(({ stack, ...pull }) => {
    const isUpperLayer = stack !== undefined && stack.base.ref !== pull.base.ref;
    return { ...pull, isUpperLayer, base: isUpperLayer ? { ...pull.base, ...stack.base } : pull.base };
  });

const payloadSchema = z.object({
  action: optional(z.string()),
  before: optional(z.string()),
  pull_request: optional(pullSchema),
  merge_group: optional(z.object({ base_sha: z.string() })),
  issue: optional(z.object({ number: z.number(), body: z.string().nullish() })),
  repository: optional(z.object({ default_branch: z.string() })),
  inputs: optional(z.record(z.string(), z.unknown())),
  sender: optional(z.object({ login: z.string(), type: z.string() })),
});

const variables = z.object({
  GITHUB_REPOSITORY: z.string().includes('/'),
  GITHUB_SHA: z.string(),
  GITHUB_REF: z.string().default(''),
  GITHUB_EVENT_NAME: z.string(),
  GITHUB_EVENT_PATH: z.string(),
  GITHUB_WORKSPACE: z.string(),
  GITHUB_WORKFLOW: z.string().default(''),
  GITHUB_JOB: z.string(),
  GITHUB_ACTOR: z.string().optional(),
  GITHUB_TRIGGERING_ACTOR: z.string().optional(),
  RUNNER_NAME: z.string().optional(),
  GITHUB_RUN_ID: z.coerce.number(),
  GITHUB_RUN_ATTEMPT: z.coerce.number().default(1),
  GITHUB_SERVER_URL: z.string().default('https://github.com'),
  GITHUB_API_URL: z.string().default('https://api.github.com'),
});

export type RunContext = ReturnType<typeof readContext>;

export function readContext() {
  const parsed = variables.safeParse(process.env);
  if (!parsed.success) {
    throw invalidInput(
      `${String(parsed.error.issues[0]?.path[0])} is not set as a runner sets it.`,
      'Run this as a step of a GitHub workflow. Anywhere else, use the tfseal command.',
    );
  }
  const env = parsed.data;
  const [owner = '', repo = ''] = env.GITHUB_REPOSITORY.split('/');
  const origin = {
    repository: env.GITHUB_REPOSITORY,
    commit: env.GITHUB_SHA,
    ref: env.GITHUB_REF,
    event: env.GITHUB_EVENT_NAME,
    run: { id: env.GITHUB_RUN_ID, attempt: env.GITHUB_RUN_ATTEMPT },
    job: env.GITHUB_JOB,
  } satisfies Origin;
  return {
    origin,
    repo: { owner, repo },
    payload: payloadSchema.parse(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8'))),
    /** Who started this attempt of the run. */
    actor: env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR,
    runner: env.RUNNER_NAME,
    workspace: env.GITHUB_WORKSPACE,
    workflow: env.GITHUB_WORKFLOW,
    serverUrl: env.GITHUB_SERVER_URL,
    apiUrl: env.GITHUB_API_URL,
    runUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
  };
}

export function isPullRequestEvent(event: string): boolean {
  return event.startsWith('pull_request') || event === 'merge_group';
}

/** Whether the run is of code that has not been merged. */
export function isUnmerged({ origin, payload }: RunContext): boolean {
  return isPullRequestEvent(origin.event) && !payload.pull_request?.merged;
}

export function isFork({ origin, payload }: RunContext): boolean {
  const pull = payload.pull_request;
  // A pull request that cannot be read is not known to be the repository's own.
  if (!pull) return origin.event.startsWith('pull_request');
  return pull.head.repo?.full_name.toLowerCase() !== origin.repository.toLowerCase();
}
