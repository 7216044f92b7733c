import { advised } from '../base/events.js';
import { isUnmerged } from '../github/context.js';
import { isIssueClosing } from '../github/issues/own.js';
import { dispatchSteps } from '../github/workflows.js';
import { fold } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import type { ActionStep } from './step.js';

/** Adds what a person can do next with this repository's workflows. */
export async function withNextSteps({ settings, github }: ActionStep, outcome: Outcome): Promise<Outcome> {
  const code = outcome.error?.code;
  const isByHash =
    outcome.command === 'apply'
      ? settings.approval === 'merge' && (code === 'needs-review' || code === 'not-approved')
      : outcome.changes && settings.upload !== false && !isUnmerged(github) && !isIssueClosing(github);
  const sha256 = outcome.seal?.sha256 ?? settings.sha256;
  const steps = sha256 && isByHash ? await dispatchSteps(github, sha256, outcome) : [];
  return fold(outcome, steps.map(advised));
}
