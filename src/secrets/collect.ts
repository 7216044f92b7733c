import { child } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import { markedValues, valueAt } from '../changes/values.js';
import { sensitiveInConfiguration } from './configuration.js';
import { leavesOf } from './leaves.js';
import { secretNamedStrings } from './names.js';
import { sensitiveInShownValues } from './state.js';

const collected = new WeakMap<Plan, string[]>();

export function secretsOfPlan(plan: Plan): string[] {
  const secrets = collected.get(plan) ?? collect(plan);
  collected.set(plan, secrets);
  return secrets;
}

function collect(plan: Plan): string[] {
  const remoteStates = plan.priorObjects.filter(({ type }) => type === 'terraform_remote_state');
  const sensitive = [
    [...plan.resources, ...plan.drift, ...plan.deferred].map((change) => [
      markedValues(change.before, change.beforeSensitive),
      markedValues(change.after, change.afterSensitive),
    ]),
    plan.outputs.filter((output) => output.sensitive).map(({ before, after }) => [before, after]),
    plan.invocations.map(({ values, sensitive }) => markedValues(values, sensitive)),
    sensitiveInShownValues(valueAt(plan.raw, ['prior_state', 'values'])),
    sensitiveInShownValues(child(plan.raw, 'planned_values')),
    sensitiveInConfiguration(plan),
    // Remote state drops the marks of its outputs, so only their names are left to go by.
    secretNamedStrings([
      plan.variables,
      ...remoteStates.map(({ values }) => child(values, 'outputs') ?? null),
    ]),
  ];
  return [...new Set(leavesOf(sensitive))];
}
