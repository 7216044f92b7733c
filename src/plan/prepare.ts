import { toFailure } from '../base/refusal.js';
import { together } from '../base/together.js';
import type { UnitRequest } from '../config/requests.js';
import { type Backend, backendOf } from '../engine/backend.js';
import { assertTakes } from '../engine/capabilities.js';
import { inputPathsOf, trackedUnder } from '../engine/inputs.js';
import type { Modules } from '../engine/modules.js';
import { learnVariables } from '../engine/plan.js';
import { learnPublic } from '../engine/public-code.js';
import { withhold } from '../engine/unread.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { checkCode, checkNothingTracked, checkStateOutlivesJob } from './code-checks.js';
import { afterFailedStart } from './failed-start.js';
import { fileClock, type Timeline } from './evidence/written.js';

/** A unit that is initialised, and what a plan of it has to know about that. */
export interface Prepared {
  workspace: UnitWorkspace;
  backend: Backend;
  modules: Modules;
  /** The paths that it reads, and the committed files under them. */
  inputs: string[];
  tracked: Map<string, string>;
  /** The names of the credentials that `init` was given. */
  credentials: string[];
  /** What the checks of its code did not look at. */
  unchecked: string[];
  timeline: Timeline;
}

/** Runs the `before-plan` hook, `init` and the checks of the code. `slot` names a provider cache. */
export async function prepareUnit(
  workspace: UnitWorkspace,
  request: UnitRequest,
  slot?: number,
): Promise<Prepared> {
  const started = fileClock(workspace);
  // Git cannot be asked after a cancel.
  await learnPublic(workspace);
  await workspace.hook('before-plan').catch(async (error: unknown) => {
    // What a failing hook prints may hold a variable's value.
    await learnVariables(workspace).catch((cause: unknown) => {
      throw withhold(
        workspace,
        { why: 'its variables could not be read', cause: toFailure(cause) },
        error,
        false,
      );
    });
    throw await afterFailedStart(workspace, error, 'hook', slot);
  });
  return initialiseAndCheck(workspace, request, started, slot).catch(async (error: unknown) => {
    throw await afterFailedStart(workspace, error, 'later', slot);
  });
}

async function initialiseAndCheck(
  workspace: UnitWorkspace,
  request: UnitRequest,
  started: number,
  slot?: number,
): Promise<Prepared> {
  assertTakes(await workspace.release(), [...workspace.flags.mode, ...request.args]);
  const credentials = await workspace.initialise({ slot });
  const prepared = await surveyUnit(workspace, started);
  await checkNothingTracked(workspace, prepared.tracked.keys());
  if (request.needsLastingState) checkStateOutlivesJob(workspace, prepared.backend);
  return { ...prepared, credentials, unchecked: await checkCode(workspace, request) };
}

/** For a unit that is initialised already. Files that were written since `started` may be the plan's. */
export async function surveyUnit(workspace: UnitWorkspace, started?: number): Promise<Prepared> {
  const initialised = fileClock(workspace);
  const [backend, modules] = await together([backendOf(workspace), workspace.modules()]);
  const inputs = inputPathsOf(workspace, modules);
  const tracked = await trackedUnder(workspace.job, inputs);
  const timeline = { started: started ?? initialised, initialised };
  return { workspace, backend, modules, inputs, tracked, credentials: [], unchecked: [], timeline };
}
