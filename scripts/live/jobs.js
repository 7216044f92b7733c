import { cleanUp, isLedgerUnused } from './clean.js';
import { neededBytes, probeOrder, probePayload, probeVisibility } from './deployments.js';
import {
  approvalsOf,
  probePermitted,
  probeRerun,
  probeTeam,
  probeUnpermitted,
  reviewerRule,
} from './environments.js';
import { couldNotLook } from './finding.js';
import { probeComment, probeStatus } from './marks.js';
import { judgeApply, judgeBypass, judgePlan, judgeRepeat, judgeUnapproved } from './play.js';

/** The rows of the table, each with the job of live.yml that tries it. */
export const assumptions = Object.entries({
  plan: ['plan', judgePlan, 'The plan action seals a plan and stores it.'],
  unapproved: ['unapproved', judgeUnapproved, 'A job outside the environment is refused, in any attempt.'],
  bypass: ['bypass', judgeBypass, 'A bypass is not listed as an approval, so the apply is refused.'],
  apply: [
    'apply',
    judgeApply,
    'After an approval, the apply action applies that plan and names the approver.',
  ],
  repeat: ['apply', judgeRepeat, 'The ledger stops a second apply of the same plan.'],
  rerun: ['apply', probeRerun, "A re-run waits for a new approval, which is added to the run's list."],
  permitted: [
    'reads',
    probePermitted,
    "`actions: read` is enough to read an environment and a run's approvals.",
  ],
  unpermitted: [
    'writes',
    probeUnpermitted,
    'Without `actions: read`, an environment does not look missing or unprotected.',
  ],
  team: ['reads', probeTeam, "The job's token sees that reviewers are required, even if it sees no team."],
  payload: [
    'writes',
    probePayload,
    `A deployment keeps a payload of ${neededBytes.toLocaleString('en')} bytes.`,
  ],
  order: ['writes', probeOrder, 'A later deployment has a higher ID, and the list has the newest first.'],
  visibility: [
    'writes',
    probeVisibility,
    'A new deployment is listed within seconds, and not before one with a lower ID.',
  ],
  comment: ['writes', probeComment, "A comment with tfseal's marker comes back byte for byte."],
  status: ['writes', probeStatus, "A commit status has GitHub's own time and author."],
  deletion: ['report', cleanUp, "A job's token can delete the deployments and artifacts that this run made."],
}).map(([name, [job, probe, text]]) => ({ name, job, probe, text }));

export async function findingsOf(job, context) {
  const findings = {};
  for (const { name, probe } of assumptions.filter((one) => one.job === job)) {
    try {
      findings[name] = await probe(context);
    } catch (error) {
      findings[name] = couldNotLook(error.message);
    }
  }
  return findings;
}

/** What a job finds out for later ones. If it cannot, nothing is played. */
export const handovers = {
  reads: async (context) => ({
    protected: Boolean(await reviewerRule(context).catch(() => undefined)),
    approvals: (await approvalsOf(context).catch(() => undefined))?.length ?? '',
  }),
  writes: async (context) => ({ record: await isLedgerUnused(context) }),
};
