import { advised, warned } from '../base/events.js';
import { child, entriesOf, parseJson } from '../base/json.js';
import { labelOf } from '../base/wording.js';
import type { Plan } from '../changes/model.js';
import { applyFailure } from './apply-failure.js';
import { applyPlan } from './apply.js';
import type { Engine } from './engine.js';
import { showState } from './plan.js';
import { rescueState } from './rescue.js';
import type { Applied, ApplyOptions } from './workspace.js';

const withheld = 'The log is withheld: the new state cannot be read, so the secrets in it are not known.';

/** Applies a plan file, and finds out how the state stands afterwards. */
export async function applySaved(
  engine: Engine,
  { file, plan }: { file: string; plan: Plan },
  ephemeral: string[],
  { onFailure, rescue }: ApplyOptions,
): Promise<Applied> {
  const startedAt = Date.now();
  const run = await applyPlan(engine, file, plan, ephemeral);
  if (!run.ok) onFailure();
  const rescued = run.ok ? undefined : await rescueState(engine, rescue, { ...run, startedAt });

  // Until the new state is read, a secret that the apply generated looks like any other text.
  const isReadable = run.ended && !rescued && !run.stateLost;
  const state = isReadable ? await showState(engine, { finishing: true }).catch(() => undefined) : undefined;
  engine.job.log.hold(engine.unit.name, 'apply', state === undefined ? withheld : run.log);
  const { resources } = run;
  if (rescued) return { resources, failure: rescued.failure, events: rescued.steps.map(advised) };
  if (!run.ok) return { resources, failure: applyFailure(engine, run, state), events: [] };
  if (state !== undefined) return { resources, outputs: publicOutputs(state), events: [] };
  const message = `The new state of ${labelOf(engine.unit.name)} cannot be read, so its outputs and log are left out.`;
  return { resources, events: [warned(message)] };
}

function publicOutputs(state: string): Record<string, unknown> {
  const outputs = entriesOf(child(child(parseJson(state), 'values'), 'outputs'));
  return Object.fromEntries(
    outputs
      .filter(([, output]) => child(output, 'sensitive') === false)
      .map(([name, output]) => [name, child(output, 'value') ?? null]),
  );
}
