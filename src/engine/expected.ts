import type { Json } from '../base/json.js';
import { plannedChanges } from '../changes/counts.js';
import type { OutputChange, Plan, ResourceChange } from '../changes/model.js';
import { readsState } from '../changes/state-reads.js';
import { hasMark, markAt, markedPaths } from '../changes/values.js';
import { isSecretName } from '../secrets/names.js';
import type { PlannedChange } from './apply.js';

export type ExpectedObject = Pick<
  ResourceChange,
  'address' | 'moduleAddress' | 'mode' | 'type' | 'name' | 'action' | 'afterUnknown' | 'afterSensitive'
>;

/** What a plan says of the state that its apply will leave. */
export interface Expected {
  engineVersion: string;
  changes: PlannedChange[];
  /** The objects that get new values. */
  objects: ExpectedObject[];
  outputs: OutputChange[];
  /** Whether a secret is known only after the apply. */
  makesSecrets: boolean;
}

export function expectedOf(plan: Plan): Expected {
  const objects = plan.resources
    .filter(({ action }) => !['no-op', 'delete', 'forget', 'open'].includes(action))
    .map(({ address, moduleAddress, mode, type, name, action, afterUnknown, afterSensitive }) => {
      return { address, moduleAddress, mode, type, name, action, afterUnknown, afterSensitive };
    });
  const outputs = plan.outputs.filter(({ action }) => action !== 'no-op');
  const makesSecrets =
    objects.some(({ type }) => readsState(type)) ||
    outputs.some(({ sensitive, unknown }) => sensitive && hasMark(unknown)) ||
    objects.some(({ afterUnknown, afterSensitive }) =>
      markedPaths(afterUnknown).some(
        (path) =>
          hasMark(path.reduce<Json | undefined>(markAt, afterSensitive)) || isSecretName(String(path.at(-1))),
      ),
    );
  return { engineVersion: plan.engineVersion, changes: plannedChanges(plan), objects, outputs, makesSecrets };
}
