import { noticed } from '../base/events.js';
import type { Failure } from '../base/refusal.js';
import { branchOf, plural } from '../base/wording.js';
import { driftRequest } from '../config/to-request.js';
import { checkDrift } from '../drift/drift.js';
import type { GitHub } from '../github/client.js';
import { isUnmerged } from '../github/context.js';
import { type DriftStatus, unitsWith } from '../report/drift/wording.js';
import { conclude, fold, type ReportEvent } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import type { Choice } from '../select/choose.js';
import { driftFiling } from './drift-issues.js';
import { fileIssues, type Filing } from './filing.js';
import { assertTrustedCode } from './plan.js';
import { removalFinder } from './removed-units.js';
import { statusTable } from './status.js';
import { type Action, type ActionResult, type ActionStep, ledgerFor, onRunner } from './step.js';
import { syncFiling } from './sync-issues.js';
import { runSync } from './sync.js';

export const driftAction: Action = { name: 'drift', command: 'drift', run, outputsOf };

interface Checkup {
  outcome: Outcome;
  /** Missing unless the check ran to its end. */
  found?: Choice;
  filing: () => Filing | undefined;
  /** Whether this run speaks for the default branch. */
  isTracked: boolean;
}

async function checkAll(step: ActionStep): Promise<Checkup> {
  const { job, settings, github } = step;
  const { outcome, result } = await conclude('drift', job, async (emit) =>
    checkDrift(job, driftRequest(settings, onRunner), ledgerFor(step), emit),
  );
  const filing = () => result && driftFiling(result, outcome, step);
  return { outcome, found: result?.found, filing, isTracked: isOfDefaultBranch(github) };
}

async function checkRefs(step: ActionStep): Promise<Checkup> {
  const { outcome, result, isTracked } = await runSync(step);
  return {
    outcome,
    found: result?.found,
    filing: () => result && syncFiling(result, outcome, step),
    isTracked,
  };
}

async function run(step: ActionStep): Promise<ActionResult> {
  const { settings } = step;
  assertTrustedCode(step.github);
  const checkup = await (settings.scope === 'refs' ? checkRefs(step) : checkAll(step));
  const filed = await keepRecord(step, checkup);
  const { appendix, events } =
    checkup.found && settings.scope !== 'refs'
      ? await statusTable(step, checkup.found)
      : { appendix: undefined, events: [] };
  const outcome = fold(checkup.outcome, [...filed, ...events]);
  if (!settings['fail-on-drift'] || !outcome.changes || outcome.error) return { outcome, appendix };
  const failure: Failure = {
    code: 'needs-review',
    message: `There is drift in ${plural(unitsWith(outcome, 'drift').length, 'unit')}, and \`fail-on-drift\` is set.`,
    remedy: 'Apply the code to revert it, or put the change into the code.',
  };
  return { outcome: fold(outcome, [{ kind: 'failed', failure }]), appendix };
}

async function keepRecord(
  step: ActionStep,
  { outcome, found, filing, isTracked }: Checkup,
): Promise<ReportEvent[]> {
  const { issues } = step.settings;
  if (issues === false) return [];
  if (issues === undefined && !isTracked)
    return [
      noticed('Issues are left alone, as this is not the default branch. `issues: true` overrides that.'),
    ];
  const toFile = filing();
  return toFile
    ? fileIssues(step, toFile, async () => (isTracked ? removalFinder(step, outcome, found) : undefined))
    : [];
}

/** Any other branch differs from the world by its own edits. A schedule always runs on the default branch. */
function isOfDefaultBranch(github: GitHub): boolean {
  const { origin, payload } = github;
  if (origin.event === 'schedule') return true;
  return !isUnmerged(github) && branchOf(origin.ref) === payload.repository?.default_branch;
}

function outputsOf(report: Published) {
  const named = (status: DriftStatus) => JSON.stringify(unitsWith(report, status).map(({ name }) => name));
  const checked = report.units.length > 0 || (report.command === 'sync' && !report.error);
  const applied = JSON.stringify(
    report.units.flatMap(({ name, status }) => (status === 'applied' ? name : [])),
  );
  return {
    drift: checked ? report.changes : undefined,
    drifted: named('drift'),
    errored: named('error'),
    applied,
  };
}
