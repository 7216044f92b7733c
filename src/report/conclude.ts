import { cancelled } from '../base/cancellation.js';
import type { Runtime } from '../config/job.js';
import { toFailure, type Failure } from '../base/refusal.js';
import { emptyOutcome, type Outcome } from './outcome.js';

/** Runs steps that fill in an outcome. If one throws, the outcome keeps what was learnt until then. */
export async function conclude(
  command: Outcome['command'],
  runtime: Runtime,
  steps: (outcome: Outcome) => Promise<void>,
): Promise<Outcome> {
  const outcome = emptyOutcome(command);
  try {
    await steps(outcome);
  } catch (error) {
    outcome.error = failureOf(error, runtime);
  }
  return outcome;
}

/** After a cancel, whatever went wrong is most likely its effect. */
export function failureOf(error: unknown, { cancellation }: Runtime): Failure {
  const failure = toFailure(error);
  return cancellation.requested.aborted && failure.code !== 'cancelled' ? toFailure(cancelled()) : failure;
}

/** The failure of a whole change, from those of its units. Each unit keeps its own detail. */
export function firstFailure({ units }: Outcome): Failure | undefined {
  const failures = units.flatMap(({ error }) => error ?? []);
  const [first] = failures;
  if (!first || failures.length === 1) return first;
  return {
    ...first,
    message: `${failures.length} units failed. The first: ${first.message}`,
    detail: undefined,
  };
}
