import type { Settings } from '../config/settings.js';
import { Refusal } from '../base/refusal.js';
import { isKnown } from '../hcl/values.js';
import { surveyor, type Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';

/** Units that share a `backend.tf` share a state unless told otherwise, and each would destroy what the other made. */
export function assertOwnStates(
  items: Surveyed[],
  settings: Settings,
  isWanted: (unit: Unit) => boolean,
): void {
  if (settings.file.layout !== 'accounts') return;
  const isGivenToJob =
    Boolean(settings['backend-config']?.length) ||
    (settings['init-args'] ?? []).some((arg) => arg.includes('backend-config'));
  const owners = new Map<string, Unit>();
  const sources = excludedSources(items, settings);
  for (const item of [...sources, ...items]) {
    const { unit, trace } = item;
    const [state, other] = trace.states();
    if (!state || other || !isKnown(state.name)) continue;
    const takesEnvironment = unit.backendConfig.some((line) => line.includes('${env.'));
    if (takesEnvironment && !state.within.every(isKnown)) continue;
    // What this job was given says nothing about the units of other jobs.
    const isFromJob = isGivenToJob || takesEnvironment || process.env.TF_HTTP_ADDRESS;
    if (isFromJob && (sources.has(item) || !isWanted(unit))) continue;
    const key = JSON.stringify(state);
    const owner = owners.get(key);
    if (owner && !sources.has(item) && [owner, unit].some(({ kind }) => kind === 'accounts')) {
      throw new Refusal('invalid-input', `${owner.name} and ${unit.name} would share one state.`, {
        remedy:
          'Give each its own through `backend-config`, such as `key=${unit}.tfstate`. If that state is in use, move it to its new key first.',
      });
    }
    owners.set(key, unit);
  }
}

/** A source that is no unit here may well be applied by other means, so its state is taken too. */
function excludedSources(items: Surveyed[], settings: Settings): Set<Surveyed> {
  const seen = new Set(items.map(({ unit }) => unit.path));
  const sources = new Set<Surveyed>();
  for (const { unit, trace } of items) {
    const path = unit.assembly?.source;
    if (path === undefined || seen.has(path)) continue;
    seen.add(path);
    sources.add(surveyor(trace.code, settings)({ path, kind: 'accounts', workspace: unit.workspace }));
  }
  return sources;
}
