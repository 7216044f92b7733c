import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Cancellation } from '../base/cancellation.js';
import { Refusal, toFailure } from '../base/refusal.js';
import type { Job } from '../config/job.js';
import { ownSecretsOf } from '../engine/own-secrets.js';
import { type Gap, learnWithoutPlan, quotesHook, stateUnread, withhold } from '../engine/unread.js';
import { workspaceOf } from '../kinds/registry.js';
import type { UnitWorkspace } from '../kinds/workspace.js';

/** The job for reads that the report of a cancel needs. The caller waits for those only while time lasts. */
export const outlasting = (job: Job): Job =>
  job.cancellation.requested.aborted ? { ...job, cancellation: new Cancellation() } : job;

/** A hook may have printed any value of the state. If the unit then gets no plan, this learns them, and gives what to throw. */
export async function afterFailedStart(
  workspace: UnitWorkspace,
  error: unknown,
  step: 'hook' | 'later',
  slot: number | undefined,
): Promise<unknown> {
  const { job, unit } = workspace;
  const failure = toFailure(error);
  const isQuoted = step === 'hook' ? Boolean(failure.detail) : workspace.isFed && quotesHook(failure);
  // One that printed nothing may have written a file that the engine quotes.
  const mayHaveWritten = step === 'later' && 'before-plan' in unit.hooks && Boolean(failure.detail);
  if (!isQuoted && !mayHaveWritten && !job.log.holds(unit.name)) return error;

  const gap = await job.cancellation.whileTimeLasts(learn(workspace, step, slot)).catch(stateUnread);
  if (!gap) return error;
  if (step === 'later') return withhold(workspace, gap, error, !isQuoted);
  return withhold(
    workspace,
    gap,
    new Refusal(failure.code, failure.message, {
      ...failure,
      detail: [`Its output is withheld, as ${gap.why}.`, gap.cause?.detail]
        .filter(Boolean)
        .join(' That read failed with:\n'),
    }),
    true,
  );
}

async function learn(
  workspace: UnitWorkspace,
  step: 'hook' | 'later',
  slot?: number,
): Promise<Gap | undefined> {
  const { job, unit, binary } = workspace;
  const awaitsInit = step === 'hook' || (job.cancellation.requested.aborted && !hasBackend(workspace));
  if (!awaitsInit) {
    // Until such a kind has run the engine, its directory has no code, and would pass for an empty state.
    if (workspace.isFed && !hasBackend(workspace)) return { why: 'its state could not be read' };
    return learnWithoutPlan(workspace, { needsSchemas: true });
  }
  const reader = workspaceOf(unit, outlasting(job), binary, 'plan-failed');
  ownSecretsOf(reader).upstreams = ownSecretsOf(workspace).upstreams;
  await reader.initialise({ slot });
  return learnWithoutPlan(reader, { needsSchemas: true });
}

const hasBackend = ({ dataDir }: UnitWorkspace) => existsSync(join(dataDir, 'terraform.tfstate'));
