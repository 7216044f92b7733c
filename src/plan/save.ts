import { rm } from 'node:fs/promises';
import { sha256OfFile } from '../base/digest.js';
import { together } from '../base/together.js';
import { concernsOf } from '../changes/concerns.js';
import { countChanges, hasChanges } from '../changes/counts.js';
import type { Plan } from '../changes/model.js';
import { isWhole, modeOf } from '../config/arguments.js';
import { platform } from '../engine/binary.js';
import { plannedState } from '../engine/state.js';
import type { PlanOptions } from '../engine/workspace.js';
import { planFileIn } from '../seal/archive.js';
import type { PlanFacts } from '../seal/manifest.js';
import { reviewOf } from '../seal/review.js';
import type { Summary } from './planned.js';
import type { Prepared } from './prepare.js';
import { backendWarnings, frozenCredentials } from './warnings.js';

/** A plan on disk, in clear. Disposing of it removes that. */
export interface SavedUnit extends Prepared, AsyncDisposable {
  directory: string;
  args: string[];
  plan: Plan;
  json: string;
  hasChanges: boolean;
  facts: PlanFacts;
  summary: Summary;
}

/** The one planner: for a true plan, a plan with mocks, a drift check and a continued unit. */
export async function savePlan(
  prepared: Prepared,
  { args, like }: Omit<PlanOptions, 'file'>,
): Promise<SavedUnit> {
  const { workspace, backend, tracked, credentials } = prepared;
  const directory = workspace.job.scratch.directory('unit');
  const dispose = () => rm(directory, { recursive: true, force: true });
  try {
    const file = planFileIn(directory);
    const mode = modeOf(args);
    const { plan, json, text } = await workspace.plan({ args, like, file });
    const [state, sha256] = await together([plannedState(workspace, file), sha256OfFile(file)]);
    const facts: PlanFacts = {
      engine: { tool: workspace.binary.tool, version: plan.engineVersion },
      platform,
      workspace: await workspace.workspaceName(),
      backend: backend.id,
      state,
      sha256,
      destroy: mode.destroy,
      whole: isWhole(mode) && plan.deferred.length === 0,
      review: reviewOf(plan, workspace.job.redactor, workspace.inputs().digest(tracked, backend.id)),
    };
    const concerns = [
      ...concernsOf(plan, { targeted: mode.limits.length > 0, unrefreshed: mode.unrefreshed }),
      ...backendWarnings(backend, credentials),
      ...frozenCredentials(plan, workspace.ephemeral),
    ];
    const summary = { counts: countChanges(plan), diff: text, concerns, engine: facts.engine };
    const saved = { directory, args, plan, json, hasChanges: hasChanges(plan, mode), facts, summary };
    return { ...prepared, ...saved, [Symbol.asyncDispose]: dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}
