import { invalidInput } from '../base/refusal.js';
import type { SelectRequest } from '../config/requests.js';
import { isKnown } from '../hcl/values.js';
import { expandIfPossible } from '../kinds/placeholders.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';

const settingsOf = (unit: Unit) =>
  [
    ...unit.backendConfig,
    ...Object.entries(unit.env).flatMap(([name, text]) =>
      name.startsWith('TF_VAR_') ? [] : `${name}=${text}`,
    ),
  ].map((text) => expandIfPossible(text, unit));

/** The units of one directory have one `backend` block, and may be planned by jobs that never see each other's plans. */
export function assertDistinctStates(
  items: Surveyed[],
  request: SelectRequest,
  isWanted: (unit: Unit) => boolean,
): void {
  const owners = new Map<string, Unit>();
  for (const { unit, trace } of items.filter((item) => item.unit.variant)) {
    // What this job was given says nothing about the units of other jobs.
    const isFromJob =
      request.workspace !== undefined ||
      [request.backendConfig, unit.initArgs, unit.placedBy ?? []].some((given) => given.length > 0) ||
      [...unit.backendConfig, ...Object.values(unit.env)].some((line) => line.includes('${env.'));
    const [state, other] = isFromJob && !isWanted(unit) ? [] : trace.states();
    if (!state || other || ![state.name, ...state.within.slice(0, 1)].every(isKnown)) continue;
    // Settings that differ may choose another place in a way that the address does not hold.
    const key = JSON.stringify([unit.path, state, settingsOf(unit)]);
    const owner = owners.get(key);
    if (owner && (isWanted(owner) || isWanted(unit))) {
      throw invalidInput(
        `${owner.name} and ${unit.name} would share one state.`,
        'Give each its own through `backend-config` in tfseal.yml, such as `key=${unit}.tfstate`. If that state is in use, move it to its new key first.',
      );
    }
    owners.set(key, unit);
  }
}
