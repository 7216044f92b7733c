import { waiverOf } from '../plan/plan.js';
import type { GateSource } from '../gate/gate.js';
import type { GitHub } from '../github/client.js';
import { isUnmerged } from '../github/context.js';
import type { Job } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import { headOf } from '../git/git.js';
import { idTokenSource } from './runner.js';

/** A pull request is graded by the rules of its base, so that it cannot loosen them for itself. */
export async function gateSourceOf({ settings }: Job, github: GitHub): Promise<GateSource> {
  const { pull_request: pull, merge_group: queue, sender } = github.payload;
  const waiver = waiverOf(settings, sender?.login);
  if (waiver && github.origin.event !== 'workflow_dispatch') {
    throw new Refusal('invalid-input', '`allow-destroy` counts only in a run that a person starts by hand.', {
      remedy: 'Pass it from a workflow_dispatch input, or add an exception to tfseal.exceptions.yml.',
    });
  }
  const base = isUnmerged(github) ? (pull?.base.sha ?? queue?.base_sha) : undefined;
  if (isUnmerged(github) && !base) {
    throw new Refusal('denied', 'The event names no base commit to take the rules of the gate from.', {
      remedy: 'Run the plan on pull_request or merge_group.',
    });
  }
  // A manual run or a comment can check out a pull request. The run's own commit is then its base.
  const { commit } = github.origin;
  const isOtherCode = settings['pr-number'] && (await headOf(settings.root))?.commit !== commit;
  return {
    base: base ?? (isOtherCode ? commit : undefined),
    waiver,
    idToken: idTokenSource(),
  };
}
