import { isWhole, modeOf, valuesOfFlag } from '../config/arguments.js';
import { planArguments, replaces, withMode } from '../config/plan-arguments.js';
import { sameEnvironment } from '../config/values.js';
import { findGit } from '../git/git.js';
import type { GitHost } from '../git/run.js';
import { isUnmerged, type RunContext } from '../github/context.js';
import type { Scope } from '../select/choose.js';
import type { Occasion } from '../select/occasion.js';
import { deployLedgerFor } from './ledger.js';
import { type ActionStep, ledgerFor } from './step.js';

/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
export async function withTrueBase(context: RunContext, host: GitHost): Promise<RunContext> {
  const pull = context.payload.pull_request;
  // In a stack, the first parent is the layer below, and the base is the trunk.
  if (!pull || pull.isUpperLayer || !isUnmerged(context)) return context;
  const git = await findGit(context.workspace, host);
  const head = await git?.commitOf('HEAD');
  const [first, second] = (head && (await git?.parentsOf(head))) ?? [];
  if (!first || second !== pull.head.sha) return context;
  const corrected = { ...pull, base: { ...pull.base, sha: first } };
  return { ...context, payload: { ...context.payload, pull_request: corrected } };
}

/** What the event says about where to look for changes. */
export const scopeOf = (step: ActionStep): Scope => ({ ...extentOf(step), ...occasionOf(step) });

export function occasionOf(step: ActionStep): Occasion {
  const { settings, github } = step;
  const { environment, all, units, file, seal } = settings;
  const isManual = github.origin.event === 'workflow_dispatch';
  const isChosen = (value: unknown) => typeof value === 'string' && sameEnvironment(value, environment);
  const ledger = file.promotion && seal !== false ? deployLedgerFor(step) : undefined;
  return {
    isManual,
    isAimed: isManual && Object.values(github.payload.inputs ?? {}).some(isChosen),
    unaimed: all || units?.length ? undefined : surgeryIn(argumentsOf(step)),
    earlier: ledger && { ledger, origin: github.origin },
  };
}

const argumentsOf = ({ settings }: ActionStep) => withMode(settings.engine, planArguments(settings));

function surgeryIn(args: string[]): string | undefined {
  if (modeOf(args).destroy) return 'destroy';
  if (replaces(args)) return 'replace';
  return valuesOfFlag(args, 'target').length > 0 ? 'target' : undefined;
}

function extentOf(step: ActionStep): Scope {
  const { settings, github } = step;
  const { all, since, units = [] } = settings;
  const { pull_request: pull, merge_group: queue } = github.payload;
  if (all) return { kind: 'all', reason: '`all` is set' };
  const args = argumentsOf(step);
  // Such a plan is asked for by hand, and is not about what was edited.
  if (replaces(args) || !isWhole(modeOf(args))) return { kind: 'all', reason: 'asked for' };
  if (github.origin.event === 'workflow_dispatch' && units.some((glob) => !glob.startsWith('!')))
    return { kind: 'all', reason: 'named in `units` of a manual run' };
  if (pull && isUnmerged(github))
    return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
  if (queue) return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
  const ledger = ledgerFor(step);
  if (ledger) return { kind: 'ledger', read: () => ledger.read(), ref: github.origin.ref, since };
  return since
    ? { kind: 'since', base: since, skippable: false, proposal: false }
    : { kind: 'all', reason: '`record` is false, and `since` is not set' };
}
