import { invalidInput } from '../base/refusal.js';
import { valuesOfFlag } from '../config/arguments.js';
import { flagsFor } from '../config/engine-settings.js';
import type { SelectRequest } from '../config/requests.js';
import { isKnown } from '../hcl/values.js';
import { sourceOf } from './assembled.js';
import { type Surveyed, surveyor } from './survey.js';
import type { Unit } from './unit.js';

/** Units that share a `backend.tf` share a state unless told otherwise, and each would destroy what the other made. */
export function assertOwnStates(
  items: Surveyed[],
  request: SelectRequest,
  isWanted: (unit: Unit) => boolean,
): void {
  if (request.config.layout !== 'accounts') return;
  const initFlags = [...request.initArgs, ...flagsFor(request.inherited, 'init')];
  const isGivenToJob = [...request.backendConfig, ...valuesOfFlag(initFlags, 'backend-config')].length > 0;
  const owners = new Map<string, Unit>();
  const sources = excludedSources(items, request);
  for (const item of [...sources, ...items]) {
    const { unit, trace } = item;
    const [state, other] = trace.states();
    if (!state || other || !isKnown(state.name)) continue;
    const takesEnvironment = unit.backendConfig.some((line) => line.includes('${env.'));
    if (takesEnvironment && !state.within.every(isKnown)) continue;
    // What this job was given says nothing about the units of other jobs.
    const isFromJob = isGivenToJob || takesEnvironment || unit.placedBy !== undefined;
    if (isFromJob && (sources.has(item) || !isWanted(unit))) continue;
    const key = JSON.stringify(state.terms);
    const owner = owners.get(key);
    if (owner && !sources.has(item) && [owner, unit].some(({ kind }) => kind === 'accounts')) {
      throw invalidInput(
        `${owner.name} and ${unit.name} would share one state.`,
        'Give each its own through `backend-config`, such as `key=${unit}.tfstate`. If that state is in use, move it to its new key first.',
      );
    }
    owners.set(key, unit);
  }
}

/** A source that is no unit here may well be applied by other means, so its state is taken too. */
function excludedSources(items: Surveyed[], request: SelectRequest): Set<Surveyed> {
  const seen = new Set(items.map(({ unit }) => unit.path));
  const sources = new Set<Surveyed>();
  for (const { unit, trace } of items) {
    const path = sourceOf(unit);
    if (seen.has(path)) continue;
    seen.add(path);
    sources.add(surveyor(trace.code, request)({ path, kind: 'accounts', workspace: unit.workspace }));
  }
  return sources;
}
