import { stringifyJson } from '../base/json.js';
import type { Environment } from '../base/process.js';
import type { Plan } from '../changes/model.js';
import { escapeTemplates } from '../hcl/escape.js';
import { can } from './capabilities.js';
import type { Engine } from './engine.js';
import { isZip } from './state.js';

/** A system limits the size of the environment, and no key is this long. */
const longestValue = 16_000;

/**
 * What an engine needs in its environment to open a plan under its own encryption, if it takes no var file beside
 * that plan. The key may come from any variable.
 */
export async function variablesToOpen(engine: Engine, planFile: string, plan: Plan): Promise<Environment> {
  if ((await isZip(planFile)) || can(await engine.release(), 'variablesWithSavedPlan')) return {};
  return Object.fromEntries(
    Object.entries(plan.variables).flatMap(([name, value]) => {
      const text = typeof value === 'string' ? value : escapeTemplates(stringifyJson(value));
      return value !== null && text.length <= longestValue ? [[`TF_VAR_${name}`, text]] : [];
    }),
  );
}
