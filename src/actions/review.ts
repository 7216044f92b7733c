import { type Note, noted, noticed } from '../base/events.js';
import { invalidInput } from '../base/refusal.js';
import { openPull, refreshReviews } from '../github/reviews/open-pull.js';
import { rulesAt } from '../github/reviews/rules.js';
import { fold } from '../report/fold/fold.js';
import { emptyOutcome } from '../report/outcome.js';
import { isUnknown } from '../reviews/model.js';
import { isReadOnlyFork, noteOnReviews, reviewingOf } from './publication.js';
import type { Action, ActionResult, ActionStep } from './step.js';

export const reviewAction: Action = { name: 'review', command: 'review', needsNoCheckout: true, run };

async function run(step: ActionStep): Promise<ActionResult> {
  const { settings, github } = step;
  const number = settings['pr-number'] ?? github.payload.pull_request?.number;
  if (number === undefined) {
    throw invalidInput(
      `The event ${github.origin.event} names no pull request.`,
      'Run this on pull_request_review, or give the number as `pr-number`.',
    );
  }
  const empty = emptyOutcome('review');
  const leftAlone = (why: string) => ({ outcome: fold(empty, [noticed(why)]) });
  const pull = await openPull(github, number);
  if (!pull)
    return leftAlone(`Pull request ${number} is closed, so its comment and status stay as they are.`);
  const written = await rulesAt(github, pull.before, settings.config);
  if (!isUnknown(written) && written.rules.length === 0)
    return leftAlone('The base branch has no `reviews` in its config, so there is nothing to check.');

  try {
    const { state, title, lines } = await refreshReviews(github, pull, reviewingOf(step));
    const level = state === 'failure' ? 'warning' : 'notice';
    const notes = [`${title}.`, ...lines].map((message): Note => ({ level, message }));
    return { outcome: fold(empty, notes.map(noted)), outputs: { state } };
  } catch (error) {
    if (!isReadOnlyFork(github, error)) throw error;
    return { outcome: fold(empty, [noted(noteOnReviews(github, error))]) };
  }
}
