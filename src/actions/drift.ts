import { plural } from '../base/wording.js';
import type { Job } from '../config/job.js';
import { checkDrift } from '../drift/drift.js';
import type { GitHub } from '../github/client.js';
import { branchOf, isUnmerged } from '../github/context.js';
import { deploymentLedger } from '../github/deployments.js';
import { type DriftStatus, unitsWith } from '../report/drift/wording.js';
import type { Published } from '../report/publish.js';
import { chooseUnits } from '../select/choose.js';
import type { Action, ActionResult } from './action.js';
import { driftFiling } from './drift-issues.js';
import { fileIssues } from './filing.js';
import { assertTrustedCode } from './plan.js';
import { removalFinder } from './removed-units.js';
import { syncFiling } from './sync-issues.js';
import { runSync } from './sync.js';

export const driftAction: Action = { name: 'drift', command: 'drift', run, outputsOf };

async function check(job: Job, github: GitHub) {
  const { settings } = job;
  if (settings.scope === 'refs') {
    const result = await runSync(job, github);
    return { ...result, filing: () => syncFiling(result, job) };
  }
  const result = await checkDrift(job, {
    choose: () => chooseUnits(settings, { kind: 'all', reason: 'all units' }, { keepGoing: true }),
    disposable: true,
    ledger: settings.record === false ? undefined : deploymentLedger(github),
  });
  return {
    ...result,
    filing: () => driftFiling(result, job),
    isTracked: isOfDefaultBranch(github),
  };
}

async function run(job: Job, github: GitHub): Promise<ActionResult> {
  assertTrustedCode(github);
  const { settings } = job;
  const { outcome, found, filing, isTracked } = await check(job, github);
  if (settings.issues === true || (settings.issues === undefined && isTracked)) {
    const isRemoved = isTracked ? await removalFinder(job, github, outcome, found) : undefined;
    await fileIssues(job, github, outcome, filing(), isRemoved);
  } else if (settings.issues === undefined) {
    const message =
      'Issues are left alone, as this is not the default branch. `issues: true` overrides that.';
    outcome.notes.push({ level: 'notice', message });
  }
  if (settings['fail-on-drift'] && outcome.changes) {
    outcome.error ??= {
      code: 'needs-review',
      message: `There is drift in ${plural(unitsWith(outcome, 'drift').length, 'unit')}, and \`fail-on-drift\` is set.`,
      remedy: 'Apply the code to revert it, or put the change into the code.',
    };
  }
  return { outcome };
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
