import { existsSync, readFileSync } from 'node:fs';
import { approvalsOf, reviewsOf } from './environments.js';
import { couldNotLook, judged, leftOut } from './finding.js';

/** What a step that used one of the actions did. */
function stepOf({ env }, id) {
  const { outcome, outputs } = JSON.parse(env.STEPS)[id] ?? {};
  if (!['success', 'failure'].includes(outcome)) throw new Error(`The step ${id} did not run.`);
  const path = outputs['report-path'];
  const error = path && JSON.parse(readFileSync(path, 'utf8')).error;
  const ending = error ? `It stopped with ${error.code}: ${error.message}` : `The step ended in ${outcome}.`;
  return { passed: outcome === 'success', outputs, error, ending };
}

/** The unit's output, from the state that an apply leaves in the checkout. */
function appliedValue() {
  const path = 'scripts/live/unit/terraform.tfstate';
  const text = existsSync(path) && readFileSync(path, 'utf8');
  return text ? JSON.parse(text).outputs.run?.value : undefined;
}

export function judgePlan(context) {
  const { passed, outputs, ending } = stepOf(context, 'plan');
  if (!passed) return judged(false, ending);
  const { sha256, 'to-add': added } = outputs;
  return judged(Boolean(sha256) && added === '1', `It sealed ${added} to add as ${sha256?.slice(0, 12)}.`);
}

/** An unreadable environment gives the same code, and would prove nothing. */
function refusalFor(context, cause) {
  const { passed, error, ending } = stepOf(context, 'apply');
  if (passed || appliedValue()) return judged(false, 'The plan was applied.');
  return error?.code === 'not-approved' && cause.test(error.message)
    ? judged(true, ending)
    : couldNotLook(ending);
}

export const judgeUnapproved = (context) => refusalFor(context, /^Nobody approved|runs in no environment/);

export async function judgeBypass(context) {
  const finding = refusalFor(context, /^Nobody approved/);
  const listed = (await reviewsOf(context)).map(({ state, user }) => `${state} by ${user.login}`);
  return { ...finding, seen: `The run's history has ${listed.join(', ') || 'no entry'}. ${finding.seen}` };
}

export async function judgeApply(context) {
  const { passed, outputs, ending } = stepOf(context, 'apply');
  if (!passed) return judged(false, ending);
  const { GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: attempt } = context.env;
  const approvers = (await approvalsOf(context)).map(({ user }) => user.login);
  const value = appliedValue();
  return judged(
    value === `${run}-${attempt}` && outputs.approver.split(', ').every((login) => approvers.includes(login)),
    `The plan had the value ${run}-${attempt}, and the state has ${value}. It names ${outputs.approver} as approver.`,
  );
}

export function judgeRepeat(context) {
  if (context.env.RECORD !== 'true')
    return leftOut(
      'The repository has a record of applies of its own, so the actions ran with `record: false`.',
    );
  const { passed, error, ending } = stepOf(context, 'again');
  return judged(!passed && error?.code === 'already-applied', ending);
}
