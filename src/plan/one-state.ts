import { addTo } from '../base/memo.js';
import { few, labelOf } from '../base/wording.js';
import { keptOf, type PlannedUnit } from './planned.js';

/** Fails the units whose plans prove to be for one state. Each would destroy what the other made. */
export function failingSharers(units: PlannedUnit[]): PlannedUnit[] {
  const keyOf = (planned: PlannedUnit) => {
    const { facts } = keptOf(planned);
    return facts && JSON.stringify([facts.backend, facts.workspace, facts.state.lineage]);
  };
  const owners = new Map<string | undefined, string[]>();
  for (const planned of units) if (keyOf(planned)) addTo(owners, keyOf(planned), labelOf(planned.unit.name));
  return units.map((planned) => {
    const names = owners.get(keyOf(planned)) ?? [];
    if (names.length < 2) return planned;
    const message = `One state is shared by ${few(names)}, so each would destroy what another made.`;
    const remedy =
      'Give each its own through `backend-config`, such as `key=${unit}.tfstate`. If that state is in use, move it to its new key first.';
    return {
      kind: 'failed',
      unit: planned.unit,
      reasons: planned.reasons,
      error: { code: 'invalid-input', message, remedy },
    };
  });
}
