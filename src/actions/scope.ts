import { isWhole, modeOf } from '../config/arguments.js';
import { planArguments, replaces, withMode } from '../config/plan-arguments.js';
import { findGit } from '../git/git.js';
import type { GitHost } from '../git/run.js';
import { isUnmerged, type RunContext } from '../github/context.js';
import type { Scope } from '../select/choose.js';
import { type ActionStep, ledgerFor } from './step.js';

/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
export async function withTrueBase(context: RunContext, host: GitHost): Promise<RunContext> {
  const pull = context.payload.pull_request;
  if (!pull || !isUnmerged(context)) return context;
  const git = await findGit(context.workspace, host);
  const head = await git?.commitOf('HEAD');
  const [first, second] = (head && (await git?.parentsOf(head))) ?? [];
  if (!first || second !== pull.head.sha) return context;
  const corrected = { ...pull, base: { ...pull.base, sha: first } };
  return { ...context, payload: { ...context.payload, pull_request: corrected } };
}

/** What the event says about where to look for changes. */
export function scopeOf(step: ActionStep): Scope {
  const { settings, github } = step;
  const { all, since } = settings;
  const { pull_request: pull, merge_group: queue } = github.payload;
  if (all) return { kind: 'all', reason: '`all` is set' };
  const args = withMode(settings.engine, planArguments(settings));
  // Such a plan is asked for by hand, and is not about what was edited.
  if (replaces(args) || !isWhole(modeOf(args))) return { kind: 'all', reason: 'asked for' };
  if (pull && isUnmerged(github))
    return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
  if (queue) return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
  const isManual = github.origin.event === 'workflow_dispatch';
  const ledger = ledgerFor(step);
  if (ledger)
    return {
      kind: 'ledger',
      read: () => ledger.read(),
      ref: github.origin.ref,
      since,
      isManual,
    };
  return since
    ? { kind: 'since', base: since, skippable: false, proposal: false, isManual }
    : { kind: 'all', reason: 'no ledger, and no `since`' };
}
