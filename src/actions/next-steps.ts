import { readContext } from '../github/context.js';
import type { Outcome } from '../report/outcome.js';
import { advise, needsAdvice } from './advice/advise.js';
import { pipelineOf, reviewersOf } from './advice/reading.js';
import type { Situation } from './advice/situation.js';
import type { ActionStep } from './step.js';

/** A step that could not be opened, and a post step, have only the run to go by. */
function occasionOf(step: ActionStep | undefined, outcome: Outcome) {
  return { context: step?.github ?? readContext(), outcome, settings: step?.settings ?? {} };
}

export async function situationOf(step: ActionStep | undefined, outcome: Outcome): Promise<Situation> {
  const occasion = occasionOf(step, outcome);
  const source = { context: occasion.context, github: step?.github, config: step?.settings.file };
  return { ...occasion, pipeline: await pipelineOf(source, outcome) };
}

/** Says what a person can do next with this repository's workflows. If they cannot be read, the general words stay. */
export async function withNextSteps(step: ActionStep | undefined, outcome: Outcome): Promise<Outcome> {
  const { command, error, changes } = outcome;
  try {
    if (!needsAdvice(occasionOf(step, outcome))) return outcome;
    const situation = await situationOf(step, outcome);
    const isWaiting = step && command === 'plan' && changes && !error && !step.settings.leg;
    const reviewers = isWaiting ? await reviewersOf(step.github, situation.pipeline, outcome) : undefined;
    return advise({ ...situation, reviewers });
  } catch {
    return outcome;
  }
}
