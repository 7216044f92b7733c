import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { child } from '../base/json.js';
import { largestOutput } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import { readText, unlessMissing } from '../base/text.js';
import { concernsOf } from '../changes/concerns.js';
import { countChanges, hasChanges } from '../changes/counts.js';
import { renderDiff } from '../changes/diff.js';
import { parsePlan, type Plan } from '../changes/plan.js';
import type { Job } from '../config/job.js';
import { conclude } from '../report/conclude.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import { manifestFile, outcomeOf, type SealedUnit, summaryOf } from '../seal/manifest.js';
import { diffsOf, openSeal, type Seal } from '../seal/seal.js';
import { secretsOfPlan } from '../secrets/collect.js';

/** The report of a seal, or of a `show -json` file. */
export function showPath(job: Job, path: string): Promise<Outcome> {
  return conclude('show', job, async (outcome) => {
    const info = await stat(path).catch(unlessMissing);
    const isManifest = basename(path) === manifestFile;
    if (info?.isDirectory() || isManifest || (!info && !path.endsWith('.json'))) {
      const seal = await openSeal(
        isManifest ? dirname(path) : path,
        job.settings.sha256,
        job.scratch.directory('seal'),
      );
      await describeSeal(outcome, seal, seal.manifest.units);
      return;
    }
    if (job.settings.sha256) {
      throw new Refusal('invalid-input', `${path} is no seal, so --sha256 cannot be checked.`, {
        remedy: 'Name the directory of the seal, or leave the hash out.',
      });
    }
    const unit = describePlan(path, await readPlanFile(job, path));
    outcome.units = [unit];
    outcome.changes = unit.status === 'changes';
  });
}

export async function describeSeal(outcome: Outcome, seal: Seal, units: SealedUnit[]): Promise<void> {
  const diffs = await diffsOf(seal);
  outcome.seal = summaryOf(seal.manifest, seal.sha256);
  outcome.commit = seal.manifest.commit;
  outcome.environment = seal.manifest.environment;
  outcome.gate = seal.manifest.gate;
  outcome.units = units.map((unit) => outcomeOf(unit, diffs.get(unit.name)));
  outcome.changes = units.some(({ status }) => status !== 'no-changes');
}

export async function readPlanFile(job: Job, path: string): Promise<Plan> {
  const plan = parsePlan(await readText(path, { limit: largestOutput }));
  job.redactor.add(secretsOfPlan(plan));
  return plan;
}

export function describePlan(path: string, plan: Plan): UnitOutcome {
  const refreshOnly = isRefreshOnly(plan);
  return {
    name: basename(path),
    path,
    status: plan.errored ? 'failed' : hasChanges(plan, { refreshOnly }) ? 'changes' : 'no-changes',
    dependsOn: [],
    reasons: [],
    counts: countChanges(plan),
    diff: renderDiff(plan),
    concerns: concernsOf(plan),
  };
}

/** The JSON does not name its mode, but only a refresh-only plan lists no change for its objects, not even a no-op. */
function isRefreshOnly({ raw, resources, priorObjects }: Plan): boolean {
  const applyable = child(raw, 'applyable');
  if (resources.length > 0 || applyable === false) return false;
  return applyable === true || priorObjects.some(({ mode }) => mode === 'managed');
}
