import { readContext } from '../github/context.js';
import type { Outcome } from '../report/outcome.js';
import { advise } from './advice/advise.js';
import { pipelineOf, reviewersOf } from './advice/reading.js';
import type { Situation } from './advice/situation.js';
import type { ActionStep } from './step.js';

/** A step that could not be opened, and a post step, have only the run to go by. */
export async function situationOf(step: ActionStep | undefined, outcome: Outcome): Promise<Situation> {
  const context = step?.github ?? readContext();
  const pipeline = await pipelineOf({ context, github: step?.github, config: step?.settings.file }, outcome);
  return { pipeline, context, outcome, settings: step?.settings ?? {} };
}

/** Says what a person can do next with this repository's workflows. If they cannot be read, the general words stay. */
export async function withNextSteps(step: ActionStep | undefined, outcome: Outcome): Promise<Outcome> {
  const { command, error, changes, units, notes } = outcome;
  const isSettled =
    units.length > 0 && units.every(({ status }) => status === 'no-changes' || status === 'applied');
  if (isSettled && !error && !notes.some(({ way }) => way)) return outcome;
  try {
    const situation = await situationOf(step, outcome);
    const isWaiting = step && command === 'plan' && changes && !error && !step.settings.leg;
    const reviewers = isWaiting ? await reviewersOf(step.github, situation.pipeline, outcome) : undefined;
    return advise({ ...situation, reviewers });
  } catch {
    return outcome;
  }
}
