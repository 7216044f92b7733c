import { isWhole, modeOf, planArguments } from '../engine/arguments.js';
import type { GitHub } from '../github/client.js';
import { isUnmerged, type RunContext } from '../github/context.js';
import { deploymentLedger } from '../github/deployments.js';
import type { Job } from '../config/job.js';
import type { Scope } from '../select/choose.js';
import { parentsOfHead } from '../git/git.js';

/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
export async function withTrueBase(context: RunContext): Promise<RunContext> {
  const pull = context.payload.pull_request;
  if (!pull || !isUnmerged(context)) return context;
  const [first, second] = await parentsOfHead(context.workspace);
  if (!first || second !== pull.head.sha) return context;
  const corrected = { ...pull, base: { ...pull.base, sha: first } };
  return { ...context, payload: { ...context.payload, pull_request: corrected } };
}

/** What the event says about where to look for changes. */
export function scopeOf(job: Job, github: GitHub): Scope {
  const { all, since, record, replace } = job.settings;
  const { pull_request: pull, merge_group: queue } = github.payload;
  if (all) return { kind: 'all', reason: '`all` is set' };
  // Such a plan is asked for by hand, and is not about what was edited.
  if (replace || !isWhole(modeOf(planArguments(job)))) return { kind: 'all', reason: 'asked for' };
  if (pull && isUnmerged(github))
    return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
  if (queue) return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
  if (record !== false)
    return {
      kind: 'ledger',
      read: (enough) => deploymentLedger(github).read(enough),
      ref: github.origin.ref,
      since,
    };
  return since
    ? { kind: 'since', base: since, skippable: false, proposal: false }
    : { kind: 'all', reason: 'no ledger, and no `since`' };
}
