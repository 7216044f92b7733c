import { environment, Refused, refusalWith } from './api.js';
import { couldNotLook, judged, leftOut } from './finding.js';

export const notSetUp = `The job saw no environment ${environment} with required reviewers. The top of live.yml has the set-up.`;

export async function reviewerRule({ api }) {
  const found = await api.get(`environments/${environment}`).catch(refusalWith(404));
  return found.protection_rules?.find(({ type }) => type === 'required_reviewers');
}

/** All that the run's history says of the environment, whatever its state. */
export async function reviewsOf({ api, env }) {
  const all = await api.get(`actions/runs/${env.GITHUB_RUN_ID}/approvals`);
  return all.filter(({ environments }) =>
    environments.some(({ name }) => name.toLowerCase() === environment),
  );
}

export const approvalsOf = async (context) =>
  (await reviewsOf(context)).filter(({ state }) => state === 'approved');

export async function probePermitted(context) {
  const read = await Promise.all([reviewerRule(context), reviewsOf(context)]).catch(refusalWith(403));
  if (read instanceof Refused) return judged(false, read.message);
  if (!read[0]) return couldNotLook(notSetUp);
  // Anyone may read those of a public repository, so there the permission has proved nothing.
  if (context.env.PRIVATE !== 'true')
    return leftOut('The job read both, but only a private repository shows which permission that takes.');
  return judged(true, 'With only `contents: read` and `actions: read`, the job read both.');
}

export async function probeUnpermitted({ api, env }) {
  if (env.PROTECTED !== 'true') return couldNotLook(notSetUp);
  const found = await api.get(`environments/${environment}`).catch(refusalWith(403, 404));
  if (found instanceof Refused) return judged(found.status === 403, found.message);
  const hasRule = found.protection_rules?.some(({ type }) => type === 'required_reviewers') === true;
  return judged(
    hasRule,
    `GitHub showed the environment all the same, ${hasRule ? 'with' : 'without'} its rule.`,
  );
}

export async function probeTeam({ api, env }) {
  if (env.TEAM !== 'true')
    return leftOut(`Make a team the only reviewer of ${environment}, and tick \`team\`.`);
  const { protection_rules: rules = [] } = await api.get(`environments/${environment}`);
  const rule = rules.find(({ type }) => type === 'required_reviewers');
  if (!rule) return judged(false, 'The job saw the environment, but no rule that requires reviewers.');
  const types = (rule.reviewers ?? []).map(({ type }) => type);
  if (types.includes('User')) return couldNotLook(`A person reviews ${environment}, not only a team.`);
  return judged(true, `The job saw the rule, and ${types.length > 0 ? 'the team' : 'no team'} in it.`);
}

async function wasLetIn({ api, env }, attempt) {
  const { jobs } = await api.get(`actions/runs/${env.GITHUB_RUN_ID}/attempts/${attempt}/jobs`);
  return jobs.some(({ name, conclusion }) => name === 'apply' && conclusion === 'success');
}

export async function probeRerun(context) {
  const { GITHUB_RUN_ATTEMPT: attempt, APPROVALS: before } = context.env;
  if (attempt === '1')
    return leftOut('This is the first attempt. Choose "Re-run all jobs", and approve again.');
  if (!before) return couldNotLook('The approvals could not be read before the job waited.');
  // An empty list means that GitHub cleared it, or that there was no approval for this attempt to inherit.
  if (before === '0' && !(await wasLetIn(context, attempt - 1)))
    return leftOut('No earlier attempt was approved. Choose "Re-run all jobs" once more.');
  const { length: after } = await approvalsOf(context);
  return judged(
    after > Number(before),
    `The run's approvals numbered ${before} when attempt ${attempt} began, and ${after} once the job was let in.`,
  );
}
