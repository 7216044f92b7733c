import { child } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import { outputsTakenBy, readsState } from '../changes/state-reads.js';
import { markedValues, valueAt } from '../changes/values.js';
import { sensitiveInConfiguration } from './configuration.js';
import { secretNamedStrings } from './names.js';
import { type Secret, secretsIn } from './parts.js';
import { sensitiveInShownValues } from './state.js';
import { passwordsIn } from './urls.js';

const collected = new WeakMap<Plan, Secret[]>();

export function secretsOfPlan(plan: Plan): Secret[] {
  const secrets = collected.get(plan) ?? collect(plan);
  collected.set(plan, secrets);
  return secrets;
}

function collect(plan: Plan): Secret[] {
  const remoteStates = plan.priorObjects.filter(({ type }) => readsState(type));
  const sensitive = [
    [...plan.resources, ...plan.drift, ...plan.deferred].flatMap((change) => [
      ...markedValues(change.before, change.beforeSensitive),
      ...markedValues(change.after, change.afterSensitive),
    ]),
    plan.outputs.filter((output) => output.sensitive).flatMap(({ before, after }) => [before, after]),
    plan.invocations.flatMap(({ values, sensitive }) => markedValues(values, sensitive)),
    sensitiveInShownValues(valueAt(plan.raw, ['prior_state', 'values'])),
    sensitiveInShownValues(child(plan.raw, 'planned_values')),
    sensitiveInConfiguration(plan),
    // Remote state drops the marks of its outputs, and a file of JSON leaves only their names to go by.
    secretNamedStrings([plan.variables, ...remoteStates.flatMap(outputsTakenBy)]),
    // Not the code: a description may show an example of a URL.
    passwordsIn([
      [...plan.resources, ...plan.drift, ...plan.deferred, ...plan.outputs].map(({ before, after }) => [
        before,
        after,
      ]),
      remoteStates.map(({ values }) => values),
      plan.variables,
    ]),
  ];
  return secretsIn(sensitive.flat());
}
