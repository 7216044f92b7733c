import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { sha256OfFile } from '../base/digest.js';
import { concernsOf } from '../changes/concerns.js';
import { countChanges, hasChanges } from '../changes/counts.js';
import { listerOf } from '../changes/list/list.js';
import type { Plan } from '../changes/model.js';
import { isWhole, modeOf } from '../config/arguments.js';
import type { UnitRequest } from '../config/requests.js';
import { platform } from '../engine/binary.js';
import { plannedState } from '../engine/state.js';
import type { PlanOptions } from '../engine/workspace.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { planFileIn } from '../seal/archive.js';
import type { PlanFacts } from '../seal/manifest.js';
import { noCauses, reviewOf } from '../seal/review.js';
import type { Redactor } from '../secrets/redactor.js';
import { causesOf } from './evidence/causes.js';
import { gather, type Gathered } from './evidence/gather.js';
import type { PlanKind } from './evidence/named.js';
import { renamesIn } from './evidence/renames.js';
import { programsOf } from './evidence/unseen-code.js';
import type { Summary } from './planned.js';
import type { Prepared } from './prepare.js';
import { backendWarnings, frozenCredentials, warning } from './warnings.js';

/** A plan on disk, in clear. Disposing of it removes that. */
export interface SavedUnit extends Prepared, AsyncDisposable {
  directory: string;
  args: string[];
  isProvisional?: boolean;
  plan: Plan;
  json: string;
  hasChanges: boolean;
  /** Set if it has changes. */
  gathered?: Gathered;
  /** Knows only the secrets of the unit and its upstreams. */
  own: Redactor;
  facts: PlanFacts;
  summary: Summary;
}

type SaveOptions = Omit<PlanOptions, 'file'> &
  Pick<UnitRequest, 'isProposal'> &
  Pick<PlanKind, 'isProvisional'>;

/** The one planner: for a true plan, a plan with mocks, a drift check and a continued unit. */
export async function savePlan(
  prepared: Prepared,
  { args: given, like, isProposal, isProvisional }: SaveOptions,
): Promise<SavedUnit> {
  const { workspace, backend, credentials } = prepared;
  const asked = [...workspace.flags.mode, ...given];
  const directory = workspace.job.scratch.directory('unit');
  const dispose = () => rm(directory, { recursive: true, force: true });
  try {
    const file = planFileIn(directory);
    const { plan, json, text, ownRedactor, state } = await (isProposal ? planUnlocked : planOnce)(workspace, {
      args: asked,
      like,
      file,
    });
    const args = [...workspace.addedMode, ...asked];
    const mode = modeOf(args);
    const own = ownRedactor();
    const gathered = hasChanges(plan, mode)
      ? await gather(prepared, plan, own, { ...mode, isProvisional })
      : undefined;
    const causes = gathered && (await causesOf(gathered, { workspace, plan, destroys: mode.destroy, own }));
    const sha256 = await sha256OfFile(file);
    const facts: PlanFacts = {
      engine: { tool: workspace.binary.tool, version: plan.engineVersion },
      platform,
      workspace: workspace.workspaceName(),
      backend: backend.id,
      ...(backend.formerId && { formerBackend: backend.formerId }),
      place: backend.place,
      state,
      sha256,
      destroy: mode.destroy,
      whole: isWhole(mode) && plan.deferred.length === 0,
      review: reviewOf(plan, own, backend.id, causes ?? noCauses),
    };
    const renames = gathered && (await renamesIn(plan, file, gathered.traced.root, isProvisional));
    const concerns = [
      ...concernsOf(plan, { targeted: mode.limits.length > 0, unrefreshed: mode.unrefreshed, renames }),
      ...prepared.unchecked.map(warning),
      ...backendWarnings(backend, credentials),
      ...frozenCredentials(plan, workspace.ephemeral),
    ];
    const summary = {
      unseen: gathered && programsOf(workspace.unit, plan, gathered.traced, mode.destroy),
      counts: countChanges(plan),
      diff: text,
      listChanges: listerOf(plan),
      concerns,
      engine: facts.engine,
    };
    const saved = {
      directory,
      args,
      isProvisional,
      plan,
      json,
      hasChanges: gathered !== undefined,
      gathered,
      own,
      facts,
      summary,
    };
    return { ...prepared, ...saved, [Symbol.asyncDispose]: dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}

async function planOnce(workspace: UnitWorkspace, options: PlanOptions & { file: string }) {
  const saved = await workspace.plan(options);
  return { ...saved, state: await plannedState(workspace, options.file) };
}

const mostUnlocked = 3;

/** With no lock, an apply can write the state meanwhile. If that goes on, the last plan waits for the lock. */
async function planUnlocked(workspace: UnitWorkspace, options: PlanOptions & { file: string }) {
  for (let count = 1; count < mostUnlocked; count++) {
    const saved = await planOnce(workspace, { ...options, args: ['-lock=false', ...options.args] });
    if (isDeepStrictEqual(saved.state, await workspace.state())) return saved;
    workspace.job.log.progress(`${workspace.unit.name}: planning again, as its state was written meanwhile`);
  }
  return planOnce(workspace, options);
}
