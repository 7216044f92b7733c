import { notApproved, Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import { applyLabel } from '../../config/values.js';
import type { Approver } from '../../seal/approval.js';
import { differencesFrom } from '../../seal/review.js';
import { ask, type GitHub, statusOf } from '../client.js';
import {
  automaticLabel,
  hasLabel,
  isIssueClosing,
  type IssueMarker,
  issueMarkerSchema,
  issueOfEvent,
  type OwnIssue,
} from '../issues/own.js';
import { readMarker } from '../marker.js';
import { assertThisRun } from './run.js';

const again = `Reopen the issue, read its plan, and have someone with write access add the label ${applyLabel} and then close it.`;

/** Why an issue of ours has no plan that anybody could approve. */
export function whyNoPlan({ number, labels, marker }: OwnIssue<IssueMarker>): string | undefined {
  if (hasLabel(labels, automaticLabel))
    return `Issue ${number} has the label ${automaticLabel}: ref sync applies its plan, and nothing else does.`;
  if (marker.resolved) return `The finding of issue ${number} is already resolved.`;
  return marker.reviewed?.[marker.id] ? undefined : `Issue ${number} holds no plan.`;
}

export function issueApprover(github: GitHub): Approver {
  return async ({ manifest }, units) => {
    if (!isIssueClosing(github)) {
      throw notApproved(
        'This run was not started by closing an issue.',
        'Use `approval: issue` in a workflow on `issues: { types: [closed] }`.',
      );
    }
    assertThisRun(github, manifest);
    const issue = await issueOfEvent(github);
    if (!issue) {
      throw notApproved(
        'The closed issue is not one that tfseal opened for a unit.',
        'Close a drift issue, and give this step the same kind of token as the drift check.',
      );
    }
    const why = whyNoPlan(issue);
    if (why) throw notApproved(why, 'If the unit drifts again, the next check says so in its issue.');
    const closing = await closingOf(github, issue);

    const { id, exact, unit: name, reviewed = {} } = issue.marker;
    const unit = units.find((sealed) => sealed.id === id || (!exact && sealed.formerId === id));
    if (!unit) {
      throw notApproved(
        `Issue ${issue.number} is about ${labelOf(name)}, which is not among the planned units that this job applies.`,
        "Pass the plan step's `environment` output to this step, and plan with the inputs of the drift check.",
      );
    }
    const [earlier, fresh] = [reviewed[id], unit.status === 'changes' ? unit.plan?.review : undefined];
    const differences = earlier && fresh ? differencesFrom(earlier, fresh) : [];
    if (differences.length > 0) {
      throw new Refusal(
        'needs-review',
        `The fresh plan does not do the same as the one in issue ${issue.number}.`,
        {
          remedy:
            'Nothing was applied. Run the drift check: it reopens the issue with the plan as it is now.',
          way: { kind: 'check-again', lead: 'Nothing was applied.' },
          detail: differences.join('\n'),
        },
      );
    }
    return {
      mode: 'issue',
      promise: 'equivalent',
      approver: closing.actor.login,
      grant: `issue/${issue.number}/${closing.id}`,
      evidence: `issue ${issue.number} was closed with ${applyLabel}, and holds an equivalent plan`,
      reviewed: new Map(earlier ? [[unit.id, earlier]] : []),
    };
  };
}

/**
 * GitHub keeps no event for an edit of the body. But a new finding reopens the issue and takes the label off,
 * so a label and then a closing, both still in force, came after it. No clock is needed.
 */
async function closingOf(github: GitHub, issue: OwnIssue<IssueMarker>) {
  const { api, repo, payload } = github;
  const { number } = issue;
  const events = await ask("read the issue's events", 'issues: write', () =>
    api.paginate(api.issues.listEvents, { ...repo, issue_number: number, per_page: 100 }),
  );
  const inOrder = events.toSorted((a, b) => a.id - b.id);
  const closing = inOrder.findLast(({ event }) => event === 'closed' || event === 'reopened');
  const labelling = inOrder.findLast((event) => 'label' in event && hasLabel([event.label.name], applyLabel));

  if (issue.open || closing?.event !== 'closed') throw notApproved(`Issue ${number} is open again.`, again);
  if (!hasLabel(issue.labels, applyLabel) || labelling?.event !== 'labeled' || labelling.id > closing.id)
    throw notApproved(`Issue ${number} was not closed with the label ${applyLabel}.`, again);
  if (issue.dismissed)
    throw notApproved(`Issue ${number} was closed as not planned, or as a duplicate.`, again);
  // The event holds the body as it was at the closing, and nobody can edit that.
  const atClosing = readMarker('issue', issueMarkerSchema, payload.issue?.body);
  if (JSON.stringify(atClosing) !== JSON.stringify(issue.marker))
    throw notApproved(`The finding of issue ${number} changed after it was closed.`, again);

  for (const [verb, { actor }] of [['closed', closing] as const, ['labelled', labelling] as const]) {
    if (!(await mayWrite(github, actor)))
      throw notApproved(`Issue ${number} was not ${verb} by a person with write access.`, again);
  }
  return closing;
}

/** A deleted account has no actor. */
async function mayWrite(
  { api, repo }: GitHub,
  actor: { login: string; type: string } | null,
): Promise<boolean> {
  if (actor?.type !== 'User') return false;
  return ask(`read the role of ${actor.login}`, 'contents: read', async () => {
    try {
      const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repo, username: actor.login });
      return data.permission === 'write' || data.permission === 'admin';
    } catch (error) {
      if (statusOf(error) === 404) return false;
      throw error;
    }
  });
}
