import { child, entriesOf, itemsOf, type Json } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import { differences, valueAt } from '../changes/values.js';
import { type Secret, secretsIn } from './parts.js';

type Value = Json | undefined;

/** One instance of `terraform_remote_state`: where it looked, and what it got. */
export interface RemoteRead {
  backend: string;
  config: Json;
  workspace: string;
  outputs: [string, Json][];
}

const isRemoteState = (resource: Json) => child(resource, 'type') === 'terraform_remote_state';

function readOf(attribute: (name: string) => Value): RemoteRead[] {
  const [backend, workspace] = [attribute('backend'), attribute('workspace')];
  const isDefault = ([name, value]: [string, Json]) =>
    differences(value, child(attribute('defaults'), name)).length === 0;
  const outputs = entriesOf(attribute('outputs')).filter((output) => !isDefault(output));
  if (typeof backend !== 'string' || outputs.length === 0) return [];
  const config = attribute('config') ?? {};
  return [{ backend, config, workspace: typeof workspace === 'string' ? workspace : 'default', outputs }];
}

/** Those in the `values` of a state as `show -json` prints it. */
export function remoteReadsInShown(values: Value): RemoteRead[] {
  return objectsInShown(values)
    .filter(isRemoteState)
    .flatMap((resource) => readOf((name) => valueAt(resource, ['values', name])));
}

/** For a plan that comes as a file: no state can be asked for its marks, so all that it gave is secret. */
export function secretsOfUnreadStates(plan: Plan): Secret[] {
  const reads = remoteReadsInShown(valueAt(plan.raw, ['prior_state', 'values']));
  return secretsIn(reads.flatMap(({ outputs }) => outputs.map(([, value]) => value)));
}

export function objectsInShown(values: Value): Json[] {
  const inModule = (module: Value): Json[] => [
    ...itemsOf(child(module, 'resources')),
    ...itemsOf(child(module, 'child_modules')).flatMap(inModule),
  ];
  return inModule(child(values, 'root_module'));
}

/** Those in a state as `state pull` prints it, where a value of dynamic type is stored as {value, type}. */
export function remoteReadsInState(state: Value): RemoteRead[] {
  return itemsOf(child(state, 'resources'))
    .filter(isRemoteState)
    .flatMap((resource) => itemsOf(child(resource, 'instances')))
    .flatMap((instance) =>
      readOf(
        (name) => valueAt(instance, ['attributes', name, 'value']) ?? valueAt(instance, ['attributes', name]),
      ),
    );
}
