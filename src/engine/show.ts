import { child, tryParseJson } from '../base/json.js';
import { unlessRefused } from '../base/refusal.js';
import type { Plan } from '../changes/model.js';
import { valueAt } from '../changes/values.js';
import { readPlan } from '../secrets/read-plan.js';
import { remoteReadsInShown, remoteReadsInState } from '../secrets/remote-states.js';
import { textOf } from '../secrets/parts.js';
import { replacedBy } from '../secrets/replaced.js';
import { secretsOfParsedState, secretsOfShownState } from '../secrets/state.js';
import type { Engine, RunOptions } from './engine.js';
import { type Outputs, secretsOfOutputs } from './outputs.js';
import { addOwnSecrets, ownSecretsOf } from './own-secrets.js';
import { readWhole } from './read-whole.js';
import { learnRemoteMarks } from './remote-marks.js';
import { pullState, stateBefore } from './state.js';

export interface ShownPlan {
  plan: Plan;
  /** What `show -json` printed. */
  json: string;
}

/** An engine whose kind may have fed it the outputs of other units. */
export type Fed = Engine & { fedOutputs?(): Map<string, Outputs[]> };

type Finishing = Pick<RunOptions, 'finishing'>;

export function showPlan(engine: Engine, planFile: string, options: Finishing = {}): Promise<ShownPlan> {
  const parse = (json: string) => unlessRefused(() => ({ json, plan: readPlan(json, engine.job.redactor) }));
  return readWhole(engine, ['show', '-json', planFile], parse, options);
}

/**
 * Learns what a plan's JSON does not mark: the secrets of its remote states and of what it was fed, now and before.
 * `withStored` adds all those of the stored state, which a hook or an error may have printed.
 */
export async function learnUnmarked(
  engine: Fed,
  { plan }: ShownPlan,
  planFile: string,
  withStored: boolean,
): Promise<void> {
  const reads = remoteReadsInShown(valueAt(plan.raw, ['prior_state', 'values']));
  const finishing = engine.job.cancellation.requested.aborted;
  const text = await stateBefore(planFile);
  const isNeeded = withStored || reads.length > 0 || text?.includes('"terraform_remote_state"');
  const stored = isNeeded ? (tryParseJson(text ?? '') ?? (await pullState(engine, { finishing }))) : null;
  if (withStored) engine.job.redactor.add(secretsOfParsedState(stored));
  await learnRemoteMarks(engine, reads, remoteReadsInState(stored));
  addOwnSecrets(engine, [...(engine.fedOutputs?.().values() ?? [])].flat().flatMap(secretsOfOutputs));
  // A short secret turns up in other values by chance.
  const telling = ownSecretsOf(engine)
    .unmarked.map(textOf)
    .filter((text) => text.length >= 6 && engine.job.redactor.holdsSecret(text));
  addOwnSecrets(engine, replacedBy(plan, telling));
}

/** Unlike the raw state, this marks what a provider's schema calls sensitive. */
export async function showState(engine: Engine, options: Finishing = {}): Promise<string> {
  const parse = (json: string) => (child(tryParseJson(json), 'format_version') ? json : undefined);
  const json = await readWhole(engine, ['show', '-json'], parse, options);
  engine.job.redactor.add(secretsOfShownState(json));
  return json;
}
