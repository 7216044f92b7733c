import * as core from '@actions/core';
import { decodeJwt } from 'jose';
import { invalidInput, messageOf, notApproved, Refusal } from '../../base/refusal.js';
import { sameEnvironment } from '../../config/values.js';
import type { Approver } from '../../seal/approval.js';
import type { Manifest } from '../../seal/manifest.js';
import { ask, type GitHub, isForbidden, statusOf } from '../client.js';
import { assertThisRun } from './run.js';

export function environmentApprover(github: GitHub, environment: string | undefined): Approver {
  if (!environment) {
    throw invalidInput(
      '`approval: environment` needs the `environment` input.',
      "Set it to the name in the job's own `environment:` line, or choose another `approval`.",
    );
  }
  return async ({ manifest }) => {
    await assertProtected(github, environment);
    assertEarlierJob(github, manifest);
    const approver = await approverOf(github, environment);
    const claimed = await assertRunsIn(github, environment);
    const evidence = `${environment} was approved in this run${claimed ? ', and the OIDC token puts this job in it' : ''}`;
    return { mode: 'environment', promise: 'exact', approver, evidence };
  };
}

const unreadable = (what: string) =>
  notApproved(
    `The token may not read ${what}, so no approval can be proved.`,
    "Add `actions: read` to the job's permissions.",
  );

async function assertProtected({ api, repo }: GitHub, name: string): Promise<void> {
  const { data } = await ask('read the environment', 'actions: read', () =>
    api.repos.getEnvironment({ ...repo, environment_name: name }).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw isForbidden(error) ? unreadable(`the environment ${name}`) : error;
      throw notApproved(
        `The repository has no environment ${name}.`,
        'Check the spelling, or run `tfseal setup` to create it with required reviewers. If your GitHub plan has none, use `approval: dispatch`.',
      );
    }),
  );
  // The job's token may not see teams, so the rule's list can be empty. The recorded approval is the proof.
  if (data.protection_rules?.some(({ type }) => type === 'required_reviewers')) return;
  throw notApproved(
    `The environment ${name} has no required reviewers, so nobody had to approve this job.`,
    'Run `tfseal setup` to add required reviewers to it. On a private repository that takes GitHub Enterprise; without it, use `approval: dispatch` or `approval: merge`.',
  );
}

function assertEarlierJob(github: GitHub, manifest: Manifest): void {
  assertThisRun(github, manifest);
  if (manifest.job !== github.origin.job) return;
  throw notApproved(
    'The plan was made in this job, after the job was approved, so the reviewer cannot have seen it.',
    'Plan in a job of its own, with another ID, and let this one `need` it.',
  );
}

/** One login for each approval of the environment in this run, whichever job or attempt it let through. */
export async function approvalsOf({ api, repo, origin }: GitHub, name: string): Promise<string[]> {
  const { data } = await ask("read the run's approvals", 'actions: read', () =>
    api.actions.getReviewsForRun({ ...repo, run_id: origin.run.id }).catch((error: unknown) => {
      throw isForbidden(error) ? unreadable("this run's approvals") : error;
    }),
  );
  return data
    .filter(
      ({ state, environments }) =>
        state === 'approved' && environments.some((one) => sameEnvironment(one.name, name)),
    )
    .map(({ user }) => user.login);
}

async function approverOf(github: GitHub, name: string): Promise<string> {
  const logins = await approvalsOf(github, name);
  if (logins.length > 0) return [...new Set(logins)].join(', ');
  throw notApproved(
    `Nobody approved ${name} in this run.`,
    `Give the apply job the line \`environment: ${name}\`, and have a reviewer approve it. Bypassing the rule is no approval.`,
  );
}

/** An approval names neither job nor attempt. Only the token shows that this job had to wait for one. */
async function assertRunsIn({ origin }: GitHub, name: string): Promise<boolean> {
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    if (origin.run.attempt === 1) return false;
    throw notApproved(
      'In a re-run, the approval could be that of an earlier attempt, and this job has no OIDC token to show otherwise.',
      "Add `id-token: write` to the job's permissions, or start a new run.",
    );
  }

  const token = await core.getIDToken('tfseal').catch((error: unknown) => {
    throw new Refusal(
      'github-failed',
      `GitHub gave this job no OIDC token: ${messageOf(error).replace(/\s+/g, ' ')}`,
      {
        remedy: 'Re-run the job.',
      },
    );
  });
  const claim = decodeJwt(token).environment;
  if (typeof claim === 'string' && sameEnvironment(claim, name)) return true;
  throw notApproved(
    `This job runs ${typeof claim === 'string' ? `in the environment ${claim}` : 'in no environment'}, not in ${name}.`,
    `Give the job the line \`environment: ${name}\`.`,
  );
}
