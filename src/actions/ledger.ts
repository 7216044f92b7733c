import { millisecondsOf } from '../config/values.js';
import { pullOfCommit } from '../github/comments.js';
import { isUnmerged } from '../github/context.js';
import { briefingOf } from '../plan/briefing.js';
import type { PlanHost } from '../plan/plan.js';
import { type ActionStep, ledgerFor } from './step.js';

/** The ledger's part in a plan. Only merged code has one. */
export function ledgerHostFor(step: ActionStep): Pick<PlanHost, 'ledger' | 'brief' | 'pullsOf'> {
  const { job, settings, github } = step;
  const ledger = isUnmerged(github) || settings['pr-number'] ? undefined : ledgerFor(step);
  if (!ledger) return {};
  const waiting = {
    patienceMs: millisecondsOf(settings['lock-timeout']),
    cancellation: job.cancellation,
    progress: (text: string) => job.log.progress(text),
  };
  return {
    ledger,
    brief: (choice, committedAt, emit) =>
      briefingOf(
        choice,
        settings.environment,
        { ledger, code: { ...github.origin, committedAt }, ...waiting },
        emit,
      ),
    // The list is for people, and a token that may not read it must not stop a deploy.
    pullsOf: (commit) =>
      pullOfCommit(github, commit).then(
        (number) => (number === undefined ? [] : [number]),
        () => undefined,
      ),
  };
}
