import { notApproved } from '../../base/refusal.js';
import { branchOf, short } from '../../base/wording.js';
import type { Approver } from '../../seal/approval.js';
import { ask, type GitHub } from '../client.js';
import { isPullRequestEvent } from '../context.js';
import { placeCommit } from '../deployments.js';

/** `storedBy` gives the run that uploaded the seal, unless the user carried it. */
export function dispatchApprover(github: GitHub, storedBy: () => Promise<number | undefined>): Approver {
  const { api, repo, origin, payload } = github;
  const planAgain = {
    remedy: 'Plan on this branch, review that plan, and give its hash to a manual run.',
    way: { kind: 'plan-again' },
  } as const;

  return async ({ sha256, manifest }) => {
    const typed = Object.values(payload.inputs ?? {}).some(
      (value) => typeof value === 'string' && value.toLowerCase().includes(sha256),
    );
    if (origin.event !== 'workflow_dispatch' || !typed) {
      throw notApproved(
        'Nobody typed this SHA-256 into a manual run.',
        'Start the workflow by hand with the hash from the reviewed plan as an input, and pass that input on as `sha256`.',
      );
    }
    if (payload.sender?.type !== 'User') {
      throw notApproved(
        'This run was started by a bot, not by a person.',
        'Have a person review the plan and start the run.',
      );
    }
    const runId = manifest.run?.id;
    if (runId === undefined || runId !== ((await storedBy()) ?? runId)) {
      throw notApproved(
        'The artifact with this plan was uploaded by another run than the one that made the plan.',
        planAgain,
      );
    }

    // The manifest is the planning job's own word, and a pull request can change what that job does.
    const { data: run } = await ask("read the plan's run", 'actions: read', () =>
      api.actions.getWorkflowRun({ ...repo, run_id: runId }),
    );
    if (isPullRequestEvent(run.event)) {
      throw notApproved('The plan is of a pull request, whose code was not merged.', planAgain);
    }
    if (run.head_branch !== branchOf(origin.ref) || manifest.ref !== origin.ref) {
      throw notApproved(
        `The plan is of ${run.head_branch ?? 'no branch'}, and this run of ${branchOf(origin.ref)}.`,
        planAgain,
      );
    }
    const isLater = run.head_sha !== origin.commit;
    const isBehind = async () => (await placeCommit(github, origin.commit, run.head_sha)) === 'later';
    if (manifest.commit !== run.head_sha || (isLater && !(await isBehind()))) {
      throw notApproved(
        `The plan is of commit ${short(manifest.commit ?? run.head_sha)}, which does not lead to this run's ${short(origin.commit)}.`,
        planAgain,
      );
    }
    return {
      mode: 'dispatch',
      promise: 'exact',
      laterCommit: isLater ? origin.commit : undefined,
      approver: payload.sender.login,
      evidence: `the hash from run ${runId} was typed into this one`,
    };
  };
}
