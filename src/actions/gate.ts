import { invalidInput, Refusal } from '../base/refusal.js';
import { waiverOf } from '../config/to-request.js';
import type { GateSource } from '../gate/gate.js';
import { headOf } from '../git/git.js';
import { isUnmerged } from '../github/context.js';
import { idTokenSource } from './runner.js';
import type { ActionStep } from './step.js';

/** A pull request is graded by the rules of its base, so that it cannot loosen them for itself. */
export async function gateSourceOf({ job, settings, github }: ActionStep): Promise<GateSource> {
  const { pull_request: pull, merge_group: queue, sender, before } = github.payload;
  const asked = waiverOf(settings);
  const waiver = asked && { ...asked, by: sender?.login };
  if (waiver && github.origin.event !== 'workflow_dispatch') {
    throw invalidInput(
      '`allow-destroy` counts only in a run that a person starts by hand.',
      'Pass it from a workflow_dispatch input, or add an exception to tfseal.exceptions.yml.',
    );
  }
  const base = isUnmerged(github) ? (pull?.base.sha ?? queue?.base_sha) : undefined;
  if (isUnmerged(github) && !base) {
    throw new Refusal(
      'denied',
      'This event names no commit of the base branch, so tfseal cannot read the policy to check the plan against.',
      {
        remedy: 'Run the plan on pull_request or merge_group.',
      },
    );
  }
  // A manual run or a comment can check out a pull request. The run's own commit is then its base.
  const { commit } = github.origin;
  const isOtherCode = settings['pr-number'] && (await headOf(job.root, job))?.commit !== commit;
  return {
    base: base ?? (isOtherCode ? commit : undefined),
    // A new branch has only zeros there.
    previous: settings.since ?? (before && /[^0]/.test(before) ? before : undefined),
    waiver,
    idToken: idTokenSource(),
  };
}
